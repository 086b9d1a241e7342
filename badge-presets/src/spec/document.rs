//! A whole presets file.

use rustc_hash::FxHashMap;

use super::draft::{self, Draft, Reader};
use super::names;
use crate::diagnostic::Diagnostic;
use crate::node::Entry;
use crate::source::Span;

/// The table `[gen]`.
#[derive(Debug, Default)]
pub struct Settings {
    pub target: Option<(String, Span)>,
    pub out: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub drafts: Vec<Draft>,
    pub include: Vec<(String, Span)>,
    pub settings: Option<Settings>,
    /// The file itself is broken, so nothing is known of its presets.
    pub unreadable: bool,
    index: FxHashMap<String, usize>,
}

impl Document {
    pub fn read(entries: &[Entry], reader: &mut Reader<'_>) -> Self {
        let mut document = Self::default();
        for entry in entries {
            let result = match entry.key.as_str() {
                "include" => document.read_include(entry, reader),
                "gen" => document.read_settings(entry, reader),
                "presets" => document.read_presets(entry, reader),
                _ => Err(unknown_key(entry)),
            };
            reader.keep(result);
        }
        document.check_names_differ(reader.faults);
        document
    }

    pub fn unreadable() -> Self {
        Self { unreadable: true, ..Self::default() }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.index.get(name).copied()
    }

    fn read_settings(&mut self, table: &Entry, reader: &mut Reader<'_>) -> Result<(), Diagnostic> {
        let settings = self.settings.insert(Settings::default());
        for entry @ Entry { key, node, .. } in table.node.table("[gen]")? {
            match key.as_str() {
                "target" => {
                    settings.target = reader.keep(node.text(r#""next""#)).map(|name| (name.into(), node.span.clone()))
                }
                "out" => settings.out = reader.keep(node.text(r#""components/badge""#)).map(String::from),
                "include" => {
                    reader.faults.push(entry.fault("`include` stands under `[gen]`", "move it above that line"))
                }
                _ => reader.faults.push(entry.unknown(["target", "out"])),
            }
        }
        Ok(())
    }

    fn read_include(&mut self, entry: &Entry, reader: &mut Reader<'_>) -> Result<(), Diagnostic> {
        for item in entry.node.as_list().ok_or_else(|| entry.node.mismatch("a list of names", r#"["name"]"#))? {
            self.include.extend(reader.keep(item.text(r#""name""#)).map(|name| (name.to_owned(), item.span.clone())));
        }
        Ok(())
    }

    fn read_presets(&mut self, entry: &Entry, reader: &mut Reader<'_>) -> Result<(), Diagnostic> {
        for preset in entry.node.table("[presets.name]")? {
            if preset.node.as_table().is_none() && draft::keys().any(|key| key == preset.key) {
                reader.faults.push(outside_preset(preset));
                continue;
            }
            reader.keep(names::check_preset(preset));
            self.index.insert(preset.key.clone(), self.drafts.len());
            self.drafts.push(reader.draft(&preset.key, &preset.key_span, &preset.node));
        }
        Ok(())
    }

    /// The presets that it includes and declares.
    pub fn names(&self) -> impl Iterator<Item = (&str, &Span)> {
        let included = self.include.iter().map(|(name, span)| (name.as_str(), span));
        included.chain(self.drafts.iter().map(|draft| (draft.name.as_str(), &draft.span)))
    }

    fn check_names_differ(&self, faults: &mut Vec<Diagnostic>) {
        let mut seen = FxHashMap::default();
        for (name, span) in self.names() {
            let folded = names::folded(name);
            if let Some(other) = seen.insert(folded.clone(), name).filter(|other| *other != name && !folded.is_empty())
            {
                let message = format!("`{name}` and `{other}` become the same name in generated code");
                faults.push(Diagnostic::new(span.clone(), message, "make them differ by more than case, `-` or `_`"));
            }
        }
    }
}

fn outside_preset(entry: &Entry) -> Diagnostic {
    entry
        .fault(format!("`{}` stands outside any preset", entry.key), "put a line such as `[presets.my-badge]` above it")
}

fn unknown_key(entry: &Entry) -> Diagnostic {
    if draft::keys().any(|key| key == entry.key) {
        return outside_preset(entry);
    }
    let mut fault = entry.unknown(["include", "gen", "presets"]);
    if ["target", "out"].contains(&entry.key.as_str()) {
        fault.help = "put a line `[gen]` above it".into();
    } else if entry.node.as_table().is_some() && !fault.help.starts_with("did you") {
        fault.help = format!("to declare a preset, write `[presets.{}]`", entry.key);
    }
    fault
}
