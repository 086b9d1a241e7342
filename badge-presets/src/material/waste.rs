//! Hooks and inputs that cannot change the picture.

use super::hooks::Hooks;
use super::interface::{Interface, global_named};
use crate::diagnostic::Diagnostic;
use crate::glsl::tree::{ExprKind, Function, Statement, Visit};
use crate::glsl::{Fault, Linked};
use crate::spec::{HookKind, Spec};

const WHERE_TO_CHANGE: &str =
    "change `uv` in `hooks.uv`, `f` in `hooks.field`, and `col` in `hooks.color` or `hooks.final`";

/// Something that a preset declares or inherits. It earns its warning if no preset that has it uses it.
pub(crate) struct Part {
    pub warning: Diagnostic,
    pub is_used: bool,
}

pub(super) fn parts(spec: &Spec, hooks: &Hooks, is_layer: bool, linked: &Linked<'_>) -> Vec<Part> {
    let part = |span, message: String, help: &str, is_used| Part {
        warning: Diagnostic::new(span, message, help).warning(),
        is_used,
    };
    let is_read = |name: &str| linked.globals.contains(&global_named(&Interface::uniform_name(name), linked.program));
    let params = spec.params.iter().map(|param| ("param", &param.name, &param.declared));
    let inputs = params.chain(spec.textures.iter().map(|texture| ("texture", &texture.name, &texture.declared)));
    let inputs = inputs.map(|(what, name, span)| {
        let is_used = is_read(name);
        part(
            span.clone(),
            format!("nothing reads the {what} `{name}`"),
            "use it by name in a hook, or remove it",
            is_used,
        )
    });
    let calls = HookKind::ALL.into_iter().filter_map(|kind| {
        let message = format!("`hooks.{}` changes nothing that is read after it", kind.name());
        let is_used = linked.functions.contains(&hooks.function(kind)?);
        Some(part(spec.hook(kind)?.declared.clone(), message, WHERE_TO_CHANGE, is_used))
    });
    let live = spec.live.iter().map(|live| {
        let message = format!("`{}` is live, and has no effect on this picture", live.name);
        part(
            live.declared.clone(),
            message,
            "remove this, or see that its stage is on and that nothing covers it",
            is_read(&live.name),
        )
    });
    let mode = spec.mode_span.clone().map(|span| {
        part(
            span,
            "`mode` has no effect, since this is no layer".into(),
            "move it under a `[[presets.NAME.layers]]`",
            is_layer,
        )
    });
    inputs.chain(live).chain(mode).chain(calls).chain(main_image(spec, hooks, linked)).collect()
}

/// A Shadertoy shader among the hooks would compile, and change nothing.
fn main_image(spec: &Spec, hooks: &Hooks, linked: &Linked<'_>) -> Option<Part> {
    const NAME: &str = "mainImage";
    let (hook, (id, place)) = (spec.hook(HookKind::Functions)?, hooks.main_image.clone()?);
    let help = "give a whole shader as `shader = { file = \"…\" }`, in place of `hooks.functions`";
    // With no other word of it anywhere, there is no doubt.
    let mentions: usize =
        HookKind::ALL.iter().filter_map(|kind| spec.hook(*kind)).map(|hook| hook.code.matches(NAME).count()).sum();
    let is_warning = mentions > 1 || !hook.code.contains("void mainImage");
    let warning = Diagnostic { is_warning, ..Diagnostic::new(place, "nothing calls `mainImage`", help) };
    Some(Part { warning, is_used: linked.functions.contains(&id) })
}

/// A hook that plainly means to change the picture, and changes the wrong variable.
pub(super) fn misdirected(kind: HookKind, function: &Function) -> Option<Fault> {
    let (output, overwritten): (&str, &[&str]) = match kind {
        HookKind::Uv => ("uv", &["f", "col"]),
        HookKind::Field => ("f", &["col"]),
        HookKind::Color => ("col", &["f"]),
        HookKind::Final => ("col", &["f", "uv"]),
        HookKind::Body | HookKind::Functions => ("col", &[]),
    };
    let (mut first_write, mut has_other_effect) = (None, function.writes_globals);
    function.statements().walk(&mut |expr| match expr.kind {
        ExprKind::Local(id) if id < function.arity && function.locals[id].assigned => match &function.locals[id].name {
            name if overwritten.contains(&name.as_str()) => drop(first_write.get_or_insert((name, expr.range.clone()))),
            _ => has_other_effect = true,
        },
        _ => {}
    });
    let hidden = function.statements().iter().find_map(|statement| match statement {
        Statement::Declare(id, Some(init)) if function.locals[*id].name == output => {
            let message = format!("this goes into a new `{output}`, so the hook has no effect");
            Some(Fault::new(init.range.clone(), message, format!("drop the type: `{output} = …;`")))
        }
        _ => None,
    });
    let late = first_write.map(|(name, range)| {
        Fault::new(range, format!("changing only `{name}` has no effect in `hooks.{}`", kind.name()), WHERE_TO_CHANGE)
    });
    hidden.or(late).filter(|_| !has_other_effect)
}
