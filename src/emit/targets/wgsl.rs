//! The `wgsl` target: modules for WebGPU, written by naga.

use badge_presets::{Preset, Rows};
use minijinja::context;
use naga::back::wgsl::{WriterFlags, write_string};

use crate::emit::{File, Template, context, file_each, refusal};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/wgsl/shader.wgsl.jinja"));
    file_each(presets, |preset| {
        let (module, info) = preset.ir(Rows::Down);
        let code =
            write_string(&module, &info, WriterFlags::empty()).map_err(|error| refusal(preset, "WGSL", error))?;
        Ok(File::with_header(
            format!("{}.wgsl", preset.name()),
            &template.render(context! { code => preset.notice() + &code, ..context::with_layout(preset) }),
        ))
    })
}
