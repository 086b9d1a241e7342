//! The `element` target: shaders, renderer and custom elements in one ES module.

use badge_presets::Preset;
use minijinja::context;

use crate::emit::{File, Template, built, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let context = context! { typed => false, ..context::module(presets) };
    let joined = |templates: [&'static str; 3]| {
        let text = templates.map(|template| Template::new(template).render(context.clone())).concat();
        // The parts now share one module. Users' text never starts a line.
        text.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect::<String>()
    };
    let code =
        joined([include_str!("../../../templates/element/shader-badge.js.jinja"), built::RENDERER, built::ELEMENT]);
    let types = joined([
        include_str!("../../../templates/element/shader-badge.d.ts.jinja"),
        built::RENDERER_TYPES,
        built::ELEMENT_TYPES,
    ]);
    Ok(vec![File::with_header("shader-badge.js", &code), File::with_header("shader-badge.d.ts", &types)])
}
