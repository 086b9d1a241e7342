//! Presets as the templates see them.

use std::collections::{BTreeMap, HashMap};

use badge_presets::{
    COLOR_PREFIX, CoarsePasses, Driven, Interface, Lead, Member, Param, ParamType, Preset, Property, Quickening,
};
use heck::ToShoutySnakeCase;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde_json::json;

use super::sharing::{Part, Sharing};

/// What is the same for every preset, and so in every template.
pub fn interface() -> [(&'static str, Value); 10] {
    let uniforms: BTreeMap<_, _> =
        Interface::UNIFORMS.iter().chain(&Interface::ON_DEMAND).map(|uniform| (uniform.role, uniform.name)).collect();
    let bindings = context! {
        buffer => Interface::BUFFER_BINDING,
        sampler => Interface::SAMPLER_BINDING,
        first_texture => Interface::FIRST_TEXTURE_BINDING,
    };
    [
        ("uniforms", uniforms.into()),
        (Interface::COARSE_MAP.role, Interface::COARSE_MAP.name.into()),
        ("prefix", Interface::PREFIX.into()),
        ("color_prefix", COLOR_PREFIX.into()),
        ("bindings", bindings),
        ("lap", Interface::LAP.to_string().into()),
        ("fade", Interface::FADE.to_string().into()),
        ("hover_seconds", Interface::HOVER_SECONDS.to_string().into()),
        ("surface_unit", Interface::SURFACE_UNIT.to_string().into()),
        ("seed_step", Interface::SEED_STEP.to_string().into()),
    ]
}

fn key(name: &str) -> String {
    if name.contains(['-', '.']) { format!("\"{name}\"") } else { name.to_owned() }
}

pub fn preset(preset: &Preset) -> Value {
    let (name, interface) = (preset.name(), preset.interface());
    let leads = interface.leads.iter().map(|each| lead(each, interface).to_string());
    let driven =
        interface.driven().into_iter().map(|Driven { name, width, meaning }| context! { name, width, meaning });
    context! {
        name,
        key => key(name),
        // Inside a script element, `</` and `<!` mean something to HTML even in a comment.
        description => preset.description().unwrap_or_default().replace("</", "<\\/").replace("<!", "<\\!"),
        params => preset.interface().params.iter().map(param).collect::<Vec<_>>(),
        textures => interface.textures.clone(),
        repeated => interface.repeated.clone(),
        leads => leads.collect::<Vec<_>>(),
        driven => driven.collect::<Vec<_>>(),
        answers => interface.answers(),
        is_translucent => interface.is_translucent,
        is_endless => preset.is_endless(),
    }
}

/// `DeclaredLead` in TypeScript.
pub fn lead((name, Lead { factors, hover }): &(String, Lead), interface: &Interface) -> serde_json::Value {
    let uniform = |param: usize| Interface::uniform_name(&interface.params[param].name);
    let hovered = match *hover {
        Quickening::Fixed(speed) => speed.to_string().parse().expect("a finite float is JSON"),
        Quickening::Live(param) => json!(uniform(param)),
    };
    json!({ "name": name, "factors": factors.iter().copied().map(uniform).collect::<Vec<_>>(), "hovered": hovered })
}

fn look(each: &Preset) -> Value {
    let look = each.look();
    let pairs = |all: &[Property]| {
        all.iter().map(|(name, value)| Value::from(vec![name.to_string(), value.clone()])).collect::<Vec<_>>()
    };
    context! {
        fallback => look.fallback.as_str(),
        ink => look.word.ink.hex(),
        shadow => look.word.text_shadow(),
        white_shadow => look.white_word.text_shadow(),
        properties => pairs(&look.properties()),
        palette_style => pairs(&look.open_palette),
        ..preset(each)
    }
}

/// For a TypeScript module whose shaders are drawn by our renderer.
pub fn module(presets: &[Preset]) -> Value {
    let shaders: Vec<&[String]> = presets.iter().map(Preset::pieces).collect();
    let coarse: Vec<_> = presets.par_iter().filter_map(|each| Some((each, each.coarse_passes()?))).collect();
    module_of(presets, shaders, &coarse, "HTMLCanvasElement | OffscreenCanvas | HTMLImageElement | ImageBitmap")
}

/// `shaders` holds each preset's declarations.
pub fn module_of<'a>(
    presets: &[Preset],
    mut shaders: Vec<&'a [String]>,
    coarse: &'a [(&Preset, CoarsePasses)],
    texture_type: &str,
) -> Value {
    shaders.extend(coarse.iter().flat_map(|(_, passes)| [&passes.first[..], &passes.second[..]]));
    let sharing = Sharing::of(&shaders);
    let names = constant_names(&sharing);
    let shared = names
        .iter()
        .zip(&sharing.shared)
        .map(|(name, (_, glsl))| context! { name => name.as_str(), literal => literal(glsl) });
    let views = presets.iter().zip(&sharing.shaders).map(|(each, parts)| {
        context! { fragment => concatenation(parts, &names), ..look(each) }
    });
    let passes = coarse.iter().zip(sharing.shaders[presets.len()..].chunks(2)).map(|((each, passes), parts)| {
        let [first, second] = [0, 1].map(|pass| concatenation(&parts[pass], &names));
        context! { key => key(each.name()), rows => passes.rows, first, second }
    });
    context! {
        coarse => passes.collect::<Vec<_>>(),
        presets => views.collect::<Vec<_>>(),
        shared => shared.collect::<Vec<_>>(),
        inputs => presets.iter().map(Preset::interface).any(|own| !own.params.is_empty() || !own.textures.is_empty()),
        motion => presets.iter().map(Preset::interface).any(|own| own.answers() || !own.leads.is_empty()),
        typed => true,
        spreads_palettes => true,
        texture_type,
    }
}

/// For a host that takes the uniforms in one buffer.
pub fn with_layout(each: &Preset) -> Value {
    let (members, size) = each.interface().layout();
    let member = |Member { name, width, length, offset }| context! { name, width, length, offset };
    let members: Vec<Value> = members.into_iter().map(member).collect();
    context! { preset => preset(each), members, size, stride => Interface::STRIDE }
}

fn constant_names(sharing: &Sharing) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let name = |(last, glsl): &(String, String)| {
        let stem = if glsl.starts_with("precision highp float") {
            "HEAD".into()
        } else if last.is_empty() {
            "NOTICE".into()
        } else {
            last.to_shouty_snake_case()
        };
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

/// Only a notice, which has line breaks, holds a quote or any of these.
fn literal(glsl: &str) -> String {
    if !glsl.contains('\n') {
        return format!("\"{glsl}\"");
    }
    let escapes = [("\\", "\\\\"), ("`", "\\`"), ("${", "\\${"), ("</", "<\\/"), ("<!", "<\\!")];
    format!("`{}`", escapes.iter().fold(glsl.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped)))
}

fn param(param: &Param) -> Value {
    let tuple = |element: &str, length: usize| format!("readonly [{}]", vec![element; length].join(", "));
    let (typescript, kind) = match (param.ty, param.length) {
        (ParamType::Vec4, Some(length)) => (tuple(&format!("({})", tuple("number", 4)), length), "palette"),
        (_, Some(length)) => (tuple("BadgeColor", length), "palette"),
        (ty @ ParamType::Float, _) => ("number".into(), ty.name()),
        (ty @ ParamType::Color, _) => ("BadgeColor".into(), ty.name()),
        (vector, _) => (tuple("number", vector.width()), vector.name()),
    };
    let default: Vec<String> = param.default.iter().map(f32::to_string).collect();
    let (key, uniform) = (key(&param.name), Interface::uniform_name(&param.name));
    context! { name => param.name.as_str(), key, uniform, kind, typescript, width => param.ty.width(), default }
}
