//! What must hold between the options of a resolved preset, and which of them do nothing.

use super::Spec;
use super::draft::{Change, Draft};
use super::hooks::HookKind;
use super::options::{TintMode, Value};
use crate::diagnostic::Diagnostic;
use crate::{key, limits};

/// Options that a `body` hook does not replace.
const KEPT_WITH_BODY: &[&str] =
    &[key!(description), key!(palette), key!(hash), key!(fallback), key!(ink), key!(shadow), key!(speed.rate)];

pub(super) fn broken(draft: &Draft, spec: &Spec) -> Vec<Diagnostic> {
    let mut faults: Vec<Diagnostic> = stops(draft, spec).into_iter().chain(slots(draft, spec)).collect();
    if spec.has_hook(HookKind::Body) {
        faults.extend(replaced_by_body(draft));
    }
    if spec.lacks_palette() && !draft.incomplete {
        let help = r#"add `palette = ["navy", "teal"]`, or `extends` with the name of another preset"#;
        faults.push(Diagnostic::new(draft.span.clone(), format!("the preset `{}` has no palette", draft.name), help));
    }
    faults
}

fn stops(draft: &Draft, spec: &Spec) -> Option<Diagnostic> {
    let (span, colors) = (draft.place_of(key!(stops))?, spec.options.colors().len());
    (spec.options.stops.is_none() && colors > 0 && !draft.incomplete).then(|| {
        let help = format!("give {colors} positions, or {} `[from, to]` pairs", colors - 1);
        Diagnostic::new(span.clone(), format!("these stops do not fit a palette of {colors} colours"), help)
    })
}

fn replaced_by_body(draft: &Draft) -> impl Iterator<Item = Diagnostic> {
    draft.changes.iter().filter_map(|(change, span)| {
        let key = match change {
            Change::Set(option) if (option.value)(&draft.given) == Value::Flag(false) => return None,
            Change::Set(option) if !KEPT_WITH_BODY.contains(&option.key) => option.key,
            Change::Reset(group, true) | Change::TurnOn(group) => group.name,
            _ => return None,
        };
        let help = "remove it, or use `hooks.field`, `hooks.color` or `hooks.final` in place of `hooks.body`";
        Some(Diagnostic::new(
            span.clone(),
            format!("`{key}` has no effect, since `hooks.body` replaces the stages"),
            help,
        ))
    })
}

fn slots(draft: &Draft, spec: &Spec) -> Option<Diagnostic> {
    let fault = |message: String, help: String| Some(Diagnostic::new(draft.span.clone(), message, help));
    let palette = if spec.has_open_palette { spec.options.colors().len() } else { 0 };
    if palette + spec.params.len() > limits::PARAM_VECTORS {
        let help = format!(
            "use at most {}, counting each colour of an open palette; a vec4 can carry four numbers",
            limits::PARAM_VECTORS
        );
        return fault(format!("`{}` has more params than WebGL1 promises", draft.name), help);
    }
    if spec.textures.len() > limits::TEXTURES {
        let message = format!("`{}` has more textures than WebGL1 promises", draft.name);
        return fault(message, format!("use at most {}", limits::TEXTURES));
    }
    let palette = spec.has_open_palette.then_some(key!(palette));
    let both = spec.params.iter().map(|param| &*param.name).chain(palette).find(|name| spec.has_texture(name))?;
    fault(format!("`{both}` is both a param and a texture"), "rename one of them".into())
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
            if options.$group.$switch == 0.0 {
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
    if options.tint.mode == TintMode::Crest && options.tint.color.is_none() {
        let reason = "`crest` puts the palette's last colour in its own place";
        idle(&[key!(tint.mode)], reason, "give the tint a `color` of its own");
    }
    if spec.has_hook(HookKind::Body) && !spec.has_open_palette {
        let help = "remove it, or add `params.palette = true` and read `palette[0]` in the hook";
        idle(&[key!(palette)], "`hooks.body` replaces the stages", help);
    }
    warnings
}
