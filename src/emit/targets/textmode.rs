//! The `textmode` target: filter shaders for textmode.js, and their uniforms.

use badge_presets::Preset;
use minijinja::context;

use crate::emit::{File, Template, context};
use crate::report::Result;

/// Characters in a ramp. WebGL2 promises 224 uniform vectors.
const RAMP_LIMIT: usize = 128;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let limit = context! { ramp_limit => RAMP_LIMIT };
    let mut files = super::glsl300::shaders(
        presets,
        &Template::new(include_str!("../../../templates/textmode/shader.frag.jinja")),
        &limit,
    )?;
    let views = context! { presets => presets.iter().map(context::preset).collect::<Vec<_>>(), ..limit };
    files.push(File::with_header(
        "badge-textmode.js",
        &Template::new(include_str!("../../../templates/textmode/badge-textmode.js.jinja")).render(views),
    ));
    Ok(files)
}
