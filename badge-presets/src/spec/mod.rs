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
mod includes;
mod inherit;
mod live;
mod names;
pub mod options;
mod params;
mod rules;
mod values;

use std::sync::Arc;

use crate::source::Span;
pub(crate) use document::Document;
pub use document::Settings;
pub(crate) use draft::Reader;
pub(crate) use extends::{DraftId, Resolver};
pub(crate) use hooks::Hook;
pub use hooks::HookKind;
pub(crate) use live::LiveOption;
pub use live::live_names;
pub use names::TAKEN_NAMES;
use options::{Field, Options};
use params::{DeclaredParam, DeclaredTexture};
pub use params::{PARAM_BOUNDS, ParamType};

/// The key of a pasted shader.
pub const SHADER: &str = "shader";
pub const LAYERS: &str = "layers";

/// A preset with `extends` resolved.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub options: Options,
    /// Each badge may set the palette.
    pub(crate) has_open_palette: bool,
    pub(crate) params: Vec<DeclaredParam>,
    pub(crate) live: Vec<LiveOption>,
    pub(crate) textures: Vec<DeclaredTexture>,
    pub(crate) shader: Option<Arc<Hook>>,
    /// Where `mode` was set.
    pub(crate) mode_span: Option<Span>,
    /// Drawn over it, in order.
    pub layers: Vec<Arc<Spec>>,
    hooks: [Option<Arc<Hook>>; HookKind::ALL.len()],
}

impl Spec {
    /// Itself, and then each layer with its own layers.
    pub fn with_layers(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.layers.iter().flat_map(|layer| layer.with_layers())).collect()
    }

    /// Whether it has GLSL of a user's, or any layer has.
    pub fn has_code(&self) -> bool {
        self.has_shader() || self.hooks.iter().any(Option::is_some) || self.layers.iter().any(|each| each.has_code())
    }

    pub(crate) fn is_live(&self, key: &str) -> bool {
        self.live.iter().any(|live| live.option.key == key)
    }

    /// The name by which a badge sets an option, if it may.
    pub fn live_name(&self, key: &str) -> Option<&str> {
        let palette = (self.has_open_palette && key == crate::key!(palette)).then_some(crate::key!(palette));
        palette.or(self.live.iter().find(|live| live.option.key == key).map(|live| live.name.as_str()))
    }

    /// That of a param that it declares or inherits.
    pub fn default_of(&self, name: &str) -> Option<&[f32]> {
        self.param(name).map(|param| param.default.as_slice())
    }

    /// Whether setting an option or a stage can change it.
    pub fn heeds(&self, key: &str, is_layer: bool) -> bool {
        rules::heeds(self, key, is_layer)
    }

    /// Whether `opacity` or `mask` hides some of it.
    pub(crate) fn is_veiled(&self) -> bool {
        self.options.mask.on || self.options.opacity < 1.0 || self.is_live(crate::key!(opacity))
    }

    fn depth(&self) -> usize {
        self.layers.iter().map(|layer| 1 + layer.depth()).max().unwrap_or(0)
    }

    pub(crate) fn hook(&self, kind: HookKind) -> Option<&Hook> {
        self.hooks[kind as usize].as_deref()
    }

    pub fn has_hook(&self, kind: HookKind) -> bool {
        self.hook(kind).is_some()
    }

    pub fn has_shader(&self) -> bool {
        self.shader.is_some()
    }

    /// The key of the user's code that has the last word on the picture.
    pub fn last_code(&self) -> Option<String> {
        let hook = HookKind::ALL.into_iter().rfind(|kind| *kind != HookKind::Functions && self.has_hook(*kind));
        hook.map(|kind| format!("hooks.{}", kind.name())).or(self.has_shader().then(|| SHADER.into()))
    }

    /// The key of the code that draws the picture in place of the stages.
    pub fn in_place_of_stages(&self) -> Option<&'static str> {
        let shader = (self.has_shader() && self.options.field != Field::Shader).then_some(SHADER);
        shader.or(self.has_hook(HookKind::Body).then_some("hooks.body"))
    }

    fn param(&self, name: &str) -> Option<&DeclaredParam> {
        self.params.iter().find(|param| param.name == name)
    }

    fn has_texture(&self, name: &str) -> bool {
        self.textures.iter().any(|texture| texture.name == name)
    }

    fn lacks_palette(&self) -> bool {
        self.options.palette.is_none() && (self.has_open_palette || self.in_place_of_stages().is_none())
    }
}
