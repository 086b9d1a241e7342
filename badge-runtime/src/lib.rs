//! Live WebGL badges for Rust web apps. One context draws them all.
//!
//! ```no_run
//! use badge_runtime::{Options, presets::BadgePreset, register_badge};
//! # fn mount(canvas: &web_sys::HtmlCanvasElement) {
//! // `None` without WebGL. Dropping the handle stops the badge.
//! let handle = register_badge(canvas, &BadgePreset::ALL[0], Options::default());
//! # }
//! ```

// Generated code names this crate as its users do.
extern crate self as badge_runtime;

#[cfg(feature = "leptos")]
mod component;
mod handle;
mod preset;
/// The built-in presets. Those that an app does not name stay out of its binary.
pub mod presets;
mod renderer;
mod settings;
pub mod style;

#[cfg(feature = "macros")]
pub use badge_macros::{badge_preset, badge_registry};
#[cfg(feature = "leptos")]
pub use component::{Badge, BadgeChip, BadgeSurface, use_badge_settings};
pub use handle::{BadgeHandle, InputError, Options, TextureSource, register_badge, register_surface};
pub use preset::{CoarsePasses, Lead, Motion, Param, Preset, Quickening, UnknownPreset, WordStyle};
pub use settings::{Settings, SettingsListener, badge_settings, configure_badges, on_badge_settings};
pub use style::{Size, SurfaceMode, Tone};
