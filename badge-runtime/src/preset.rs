//! A compiled material.

use std::fmt;

use crate::renderer::{Moving, start_moving};

/// A material, as `badge_preset!` or `badgekit gen --target rust` makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    /// A hash of `glsl`: the same in every build, and different when the shader is.
    pub id: u64,
    /// The fragment shader, in GLSL ES 1.00, or in 3.00 if it starts with `#version`.
    pub glsl: &'static str,
    pub coarse: Option<CoarsePasses>,
    /// A CSS `background` for before the first frame, and without WebGL.
    pub fallback: &'static str,
    pub word_style: WordStyle,
    /// A CSS `text-shadow` that keeps a white word readable on it, whatever palette is set.
    pub word_shadow: &'static str,
    /// The CSS custom properties that fit the fallback and the word to a palette that the page sets.
    pub palette_style: &'static [(&'static str, &'static str)],
    pub params: &'static [Param],
    pub textures: &'static [&'static str],
    /// Those of them that repeat past their edges. The others are clamped.
    pub repeated: &'static [&'static str],
    pub motion: Option<Motion>,
    /// Its shader's colour is then premultiplied by its alpha.
    pub is_translucent: bool,
    /// A surface may show more or less of its field. Otherwise it is composed for the whole box.
    pub is_endless: bool,
}

/// What the renderer works out for a preset that answers the pointer, or has a live speed.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// It needs to know of the pointer.
    pub answers: bool,
    pub leads: &'static [Lead],
    /// Only such a preset names that code, so it stays out of an app that has none.
    pub(crate) start: fn(Self) -> Box<dyn Moving>,
}

impl Motion {
    pub const fn new(answers: bool, leads: &'static [Lead]) -> Self {
        Self { answers, leads, start: start_moving }
    }
}

impl PartialEq for Motion {
    fn eq(&self, other: &Self) -> bool {
        (self.answers, self.leads) == (other.answers, other.leads)
    }
}

/// The shader reads `speed * time + lead`. Each change of the speed goes into the lead, so the picture never jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub uniform: &'static str,
    /// The params whose product is the speed, by their index.
    pub factors: &'static [usize],
    pub hover: Quickening,
}

/// What full hover multiplies a speed by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quickening {
    Fixed(f32),
    /// The param of this index.
    Live(usize),
}

/// The CSS that keeps a word readable on a material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WordStyle {
    pub color: &'static str,
    pub text_shadow: &'static str,
}

/// For a large surface: a first pass of what is smooth, at least `rows` high, and a second of the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoarsePasses {
    pub rows: u32,
    pub first: &'static str,
    pub second: &'static str,
}

/// A value that each badge may set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub name: &'static str,
    pub uniform: &'static str,
    /// Floats in one value, or in one colour of a palette.
    pub width: u8,
    pub default: &'static [f32],
}

impl From<&Preset> for Preset {
    fn from(preset: &Preset) -> Self {
        *preset
    }
}

/// The error of parsing a registry's enum from a name that it does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownPreset(pub String);

impl fmt::Display for UnknownPreset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "there is no preset `{}`", self.0)
    }
}

impl std::error::Error for UnknownPreset {}

/// The traits of a registry's enum, in terms of its `ALL` and `preset`.
#[doc(hidden)]
#[macro_export]
macro_rules! registry_traits {
    ($registry:ty) => {
        impl ::core::ops::Deref for $registry {
            type Target = $crate::Preset;

            fn deref(&self) -> &$crate::Preset {
                self.preset()
            }
        }

        impl ::core::convert::From<$registry> for $crate::Preset {
            fn from(variant: $registry) -> Self {
                *variant.preset()
            }
        }

        impl ::core::fmt::Display for $registry {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.pad(self.name)
            }
        }

        impl ::core::str::FromStr for $registry {
            type Err = $crate::UnknownPreset;

            fn from_str(name: &str) -> ::core::result::Result<Self, $crate::UnknownPreset> {
                Self::ALL
                    .into_iter()
                    .find(|variant| variant.name == name)
                    .ok_or_else(|| $crate::UnknownPreset(name.into()))
            }
        }
    };
}
