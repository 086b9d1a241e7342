//! The look of a palette that the page sets, as CSS. The browser works it out, so it needs no script and no WebGL,
//! takes every notation of a colour, and follows a theme.
//!
//! A relative colour is the only place where CSS can calculate with a colour's channels. So numbers travel in channels.

use super::survey::Survey;
use super::word::{self, DARK_INK, DARK_MUST_SAVE, Demand, FAINT, LIGHT, WHITE_INK, Word};
use super::{FALLBACK, INK, Property, SHADOW, fallback};
use crate::spec::options::{Ink, Options};

/// The page sets this, followed by an index, for each colour of the palette.
pub const COLOR_PREFIX: &str = "--badge-color-";
/// The palette's hue. Its alpha is 3/4, plus a quarter of the opacity of a dark shadow, or minus that of a light one.
const CHOICE: &str = "--badge-choice";
const SHADOW_COLOR: &str = "--badge-shadow-color";
/// Two colours may blend to something darker than either, and a pure one gains less from a light shadow than a grey.
const DARKENING: f32 = 0.08;

/// The surveys are of the material with its palette all black, and all white. Where more than the palette makes the
/// picture, `fitted` gives the fallback for the palette's mean colour.
pub(super) fn properties(
    options: &Options,
    [black, white]: [Survey; 2],
    fitted: Option<impl FnOnce(&str) -> String>,
) -> Vec<Property> {
    let colors = options.colors().iter().enumerate();
    let colors: Vec<String> = colors.map(|(index, own)| format!("var({COLOR_PREFIX}{index}, {})", own.hex())).collect();
    let shown = |index: usize| if options.mono { grey(&colors[index]) } else { colors[index].clone() };
    let choice = format!("color-mix(in srgb, {}, {})", mean(&colors), choice(options, &colors, black, white));
    let is_dark = "clamp(0, 300 - 400 * alpha, 1)";
    let in_hue = |[lightness, chroma]: [[f32; 2]; 2], alpha: &str| {
        let either = |[under_white, under_dark]: [f32; 2]| {
            format!("{under_white} + {:.2} * {is_dark}", under_dark - under_white)
        };
        let (lightness, chroma) = (either(lightness), either(chroma));
        format!("oklch(from var({CHOICE}) calc({lightness}) calc(c * ({chroma})) h / {alpha})")
    };
    vec![
        (FALLBACK, fitted.map_or_else(|| fallback::from_palette(options, shown), |fitted| fitted(&mean(&colors)))),
        (CHOICE, choice),
        (INK, in_hue([[1.0, 0.18], [0.0, 0.3]], "1")),
        (SHADOW_COLOR, in_hue([[0.22, 0.97], [0.5, 0.15]], "max(4 * alpha - 3, 3 - 4 * alpha)")),
        (SHADOW, word::layers(&format!("var({SHADOW_COLOR})"))),
    ]
}

/// Black, with an alpha of 1/2 plus half the opacity of a dark shadow, or minus half that of a light one.
fn choice(options: &Options, colors: &[String], black: Survey, white: Survey) -> String {
    // The stages add light of their own, and a hook may take the palette's away.
    let (base, gain) = (black.lightest.min(1.0), white.lightest.max(1.0) - black.lightest.min(1.0));
    let lightest = format!("clamp({}, {base:.2} + {gain:.2} * r, 1)", WHITE_INK.ground);
    let darkest = format!("min({}, {:.2} * g - {DARKENING})", DARK_INK.ground, white.darkest.min(1.0));
    let opacity = |Demand { shadow, ground, coverage }: Demand, over: &str| {
        format!("clamp({FAINT}, ({ground} - {over}) / ({shadow} - {over}) / {coverage}, 1)")
    };
    // What white needs, what dark ink needs, and how light the palette is.
    let needs = format!(
        "color(from {} srgb {} {} calc((r + g) / 2))",
        extremes(colors),
        opacity(WHITE_INK, &lightest),
        opacity(DARK_INK, &darkest)
    );
    let is_dark = match options.ink {
        Ink::Auto => format!("round(up, clamp(0, min(r - {DARK_MUST_SAVE} - g, b - {LIGHT}), 1), 1)"),
        given => u8::from(given == Ink::Dark).to_string(),
    };
    let given = options.shadow.map(|strength| format!("{:.2}", Word::opacity_of(strength)));
    let [white, dark] = ["r", "g"].map(|needed| given.as_deref().unwrap_or(needed));
    format!("color(from {needs} srgb 0 0 0 / calc((1 + {white} - ({white} + {dark}) * {is_dark}) / 2))")
}

/// The greatest lightness as red, and the least as green. Each colour's own is mixed in as blue, which halves all three.
fn extremes(colors: &[String]) -> String {
    colors.iter().fold("lime".into(), |so_far, color| {
        let both = format!("color-mix(in srgb, {so_far}, color(from {} srgb 0 0 b / 1))", grey(color));
        format!("color(from {both} srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0)")
    })
}

fn grey(color: &str) -> String {
    format!("lab(from {color} l 0 0)")
}

/// Opaque.
fn mean(colors: &[String]) -> String {
    let mix = |so_far: String, (color, count): (&String, usize)| {
        format!("color-mix(in srgb, {so_far}, {color} {}%)", 100 / count)
    };
    format!("rgb(from {} r g b / 1)", colors[1..].iter().zip(2..).fold(colors[0].clone(), mix))
}
