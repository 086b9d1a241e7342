//! The badgekit compiler: TOML presets in, checked GLSL out.
//!
//! ```
//! use badge_presets::{Project, Request};
//!
//! let overlay = Some("[presets.sea]\npalette = ['navy', 'teal']".into());
//! let outcome = Project::default().compile(&Request { overlay, ..Request::default() });
//! assert!(outcome.presets[0].glsl().contains("void main()"));
//! ```

mod diagnostic;
mod evaluator;
mod glsl;
pub mod limits;
mod look;
mod material;
pub mod node;
mod preset;
mod probe;
mod project;
pub mod rust;
mod source;
mod spec;
mod suggest;

pub use diagnostic::Diagnostic;
pub use evaluator::{LANES, Lanes, Textures};
pub use glsl::{Dialect, Rows, Style};
pub use look::{COLOR_PREFIX, CONTRAST, Look, Property, SHADOW_LAYERS, WORD_AREA, Word};
pub use material::View;
pub use material::clock::{Lead, Quickening};
pub use material::interface::{Driven, Interface, Member, Param, Uniform};
pub use preset::{CoarsePasses, Preset};
pub use probe::{Brush, Frame, Probe};
pub use project::{BUILT_INS, Outcome, Overlay, Project, Request};
pub use source::{Source, Span};
pub use spec::{HookKind, LAYERS, PARAM_BOUNDS, ParamType, SHADER, Settings, Spec, TAKEN_NAMES, live_names, options};
pub use suggest::suggest;
