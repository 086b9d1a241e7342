//! Colours: reading them, and the little arithmetic that the compiler does on them.

use csscolorparser::{Color, NAMED_COLORS};

use super::node::Node;
use crate::Diagnostic;
use crate::diagnostic::closest;

/// sRGB, each channel in 0..1.
pub type Rgb = [f32; 3];

const NOTATIONS: &str = r##"use a CSS colour such as "#4d7cfe", "teal" or "oklch(0.7 0.1 200)", or [r, g, b] in 0..1"##;

pub(super) fn read(node: Node<'_>) -> Result<Rgb, Diagnostic> {
    match (node.value.as_str(), node.items().as_deref()) {
        (Some(text), _) => from_css(node, text.trim()),
        (_, Some(&[r, g, b])) => from_channels(node, [r, g, b]),
        (_, Some([_, _, _, _])) => Err(transparent(node)),
        _ => Err(node.mismatch("a colour", r##""#4d7cfe""##)),
    }
}

fn from_css(node: Node<'_>, text: &str) -> Result<Rgb, Diagnostic> {
    let color = csscolorparser::parse(text).ok().filter(|color| color.to_array().iter().all(|part| part.is_finite()));
    match color {
        Some(color) if color.a < 1.0 => Err(transparent(node)),
        // Through 8 bits, so that every notation of one colour gives the same shader.
        Some(color) => {
            let [r, g, b, _] = color.clamp().to_rgba8();
            Ok(rounded([r, g, b].map(|channel| f32::from(channel) / 255.0)))
        }
        None if text.starts_with("var(") || text.eq_ignore_ascii_case("currentcolor") => Err(node.fault(
            format!("`{text}` has no value until the page runs"),
            "give a fixed colour here, add `params.palette = true`, and pass the page's colours to the badge",
        )),
        None => {
            let near = closest(text, NAMED_COLORS.keys().map(|name| name.as_str()));
            let help = near.map_or(NOTATIONS.into(), |name| format!("did you mean `{name}`?"));
            Err(node.fault(format!("`{text}` is not a colour"), help))
        }
    }
}

fn from_channels(node: Node<'_>, channels: [Node<'_>; 3]) -> Result<Rgb, Diagnostic> {
    let within = |max: f32| -> Result<Rgb, Diagnostic> {
        Ok([channels[0].number(0.0, max)?, channels[1].number(0.0, max)?, channels[2].number(0.0, max)?])
    };
    within(1.0).map(rounded).map_err(|fault| match within(255.0) {
        Ok([r, g, b]) if [r, g, b].iter().all(|channel| channel.fract() == 0.0) => {
            node.fault("the channels of a colour run from 0 to 1", format!(r#"for 0..255, write "rgb({r} {g} {b})""#))
        }
        _ => fault,
    })
}

fn transparent(node: Node<'_>) -> Diagnostic {
    node.fault("this colour has transparency, and a chip is opaque", "remove the alpha")
}

/// Three decimals tell all 256 levels apart, and keep shaders short.
pub(super) fn rounded(color: Rgb) -> Rgb {
    color.map(|channel| (channel * 1000.0).round() / 1000.0)
}

pub fn hex([r, g, b]: Rgb) -> String {
    Color::new(r, g, b, 1.0).clamp().to_css_hex().to_string()
}

/// Relative luminance, as WCAG defines it.
pub fn luminance([r, g, b]: Rgb) -> f32 {
    let [r, g, b, _] = Color::new(r, g, b, 1.0).clamp().to_linear_rgba();
    0.2126 * r + 0.7152 * g + 0.0722 * b
}
