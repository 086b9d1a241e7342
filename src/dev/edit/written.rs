//! How the nodes of the spanned tree are written in TOML.

use std::ops::Range;

use badge_presets::node::{Content, Entry, Node};

/// A step is a key, or the index of an item in a list.
pub type Path<'a> = &'a [&'a str];

/// How a table is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Under a `[header]`, or at the top of the file.
    Section,
    Inline,
    /// Only as part of longer keys and headers.
    Implied,
}

/// Any node as one value, without its comments.
pub fn inline(node: &Node) -> String {
    match &node.content {
        Content::List(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Content::Table(entries) if entries.is_empty() => "{}".into(),
        Content::Table(entries) => format!("{{ {} }}", statements(entries).join(", ")),
        _ => node.span.text().into(),
    }
}

pub fn statements(entries: &[Entry]) -> Vec<String> {
    let mut entries: Vec<&Entry> = entries.iter().collect();
    entries.sort_by_key(|entry| entry.key_span.range.start);
    entries.iter().map(|entry| format!("{} = {}", dotted(&[&entry.key]), inline(&entry.node))).collect()
}

pub fn dotted(path: Path<'_>) -> String {
    let is_bare =
        |key: &str| !key.is_empty() && key.chars().all(|each| each.is_ascii_alphanumeric() || "-_".contains(each));
    let key = |key: &&str| if is_bare(key) { (*key).to_owned() } else { serde_json::json!(key).to_string() };
    path.iter().map(key).collect::<Vec<_>>().join(".")
}

pub fn form(node: &Node) -> Option<Form> {
    node.as_table().map(|_| match node.span.text().chars().next() {
        Some('{') => Form::Inline,
        Some('[') | None => Form::Section,
        Some(_) => Form::Implied,
    })
}

/// Whether it stands after an `=`.
pub fn is_value(node: &Node) -> bool {
    node.as_list().map_or_else(|| form(node).is_none_or(|own| own == Form::Inline), |all| all.iter().all(is_value))
}

/// The entries that have their `=` in this table's own text.
pub fn values_in(table: &Node) -> Vec<&Entry> {
    let own = table.as_table().unwrap_or_default().iter().flat_map(|entry| match form(&entry.node) {
        Some(Form::Implied) => values_in(&entry.node),
        _ => Some(entry).filter(|entry| is_value(&entry.node)).into_iter().collect(),
    });
    own.collect()
}

pub fn end(node: &Node) -> usize {
    node.span.range.end
}

fn children(node: &Node) -> impl Iterator<Item = &Node> {
    node.as_table().into_iter().flatten().map(|entry| &entry.node).chain(node.as_list().into_iter().flatten())
}

pub fn strings_in(node: &Node) -> Vec<Range<usize>> {
    node.as_text().map(|_| node.span.range.clone()).into_iter().chain(children(node).flat_map(strings_in)).collect()
}

/// Where the last of what it holds ends.
pub fn extent(node: &Node) -> usize {
    children(node).map(extent).fold(end(node), usize::max)
}

/// From the last key of a `key = value` in the entry, or else a header that has nothing left under it.
pub fn last_statement(entry: &Entry) -> Range<usize> {
    if is_value(&entry.node) {
        return entry.key_span.range.start..end(&entry.node);
    }
    let table = entry.node.as_list().and_then(<[Node]>::last).unwrap_or(&entry.node);
    table.as_table().and_then(<[Entry]>::last).map_or(table.span.range.clone(), last_statement)
}

pub fn entry<'a>(table: &'a Node, key: &str) -> Option<&'a Entry> {
    table.as_table()?.iter().find(|entry| entry.key == key)
}
