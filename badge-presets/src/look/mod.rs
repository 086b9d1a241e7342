//! The CSS that goes with a material: its stand-in gradient, and the shadow that keeps the word readable.
//! It looks at pixels, and knows no stage's maths.

mod brightest;
mod fallback;
mod fitted;
pub mod shadow;

use std::cell::LazyCell;

use crate::evaluator::{LANES, Lanes, Textures};
use crate::material::Material;
use crate::material::interface::Interface;
use crate::probe::{Brush, Frame, Probe};
use crate::spec::options::Color;
use crate::spec::{ParamType, Spec};
use shadow::WordShadow;

/// A 28 px chip at 2x, under a short word.
const CHIP: Frame = Frame { size: [96, 56], seed: 0.0, time: 0.0 };

#[derive(Debug)]
pub(crate) struct Look {
    pub fallback: String,
    pub shadow: WordShadow,
}

impl Look {
    pub fn of(spec: &Spec, interface: &Interface, material: &Material) -> Self {
        let options = &spec.options;
        let probe = LazyCell::new(|| Probe::new(&material.program, interface, true));
        let canvas = || Canvas { brush: probe.brush(CHIP), texture: Plain(0.0) };
        let fallback = match &options.fallback {
            Some(given) => given.0.to_string(),
            None if spec.last_hook().is_some() => fitted::gradient(&mut canvas()),
            None => fallback::from_palette(options),
        };
        let has_rare_light = options.glint.on || spec.last_hook().is_some();
        let search = |mut canvas: Canvas<'_>| brightest::shadow(&mut canvas, material.work, has_rare_light);
        let shadow = options.shadow.map(WordShadow::of_strength).unwrap_or_else(|| {
            // A page may make the colours and textures that it sets as bright as it likes.
            let at_worst = brightened(interface, material);
            let at_worst = at_worst.map(|probe| search(Canvas { brush: probe.brush(CHIP), texture: Plain(1.0) }));
            let heaviest = at_worst.filter(|shadow| *shadow == WordShadow::of_strength(1.0));
            heaviest.unwrap_or_else(|| at_worst.into_iter().fold(search(canvas()), WordShadow::max))
        });
        Self { fallback, shadow }
    }
}

/// With every colour param white, unless the page can set no colour or texture.
fn brightened(interface: &Interface, material: &Material) -> Option<Probe> {
    let is_color = || interface.params.iter().map(|param| param.ty == ParamType::Color);
    (is_color().any(|is| is) || !interface.textures.is_empty()).then(|| {
        let mut probe = Probe::new(&material.program, interface, true);
        probe.params.iter_mut().zip(is_color()).filter(|(_, is)| *is).for_each(|((_, value), _)| value.fill(1.0));
        probe
    })
}

/// Textures that have this in every channel.
struct Plain(f32);

impl Textures for Plain {
    fn sample(&self, _: usize, _: usize, _: [&Lanes; 3]) -> Lanes {
        [self.0; LANES]
    }
}

/// Across and up in pixels, then the seed and the time.
type Points = [Lanes; 4];

struct Canvas<'a> {
    brush: Brush<'a>,
    texture: Plain,
}

impl Canvas<'_> {
    /// The colours that a screen would show, at the middle of the pixel nearest to each point.
    fn colors(&mut self, points: &Points) -> [Color; LANES] {
        let mut points = *points;
        for (places, side) in points.iter_mut().zip(CHIP.size) {
            places.iter_mut().for_each(|place| *place = place.min(side as f32 - 1.0) as i32 as f32 + 0.5);
        }
        let [r, g, b] = self.brush.draw(&points, &self.texture);
        // This way round, a NaN is black.
        let shown = |channel: f32| if channel > 0.0 { channel.min(1.0) } else { 0.0 };
        std::array::from_fn(|lane| Color([shown(r[lane]), shown(g[lane]), shown(b[lane])]))
    }
}
