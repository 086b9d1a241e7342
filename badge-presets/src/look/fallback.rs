//! A gradient that stands in for the material.

use super::finished;
use crate::{Rgb, Spec, Value, hex};

/// For a `body` hook with no palette.
const NEUTRAL: &str = "linear-gradient(#444, #111)";

pub fn css(spec: &Spec) -> String {
    if let Some(given) = spec.text("fallback") {
        return given.to_owned();
    }
    let (palette, Value::Stops(blends)) = (spec.colors("palette"), spec.get("stops")) else { return NEUTRAL.into() };
    let stop = |color: Rgb, at: f32| format!("{} {}%", hex(finished(color, spec)), (at * 100.0).round());
    // A colour is purest between the end of its blend and the start of the next.
    let position = |index: usize| match (index.checked_sub(1).map(|before| blends[before][1]), blends.get(index)) {
        (None, _) => 0.0,
        (Some(_), None) => 1.0,
        (Some(reached), Some([left, _])) => (reached + left) / 2.0,
    };
    let colors = palette.iter().enumerate();
    if spec.is_on("hill") {
        let horizon = 1.0 - spec.number("hill.height");
        let hill = spec.colors("hill.colors");
        let sky = colors.map(|(index, &color)| stop(color, position(index) * horizon * 0.8));
        let stops: Vec<String> = sky.chain([stop(hill[1], horizon), stop(hill[0], 1.0)]).collect();
        return format!("linear-gradient({})", stops.join(", "));
    }
    let stops: Vec<String> = colors.rev().map(|(index, &color)| stop(color, 1.0 - position(index))).collect();
    format!("radial-gradient(95% 120% at 25% 25%, {})", stops.join(", "))
}
