//! Reads one option's value.

use super::node::Node;
use super::options::Kind;
use super::{Value, color, css};
use crate::{Diagnostic, limits};

pub(super) fn read(node: Node<'_>, kind: Kind, faults: &mut Vec<Diagnostic>) -> Option<Value> {
    let value = match kind {
        Kind::Colors(least, most) => return colors(node, least, most, faults),
        Kind::Number(min, max) => node.number(min, max).map(Value::Number),
        Kind::Pair(min, max) => pair(node, min, max).map(Value::Pair),
        Kind::Range => range(node).map(Value::Pair),
        Kind::Color => color::read(node).map(Value::Color),
        Kind::Stops => stops(node),
        Kind::Choice(choices) => node.choice(choices).map(Value::Choice),
        Kind::Flag => node.value.as_bool().map(Value::Flag).ok_or_else(|| node.mismatch("`true` or `false`", "true")),
        Kind::Css => short_text(node, r#""linear-gradient(navy, teal)""#)
            .and_then(|text| css::background(text).map_err(|cause| node.fault(cause, css::HELP)))
            .map(|text| Value::Text(text.into())),
        Kind::Text => short_text(node, r#""Slow green water""#)
            .map(|text| Value::Text(text.split_whitespace().collect::<Vec<_>>().join(" ").into())),
    };
    value.map_err(|fault| faults.push(fault)).ok()
}

fn short_text<'a>(node: Node<'a>, example: &str) -> Result<&'a str, Diagnostic> {
    match node.text(example)? {
        text if text.len() > limits::TEXT_LENGTH => {
            Err(node.fault("this text is too long", format!("keep it within {} bytes", limits::TEXT_LENGTH)))
        }
        text if text.contains(is_hidden_control) => Err(node.fault("this text has a control character", "remove it")),
        text => Ok(text),
    }
}

/// These can make generated code read differently from how it runs.
fn is_hidden_control(letter: char) -> bool {
    (letter.is_control() && !letter.is_whitespace())
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn colors(node: Node<'_>, least: usize, most: usize, faults: &mut Vec<Diagnostic>) -> Option<Value> {
    let Some(items) = node.items() else {
        faults.push(node.mismatch("a list of colours", r#"["navy", "teal"]"#));
        return None;
    };
    let before = faults.len();
    if !(least..=most).contains(&items.len()) {
        let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
        let help = if items.len() < least { "add a colour" } else { "remove some" };
        faults.push(node.fault(format!("expected {wanted} colours, found {}", items.len()), help));
    }
    let colors = items.into_iter().filter_map(|item| color::read(item).map_err(|fault| faults.push(fault)).ok());
    let colors = colors.collect();
    (faults.len() == before).then_some(Value::Colors(colors))
}

fn pair(node: Node<'_>, min: f32, max: f32) -> Result<[f32; 2], Diagnostic> {
    match node.items().as_deref() {
        Some([x, y]) => Ok([x.number(min, max)?, y.number(min, max)?]),
        None if node.is_number() => Ok([node.number(min, max)?; 2]),
        _ => Err(node.mismatch("a number or `[x, y]`", "[0.8, 1.5]")),
    }
}

fn range(node: Node<'_>) -> Result<[f32; 2], Diagnostic> {
    match node.items().as_deref() {
        Some([from, to]) => rising(node, [from.number(0.0, 1.0)?, to.number(0.0, 1.0)?]),
        _ => Err(node.mismatch("`[from, to]`", "[0.3, 0.7]")),
    }
}

fn rising(node: Node<'_>, [from, to]: [f32; 2]) -> Result<[f32; 2], Diagnostic> {
    // Closer edges make `smoothstep` divide by next to nothing.
    if to - from >= 1e-4 {
        return Ok([from, to]);
    }
    Err(node.fault(format!("{to} does not lie above {from}"), "put the numbers in rising order, at least 0.001 apart"))
}

fn stops(node: Node<'_>) -> Result<Value, Diagnostic> {
    let items = node.items().ok_or_else(|| node.mismatch("a list of stops", "[0, 0.4, 1]"))?;
    let blends: Result<_, _> = if items.iter().all(|item| item.is_number()) {
        let blend = |ends: &[Node<'_>]| rising(ends[1], [ends[0].number(0.0, 1.0)?, ends[1].number(0.0, 1.0)?]);
        items.windows(2).map(blend).collect()
    } else {
        items.into_iter().map(range).collect()
    };
    blends.map(Value::Stops)
}
