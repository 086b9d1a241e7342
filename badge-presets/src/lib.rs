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
mod glsl;
pub mod limits;
mod look;
mod preset;
mod project;
pub mod rust;
pub mod scalar;
mod shader;
mod source;
mod spec;
mod stages;

pub use diagnostic::{Diagnostic, suggest};
pub use glsl::{Dialect, Rows, Style};
pub use look::shadow::{CONTRAST, WordShadow};
pub use preset::Preset;
pub use project::{BUILT_INS, OVERLAY, Outcome, Project, Request};
pub use source::{Source, Span};
pub use spec::{HookKind, Param, ParamType, Rgb, Settings, Spec, Value, hex, luminance, options};
