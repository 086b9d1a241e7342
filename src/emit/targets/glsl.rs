//! The `glsl` target: fragment shaders in GLSL ES 1.00.

use badge_presets::{Diagnostic, Preset};
use minijinja::context;

use crate::emit::{File, Template, context, file_each, refusal};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/glsl/es100.frag.jinja"));
    file_each(presets, |preset| {
        if let Some(construct) = preset.needs_webgl2() {
            return Err(Diagnostic {
                help: "use `--target glsl300`".into(),
                ..refusal(preset, "GLSL ES 1.00", construct)
            });
        }
        let text = template.render(context! { preset => context::preset(preset), glsl => preset.glsl_for_any_host() });
        Ok(File::with_header(format!("{}.frag", preset.name()), &text))
    })
}
