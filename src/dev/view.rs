//! Options and presets as the page reads them. The types are in templates/dev/model.ts.

use badge_presets::options::{Color, GROUPS, Kind, OPTIONS, Opt};
use badge_presets::{Param, ParamType, Preset, Spec, key, limits, live_names};
use serde_json::{Map, Value, json};

use super::edit::{Desk, PARAMS};
use crate::schema::{self, exact};

fn can_be_live(option: &Opt) -> bool {
    option.key == key!(palette) || live_names().any(|(_, live)| live.key == option.key)
}

/// `Declaration`.
pub fn declaration() -> Value {
    let option = |option: &Opt| {
        let mut view = match option.kind {
            Kind::Number => json!({ "kind": "number" }),
            Kind::Pair => json!({ "kind": "pair" }),
            Kind::Range => json!({ "kind": "range" }),
            Kind::Stops => json!({ "kind": "stops" }),
            Kind::Color => json!({ "kind": "color" }),
            Kind::Colors(least, most) => json!({ "kind": "colors", "count": [least, most] }),
            Kind::Choice(choices) => json!({ "kind": "choice", "choices": choices }),
            Kind::Flag => json!({ "kind": "flag" }),
            Kind::Text | Kind::Name => json!({ "kind": "text" }),
        };
        view["bounds"] = option.bounds.iter().filter(|bound| bound.is_finite()).copied().map(exact).collect();
        (view["key"], view["doc"]) = (option.key.into(), option.doc.into());
        view
    };
    let groups = GROUPS.iter().map(|own| json!({ "key": own.name, "doc": own.doc, "isOptional": own.optional }));
    json!({
        "options": OPTIONS.iter().map(option).collect::<Value>(),
        "groups": groups.collect::<Value>(),
        "maxLayers": limits::LAYERS,
    })
}

/// `Coat`: the values of a preset or a layer. What has no effect on it is left out.
pub fn coat(desk: &Desk<'_>, spec: &Spec) -> Value {
    let heeds = |key: &str| spec.heeds(key, desk.is_layer());
    let (mut values, mut own) = (Map::new(), Vec::new());
    for option in OPTIONS.iter().filter(|option| heeds(option.key)) {
        values.insert(option.key.into(), schema::value(&spec.options.effective(option)));
        own.extend(desk.sets(option).then_some(option.key));
        if can_be_live(option) {
            values.insert(format!("{PARAMS}{}", option.key), spec.live_name(option.key).is_some().into());
        }
    }
    let stages = GROUPS.iter().filter(|group| group.optional && heeds(group.name));
    values.extend(stages.map(|group| (group.name.into(), (group.is_on)(&spec.options).into())));
    let layers: Value =
        spec.layers.iter().enumerate().map(|(index, layer)| coat(&desk.in_layer(index), layer)).collect();
    json!({ "values": values, "own": own, "layers": layers, "parent": desk.parent(), "hasShader": spec.has_shader() })
}

/// The same for a whole preset, with the params that its GLSL reads.
pub fn preset(desk: &Desk<'_>, preset: &Preset) -> Value {
    let mut view = coat(desk, preset.spec());
    let coats = preset.spec().with_layers();
    let is_option = |param: &&Param| {
        OPTIONS.iter().any(|option| coats.iter().any(|spec| spec.live_name(option.key) == Some(&param.name)))
    };
    let mut params = Vec::new();
    for Param { name, ty, default, .. } in preset.interface().params.iter().filter(|param| !is_option(param)) {
        let (kind, value) = match (ty, &default[..]) {
            (ParamType::Color, &[r, g, b]) => ("color", Color([r, g, b]).hex().into()),
            (_, &[number]) => ("number", exact(number)),
            _ => ("vector", default.iter().copied().map(exact).collect()),
        };
        let (key, doc) = (format!("{PARAMS}{name}"), "Its value until a badge sets it.");
        params.push(json!({ "key": key, "kind": kind, "doc": doc, "bounds": badge_presets::PARAM_BOUNDS.map(exact) }));
        view["values"][key] = value;
    }
    view["params"] = params.into();
    view
}

/// `Material`. The shader is that of `drawn`, which may have one more option live.
pub fn material(preset: &Preset, drawn: &Preset) -> Value {
    let (interface, look) = (drawn.interface(), preset.look());
    let param = |own: &Param| json!({ "name": own.name, "width": own.ty.width(), "defaults": own.default });
    let coarse = drawn
        .coarse_passes()
        .map(|own| json!({ "rows": own.rows, "first": own.first.concat(), "second": own.second.concat() }));
    json!({
        "glsl": drawn.glsl(),
        "coarse": coarse,
        "isFramed": !drawn.is_endless(),
        "fallback": look.fallback,
        "word": { "color": look.word.ink.hex(), "textShadow": look.word.text_shadow() },
        "params": interface.params.iter().map(param).collect::<Value>(),
        "textures": interface.textures,
        "answers": interface.answers(),
        "leads": interface.leads.iter().map(|lead| crate::emit::lead(lead, interface)).collect::<Value>(),
    })
}
