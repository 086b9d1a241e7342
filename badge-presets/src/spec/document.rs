//! A whole presets file.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use toml::de::DeTable;

use super::layer::{self, Layer, LayerReader};
use super::names;
use super::node::{self, Entry};
use crate::source::Loader;
use crate::{Diagnostic, Source, Span};

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub layers: Vec<Layer>,
    pub include: Vec<(String, Span)>,
    /// The TOML itself is broken, so nothing is known of its presets.
    pub unreadable: bool,
    index: FxHashMap<String, usize>,
}

impl Document {
    /// Hook files are looked for from `folder`.
    pub fn read(source: &Arc<Source>, folder: &Path, loader: &mut Loader, faults: &mut Vec<Diagnostic>) -> Self {
        let (table, errors) = DeTable::parse_recoverable(&source.text);
        if !errors.is_empty() {
            faults.extend(syntax_faults(source, &errors));
            return Self::unreadable();
        }
        let mut document = Self::default();
        let mut reader = LayerReader { folder, loader, faults };
        for entry in node::entries(source, table.get_ref()) {
            let result = match entry.key {
                "include" => document.read_include(&entry, reader.faults),
                "presets" => document.read_presets(&entry, &mut reader),
                _ => Err(unknown_key(&entry)),
            };
            reader.faults.extend(result.err());
        }
        document.check_names_differ(faults);
        document
    }

    pub fn unreadable() -> Self {
        Self { unreadable: true, ..Self::default() }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.index.get(name).copied()
    }

    fn read_include(&mut self, entry: &Entry<'_>, faults: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
        for item in entry.node.items().ok_or_else(|| entry.node.mismatch("a list of names", r#"["name"]"#))? {
            match item.text(r#""name""#) {
                Ok(name) => self.include.push((name.to_owned(), item.span())),
                Err(fault) => faults.push(fault),
            }
        }
        Ok(())
    }

    fn read_presets(&mut self, entry: &Entry<'_>, reader: &mut LayerReader<'_>) -> Result<(), Diagnostic> {
        for preset in entry.node.table("[presets.name]")? {
            if !preset.node.value.is_table() && layer::keys().any(|key| key == preset.key) {
                reader.faults.push(outside_preset(&preset));
                continue;
            }
            reader.faults.extend(names::check_preset(&preset).err());
            self.index.insert(preset.key.to_owned(), self.layers.len());
            self.layers.push(reader.read(&preset));
        }
        Ok(())
    }

    fn check_names_differ(&self, faults: &mut Vec<Diagnostic>) {
        let mut seen = FxHashMap::default();
        let included = self.include.iter().map(|(name, span)| (name, span));
        for (name, span) in included.chain(self.layers.iter().map(|layer| (&layer.name, &layer.span))) {
            let folded = names::folded(name);
            if let Some(other) = seen.insert(folded.clone(), name).filter(|other| *other != name && !folded.is_empty())
            {
                let message = format!("`{name}` and `{other}` become the same name in generated code");
                faults.push(Diagnostic::new(span.clone(), message, "make them differ by more than case, `-` or `_`"));
            }
        }
    }
}

fn outside_preset(entry: &Entry<'_>) -> Diagnostic {
    entry
        .fault(format!("`{}` stands outside any preset", entry.key), "put a line such as `[presets.my-badge]` above it")
}

fn unknown_key(entry: &Entry<'_>) -> Diagnostic {
    if layer::keys().any(|key| key == entry.key) {
        return outside_preset(entry);
    }
    let mut fault = entry.unknown(["include", "presets"]);
    if entry.node.value.is_table() && !fault.help.starts_with("did you") {
        fault.help = format!("to declare a preset, write `[presets.{}]`", entry.key);
    }
    fault
}

/// One fault a line: the parser's later complaints about a line follow from its first.
fn syntax_faults(source: &Arc<Source>, errors: &[toml::de::Error]) -> Vec<Diagnostic> {
    let text = &source.text;
    let mut errors: Vec<_> = errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    errors.sort_by_key(|(range, _)| range.start);
    let mut faults = Vec::new();
    let mut next_line = 0;
    for (range, message) in errors {
        if range.start < next_line {
            continue;
        }
        let start = text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[range.start..].find('\n').map_or(text.len(), |newline| range.start + newline);
        next_line = end + 1;
        faults.push(Diagnostic::new(source.span(range), message, syntax_help(&text[start..end], message)));
    }
    faults
}

fn syntax_help(line: &str, message: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let has_decimal_comma =
        value.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit());
    if line.contains(['“', '”', '‘', '’', '„']) {
        "this line has curly (smart) quotes; use straight ones: \""
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}']) {
        "this line has a non-breaking or invisible space; type a plain one"
    } else if line.contains(['−', '–']) {
        "this line has a typographic dash; use the plain minus: -"
    } else if line.contains('\0') {
        "the file looks like UTF-16; save it as UTF-8"
    } else if line.trim_end().contains('\r') {
        "its lines end with a lone carriage return; save it with LF or CRLF line endings"
    } else if line.starts_with("```") {
        "this is a Markdown fence, copied along with the code; delete the line"
    } else if message.contains("duplicate") {
        "keep one of the two, or rename this one"
    } else if has_decimal_comma && !value.contains(['[', '"']) {
        "write decimals with a point, not a comma: 0.2"
    } else if value.trim_start_matches(['[', ' ']).starts_with('#') {
        "`#` starts a comment; put a colour in quotes: \"#4d7cfe\""
    } else if value.starts_with('.') || [" .", "[."].iter().any(|start| value.contains(start)) {
        "a number needs a digit on each side of its point: 0.5"
    } else {
        "write `key = value`, with text in quotes and lists in [ ]"
    }
}
