//! One `[presets.name]` table, read as the changes it makes to its parent.

use std::path::Path;
use std::sync::Arc;

use super::hooks::{Hook, HookKind};
use super::live::{self, LiveOption};
use super::options::{GROUPS, Group, Kind, OPTIONS, Opt, Options};
use super::params::{self, DeclaredParam, DeclaredTexture};
use super::{LAYERS, SHADER, css_words, names};
use crate::diagnostic::Diagnostic;
use crate::node::{Content, Entry, Node};
use crate::source::{Loader, Span};
use crate::{key, limits};

/// `None` in a param, texture, hook or shader removes the inherited one.
#[derive(Debug)]
pub(super) enum Change {
    /// To its value in [`Draft::given`].
    Set(&'static Opt),
    /// `true` or `false` for a group: back to its defaults, and on or off.
    Reset(&'static Group, bool),
    TurnOn(&'static Group),
    /// A bare number for `speed`.
    MultiplyRate,
    OpenPalette(bool),
    Live(LiveOption),
    Param(String, Option<DeclaredParam>),
    /// It is read once the parent has given the type.
    ParamDefault(String, Node),
    Texture(String, Option<DeclaredTexture>),
    Hook(HookKind, Option<Arc<Hook>>),
    Shader(Option<Arc<Hook>>),
}

#[derive(Debug)]
pub(crate) struct Draft {
    pub name: String,
    pub span: Span,
    pub(super) is_layer: bool,
    pub(super) parent: Option<(String, Span)>,
    pub(super) given: Options,
    /// They replace the inherited ones.
    pub(super) layers: Option<Vec<Draft>>,
    pub(super) changes: Vec<(Change, Span)>,
    /// Something in it could not be read, so a missing part proves nothing.
    pub(super) incomplete: bool,
    /// What could not be read is something that hooks may refer to.
    pub(super) hooks_incomplete: bool,
}

impl Draft {
    /// Where it sets an option itself.
    pub(super) fn place_of(&self, key: &str) -> Option<&Span> {
        let sets = |(change, _): &&(Change, Span)| matches!(change, Change::Set(option) if option.key == key);
        self.changes.iter().find(sets).map(|(_, span)| span)
    }
}

pub(crate) struct Reader<'a> {
    /// Hook files are looked for from here.
    pub folder: &'a Path,
    pub loader: &'a mut Loader,
    /// Whether the shading language keeps a name for itself.
    pub is_reserved: fn(&str) -> bool,
    pub faults: &'a mut Vec<Diagnostic>,
}

const OTHER_KEYS: [&str; 6] = ["extends", SHADER, LAYERS, "params", "textures", "hooks"];

/// Words that people reach for, and the keys that they mean.
const SYNONYMS: &[(&[&str], &str)] = &[
    (&["colors", "colours", "color", "colour", "gradient"], key!(palette)),
    (&["parent", "base", "from", "inherit", "inherits"], "extends"),
    (&["uniforms", "parameters"], "params"),
    (&["noise", "stipple", "film"], key!(grain)),
    (&["grayscale", "greyscale"], key!(mono)),
    (&["glsl", "fragment", "frag", "source"], SHADER),
    (&["author", "license", "licence"], key!(credit)),
    (&["layer", "overlays"], LAYERS),
    (&["alpha", "transparency"], key!(opacity)),
    (&["zoom", "size"], key!(scale)),
];

impl Reader<'_> {
    pub(super) fn draft(&mut self, name: &str, span: &Span, table: &Node) -> Draft {
        let mut draft = Draft {
            name: name.into(),
            span: span.clone(),
            is_layer: false,
            layers: None,
            parent: None,
            given: Options::default(),
            changes: Vec::new(),
            incomplete: false,
            hooks_incomplete: false,
        };
        let before = self.faults.len();
        for entry in self.keep(table.table(r#"{ palette = ["navy", "teal"] }"#)).unwrap_or_default() {
            let before = self.faults.len();
            self.entry(entry, &mut draft);
            draft.hooks_incomplete |= self.faults.len() > before && OTHER_KEYS.contains(&entry.key.as_str());
        }
        draft.incomplete = self.faults.len() > before;
        self.faults.extend(fallback_slips(&draft));
        draft
    }

    pub(super) fn keep<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    fn entry(&mut self, entry: &Entry, draft: &mut Draft) {
        match entry.key.as_str() {
            "extends" => {
                let parent = self.keep(entry.node.text(r#""another-preset""#));
                draft.parent = parent.map(|name| (name.to_owned(), entry.node.span.clone()));
            }
            SHADER => {
                let shader = self.code(entry, limits::SHADER_BYTES).map(Change::Shader);
                draft.changes.extend(self.keep(shader).map(|change| (change, entry.key_span.clone())));
            }
            LAYERS => {
                let tables = entry.node.as_list().or((entry.node.as_flag() == Some(false)).then_some(&[]));
                let example = format!("[[presets.{}.layers]]", draft.name);
                let tables = self.keep(tables.ok_or_else(|| entry.node.mismatch("a list of tables", &example)));
                let layer = |table: &Node| Draft { is_layer: true, ..self.draft(&draft.name, &table.span, table) };
                draft.layers = tables.map(|tables| tables.iter().map(layer).collect());
            }
            table @ ("params" | "textures" | "hooks") => {
                let members = self.keep(entry.node.table("{ name = … }")).unwrap_or_default();
                let flat = |each: &Entry| if table == "params" { live::flattened(each) } else { vec![each.clone()] };
                for member in members.iter().flat_map(flat) {
                    let change = self.member(table, &member);
                    draft.changes.extend(self.keep(change).map(|change| (change, member.key_span.clone())));
                }
            }
            key => {
                match (GROUPS.iter().find(|group| group.name == key), plain_options().find(|each| each.key == key)) {
                    (Some(group), _) => self.group(group, entry, draft),
                    (_, Some(option)) => self.option(option, Change::Set(option), &entry.node, draft),
                    _ => self.faults.push(unknown_key(entry)),
                }
            }
        }
    }

    fn member(&mut self, table: &str, entry: &Entry) -> Result<Change, Diagnostic> {
        let (name, kept) = (entry.key.clone(), entry.node.as_flag() != Some(false));
        if table == "params" && name == key!(palette) {
            let misuse =
                || entry.node.fault("`params.palette` opens the preset's own palette", "write `params.palette = true`");
            return entry.node.as_flag().map(Change::OpenPalette).ok_or_else(misuse);
        }
        if table == "params" && entry.node.as_flag() == Some(true) {
            return live::read(entry).map(Change::Live);
        }
        if kept && table != "hooks" {
            names::check_variable(entry, self.is_reserved)?;
        }
        Ok(match table {
            "params" if !kept => Change::Param(name, None),
            "params" => match params::read_param(entry)? {
                (None, default) => Change::ParamDefault(name, default.clone()),
                (Some(ty), default) => {
                    let (default, declared) = (ty.read_default(default)?, entry.key_span.clone());
                    Change::Param(name.clone(), Some(DeclaredParam { name, ty, default, declared }))
                }
            },
            "textures" => Change::Texture(name, kept.then(|| params::read_texture(entry)).transpose()?),
            _ => {
                let kind = HookKind::ALL.into_iter().find(|kind| kind.name() == name);
                let kind = kind.ok_or_else(|| entry.unknown(HookKind::ALL.map(HookKind::name)))?;
                Change::Hook(kind, self.code(entry, limits::HOOK_BYTES)?)
            }
        })
    }

    fn code(&mut self, entry: &Entry, max_bytes: usize) -> Result<Option<Arc<Hook>>, Diagnostic> {
        let read = || Hook::read(entry, max_bytes, self.folder, self.loader).map(Arc::new);
        (entry.node.as_flag() != Some(false)).then(read).transpose()
    }

    fn option(&mut self, option: &Opt, change: Change, node: &Node, draft: &mut Draft) {
        match (option.read)(node, option.bounds, &mut draft.given) {
            Ok(()) => draft.changes.push((change, node.span.clone())),
            Err(faults) => self.faults.extend(faults),
        }
    }

    fn group(&mut self, group: &'static Group, entry: &Entry, draft: &mut Draft) {
        let node = &entry.node;
        if group.optional {
            let change = node.as_flag().map_or(Change::TurnOn(group), |on| Change::Reset(group, on));
            draft.changes.push((change, entry.key_span.clone()));
        }
        match (&node.content, group.options().find(|option| Some(option.key) == group.shorthand)) {
            (Content::Flag(_), _) if group.optional => {}
            (Content::Text(_), Some(option)) if option.kind != Kind::Number => {
                self.option(option, Change::Set(option), node, draft);
            }
            (Content::Number(_), Some(option)) => {
                let change = if option.key == key!(speed.rate) { Change::MultiplyRate } else { Change::Set(option) };
                self.option(option, change, node, draft);
            }
            (Content::Table(members), _) => {
                for member in members {
                    match group.options().find(|option| option.name() == member.key) {
                        Some(option) => self.option(option, Change::Set(option), &member.node, draft),
                        None => self.faults.push(member.unknown(group.options().map(Opt::name))),
                    }
                }
            }
            (_, Some(option)) if option.kind != Kind::Number => {
                self.faults.push(node.mismatch("a word, a table, `true` or `false`", r#""radial""#));
            }
            (_, Some(_)) if group.optional => {
                self.faults.push(node.mismatch("a number, a table, `true` or `false`", "0.2"))
            }
            (_, Some(_)) => self.faults.push(node.mismatch("a number or a table", "1.5")),
            (_, None) => self.faults.push(node.mismatch("a table, `true` or `false`", "true")),
        }
    }
}

fn fallback_slips(draft: &Draft) -> Vec<Diagnostic> {
    let Some((css, span)) = draft.given.fallback.as_ref().zip(draft.place_of(key!(fallback))) else {
        return Vec::new();
    };
    let warning = |(word, meant): (&str, Option<&str>)| {
        let start = span.text().find(word).map(|offset| span.range.start + offset);
        let place = start.map_or(span.clone(), |start| span.source.span(start..start + word.len()));
        let help = meant.map_or("check its spelling".into(), |meant| format!("did you mean `{meant}`?"));
        Diagnostic::new(place, format!("CSS has no `{word}`, so browsers drop this fallback"), help).warning()
    };
    css_words::strange(&css.0).into_iter().map(warning).collect()
}

fn plain_options() -> impl Iterator<Item = &'static Opt> {
    OPTIONS.iter().take_while(|option| option.group().is_none())
}

/// The keys of a preset's table.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    plain_options().map(|option| option.key).chain(GROUPS.iter().map(|group| group.name)).chain(OTHER_KEYS)
}

fn unknown_key(entry: &Entry) -> Diagnostic {
    let (mut fault, key) = (entry.unknown(keys()), entry.key.as_str());
    let synonym = SYNONYMS.iter().find(|(words, _)| words.contains(&key)).map(|(_, key)| *key);
    let nested = OPTIONS.iter().find(|option| option.name() == key).map(|option| option.key);
    if key == "include" {
        fault.help = "move `include` to the top of the file, above the first `[…]` line".into();
    } else if let Some(key) = synonym.or(nested) {
        fault.help = format!("did you mean `{key}`?");
    } else if HookKind::ALL.iter().any(|kind| kind.name() == key) {
        fault.help = format!("did you mean `hooks.{key}`?");
    }
    fault
}
