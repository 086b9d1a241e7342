//! A gradient of the palette, which stands in for a material that has no hooks.

use crate::material::finished;
use crate::spec::options::{Options, Range};

/// `shown` gives the CSS for the palette's colour of an index.
pub(super) fn from_palette(options: &Options, shown: impl Fn(usize) -> String) -> String {
    let blends = options.blends();
    let stop = |color: &str, at: f32| format!("{color} {}%", (at * 100.0).round());
    // A colour is purest between the end of its blend and the start of the next.
    let position = |index: usize| match (index.checked_sub(1).map(|before| blends[before].0[1]), blends.get(index)) {
        (None, _) => 0.0,
        (Some(_), None) => 1.0,
        (Some(reached), Some(Range([left, _]))) => (reached + left) / 2.0,
    };
    let colors = 0..options.colors().len();
    if options.hill.on {
        let horizon = 1.0 - options.hill.height;
        let hill = options.hill_colors().map(|color| finished(color, options).hex());
        let sky = colors.map(|index| stop(&shown(index), position(index) * horizon * 0.8));
        let stops: Vec<String> = sky.chain([stop(&hill[1], horizon), stop(&hill[0], 1.0)]).collect();
        return format!("linear-gradient({})", stops.join(", "));
    }
    let stops: Vec<String> = colors.rev().map(|index| stop(&shown(index), 1.0 - position(index))).collect();
    format!("radial-gradient(95% 120% at 25% 25%, {})", stops.join(", "))
}
