//! A stage's `.glsl` file.
//!
//! `// in:` and `// out:` list the shared variables that it reads and writes. A word in capitals is an option
//! (`GLINT_RATE`), or one end of it (`STRETCH_FROM`). `#if OPTION`, `#if OPTION == value`, `#else` and `#endif` choose
//! lines, and `#each` to `#endeach` repeats them for each blend of the palette.
//! All stages share the scope of `main`, so no two may declare the same local.

use std::fmt::Write;

use crate::spec::options::index_of;
use crate::{Rgb, Spec, Value};

pub(super) struct Template {
    inputs: Vec<&'static str>,
    outputs: Vec<&'static str>,
    lines: Vec<Line>,
}

enum Line {
    Code(Vec<Part>),
    If { key: String, equals: Option<&'static str>, then: Vec<Line>, otherwise: Vec<Line> },
    Each(Vec<Line>),
}

enum Part {
    Text(&'static str),
    Option(String),
    /// The first or second half of a range or of a pair of colours.
    End(String, usize),
    Ramp(&'static str),
}

impl Template {
    pub fn parse(text: &'static str) -> Self {
        let declared = |prefix| {
            text.lines().filter_map(|line| line.strip_prefix(prefix)).flat_map(str::split_whitespace).collect()
        };
        let (lines, _) = parse_lines(&mut text.lines());
        Self { inputs: declared("// in:"), outputs: declared("// out:"), lines }
    }

    /// Leaves out the outputs that nothing in `needed` asks for, and adds its own inputs to `needed`.
    pub fn fill(&self, spec: &Spec, needed: &mut Vec<&'static str>) -> String {
        let mut filled = String::with_capacity(512);
        write_lines(&self.lines, spec, 0, &mut filled);
        let mut kept = Vec::new();
        for line in filled.split_inclusive('\n').rev() {
            let mut words = line.split(|letter: char| !letter.is_ascii_alphabetic());
            let first = words.clone().next().unwrap_or_default();
            if self.outputs.contains(&first) && !needed.contains(&first) {
                continue;
            }
            for word in &mut words {
                let shared = self.inputs.iter().chain(&self.outputs).find(|name| **name == word);
                needed.extend(shared.filter(|name| !needed.contains(name)));
            }
            kept.push(line);
        }
        kept.into_iter().rev().collect()
    }
}

/// Reads up to a closing directive, and returns that too.
fn parse_lines(source: &mut std::str::Lines<'static>) -> (Vec<Line>, &'static str) {
    let mut lines = Vec::new();
    while let Some(line) = source.next() {
        if let Some(condition) = line.strip_prefix("#if ") {
            let (name, equals) =
                condition.split_once(" == ").map_or((condition, None), |(name, choice)| (name, Some(choice)));
            let (then, closer) = parse_lines(source);
            let otherwise = if closer == "#else" { parse_lines(source).0 } else { Vec::new() };
            lines.push(Line::If { key: key_of(name), equals, then, otherwise });
        } else if line == "#each" {
            lines.push(Line::Each(parse_lines(source).0));
        } else if line.starts_with('#') {
            return (lines, line);
        } else if !line.trim_start().starts_with("//") {
            lines.push(Line::Code(parse_code(line)));
        }
    }
    (lines, "")
}

fn key_of(name: &str) -> String {
    name.to_lowercase().replacen('_', ".", 1)
}

fn parse_code(line: &'static str) -> Vec<Part> {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let (mut parts, mut copied, mut at) = (Vec::new(), 0, 0);
    for piece in line.split_inclusive(|letter| !is_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_word(letter));
        if word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_') {
            let end = [word.strip_suffix("_FROM"), word.strip_suffix("_TO")]
                .into_iter()
                .zip(0..)
                .find_map(|(name, end)| Some((name?, end)));
            parts.push(Part::Text(&line[copied..at]));
            parts.push(match end {
                Some((name, end)) => Part::End(key_of(name), end),
                None if index_of(&key_of(word)).is_some() => Part::Option(key_of(word)),
                None => Part::Ramp(word),
            });
            copied = at + word.len();
        }
        at += piece.len();
    }
    parts.push(Part::Text(&line[copied..]));
    parts
}

fn write_lines(lines: &[Line], spec: &Spec, blend: usize, out: &mut String) {
    for line in lines {
        match line {
            Line::Code(parts) => {
                parts.iter().try_for_each(|part| write_part(part, spec, blend, out)).expect("a String takes any write");
                out.push('\n');
            }
            Line::If { key, equals, then, otherwise } => {
                let holds = match equals {
                    Some(wanted) => spec.text(key) == Some(wanted) || wanted.parse() == Ok(spec.number(key)),
                    None => spec.is_on(key),
                };
                write_lines(if holds { then } else { otherwise }, spec, blend, out);
            }
            Line::Each(lines) => {
                (0..spec.colors("palette").len() - 1).for_each(|blend| write_lines(lines, spec, blend, out))
            }
        }
    }
}

fn write_part(part: &Part, spec: &Spec, blend: usize, out: &mut String) -> std::fmt::Result {
    let last = || spec.colors("palette").len() - 1;
    match part {
        Part::Text(text) => out.write_str(text),
        Part::Option(key) => match spec.get(key) {
            Value::Number(number) => write!(out, "{number:?}"),
            Value::Pair([x, y]) if x == y => write!(out, "{x:?}"),
            Value::Pair([x, y]) => write!(out, "vec2({x:?}, {y:?})"),
            Value::Color(color) => write_color(*color, out),
            _ => write_palette(spec, last(), out),
        },
        Part::End(key, end) => match spec.get(key) {
            Value::Pair(ends) => write!(out, "{:?}", ends[*end]),
            _ => write_color(spec.colors(key)[*end], out),
        },
        Part::Ramp("LAST") => write_palette(spec, last(), out),
        Part::Ramp(name @ ("FIRST" | "NEXT")) => {
            let (open, close) = match spec.text("blend") {
                Some("linear") => ("toLinear(", ")"),
                Some("oklab") => ("toCones(", ")"),
                _ => ("", ""),
            };
            out.push_str(open);
            write_palette(spec, if *name == "FIRST" { 0 } else { blend + 1 }, out)?;
            out.write_str(close)
        }
        Part::Ramp(name) => match (*name, spec.get("stops")) {
            ("FROM", Value::Stops(stops)) => write!(out, "{:?}", stops[blend][0]),
            ("TO", Value::Stops(stops)) => write!(out, "{:?}", stops[blend][1]),
            ("WIDTH", Value::Stops(stops)) => write!(out, "{:?}", stops[blend][1] - stops[blend][0]),
            _ => unreachable!("`{name}` in a stage is not an option"),
        },
    }
}

fn write_palette(spec: &Spec, index: usize, out: &mut String) -> std::fmt::Result {
    if spec.has_open_palette() {
        write!(out, "palette[{index}]")
    } else {
        write_color(spec.colors("palette")[index], out)
    }
}

fn write_color([r, g, b]: Rgb, out: &mut String) -> std::fmt::Result {
    write!(out, "vec3({r:?}, {g:?}, {b:?})")
}
