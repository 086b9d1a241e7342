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
const TYPES: [&str; 3] = [
    include_str!("../../../templates/element/shader-badge.d.ts.jinja"),
    include_str!("../../../templates/built/badge-renderer.d.ts"),
    include_str!("../../../templates/built/shader-badge.d.ts"),
];

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let context = context::module(presets);
    let (code, types) = (joined(CODE, &context), joined(TYPES, &context));
    Ok(vec![File::with_header("shader-badge.js", &code), File::with_header("shader-badge.d.ts", &types)])
}

/// The module with no presets yet, and room for any.
pub fn empty_module() -> String {
    joined(CODE, &context! { inputs => true, ..context::module(&[]) })
}

fn joined(templates: [&'static str; 3], context: &Value) -> String {
    templates.map(|template| Template::new(template).render(context! { typed => false, ..context.clone() })).concat()
}
