//! Presets as the templates see them.

use std::collections::HashMap;

use badge_presets::{Param, ParamType, Preset};
use heck::ToShoutySnakeCase;
use minijinja::{Value, context};
use naga::TypeInner;

use super::sharing::{Part, Sharing};

pub fn preset(preset: &Preset) -> Value {
    let name = preset.name();
    context! {
        name,
        key => if name.contains('-') { format!("\"{name}\"") } else { name.to_owned() },
        // Inside a script element, `</` and `<!` mean something to HTML even in a comment.
        description => preset.description().unwrap_or_default().replace("</", "<\\/").replace("<!", "<\\!"),
        params => preset.params().iter().map(param).collect::<Vec<_>>(),
        textures => preset.textures().to_vec(),
    }
}

/// For a TypeScript module whose shaders are drawn by our renderer.
pub fn module(presets: &[Preset]) -> Value {
    let shaders: Vec<&[String]> = presets.iter().map(Preset::pieces).collect();
    module_of(presets, &shaders, "HTMLCanvasElement | OffscreenCanvas | HTMLImageElement | ImageBitmap")
}

/// `shaders` holds each preset's declarations.
pub fn module_of(presets: &[Preset], shaders: &[&[String]], texture_type: &str) -> Value {
    let sharing = Sharing::of(shaders);
    let names = constant_names(&sharing);
    let shared = names
        .iter()
        .zip(&sharing.shared)
        .map(|(name, (_, glsl))| context! { name => name.as_str(), literal => literal(glsl) });
    let views = presets.iter().zip(&sharing.shaders).map(|(each, parts)| {
        context! { fragment => concatenation(parts, &names), fallback => each.fallback(), shadow => each.word_shadow().css(), ..preset(each) }
    });
    context! {
        presets => views.collect::<Vec<_>>(),
        shared => shared.collect::<Vec<_>>(),
        inputs => presets.iter().any(|preset| !preset.params().is_empty() || !preset.textures().is_empty()),
        typed => true,
        texture_type,
    }
}

/// For a shader that naga has written from `module`, with the layout of its uniform buffer.
pub fn translated(each: &Preset, module: &naga::Module, code: String) -> Value {
    let block = module.global_variables.iter().find(|(_, global)| global.space == naga::AddressSpace::Uniform);
    let Some(TypeInner::Struct { members, span }) = block.map(|(_, global)| &module.types[global.ty].inner) else {
        unreachable!("every shader has its uniforms in one struct")
    };
    let member = |member: &naga::StructMember| {
        let stride = if let TypeInner::Array { stride, .. } = module.types[member.ty].inner { stride } else { 0 };
        context! { name => member.name.clone(), offset => member.offset, stride }
    };
    context! { preset => preset(each), code, size => span.next_multiple_of(16), members => members.iter().map(member).collect::<Vec<_>>() }
}

fn constant_names(sharing: &Sharing) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let name = |(last, glsl): &(String, String)| {
        let stem = if glsl.starts_with("precision highp float") { "HEAD".into() } else { last.to_shouty_snake_case() };
        let count = counts.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { format!("GLSL_{stem}") } else { format!("GLSL{count}_{stem}") }
    };
    sharing.shared.iter().map(name).collect()
}

fn concatenation(parts: &[Part], names: &[String]) -> String {
    let mut text = String::new();
    for part in parts {
        let (joint, operand) = match part {
            Part::Shared(index) => (" + ", names[*index].clone()),
            Part::Own(glsl) => (" +\n    ", literal(glsl)),
        };
        text.extend([if text.is_empty() { "" } else { joint }, &operand]);
    }
    text
}

/// The GLSL printer writes no quote, backtick, backslash or `$`.
fn literal(glsl: &str) -> String {
    if glsl.contains('\n') { format!("`{glsl}`") } else { format!("\"{glsl}\"") }
}

fn param(param: &Param) -> Value {
    let tuple = |element: &str, length: usize| format!("readonly [{}]", vec![element; length].join(", "));
    let typescript = match param.ty {
        ParamType::Float => "number".into(),
        ParamType::Color => "BadgeColor".into(),
        ParamType::Palette => tuple("BadgeColor", param.default.len() / 3),
        vector => tuple("number", vector.width()),
    };
    let default: Vec<String> = param.default.iter().map(f32::to_string).collect();
    context! { name => param.name.as_str(), kind => param.ty.name(), typescript, width => param.ty.width(), default }
}
