//! The `glsl300` target: fragment shaders for WebGL2.

use badge_presets::{Dialect, Preset};
use minijinja::{Value, context};

use crate::emit::{File, Template, context, file_each, header};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    shaders(presets, &Template::new(include_str!("../../../templates/glsl/es300.frag.jinja")), &context! {})
}

/// The template places the header itself, since `#version` must come first.
pub fn shaders(presets: &[Preset], template: &Template, more: &Value) -> Result<Vec<File>> {
    file_each(presets, |preset| {
        let glsl = declarations(preset).concat();
        let text =
            template.render(context! { preset => context::preset(preset), glsl, header => header(), ..more.clone() });
        Ok(File::new(format!("{}.frag", preset.name()), text))
    })
}

pub fn declarations(preset: &Preset) -> Vec<String> {
    preset.portable(Dialect::Es300).expect("ES 3.00 can express all that the check takes")
}
