//! The lightest word shadow that keeps white text readable on a material's brightest colour.

use super::finished;
use crate::{HookKind, Rgb, Spec, luminance};

/// WCAG's ratio for small text.
pub const CONTRAST: f32 = 4.5;

/// For each strength from 1, how much it darkens the median pixel within 1 CSS px of the glyphs.
/// These lie just under the least figures on screenshots of three fonts at 11 to 15 px, at 1x and 2x.
const COVERAGE: [f32; 11] = [0.04, 0.10, 0.16, 0.21, 0.26, 0.31, 0.36, 0.41, 0.46, 0.50, 0.54];

/// A soft dark halo, at one of eleven strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordShadow(usize);

impl WordShadow {
    /// A value for `text-shadow`. Offset copies spread it as evenly at 1x as at 2x.
    pub fn css(self) -> String {
        let layers = ["0 1px 3px", "0 -1px 3px", "1px 0 3px", "-1px 0 3px", "0 0 2px"];
        layers.map(|layer| format!("{layer} #000{:x}", self.0 + 1)).join(", ")
    }

    /// The contrast of white text over `color` with this shadow between them.
    pub fn contrast_on(self, color: Rgb) -> f32 {
        1.05 / (luminance(color.map(|channel| channel.min(1.0) * (1.0 - COVERAGE[self.0]))) + 0.05)
    }

    pub(crate) fn for_spec(spec: &Spec) -> Self {
        let heaviest = COVERAGE.len() - 1;
        if *spec.get("shadow") != crate::Value::Unset {
            return Self((spec.number("shadow") * heaviest as f32).round() as usize);
        }
        let brightest = brightest(spec);
        (0..heaviest).map(Self).find(|shadow| shadow.contrast_on(brightest) >= CONTRAST).unwrap_or(Self(heaviest))
    }
}

/// A bound on the brightest colour. Where hooks or the page choose colours, that is white.
fn brightest(spec: &Spec) -> Rgb {
    if spec.has_open_palette()
        || [HookKind::Body, HookKind::Color, HookKind::Final].into_iter().any(|kind| spec.has_hook(kind))
    {
        return [1.0; 3];
    }
    let add = |color: Rgb, light: Rgb, amount: f32| -> Rgb { std::array::from_fn(|i| color[i] + light[i] * amount) };
    let mut colors = spec.colors("palette").to_vec();
    if spec.is_on("tint") {
        let (tint, amount) = (spec.color_or_last("tint.color"), spec.number("tint.amount"));
        let last = colors[colors.len() - 1];
        match spec.text("tint.mode") {
            Some("crest") => colors.push(add(add(last, last, -amount), tint, amount)),
            _ => colors.iter_mut().for_each(|color| *color = add(*color, tint, amount)),
        }
    }
    if spec.is_on("hill") {
        colors.extend(spec.colors("hill.colors"));
    }
    let lit = |mut color: Rgb| {
        if spec.is_on("sheen") {
            let light = spec.number("sheen.specular") + spec.number("sheen.sweep") + 2.0 * spec.number("sheen.glow");
            color = add(add(color, color, spec.number("sheen.rib") * 0.3), spec.color_or_last("sheen.color"), light);
        }
        if spec.is_on("glint") {
            // Both arms and the core meet at its centre.
            color = add(color, spec.color_or_last("glint.color"), 3.0 * spec.number("glint.strength"));
        }
        if spec.is_on("grain") && spec.text("grain.mode") == Some("film") {
            color = add(color, [0.5; 3], spec.number("grain.amount"));
        }
        finished(color, spec)
    };
    colors.into_iter().map(lit).max_by(|a, b| luminance(*a).total_cmp(&luminance(*b))).unwrap_or([1.0; 3])
}
