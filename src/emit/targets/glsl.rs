//! The `glsl` target: fragment shaders in GLSL ES 1.00.

use badge_presets::Preset;
use minijinja::context;

use crate::emit::{File, Template, context, file_each};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/glsl/es100.frag.jinja"));
    file_each(presets, |preset| {
        let text =
            template.render(context! { preset => context::preset(preset), glsl => preset.glsl_for_straight_alpha() });
        Ok(File::with_header(format!("{}.frag", preset.name()), &text))
    })
}
