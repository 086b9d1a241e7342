//! A chip's pixels at any places and moments, under what a page may set.

use crate::evaluator::{LANES, Lanes, Textures};
use crate::material::interface::{Interface, Param};
use crate::probe::{Brush, Frame, Probe};
use crate::spec::ParamType;
use crate::spec::options::Color;

/// A 28 px chip at 2x, under a short word.
pub(super) const CHIP: Frame = Frame { size: [96, 56], seed: 0.0, time: 0.0 };

/// Across and up in pixels, then the seed and the time.
pub(super) type Points = [Lanes; 4];

/// The grey that a page gives to what it can set. `None` leaves the defaults.
#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    pub palette: Option<f32>,
    /// Textures, and the other colour params.
    pub rest: Option<f32>,
}

impl Page {
    pub fn can_set_the_rest(interface: &Interface) -> bool {
        !interface.textures.is_empty() || interface.params.iter().any(|own| own.is_color() && own.length.is_none())
    }

    fn grey_for(self, param: &Param) -> Option<f32> {
        if param.length.is_some() { self.palette } else { self.rest.filter(|_| param.is_color()) }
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
    brush: Brush<'a>,
    texture: Plain,
}

impl<'a> Canvas<'a> {
    pub fn new(probe: &'a Probe, interface: &Interface, page: Page) -> Self {
        Self {
            brush: probe.brush_with(CHIP, |index| page.grey_for(&interface.params[index])),
            texture: Plain(page.rest),
        }
    }

    pub fn work(&self) -> u64 {
        self.brush.work()
    }

    /// At the middle of the pixel nearest to each point. They may be brighter than a screen shows.
    pub fn colors(&mut self, points: &Points) -> [Color; LANES] {
        let mut points = *points;
        for (places, side) in points.iter_mut().zip(CHIP.size) {
            places.iter_mut().for_each(|place| *place = place.min(side as f32 - 1.0) as i32 as f32 + 0.5);
        }
        let [r, g, b] = self.brush.draw(&points, &self.texture);
        // This way round, a NaN is black.
        let lit = |channel: f32| if channel > 0.0 { channel.min(4.0) } else { 0.0 };
        std::array::from_fn(|lane| Color([lit(r[lane]), lit(g[lane]), lit(b[lane])]))
    }
}
