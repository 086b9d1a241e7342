//! The `element` target: shaders, renderer and custom elements in one ES module.

use badge_presets::Preset;
use minijinja::{Value, context};

use crate::emit::{File, Template, context};
use crate::report::Result;

// The files in templates/built come from scripts/transpile.js, so that the CLI needs no Node. They import nothing.
const CODE: [&str; 3] = [
    include_str!("../../../templates/element/shader-badge.js.jinja"),
    include_str!("../../../templates/built/badge-renderer.js"),
    include_str!("../../../templates/built/shader-badge.js"),
];
const TYPES: [&str; 4] = [
    include_str!("../../../templates/element/shader-badge.d.ts.jinja"),
    include_str!("../../../templates/built/badge-renderer.d.ts"),
    include_str!("../../../templates/built/shader-badge.d.ts"),
    include_str!("../../../templates/element/jsx.d.ts.jinja"),
];

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let context = context::module(presets);
    Ok(vec![
        File::with_header("shader-badge.js", &joined(&CODE, &context)),
        File::with_header("shader-badge.d.ts", &joined(&TYPES, &context)),
        File::stylesheet(
            "shader-badge.css",
            r#":is(shader-badge, shader-chip, shader-surface)[preset="NAME"]:not(:defined)"#,
            &context,
        ),
    ])
}

/// The module with no presets yet, and room for any.
pub fn empty_module() -> String {
    joined(&CODE, &context! { editor => true, inputs => true, motion => true, ..context::module(&[]) })
}

fn joined(templates: &[&'static str], context: &Value) -> String {
    let render = |template| Template::new(template).render(context! { typed => false, ..context.clone() });
    templates.iter().copied().map(render).collect()
}
