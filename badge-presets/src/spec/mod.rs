//! TOML in, a resolved [`Spec`] for each preset out.

mod color;
mod css;
mod document;
mod extends;
mod hooks;
mod layer;
mod names;
mod node;
pub mod options;
mod params;
mod syntax;
mod value;

use std::sync::Arc;

pub use color::{Rgb, hex, luminance};
pub(crate) use document::Document;
pub use document::Settings;
pub(crate) use extends::{LayerId, Resolver};
pub(crate) use hooks::Hook;
pub use hooks::HookKind;
pub use params::{Param, ParamType};

use options::{GROUPS, OPTIONS};

/// The value of an option.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unset,
    Flag(bool),
    Number(f32),
    Pair([f32; 2]),
    Color(Rgb),
    Colors(Arc<[Rgb]>),
    /// One `[from, to]` for each blend of the palette.
    Stops(Arc<[[f32; 2]]>),
    Choice(&'static str),
    Text(Arc<str>),
}

/// A preset with `extends` resolved and defaults filled in.
#[derive(Clone, Debug)]
pub struct Spec {
    values: Vec<Value>,
    groups_on: Vec<bool>,
    pub(crate) params: Vec<Param>,
    pub(crate) textures: Vec<String>,
    pub(crate) hooks: [Option<Arc<Hook>>; HookKind::ALL.len()],
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            values: OPTIONS.iter().map(|option| option.default.clone()).collect(),
            groups_on: GROUPS.iter().map(|group| !group.optional).collect(),
            params: Vec::new(),
            textures: Vec::new(),
            hooks: Default::default(),
        }
    }
}

/// Keys are the dotted ones of [`OPTIONS`]; any other is a bug in the caller, and panics.
impl Spec {
    pub fn get(&self, key: &str) -> &Value {
        &self.values[index(key)]
    }

    pub(crate) fn set(&mut self, key: &str, value: Value) {
        self.values[index(key)] = value;
    }

    /// Whether a group's stage is on, a flag is set, or a number is not zero.
    pub fn is_on(&self, key: &str) -> bool {
        match options::group_index(key) {
            Some(group) => self.groups_on[group],
            None => !matches!(self.get(key), Value::Unset | Value::Flag(false) | Value::Number(0.0)),
        }
    }

    pub fn number(&self, key: &str) -> f32 {
        if let Value::Number(number) = self.get(key) { *number } else { 0.0 }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        match self.get(key) {
            Value::Text(text) => Some(text),
            Value::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// The colours of a list, or the one colour of a single option.
    pub fn colors(&self, key: &str) -> &[Rgb] {
        match self.get(key) {
            Value::Colors(colors) => colors,
            Value::Color(color) => std::slice::from_ref(color),
            _ => &[],
        }
    }

    pub fn has_hook(&self, kind: HookKind) -> bool {
        self.hooks[kind as usize].is_some()
    }

    pub(crate) fn has_open_palette(&self) -> bool {
        self.params.iter().any(|param| param.ty == ParamType::Palette)
    }

    /// Fills the options whose defaults follow from others. Children inherit from the spec before this.
    fn complete(mut self) -> Self {
        let palette = self.colors("palette").to_vec();
        let &[first, second, ..] = palette.as_slice() else { return self };
        let blends = palette.len() - 1;
        let at = |stop: usize| (stop as f32 / blends as f32 * 1000.0).round() / 1000.0;
        let shade = |color: Rgb, share: f32| color::rounded(color.map(|channel| channel * share));
        let derived = [
            ("stops", Value::Stops((0..blends).map(|blend| [at(blend), at(blend + 1)]).collect())),
            ("stretch", Value::Pair(crate::stages::default_stretch(&self))),
            ("hill.colors", Value::Colors([shade(first, 0.4), shade(second, 0.6)].into())),
        ];
        for (key, value) in derived {
            if *self.get(key) == Value::Unset {
                self.set(key, value);
            }
        }
        for param in self.params.iter_mut().filter(|param| param.ty == ParamType::Palette) {
            param.default = palette.concat();
        }
        self
    }

    /// A colour option that follows the palette's last colour unless given.
    pub(crate) fn color_or_last(&self, key: &str) -> Rgb {
        self.colors(key).first().or(self.colors("palette").last()).copied().unwrap_or_default()
    }
}

fn index(key: &str) -> usize {
    options::index_of(key).unwrap_or_else(|| panic!("`{key}` is not an option"))
}
