//! The `godot` target: `canvas_item` shaders, in the syntax that Godot 3 and 4 share.

use badge_presets::{Dialect, Interface, Param, Preset};
use minijinja::context;

use crate::emit::{File, Template, context, file_each, refusal};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/godot/shader.gdshader.jinja"));
    file_each(presets, |preset| {
        let glsl = preset.portable(Dialect::Godot).map_err(|construct| refusal(preset, "Godot 3", construct))?.concat();
        let textures =
            preset.interface().textures.iter().map(|name| format!("sampler2D {}", Interface::uniform_name(name)));
        let own_uniforms: Vec<String> = preset.interface().params.iter().flat_map(uniforms).chain(textures).collect();
        let text = template.render(context! { preset => context::preset(preset), glsl, own_uniforms });
        Ok(File::with_header(format!("{}.gdshader", preset.name()), &text))
    })
}

/// Godot 3 has no uniform arrays, and the two versions spell their colour hints differently.
fn uniforms(param: &Param) -> impl Iterator<Item = String> {
    let width = param.ty.width();
    param.default.chunks(width).enumerate().map(move |(index, value)| {
        let name = if param.length.is_some() {
            Interface::palette_uniform_name(index)
        } else {
            Interface::uniform_name(&param.name)
        };
        let numbers = value.iter().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(", ");
        if width == 1 {
            format!("float {name} = {numbers}")
        } else {
            format!("vec{width} {name} = vec{width}({numbers})")
        }
    })
}
