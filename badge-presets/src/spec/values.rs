//! The types that options have: how serde reads each, and what tools may know of it.

use std::sync::Arc;

use serde::de::{Deserialize, DeserializeOwned, Deserializer};

use super::color::{Color, Paint};
use super::forms::{self, Form};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::node::{Bounds, Node, advised};
use crate::suggest::suggest;

pub const SHARE: Bounds = [0.0, 1.0];
pub(super) const UNBOUNDED: Bounds = [f32::NEG_INFINITY, f32::INFINITY];

/// What an option accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    /// `[x, y]`, or one number for both.
    Pair,
    /// `[from, to]`, rising.
    Range,
    Color,
    /// A list of colours, with its least and greatest length.
    Colors(usize, usize),
    Stops,
    Choice(&'static [&'static str]),
    Flag,
    Text,
    /// That of a texture.
    Name,
}

/// Any option's value, in a form that the reader takes back.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unset,
    Flag(bool),
    Number(f32),
    Text(String),
    List(Vec<Value>),
}

pub(super) trait OptionType: DeserializeOwned {
    const KIND: Kind;
    /// For an option that states none.
    const BOUNDS: Bounds = UNBOUNDED;

    fn value(&self) -> Value;

    /// As a shader takes it, if a uniform can hold it.
    fn numbers(&self) -> Option<Vec<f32>> {
        None
    }

    /// Every fault of a value that has failed on `first`.
    fn faults(_: &Node, first: Diagnostic) -> Vec<Diagnostic> {
        vec![first]
    }
}

impl OptionType for bool {
    const KIND: Kind = Kind::Flag;

    fn value(&self) -> Value {
        Value::Flag(*self)
    }
}

impl OptionType for f32 {
    const KIND: Kind = Kind::Number;

    fn value(&self) -> Value {
        Value::Number(*self)
    }

    fn numbers(&self) -> Option<Vec<f32>> {
        Some(vec![*self])
    }
}

/// An option whose default follows from others.
impl<T: OptionType> OptionType for Option<T> {
    const KIND: Kind = T::KIND;
    const BOUNDS: Bounds = T::BOUNDS;

    fn value(&self) -> Value {
        self.as_ref().map_or(Value::Unset, T::value)
    }

    fn numbers(&self) -> Option<Vec<f32>> {
        self.as_ref()?.numbers()
    }

    fn faults(node: &Node, first: Diagnostic) -> Vec<Diagnostic> {
        T::faults(node, first)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair(pub [f32; 2]);

impl<'de> Deserialize<'de> for Pair {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::read(deserializer, ["a number or `[x, y]`", "[0.8, 1.5]"], |form| match form {
            Form::Number(both) => Some(Ok(Self([both; 2]))),
            Form::List(numbers) => numbers.try_into().ok().map(Self).map(Ok),
            Form::Text(_) => None,
        })
    }
}

impl OptionType for Pair {
    const KIND: Kind = Kind::Pair;

    fn value(&self) -> Value {
        Value::List(self.0.map(Value::Number).into())
    }

    fn numbers(&self) -> Option<Vec<f32>> {
        Some(self.0.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range(pub [f32; 2]);

impl Range {
    fn rising([from, to]: [f32; 2]) -> Result<Self, String> {
        // Closer edges make `smoothstep` divide by next to nothing.
        if to - from >= 1e-4 {
            return Ok(Self([from, to]));
        }
        Err(advised(format!("{to} does not lie above {from}"), "put the numbers in rising order, at least 0.001 apart"))
    }
}

impl<'de> Deserialize<'de> for Range {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::read(deserializer, ["`[from, to]`", "[0.3, 0.7]"], |form| match form {
            Form::List(numbers) => numbers.try_into().ok().map(Self::rising),
            _ => None,
        })
    }
}

impl OptionType for Range {
    const KIND: Kind = Kind::Range;
    const BOUNDS: Bounds = SHARE;

    fn value(&self) -> Value {
        Pair(self.0).value()
    }

    fn numbers(&self) -> Option<Vec<f32>> {
        Some(self.0.into())
    }
}

/// One range for each blend of the palette.
#[derive(Clone, Debug, PartialEq)]
pub struct Stops(pub Arc<[Range]>);

enum Stop {
    Position(f32),
    Blend(Range),
}

impl<'de> Deserialize<'de> for Stop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::read(deserializer, ["a position or `[from, to]`", "0.4"], |form| match form {
            Form::Number(position) => Some(Ok(Self::Position(position))),
            Form::List(numbers) => numbers.try_into().ok().map(|ends| Range::rising(ends).map(Self::Blend)),
            Form::Text(_) => None,
        })
    }
}

impl<'de> Deserialize<'de> for Stops {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::read(deserializer, ["a list of stops", "[0, 0.4, 1]"], |form| {
            let Form::List(stops) = form else { return None };
            let (mut positions, mut blends) = (Vec::new(), Vec::new());
            stops.into_iter().for_each(|stop| match stop {
                Stop::Position(position) => positions.push(position),
                Stop::Blend(blend) => blends.push(blend),
            });
            let between = positions.array_windows().copied().map(Range::rising);
            Some(match (positions.is_empty(), blends.is_empty()) {
                (true, _) => Ok(Self(blends.into())),
                (_, true) => between.collect::<Result<_, _>>().map(Self),
                _ => Err(advised("these stops mix positions and `[from, to]` pairs", "write all of them one way")),
            })
        })
    }
}

impl OptionType for Stops {
    const KIND: Kind = Kind::Stops;
    const BOUNDS: Bounds = SHARE;

    fn value(&self) -> Value {
        Value::List(self.0.iter().map(Range::value).collect())
    }
}

impl OptionType for Color {
    const KIND: Kind = Kind::Color;

    fn value(&self) -> Value {
        Value::Text(self.hex())
    }

    fn numbers(&self) -> Option<Vec<f32>> {
        Some(self.0.into())
    }
}

impl OptionType for Paint {
    const KIND: Kind = Kind::Color;

    fn value(&self) -> Value {
        Value::Text(self.hex())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Colors<T, const LEAST: usize, const MOST: usize>(pub Arc<[T]>);

impl<T, const LEAST: usize, const MOST: usize> Colors<T, LEAST, MOST> {
    fn miscount(count: usize) -> Option<[String; 2]> {
        let wanted = if LEAST == MOST { LEAST.to_string() } else { format!("{LEAST} to {MOST}") };
        let help = if count < LEAST { "add a colour" } else { "remove some" };
        (!(LEAST..=MOST).contains(&count)).then(|| [format!("expected {wanted} colours, found {count}"), help.into()])
    }
}

impl<'de, T: Deserialize<'de>, const LEAST: usize, const MOST: usize> Deserialize<'de> for Colors<T, LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::read(deserializer, ["a list of colours", r#"["navy", "teal"]"#], |form| {
            let Form::List(colors) = form else { return None };
            let miscount = Self::miscount(colors.len());
            Some(miscount.map_or_else(|| Ok(Self(colors.into())), |[message, help]| Err(advised(message, help))))
        })
    }
}

impl<T: OptionType, const LEAST: usize, const MOST: usize> OptionType for Colors<T, LEAST, MOST> {
    const KIND: Kind = Kind::Colors(LEAST, MOST);

    fn value(&self) -> Value {
        Value::List(self.0.iter().map(T::value).collect())
    }

    /// serde stops at the first colour that it cannot read.
    fn faults(node: &Node, first: Diagnostic) -> Vec<Diagnostic> {
        let Some(items) = node.as_list() else { return vec![first] };
        let miscount = Self::miscount(items.len()).map(|[message, help]| node.fault(message, help));
        miscount.into_iter().chain(items.iter().filter_map(|item| item.read::<T>(UNBOUNDED).err())).collect()
    }
}

/// One line of a user's own words.
#[derive(Clone, Debug, PartialEq)]
pub struct Line(pub Arc<str>);

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::text(deserializer, r#""Slow green water""#, |text| {
            Ok(Self(harmless(text)?.split_whitespace().collect::<Vec<_>>().join(" ").into()))
        })
    }
}

impl OptionType for Line {
    const KIND: Kind = Kind::Text;

    fn value(&self) -> Value {
        Value::Text(self.0.to_string())
    }
}

/// The name of a texture.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(pub Arc<str>);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::text(deserializer, r#""logo""#, |text| match super::names::is_words(text, &['_']) {
            true => Ok(Self(text.into())),
            false => Err(advised("this cannot name a texture", "give a name such as `logo`; the page fills it")),
        })
    }
}

impl OptionType for Name {
    const KIND: Kind = Kind::Name;

    fn value(&self) -> Value {
        Value::Text(self.0.to_string())
    }
}

/// Short, and without the characters that can make generated code read differently from how it runs.
pub(super) fn harmless(text: &str) -> Result<&str, String> {
    let is_hidden = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.len() > limits::TEXT_LENGTH {
        return Err(advised("this text is too long", format!("keep it within {} bytes", limits::TEXT_LENGTH)));
    }
    if text.contains(is_hidden) { Err(advised("this text has a control character", "remove it")) } else { Ok(text) }
}

/// The place of a name among `names`, in any letter case.
pub(super) fn choose<'de, D: Deserializer<'de>>(deserializer: D, names: &[&str]) -> Result<usize, D::Error> {
    forms::text(deserializer, &format!("{:?}", names[0]), |text| {
        let unknown = || advised(format!("`{text}` is not one of the choices"), suggest(text, names.iter().copied()));
        names.iter().position(|name| name.eq_ignore_ascii_case(text)).ok_or_else(unknown)
    })
}

/// An enum that users name a variant of.
macro_rules! choice {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident = $text:literal),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const NAMES: &[&str] = &[$($text),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::spec::values::choose(deserializer, Self::NAMES).map(|index| Self::ALL[index])
            }
        }

        impl $crate::spec::values::OptionType for $name {
            const KIND: $crate::spec::values::Kind = $crate::spec::values::Kind::Choice(Self::NAMES);

            fn value(&self) -> $crate::spec::values::Value {
                $crate::spec::values::Value::Text(self.name().into())
            }
        }
    };
}
pub(super) use choice;
