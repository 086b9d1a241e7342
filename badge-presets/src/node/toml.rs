//! TOML text to the spanned tree.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Content, Entry, Node, syntax};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

impl Entry {
    /// The keys at the top of a file.
    pub(crate) fn all_from_toml(source: &Arc<Source>) -> Result<Vec<Self>, Vec<Diagnostic>> {
        let (table, errors) = DeTable::parse_recoverable(&source.text);
        if errors.is_empty() { Ok(entries(source, table.into_inner())) } else { Err(syntax::faults(source, &errors)) }
    }
}

fn entries(source: &Arc<Source>, table: DeTable<'_>) -> Vec<Entry> {
    let entries = table.into_iter().map(|(key, value)| Entry {
        key_span: source.span(key.span()),
        key: key.into_inner().into_owned(),
        node: node(source, value),
    });
    entries.collect()
}

/// The parser limits how deep this goes.
fn node(source: &Arc<Source>, value: Spanned<DeValue<'_>>) -> Node {
    let span = source.span(value.span());
    let content = match value.into_inner() {
        DeValue::Boolean(flag) => Content::Flag(flag),
        DeValue::Integer(int) => {
            Content::Number(i128::from_str_radix(int.as_str(), int.radix()).map_or(f64::INFINITY, |int| int as f64))
        }
        DeValue::Float(float) => Content::Number(float.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Content::Text(text.into_owned()),
        DeValue::Datetime(_) => Content::Date,
        DeValue::Array(items) => Content::List(items.into_iter().map(|item| node(source, item)).collect()),
        DeValue::Table(table) => Content::Table(entries(source, table)),
    };
    Node { content, span }
}
