//! The `react` target: shaders, renderer, components and their stylesheet.

use badge_presets::Preset;
use minijinja::{Value, context};

use crate::emit::{File, Template, context};
use crate::report::Result;

pub const COMPONENTS: &str = "badge.tsx";
pub const STYLESHEET: &str = "badge.css";

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    Ok(files(presets, true))
}

/// Unless the components import the stylesheet, the app must.
pub fn files(presets: &[Preset], imports_css: bool) -> Vec<File> {
    let context = context! { tailwind => false, imports_css, ..context::module(presets) };
    let stylesheet = File::stylesheet(STYLESHEET, r#"[data-material="NAME"]"#, &context);
    typescript(include_str!("../../../templates/built/badge-plain.tsx"), &context)
        .into_iter()
        .chain([stylesheet])
        .collect()
}

pub(super) fn typescript(components: &'static str, context: &Value) -> [File; 3] {
    [
        ("badge-shaders.ts", include_str!("../../../templates/react/badge-shaders.ts.jinja")),
        ("badge-renderer.ts", include_str!("../../../templates/built/badge-renderer.ts")),
        (COMPONENTS, components),
    ]
    .map(|(name, template)| File::with_header(name, &Template::new(template).render(context.clone())))
}
