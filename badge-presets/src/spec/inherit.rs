//! Lays one preset's changes over its parent.

use std::sync::Arc;

use super::draft::{Change, Draft};
use super::hooks::HookKind;
use super::options::{Color, Colors, Options, Paint};
use super::{Spec, live};
use crate::diagnostic::Diagnostic;
use crate::key;
use crate::source::Span;
use crate::suggest::closest;

/// Changes to these, or within these groups, outdate an inherited `fallback`.
const SHOWN_BY_FALLBACK: &[&str] =
    &[key!(palette), key!(field), key!(mono), key!(hill.colors), key!(opacity), key!(mask)];
/// And these an inherited `shadow`, since they may brighten the picture.
const BRIGHTENING: &[&str] = &[
    key!(palette),
    key!(stops),
    key!(stretch),
    key!(tint),
    key!(hill),
    key!(sheen),
    key!(glint),
    key!(mono),
    key!(opacity),
    key!(mask),
    key!(hover),
];

pub(super) fn apply(
    draft: &Draft,
    parent: &Spec,
    layers: Option<Vec<Arc<Spec>>>,
    faults: &mut Vec<Diagnostic>,
) -> Spec {
    let mut spec = parent.clone();
    (spec.options.description, spec.options.suits) = (None, None);
    spec.layers = layers.unwrap_or(spec.layers);
    spec.mode_span = draft.place_of(key!(mode)).cloned().or(spec.mode_span);
    for (change, span) in &draft.changes {
        faults.extend(apply_change(change, span, draft, &mut spec).err());
    }
    drop_outdated(draft, parent, &mut spec.options);
    spec
}

/// What describes the parent's picture is not inherited across a change to it.
fn drop_outdated(draft: &Draft, parent: &Spec, options: &mut Options) {
    let (mut repaints, mut altered) = (parent.options.hill.on != options.hill.on, Vec::new());
    repaints |= draft.layers.is_some() || parent.options.mask.on != options.mask.on;
    let mut has_new_author = false;
    for (change, _) in &draft.changes {
        match change {
            Change::Set(option) if (option.differs)(&draft.given, &parent.options) => {
                altered.extend([option.key].into_iter().chain(option.group()));
            }
            Change::Reset(group, true) => altered.extend(group.options().map(|option| option.key).chain([group.name])),
            Change::TurnOn(group) if !(group.is_on)(&parent.options) => altered.push(group.name),
            // It only moves colours about.
            Change::Hook(HookKind::Uv, _) => {}
            Change::Hook(kind, hook) => repaints |= hook.is_some() || parent.has_hook(*kind),
            Change::Shader(_) => (repaints, has_new_author) = (true, parent.has_shader()),
            Change::Param(name, Some(_)) | Change::ParamDefault(name, _) => repaints |= parent.param(name).is_some(),
            _ => {}
        }
    }
    let alters = |keys: &[&str]| altered.iter().any(|key| keys.contains(key));
    let inherits = |key: &str| draft.place_of(key).is_none();
    if inherits(key!(fallback)) && (repaints || alters(SHOWN_BY_FALLBACK)) {
        options.fallback = None;
    }
    if inherits(key!(shadow)) && (repaints || alters(BRIGHTENING) || alters(&[key!(ink)])) {
        options.shadow = None;
    }
    if inherits(key!(credit)) && has_new_author {
        options.credit = None;
    }
    if inherits(key!(mask.texture)) && !inherits(key!(mask.shape)) {
        options.mask.texture = None;
    }
    if inherits(key!(stretch)) && alters(&[key!(field)]) {
        options.stretch = None;
    }
    // `rules` reports the preset's own stops.
    if options.stops.as_ref().is_some_and(|stops| stops.0.len() + 1 != options.colors().len()) {
        options.stops = None;
    }
}

fn apply_change(change: &Change, span: &Span, draft: &Draft, spec: &mut Spec) -> Result<(), Diagnostic> {
    match change {
        Change::Set(option) => (option.copy)(&draft.given, &mut spec.options),
        Change::TurnOn(group) => (group.switch)(&mut spec.options, true),
        Change::Reset(group, on) => {
            let defaults = Options::default();
            group.options().for_each(|option| (option.copy)(&defaults, &mut spec.options));
            (group.switch)(&mut spec.options, *on);
        }
        Change::MultiplyRate => spec.options.speed.rate *= draft.given.speed.rate,
        Change::OpenPalette(open) => spec.has_open_palette = *open,
        Change::Live(new) => {
            spec.params.retain(|other| other.name != new.name);
            spec.live.retain(|other| other.option.key != new.option.key);
            spec.live.push(new.clone());
        }
        Change::Param(name, None) if live::option_named(name).is_some_and(|option| spec.is_live(option.key)) => {
            spec.live.retain(|other| live::option_named(name).is_some_and(|option| option.key != other.option.key));
        }
        Change::Param(name, None) if spec.param(name).is_none() => return Err(nothing_to_remove(name, span, spec)),
        Change::Param(name, param) => {
            spec.live.retain(|other| other.name != *name);
            spec.params.retain(|other| other.name != *name);
            spec.params.extend(param.clone());
        }
        Change::ParamDefault(name, default) => {
            let param = spec.params.iter_mut().find(|param| param.name == *name).ok_or_else(|| {
                let message = format!("the param `{name}` needs a `type`, since no parent declares it");
                Diagnostic::new(span.clone(), message, "add one, such as `type = \"float\"`")
            })?;
            param.default = param.ty.read_default(default)?;
        }
        Change::Texture(name, None) if !spec.has_texture(name) => return Err(nothing_to_remove(name, span, spec)),
        Change::Texture(name, texture) => {
            spec.textures.retain(|other| other.name != *name);
            spec.textures.extend(texture.clone());
        }
        Change::Hook(kind, hook) => spec.hooks[*kind as usize].clone_from(hook),
        Change::Shader(shader) => spec.shader.clone_from(shader),
    }
    Ok(())
}

fn nothing_to_remove(name: &str, span: &Span, spec: &Spec) -> Diagnostic {
    let names = spec.params.iter().map(|param| &*param.name).chain(spec.textures.iter().map(|texture| &*texture.name));
    let help = closest(name, names).map_or("delete this line".into(), |name| format!("did you mean `{name}`?"));
    Diagnostic::new(span.clone(), format!("there is no inherited `{name}` to remove"), help)
}

/// In place of a palette that failed, so that faults in hooks and children still surface.
pub(super) fn stand_in_for_palette(spec: &mut Spec) {
    if spec.lacks_palette() {
        spec.options.palette =
            Some(Colors([Color::default(), Color::WHITE].map(|color| Paint { color, alpha: 1.0 }).into()));
    }
}
