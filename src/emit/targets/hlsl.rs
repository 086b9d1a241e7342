//! The `hlsl` target: pixel shaders for shader model 4 and later.

use badge_presets::{Dialect, Preset};
use minijinja::context;

use crate::emit::{File, Template, context, file_each, refusal};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/hlsl/shader.hlsl.jinja"));
    file_each(presets, |preset| {
        let code = preset.portable(Dialect::Hlsl).map_err(|construct| refusal(preset, "HLSL", construct))?.concat();
        let text = template.render(context! { code, ..context::with_layout(preset) });
        Ok(File::with_header(format!("{}.hlsl", preset.name()), &text))
    })
}
