//! A chip's pixels at any places and moments, under what a page may set.

use crate::evaluator::{LANES, Lanes, Textures};
use crate::material::interface::{Interface, Param};
use crate::probe::{Brush, Frame, Probe};
use crate::spec::ParamType;
use crate::spec::options::Color;

pub(super) const CHIP: Frame = Frame { size: Frame::CHIP, seed: 0.0, time: 0.0, pointer: None };

/// Across and up in pixels, then the seed and the time.
pub(super) type Points = [Lanes; 4];

/// The grey that a page gives to what it can set. `None` leaves the defaults.
#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    pub palette: Option<f32>,
    /// Textures, and the other colour params.
    pub rest: Option<f32>,
    /// What lies behind a translucent material. That is the dark pill, unless it is given.
    pub ground: Option<f32>,
    /// The pointer is on the word.
    pub is_hovered: bool,
    /// The chip, if it is not the usual one.
    pub size: Option<[u32; 2]>,
}

impl Page {
    /// It may make what it sets, and what lies behind, as dark or as light as it likes, and hover over the word.
    pub fn extremes(self, interface: &Interface) -> impl Iterator<Item = Self> {
        let has_colors = interface.params.iter().any(|own| own.is_color() && own.length.is_none());
        let has_greys = has_colors || interface.is_translucent || !interface.textures.is_empty();
        let greys = [0.0, 1.0].map(|grey| Self { rest: Some(grey), ground: Some(grey), ..self });
        let hovered = Self { is_hovered: true, ..if has_greys { greys[1] } else { self } };
        greys.into_iter().filter(move |_| has_greys).chain(interface.answers().then_some(hovered))
    }

    fn grey_for(self, param: &Param, component: usize) -> Option<f32> {
        let is_alpha = component % param.ty.width() == 3;
        if param.length.is_some() { self.palette.filter(|_| !is_alpha) } else { self.rest.filter(|_| param.is_color()) }
    }
}

impl Param {
    fn is_color(&self) -> bool {
        self.ty == ParamType::Color
    }
}

/// Opaque in one grey, or else empty.
struct Plain(Option<f32>);

impl Textures for Plain {
    fn sample(&self, _: usize, channel: usize, _: [&Lanes; 3], _: bool) -> Lanes {
        [self.0.map_or(0.0, |grey| if channel == 3 { 1.0 } else { grey }); LANES]
    }

    fn size(&self, _: usize) -> [u32; 2] {
        [1, 1]
    }
}

pub(super) struct Canvas<'a> {
    pub size: [u32; 2],
    brush: Brush<'a>,
    texture: Plain,
    ground: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(probe: &'a Probe, interface: &Interface, page: Page) -> Self {
        let size = page.size.unwrap_or(CHIP.size);
        Self {
            size,
            brush: probe.brush_with(
                Frame { size, pointer: page.is_hovered.then_some([0.5; 2]), ..CHIP },
                |index, component| page.grey_for(&interface.params[index], component),
            ),
            texture: Plain(page.rest),
            ground: page.ground.unwrap_or(0.04),
        }
    }

    pub fn work(&self) -> u64 {
        self.brush.work()
    }

    /// Over the ground. They may be brighter than a screen shows.
    pub fn colors(&mut self, points: &Points) -> [Color; LANES] {
        self.premultiplied(points).map(|[r, g, b, alpha]| Color([r, g, b].map(|own| own + self.ground * (1.0 - alpha))))
    }

    /// At the middle of the pixel nearest to each point.
    pub fn premultiplied(&mut self, points: &Points) -> [[f32; 4]; LANES] {
        let mut points = *points;
        for (places, side) in points.iter_mut().zip(self.size) {
            places.iter_mut().for_each(|place| *place = place.min(side as f32 - 1.0) as i32 as f32 + 0.5);
        }
        let [r, g, b, alpha] = self.brush.draw(&points, &self.texture);
        // This way round, a NaN is black.
        let lit = |channel: f32| if channel > 0.0 { channel.min(4.0) } else { 0.0 };
        std::array::from_fn(|lane| [lit(r[lane]), lit(g[lane]), lit(b[lane]), lit(alpha[lane])])
    }
}
