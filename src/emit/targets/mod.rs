//! One file a target, and one line here.

use badge_presets::{Preset, Style};

use super::File;
use crate::report::Result;

macro_rules! targets {
    ($(#[$doc:meta] $variant:ident: $module:ident, $style:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
        pub enum Target {
            $(#[$doc] $variant,)*
        }

        impl Target {
            pub fn emit(self, presets: &[Preset]) -> Result<Vec<File>> {
                match self {
                    $(Self::$variant => $module::emit(presets),)*
                }
            }

            /// How its GLSL is printed without `--readable`.
            pub fn style(self) -> Style {
                match self {
                    $(Self::$variant => Style::$style,)*
                }
            }
        }
    };
}

pub mod element;
mod glsl;
mod glsl300;
mod godot;
mod hlsl;
mod next;
pub mod react;
mod rust;
mod shadcn;
mod textmode;
mod three;
mod wgsl;

targets! {
    /// React components for Next.js with Tailwind v4
    Next: next, Compact;
    /// React components with one plain stylesheet, for any app with React 18 or 19
    React: react, Compact;
    /// A Rust module for badge-runtime, with no proc-macro
    Rust: rust, Compact;
    /// The custom element shader-badge, as one ES module with types and a stylesheet
    Element: element, Compact;
    /// A shadcn registry item that holds the Next.js files
    Shadcn: shadcn, Compact;
    /// A GLSL ES 1.00 fragment shader for each preset
    Glsl: glsl, Readable;
    /// A GLSL ES 3.00 fragment shader for each preset
    Glsl300: glsl300, Readable;
    /// A WGSL module for each preset
    Wgsl: wgsl, Readable;
    /// An HLSL pixel shader for each preset
    Hlsl: hlsl, Readable;
    /// A three.js material factory, in TypeScript
    Three: three, Readable;
    /// A Godot canvas_item shader for each preset
    Godot: godot, Readable;
    /// A textmode.js filter shader for each preset
    Textmode: textmode, Readable;
}
