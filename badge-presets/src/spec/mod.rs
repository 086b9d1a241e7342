//! The spanned tree in, a typed [`Spec`] for each preset out. It knows nothing of GLSL.

mod color;
mod css;
mod css_words;
mod declare;
mod document;
mod draft;
mod extends;
mod forms;
mod hooks;
mod inherit;
mod names;
pub mod options;
mod params;
mod rules;
mod values;

use std::sync::Arc;

pub(crate) use document::Document;
pub use document::Settings;
pub(crate) use draft::Reader;
pub(crate) use extends::{DraftId, Resolver};
pub(crate) use hooks::Hook;
pub use hooks::HookKind;
pub use names::TAKEN_NAMES;
use options::Options;
use params::{DeclaredParam, DeclaredTexture};
pub use params::{PARAM_BOUNDS, ParamType};

/// A preset with `extends` resolved.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub options: Options,
    /// Each badge may set the palette.
    pub(crate) has_open_palette: bool,
    pub(crate) params: Vec<DeclaredParam>,
    pub(crate) textures: Vec<DeclaredTexture>,
    hooks: [Option<Arc<Hook>>; HookKind::ALL.len()],
}

impl Spec {
    pub(crate) fn hook(&self, kind: HookKind) -> Option<&Hook> {
        self.hooks[kind as usize].as_deref()
    }

    pub fn has_hook(&self, kind: HookKind) -> bool {
        self.hook(kind).is_some()
    }

    /// The hook that has the last word on the picture.
    pub fn last_hook(&self) -> Option<HookKind> {
        HookKind::ALL.into_iter().rfind(|kind| *kind != HookKind::Functions && self.has_hook(*kind))
    }

    fn param(&self, name: &str) -> Option<&DeclaredParam> {
        self.params.iter().find(|param| param.name == name)
    }

    fn has_texture(&self, name: &str) -> bool {
        self.textures.iter().any(|texture| texture.name == name)
    }

    fn lacks_palette(&self) -> bool {
        self.options.palette.is_none() && (self.has_open_palette || !self.has_hook(HookKind::Body))
    }
}
