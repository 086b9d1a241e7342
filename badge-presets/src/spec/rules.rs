//! What must hold between the options of a resolved preset, and which of them do nothing.

use super::draft::{Change, Draft};
use super::hooks::HookKind;
use super::options::{Field, GROUPS, MaskShape, Mode, TintMode, Value};
use super::{SHADER, Spec};
use crate::diagnostic::Diagnostic;
use crate::{key, limits};

/// Options that a `body` hook or a shader does not replace.
const KEPT_WITH_BODY: &[&str] = &[
    key!(description),
    key!(credit),
    key!(palette),
    key!(hash),
    key!(fallback),
    key!(ink),
    key!(shadow),
    key!(speed.rate),
    key!(suits),
    key!(mode),
    key!(opacity),
    key!(mask),
    key!(hover),
];

const ONLY_OF_A_WHOLE: [&str; 5] = [key!(description), key!(suits), key!(fallback), key!(ink), key!(shadow)];

const AS_FIELD: &str =
    r#"remove it, or add `field = "shader"`, which puts the shader under the palette and the stages"#;

pub(super) fn broken(draft: &Draft, spec: &Spec) -> Vec<Diagnostic> {
    let mut faults: Vec<Diagnostic> = stops(draft, spec).into_iter().chain(layers(draft, spec)).collect();
    faults.extend(spec.in_place_of_stages().into_iter().flat_map(|code| replaced_by(code, draft)));
    faults.extend(shader(draft, spec).filter(|_| !draft.incomplete));
    if spec.lacks_palette() && !draft.incomplete {
        let help = r#"add `palette = ["navy", "teal"]`, or `extends` with the name of another preset"#;
        let what = if draft.is_layer { "this layer of" } else { "the preset" };
        faults.push(Diagnostic::new(draft.span.clone(), format!("{what} `{}` has no palette", draft.name), help));
    }
    faults
}

pub(super) fn heeds(spec: &Spec, key: &str, is_layer: bool) -> bool {
    let is_kept = |kept: &&str| *kept == key || key.split_once('.').is_some_and(|(group, _)| group == *kept);
    let is_misplaced = if is_layer { ONLY_OF_A_WHOLE.contains(&key) } else { key == key!(mode) };
    match spec.in_place_of_stages() {
        _ if is_misplaced => false,
        _ if key == key!(mask.angle) => spec.options.mask.shape == MaskShape::Linear,
        Some(_) if key == key!(palette) => spec.has_open_palette,
        Some(code) => KEPT_WITH_BODY.iter().any(is_kept) || (code == SHADER && key == key!(field)),
        None => true,
    }
}

fn stops(draft: &Draft, spec: &Spec) -> Option<Diagnostic> {
    let (span, colors) = (draft.place_of(key!(stops))?, spec.options.colors().len());
    (spec.options.stops.is_none() && colors > 0 && !draft.incomplete).then(|| {
        let help = format!("give {colors} positions, or {} `[from, to]` pairs", colors - 1);
        Diagnostic::new(span.clone(), format!("these stops do not fit a palette of {colors} colours"), help)
    })
}

fn shader(draft: &Draft, spec: &Spec) -> Option<Diagnostic> {
    if spec.has_shader() && spec.has_hook(HookKind::Body) {
        let message =
            format!("`{}` has both a `shader` and `hooks.body`, and each draws the whole picture", draft.name);
        return Some(Diagnostic::new(draft.span.clone(), message, "remove one, or set an inherited one to `false`"));
    }
    (spec.options.field == Field::Shader && !spec.has_shader()).then(|| {
        let span = draft.place_of(key!(field)).unwrap_or(&draft.span).clone();
        Diagnostic::new(span, "the field is `shader`, and there is none", r#"add `shader = { file = "waves.glsl" }`"#)
    })
}

fn replaced_by(code: &'static str, draft: &Draft) -> impl Iterator<Item = Diagnostic> {
    draft.changes.iter().filter_map(move |(change, span)| {
        let key = match change {
            Change::Set(option) if (option.value)(&draft.given) == Value::Flag(false) => return None,
            // Its stage is named.
            Change::Set(option) if GROUPS.iter().any(|group| group.optional && option.group() == Some(group.name)) => {
                return None;
            }
            Change::Set(option) if !KEPT_WITH_BODY.contains(&option.key) => option.key,
            Change::Reset(group, true) | Change::TurnOn(group) if !KEPT_WITH_BODY.contains(&group.name) => group.name,
            _ => return None,
        };
        let help = match code {
            SHADER => AS_FIELD,
            _ => "remove it, or use `hooks.field`, `hooks.color` or `hooks.final` in place of `hooks.body`",
        };
        Some(Diagnostic::new(span.clone(), format!("`{key}` has no effect, since `{code}` replaces the stages"), help))
    })
}

fn layers(draft: &Draft, spec: &Spec) -> Option<Diagnostic> {
    let count = spec.with_layers().len() - 1;
    let too_many = || {
        let help = format!("the limit is {}, counting the layers of layers", limits::LAYERS);
        Diagnostic::new(draft.span.clone(), format!("`{}` has {count} layers", draft.name), help)
    };
    (spec.depth() > limits::LAYER_DEPTH).then(|| too_deep(draft)).or((count > limits::LAYERS).then(too_many))
}

pub(super) fn too_deep(draft: &Draft) -> Diagnostic {
    let help = format!("the limit is {} inside one another; list them side by side", limits::LAYER_DEPTH);
    Diagnostic::new(draft.span.clone(), "layers nest too deeply here", help)
}

/// Warnings for what only a whole preset has.
pub(super) fn idle_in_a_layer(draft: &Draft) -> impl Iterator<Item = Diagnostic> {
    ONLY_OF_A_WHOLE.into_iter().filter_map(|key| {
        let message = format!("`{key}` has no effect in a layer");
        Some(Diagnostic::new(draft.place_of(key)?.clone(), message, "move it above the preset's first layer").warning())
    })
}

/// Warnings for the preset's own layers that do not show, or that let nothing under them show.
pub(super) fn idle_layers<'a>(draft: &'a Draft, spec: &'a Spec) -> impl Iterator<Item = Diagnostic> + 'a {
    draft.layers.iter().flatten().zip(&spec.layers).filter_map(|(own, layer)| {
        let options = &layer.options;
        let may_be_sheer = layer.is_veiled() || layer.has_code() || options.has_translucent_palette();
        let (message, help) = if options.opacity == 0.0 && !layer.is_live(key!(opacity)) {
            ("this layer does not show, since its `opacity` is 0", "remove it, or raise `opacity`")
        } else if options.mode == Mode::Normal && !may_be_sheer {
            ("this layer hides all that lies under it", "give it a `mode`, an `opacity` or a `mask`")
        } else {
            return None;
        };
        Some(Diagnostic::new(own.span.clone(), message, help).warning())
    })
}

/// Warnings for the preset's own options that another one turns off.
pub(super) fn idle_options(draft: &Draft, spec: &Spec) -> Vec<Diagnostic> {
    let options = &spec.options;
    let mut warnings = Vec::new();
    let mut idle = |keys: &[&str], reason: &str, help: &str| {
        for (key, span) in keys.iter().filter_map(|key| Some((key, draft.place_of(key)?))) {
            warnings
                .push(Diagnostic::new(span.clone(), format!("`{key}` has no effect, since {reason}"), help).warning());
        }
    };
    macro_rules! at_zero {
        ($group:ident.$switch:ident: $($name:ident),*) => {
            if options.$group.$switch == 0.0 && !spec.is_live(key!($group.$switch)) {
                let switch = key!($group.$switch);
                idle(&[$(key!($group.$name)),*], &format!("`{switch}` is 0"), &format!("remove it, or raise `{switch}`"));
            }
        };
    }
    at_zero!(grain.amount: mode);
    at_zero!(tint.amount: color, range, mode);
    at_zero!(hill.roughness: bumps, churn);
    at_zero!(hill.swell: frequency, phase);
    at_zero!(sheen.specular: exponent, relief, orbit, tilt, elevation);
    at_zero!(sheen.rib: pitch, lean, weave);
    at_zero!(sheen.sweep: speed, slant, sharpness, gap);
    at_zero!(glint.strength: color, rate, timing, height, wander, arms, thinness, core);
    if options.tint.mode == TintMode::Crest && options.tint.color.is_none() && !spec.is_live(key!(tint.color)) {
        let reason = "`crest` puts the palette's last colour in its own place";
        idle(&[key!(tint.mode)], reason, "give the tint a `color` of its own");
    }
    if let Some(code) = spec.in_place_of_stages().filter(|_| !spec.has_open_palette) {
        let in_hook = "remove it, or add `params.palette = true` and read `palette[0]` in the hook";
        idle(
            &[key!(palette)],
            &format!("`{code}` replaces the stages"),
            if code == SHADER { AS_FIELD } else { in_hook },
        );
    }
    if options.mask.texture.is_some() {
        idle(&[key!(mask.shape), key!(mask.angle), key!(mask.range)], "the mask is a texture", "remove it");
    } else if options.mask.shape != MaskShape::Linear {
        idle(&[key!(mask.angle)], "the mask is not `linear`", "remove it");
    }
    if options.field == Field::Shader {
        let (reason, help) = ("the shader is the field", "remove it; a bare `speed` and `hooks.uv` still apply");
        idle(&[key!(warp.strength), key!(speed.churn), key!(speed.drift)], reason, help);
        idle(if options.sheen.on { &[] } else { &[key!(scale), key!(spread)] }, reason, help);
    }
    warnings
}
