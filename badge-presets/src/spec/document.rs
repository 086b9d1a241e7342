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

/// The table `[gen]`.
#[derive(Debug, Default)]
pub struct Settings {
    pub target: Option<(String, Span)>,
    pub out: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub layers: Vec<Layer>,
    pub include: Vec<(String, Span)>,
    pub settings: Option<Settings>,
    /// The TOML itself is broken, so nothing is known of its presets.
    pub unreadable: bool,
    index: FxHashMap<String, usize>,
}

impl Document {
    /// Hook files are looked for from `folder`.
    pub fn read(source: &Arc<Source>, folder: &Path, loader: &mut Loader, faults: &mut Vec<Diagnostic>) -> Self {
        let (table, errors) = DeTable::parse_recoverable(&source.text);
        if !errors.is_empty() {
            faults.extend(super::syntax::faults(source, &errors));
            return Self::unreadable();
        }
        let mut document = Self::default();
        let mut reader = LayerReader { folder, loader, faults };
        for entry in node::entries(source, table.get_ref()) {
            let result = match entry.key {
                "include" => document.read_include(&entry, reader.faults),
                "gen" => document.read_settings(&entry),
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

    fn read_settings(&mut self, entry: &Entry<'_>) -> Result<(), Diagnostic> {
        let settings = self.settings.insert(Settings::default());
        for entry in entry.node.table("[gen]")? {
            match entry.key {
                "target" => settings.target = Some((entry.node.text(r#""next""#)?.into(), entry.node.span())),
                "out" => settings.out = Some(entry.node.text(r#""components/badge""#)?.into()),
                _ => return Err(entry.unknown(["target", "out"])),
            }
        }
        Ok(())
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
