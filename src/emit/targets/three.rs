//! The `three` target: a ShaderMaterial factory.

use badge_presets::Preset;
use minijinja::context;
use rayon::prelude::*;

use crate::emit::{File, Template, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let shaders: Vec<Vec<String>> = presets.par_iter().map(super::glsl300::declarations).collect();
    let module = context::module_of(presets, shaders.iter().map(Vec::as_slice).collect(), &[], "Texture");
    let text = Template::new(include_str!("../../../templates/three/badge-materials.ts.jinja"))
        .render(context! { inputs => true, motion => true, spreads_palettes => false, ..module });
    Ok(vec![File::with_header("badge-materials.ts", &text)])
}
