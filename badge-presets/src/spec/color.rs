//! Colours: reading them, and the little arithmetic that the compiler does on them.

use csscolorparser::NAMED_COLORS;
use serde::de::{Deserialize, Deserializer};

use super::forms::{self, Form};
use crate::node::advised;
use crate::suggest::closest;

const NOTATIONS: &str = r##"use a CSS colour such as "#4d7cfe", "teal" or "oklch(0.7 0.1 200)", or [r, g, b] in 0..1"##;

/// sRGB, each channel in 0..1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(pub [f32; 3]);

/// A colour that may let through what lies behind it. It is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub alpha: f32,
}

impl Paint {
    pub fn hex(self) -> String {
        let [r, g, b] = self.color.0;
        csscolorparser::Color::new(r, g, b, self.alpha).clamp().to_css_hex().to_string()
    }
}

impl Color {
    pub const WHITE: Self = Self([1.0; 3]);

    /// Three decimals tell all 256 levels apart, and keep shaders short.
    pub(crate) fn rounded(channels: [f32; 3]) -> Self {
        Self(channels.map(|channel| (channel * 1000.0).round() / 1000.0))
    }

    pub fn hex(self) -> String {
        Paint { color: self, alpha: 1.0 }.hex()
    }

    pub(crate) fn mean(colors: impl Iterator<Item = Self>) -> Self {
        let add = |(sum, count): ([f32; 3], f32), color: Self| ([0, 1, 2].map(|at| sum[at] + color.0[at]), count + 1.0);
        let (sum, count) = colors.fold(([0.0; 3], 0.0), add);
        Self(sum.map(|channel| channel / count))
    }

    /// As far as a screen can show it. A NaN is black.
    pub fn shown(self) -> Self {
        Self(self.0.map(|channel| if channel > 0.0 { channel.min(1.0) } else { 0.0 }))
    }

    /// The grey of the same luminance.
    pub(crate) fn lightness(self) -> f32 {
        match self.luminance() {
            dark @ ..0.0031308 => dark * 12.92,
            bright => 1.055 * libm::powf(bright, 1.0 / 2.4) - 0.055,
        }
    }

    /// Each channel as an amount of light. libm gives the same on every machine.
    pub fn linear(self) -> [f32; 3] {
        self.shown().0.map(|channel| match channel {
            dark @ ..0.04045 => dark / 12.92,
            bright => libm::powf((bright + 0.055) / 1.055, 2.4),
        })
    }

    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f32 {
        Self::weighted(self.linear())
    }

    /// Red, green and blue, each by how bright the eye finds it.
    pub(crate) fn weighted([r, g, b]: [f32; 3]) -> f32 {
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }
}

impl<'de> Deserialize<'de> for Paint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer, Ok)
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let translucent = || advised("this colour has transparency, which only a `palette` may", "remove the alpha");
        read(deserializer, |paint| (paint.alpha == 1.0).then_some(paint.color).ok_or_else(translucent))
    }
}

fn read<'de, D: Deserializer<'de>, T>(from: D, convert: impl Fn(Paint) -> Result<T, String>) -> Result<T, D::Error> {
    forms::read(from, ["a colour", r##""#4d7cfe""##], |form| {
        let paint = match form {
            Form::Text(text) => from_css(text.trim()),
            Form::List(channels) => match channels[..] {
                [r, g, b] => from_channels([r, g, b], 1.0),
                [r, g, b, alpha] => from_channels([r, g, b], alpha),
                _ => return None,
            },
            Form::Number(_) => return None,
        };
        Some(paint.and_then(convert))
    })
}

fn from_css(text: &str) -> Result<Paint, String> {
    let color = csscolorparser::parse(text).ok().filter(|color| color.to_array().iter().all(|part| part.is_finite()));
    match color {
        // Through 8 bits, so that every notation of one colour gives the same shader.
        Some(color) => {
            let [r, g, b, alpha] = color.clamp().to_rgba8().map(|channel| f32::from(channel) / 255.0);
            from_channels([r, g, b], alpha)
        }
        None if text.starts_with("var(") || text.eq_ignore_ascii_case("currentcolor") => Err(advised(
            format!("`{text}` has no value until the page runs"),
            "give a fixed colour here, add `params.palette = true`, and pass the page's colours to the badge",
        )),
        None => {
            let help = closest(text, names()).map_or(NOTATIONS.into(), |name| format!("did you mean `{name}`?"));
            Err(advised(format!("`{text}` is not a colour"), help))
        }
    }
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    NAMED_COLORS.keys().map(|name| name.as_str())
}

fn from_channels(channels @ [r, g, b]: [f32; 3], alpha: f32) -> Result<Paint, String> {
    if channels.iter().chain([&alpha]).all(|channel| (0.0..=1.0).contains(channel)) {
        return Ok(Paint { color: Color::rounded(channels), alpha: Color::rounded([alpha; 3]).0[0] });
    }
    let are_bytes = channels.iter().all(|channel| f32::from(*channel as u8) == *channel);
    let help = if are_bytes { format!(r#"for 0..255, write "rgb({r} {g} {b})""#) } else { NOTATIONS.into() };
    Err(advised("the channels of a colour run from 0 to 1", help))
}
