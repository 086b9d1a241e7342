//! A TOML value that knows its place, and how to complain about itself.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::suggest;
use crate::{Diagnostic, Source, Span};

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub source: &'a Arc<Source>,
    pub value: &'a DeValue<'a>,
    range: (usize, usize),
}

/// A key of a table with its value.
pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub node: Node<'a>,
    key_range: Range<usize>,
}

pub(super) fn entries<'a>(source: &'a Arc<Source>, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let entries = table.iter();
    entries
        .map(|(key, value)| Entry { key: key.get_ref(), key_range: key.span(), node: Node::new(source, value) })
        .collect()
}

impl<'a> Node<'a> {
    fn new(source: &'a Arc<Source>, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, value: value.get_ref(), range: (value.span().start, value.span().end) }
    }

    pub fn span(self) -> Span {
        self.source.span(self.range.0..self.range.1)
    }

    pub fn fault(self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.span(), message, help)
    }

    /// The fault for a value of the wrong type. `example` shows a right one.
    pub fn mismatch(self, expected: &str, example: &str) -> Diagnostic {
        let found = match self.value {
            DeValue::String(_) => "text".into(),
            DeValue::Integer(_) | DeValue::Float(_) => "a number".into(),
            DeValue::Boolean(flag) => format!("`{flag}`"),
            DeValue::Datetime(_) => "a date".into(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".into(),
        };
        let help = match self.value.as_str().map(str::trim) {
            Some(text) if is_bare_value(&text.replace(',', ".")) && !example.starts_with('"') => {
                format!("write it without quotes: `{}`", text.replace(',', "."))
            }
            _ => format!("for example, `{example}`"),
        };
        self.fault(format!("expected {expected}, found {found}"), help)
    }

    pub fn items(self) -> Option<Vec<Node<'a>>> {
        Some(self.value.as_array()?.iter().map(|item| Node::new(self.source, item)).collect())
    }

    pub fn table(self, example: &str) -> Result<Vec<Entry<'a>>, Diagnostic> {
        let table = self.value.as_table().ok_or_else(|| self.mismatch("a table", example))?;
        Ok(entries(self.source, table))
    }

    pub fn text(self, example: &str) -> Result<&'a str, Diagnostic> {
        self.value.as_str().ok_or_else(|| self.mismatch("text in quotes", example))
    }

    pub fn is_number(self) -> bool {
        self.value.is_integer() || self.value.is_float()
    }

    pub fn is_false(self) -> bool {
        self.value.as_bool() == Some(false)
    }

    pub fn number(self, min: f32, max: f32) -> Result<f32, Diagnostic> {
        let number = match self.value {
            DeValue::Integer(int) => i128::from_str_radix(int.as_str(), int.radix()).ok().map(|int| int as f64),
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => return Err(self.mismatch("a number", &format!("{:?}", 1_f32.clamp(min, max)))),
        };
        let help = || format!("use a number from {min} to {max}");
        match number.filter(|number| number.is_finite()) {
            // Adding zero turns -0.0 into 0.0, so that both give the same shader.
            Some(number) if (min..=max).contains(&(number as f32)) => Ok(number as f32 + 0.0),
            Some(_) => Err(self.fault(format!("{} is out of range", self.span().text()), help())),
            None => Err(self.fault(format!("`{}` is not a finite number", self.span().text()), help())),
        }
    }

    pub fn choice(self, choices: &'static [&'static str]) -> Result<&'static str, Diagnostic> {
        let text = self.text(&format!("{:?}", choices[0]))?;
        let choice = choices.iter().copied().find(|choice| *choice == text);
        choice.ok_or_else(|| {
            self.fault(format!("`{text}` is not one of the choices"), suggest(text, choices.iter().copied()))
        })
    }
}

impl Entry<'_> {
    pub fn key_span(&self) -> Span {
        self.node.source.span(self.key_range.clone())
    }

    pub fn fault(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.key_span(), message, help)
    }

    pub fn unknown<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
        self.fault(format!("unknown key `{}`", self.key), suggest(self.key, known))
    }
}

fn is_bare_value(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite) || text.parse::<bool>().is_ok()
}
