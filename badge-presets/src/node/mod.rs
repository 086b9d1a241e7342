//! The spanned tree that a presets file and a macro's tokens both become.

mod reader;
mod syntax;
mod toml;

pub(crate) use reader::{Bounds, advised};

use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::suggest::suggest;

/// A value that knows its place, and how to complain about itself.
#[derive(Clone, Debug)]
pub struct Node {
    pub content: Content,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Content {
    Flag(bool),
    Number(f64),
    Text(String),
    Date,
    List(Vec<Node>),
    Table(Vec<Entry>),
}

/// A key of a table with its value.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    pub(crate) fn fault(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.span.clone(), message, help)
    }

    /// The fault for a value of the wrong type. `example` shows a right one.
    pub(crate) fn mismatch(&self, expected: &str, example: &str) -> Diagnostic {
        let found = match &self.content {
            Content::Flag(flag) => format!("`{flag}`"),
            Content::Number(_) => "a number".into(),
            Content::Text(_) => "text".into(),
            Content::Date => "a date".into(),
            Content::List(items) => format!("a list of {}", items.len()),
            Content::Table(_) => "a table".into(),
        };
        let help = match self.as_text().map(|text| text.trim().replace(',', ".")) {
            Some(bare) if is_bare_value(&bare) && !example.starts_with('"') => {
                format!("write it without quotes: `{bare}`")
            }
            _ => format!("for example, `{example}`"),
        };
        self.fault(format!("expected {expected}, found {found}"), help)
    }

    pub fn as_flag(&self) -> Option<bool> {
        if let Content::Flag(flag) = self.content { Some(flag) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        if let Content::List(items) = &self.content { Some(items) } else { None }
    }

    pub fn as_table(&self) -> Option<&[Entry]> {
        if let Content::Table(entries) = &self.content { Some(entries) } else { None }
    }

    pub(crate) fn table(&self, example: &str) -> Result<&[Entry], Diagnostic> {
        self.as_table().ok_or_else(|| self.mismatch("a table", example))
    }

    pub(crate) fn text(&self, example: &str) -> Result<&str, Diagnostic> {
        self.as_text().ok_or_else(|| self.mismatch("text in quotes", example))
    }
}

impl Entry {
    pub(crate) fn fault(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.key_span.clone(), message, help)
    }

    pub(crate) fn unknown<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
        self.fault(format!("unknown key `{}`", self.key), suggest(&self.key, known))
    }
}

fn is_bare_value(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite) || text.parse::<bool>().is_ok()
}
