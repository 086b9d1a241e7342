//! One `[presets.name]` table, read as the changes it makes to its parent.

use std::path::Path;
use std::sync::Arc;

use super::node::{Entry, Node};
use super::options::{GROUPS, OPTIONS, group_index, index_of};
use super::{Hook, HookKind, Param, ParamType, Value, params, value};
use crate::source::Loader;
use crate::{Diagnostic, Span};

/// `None` in a param or hook, like `false` in a texture, removes the inherited one.
#[derive(Debug)]
pub(super) enum Change {
    Set(&'static str, Value),
    /// `true` or `false` for a group: back to its defaults, and on or off.
    Reset(usize, bool),
    TurnOn(usize),
    MultiplyRate(f32),
    Param(String, Option<Param>),
    /// A new default for an inherited param, as each type reads it.
    ParamDefault(String, Vec<(ParamType, Result<Vec<f32>, Diagnostic>)>),
    Texture(String, bool),
    Hook(HookKind, Option<Arc<Hook>>),
}

#[derive(Debug)]
pub(crate) struct Layer {
    pub name: String,
    pub span: Span,
    pub(super) parent: Option<(String, Span)>,
    pub(super) changes: Vec<(Change, Span)>,
    /// Something in it could not be read, so a missing part proves nothing.
    pub(super) incomplete: bool,
    /// What could not be read is something that hooks may refer to.
    pub(super) hooks_incomplete: bool,
}

pub(super) struct LayerReader<'a> {
    pub folder: &'a Path,
    pub loader: &'a mut Loader,
    pub faults: &'a mut Vec<Diagnostic>,
}

const OTHER_KEYS: [&str; 4] = ["extends", "params", "textures", "hooks"];

/// Words that people reach for, and the keys that they mean.
const SYNONYMS: &[(&[&str], &str)] = &[
    (&["colors", "colours", "color", "colour", "gradient"], "palette"),
    (&["parent", "base", "from", "inherit", "inherits"], "extends"),
    (&["uniforms", "parameters"], "params"),
    (&["noise", "stipple", "film"], "grain"),
    (&["grayscale", "greyscale"], "mono"),
    (&["zoom", "size"], "scale"),
];

impl LayerReader<'_> {
    pub fn read(&mut self, preset: &Entry<'_>) -> Layer {
        let mut layer = Layer {
            name: preset.key.to_owned(),
            span: preset.key_span(),
            parent: None,
            changes: Vec::new(),
            incomplete: false,
            hooks_incomplete: false,
        };
        let before = self.faults.len();
        for entry in self.keep(preset.node.table(r#"{ palette = ["navy", "teal"] }"#)).unwrap_or_default() {
            let before = self.faults.len();
            self.entry(&entry, &mut layer);
            layer.hooks_incomplete |= self.faults.len() > before && OTHER_KEYS.contains(&entry.key);
        }
        layer.incomplete = self.faults.len() > before;
        layer
    }

    fn keep<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    fn entry(&mut self, entry: &Entry<'_>, layer: &mut Layer) {
        match entry.key {
            "extends" => {
                let parent = self.keep(entry.node.text(r#""another-preset""#));
                layer.parent = parent.map(|name| (name.to_owned(), entry.node.span()));
            }
            "params" | "textures" | "hooks" => {
                for member in self.keep(entry.node.table("{ name = … }")).unwrap_or_default() {
                    let change = self.member(entry.key, &member);
                    layer.changes.extend(self.keep(change).map(|change| (change, member.key_span())));
                }
            }
            key => match (group_index(key), index_of(key)) {
                (Some(group), _) => self.group(group, entry, layer),
                (_, Some(option)) if !key.contains('.') => self.option(option, entry.node, layer),
                _ => self.faults.push(unknown_key(entry)),
            },
        }
    }

    fn member(&mut self, table: &str, entry: &Entry<'_>) -> Result<Change, Diagnostic> {
        let name = entry.key.to_owned();
        let kept = !entry.node.is_false();
        Ok(match table {
            "params" if kept => params::read_param(entry)?,
            "params" => Change::Param(name, None),
            "textures" => Change::Texture(name, kept.then(|| params::read_texture(entry)).transpose()?.is_some()),
            _ => {
                let kind = HookKind::ALL.into_iter().find(|kind| kind.name() == name);
                let kind = kind.ok_or_else(|| entry.unknown(HookKind::ALL.map(HookKind::name)))?;
                let hook = kept.then(|| Hook::read(entry.node, self.folder, self.loader)).transpose()?;
                Change::Hook(kind, hook.map(Arc::new))
            }
        })
    }

    fn option(&mut self, index: usize, node: Node<'_>, layer: &mut Layer) {
        let option = &OPTIONS[index];
        let value = value::read(node, option.kind, self.faults);
        layer.changes.extend(value.map(|value| (Change::Set(option.key, value), node.span())));
    }

    fn group(&mut self, index: usize, entry: &Entry<'_>, layer: &mut Layer) {
        let (group, node) = (&GROUPS[index], entry.node);
        if let Some(on) = node.value.as_bool().filter(|_| group.optional) {
            return layer.changes.push((Change::Reset(index, on), entry.key_span()));
        }
        if group.optional {
            layer.changes.push((Change::TurnOn(index), entry.key_span()));
        }
        if let Some(option) = group.shorthand.filter(|_| node.is_number()).and_then(index_of) {
            self.option(option, node, layer);
            if let Some((change, _)) = layer.changes.last_mut()
                && let Change::Set("speed.rate", Value::Number(factor)) = *change
            {
                *change = Change::MultiplyRate(factor);
            }
            return;
        }
        let Ok(members) = node.table("") else {
            let (expected, example) = match (group.optional, group.shorthand) {
                (true, Some(_)) => ("a number, a table, `true` or `false`", "0.2"),
                (true, None) => ("a table, `true` or `false`", "true"),
                (false, _) => ("a number or a table", "1.5"),
            };
            return self.faults.push(node.mismatch(expected, example));
        };
        for member in members {
            match index_of(&format!("{}.{}", group.name, member.key)) {
                Some(option) => self.option(option, member.node, layer),
                None => self.faults.push(member.unknown(group.options().map(|option| option.name()))),
            }
        }
    }
}

/// The keys of a preset's table.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    let plain = OPTIONS.iter().filter(|option| option.group().is_none()).map(|option| option.key);
    plain.chain(GROUPS.iter().map(|group| group.name)).chain(OTHER_KEYS)
}

fn unknown_key(entry: &Entry<'_>) -> Diagnostic {
    let mut fault = entry.unknown(keys());
    let synonym = SYNONYMS.iter().find(|(words, _)| words.contains(&entry.key)).map(|(_, key)| *key);
    let nested = OPTIONS.iter().find(|option| option.name() == entry.key).map(|option| option.key);
    if entry.key == "include" {
        fault.help = "move `include` to the top of the file, above the first `[presets.…]`".into();
    } else if let Some(key) = synonym.or(nested) {
        fault.help = format!("did you mean `{key}`?");
    } else if HookKind::ALL.iter().any(|kind| kind.name() == entry.key) {
        fault.help = format!("did you mean `hooks.{}`?", entry.key);
    }
    fault
}
