//! serde over the spanned tree. A fault lands on the innermost value that was being read.

use std::fmt::{self, Display};

use serde::de::value::SeqDeserializer;
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};

use super::{Content, Node};
use crate::diagnostic::Diagnostic;

const HELP: &str = "\nhelp: ";

/// The least and the greatest number that a value may hold.
pub type Bounds = [f32; 2];

/// A message with its remedy, for `Error::custom`. For `Visitor::expecting`, the second part is an example.
pub fn advised(message: impl Display, help: impl Display) -> String {
    format!("{message}{HELP}{help}")
}

impl Node {
    pub(crate) fn read<T: DeserializeOwned>(&self, bounds: Bounds) -> Result<T, Diagnostic> {
        T::deserialize(Reader { node: self, bounds }).map_err(|error| error.at(self))
    }
}

#[derive(Debug)]
enum Error {
    /// From [`advised`].
    Mismatch(String),
    Custom(String),
    Placed(Diagnostic),
}

impl Error {
    fn at(self, node: &Node) -> Diagnostic {
        match self {
            Self::Mismatch(text) => text
                .rsplit_once(HELP)
                .map_or_else(|| node.mismatch(&text, "[…]"), |(expected, example)| node.mismatch(expected, example)),
            Self::Custom(text) => {
                let (message, help) = text.rsplit_once(HELP).unwrap_or((&text, ""));
                node.fault(message, help)
            }
            Self::Placed(fault) => fault,
        }
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mismatch(text) | Self::Custom(text) => formatter.write_str(text),
            Self::Placed(fault) => formatter.write_str(&fault.message),
        }
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::Custom(message.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::Mismatch(expected.to_string())
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::Mismatch(expected.to_string())
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    bounds: Bounds,
}

impl Reader<'_> {
    fn check_number(self, number: f64) -> Result<(), Error> {
        let ([min, max], typed) = (self.bounds, self.node.span.text());
        let message = match number {
            _ if !number.is_finite() => format!("`{typed}` is not a finite number"),
            _ if !(min..=max).contains(&(number as f32)) => format!("{typed} is out of range"),
            _ => return Ok(()),
        };
        let help = if max.is_finite() { format!("use a number from {min} to {max}") } else { "use a number".into() };
        Err(Error::Custom(advised(message, help)))
    }

    /// serde's own words for plain types are a Rust programmer's.
    fn plain<'de, V: Visitor<'de>>(self, visitor: V, fits: bool, what: &str, example: &str) -> Result<V::Value, Error> {
        match fits {
            true => de::Deserializer::deserialize_any(self, visitor),
            false => Err(Error::Placed(self.node.mismatch(what, example))),
        }
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let result = match &self.node.content {
            Content::Flag(flag) => visitor.visit_bool(*flag),
            // Adding zero turns -0.0 into 0.0, so that both give the same shader.
            Content::Number(number) => {
                visitor.visit_f32(*number as f32 + 0.0).and_then(|value| self.check_number(*number).map(|()| value))
            }
            Content::Text(text) => visitor.visit_str(text),
            Content::List(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(|node| Reader { node, ..self })))
            }
            Content::Date | Content::Table(_) => Err(de::Error::invalid_type(Unexpected::Map, &visitor)),
        };
        result.map_err(|error| Error::Placed(error.at(self.node)))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.plain(visitor, self.node.as_flag().is_some(), "`true` or `false`", "true")
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let example = if (self.bounds[0]..=self.bounds[1]).contains(&1.0) { "1.0" } else { "0.1" };
        self.plain(visitor, matches!(self.node.content, Content::Number(_)), "a number", example)
    }

    /// A key that is there has a value.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq tuple
        tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
