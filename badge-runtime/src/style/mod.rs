//! The look of the components, for any framework. Its rules are those of the React components' `badge.css`.
//!
//! Inline, the markup is `<span pill><span chip><canvas canvas/><bdi>New</bdi></span> <span sentence>…</span></span>`.
//! Tones, hover, focus and forced colours take the whole stylesheet, [`CSS`].

mod palette;
#[rustfmt::skip]
mod rules;

pub use palette::palette;
pub(crate) use palette::{fit_chip, from_channels};
pub use rules::{CSS, SENTENCE};

use crate::Preset;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// The pill's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Dark,
    Light,
    /// Follows `color-scheme`.
    Auto,
}

/// What a surface's material is of its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SurfaceMode {
    #[default]
    Fill,
    Border,
}

impl SurfaceMode {
    /// The value of `data-badgekit-ground`.
    pub fn name(self) -> &'static str {
        ["fill", "border"][self as usize]
    }
}

impl Size {
    /// The value of `data-size`.
    pub fn name(self) -> &'static str {
        ["sm", "md", "lg"][self as usize]
    }

    fn rule(self) -> &'static str {
        [rules::SMALL, rules::MEDIUM, rules::LARGE][self as usize]
    }
}

impl Tone {
    /// The value of `data-tone`.
    pub fn name(self) -> &'static str {
        ["dark", "light", "auto"][self as usize]
    }
}

/// The custom properties from which [`CSS`] takes a chip's fallback, ink and shadow.
pub fn look(preset: &Preset) -> String {
    let (fallback, word) = (preset.fallback, preset.word_style);
    ["--badge-fallback:", fallback, ";--badge-ink:", word.color, ";--badge-shadow:", word.text_shadow, ";"].concat()
}

pub fn pill(size: Size) -> String {
    [size.rule(), rules::PILL].concat()
}

pub fn chip(preset: &Preset, size: Size) -> String {
    [size.rule(), rules::CHIP, "min-height:var(--badge-height);", &look(preset)].concat()
}

/// The renderer takes the fallback away with the first frame, or it would show as a fringe.
pub fn canvas(preset: &Preset) -> String {
    [rules::CANVAS, "background:var(--badge-fallback,", preset.fallback, ")"].concat()
}
