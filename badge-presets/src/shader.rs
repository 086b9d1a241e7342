//! A spec's shader: the head, its inputs, its hooks and its stages, checked in that order.

use std::sync::LazyLock;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use crate::glsl::{self, Checker, Fault, Linked, Rows, Storage, Type};
use crate::{Diagnostic, HookKind, ParamType, Spec, stages};

static PORTABLE: LazyLock<Checker> = LazyLock::new(|| head(include_str!("../glsl/head/portable.glsl")));
static CLASSIC: LazyLock<Checker> = LazyLock::new(|| head(include_str!("../glsl/head/classic.glsl")));

fn head(hash: &str) -> Checker {
    let mut checker = Checker::new();
    for (name, width) in [("uResolution", 2), ("uOrigin", 2), ("uTime", 1), ("uSeed", 1)] {
        checker.input(name, Type::floats(width), Storage::Uniform);
    }
    let library = [
        include_str!("../glsl/head/chip.glsl"),
        hash,
        include_str!("../glsl/head/noise.glsl"),
        include_str!("../glsl/head/color.glsl"),
        include_str!("../glsl/head/shapes.glsl"),
    ];
    for text in library {
        checker.unit(text).expect("the head is valid");
    }
    checker
}

/// Faults in a hook carry its place; those of the shader as a whole carry none.
pub(crate) fn link(spec: &Spec) -> Result<Linked, Vec<Diagnostic>> {
    let mut checker = Checker::clone(if spec.text("hash") == Some("classic") { &CLASSIC } else { &PORTABLE });
    if spec.has_open_palette() {
        checker.input(
            "palette",
            Type { array: Some(spec.colors("palette").len() as u32), ..Type::floats(3) },
            Storage::Param,
        );
    }
    checker.begin_user_code();
    for param in spec.params.iter().filter(|param| param.ty != ParamType::Palette) {
        checker.input(&param.name, Type::floats(param.ty.width() as u8), Storage::Param);
    }
    for texture in &spec.textures {
        checker.input(texture, Type::SAMPLER, Storage::Param);
    }
    let mut faults = Vec::new();
    for (kind, hook) in HookKind::ALL.into_iter().zip(&spec.hooks) {
        let Some(hook) = hook else { continue };
        let checked = match kind {
            HookKind::Functions => checker.unit(&hook.code),
            _ => checker.hook(kind, &stages::hook_function(kind), &hook.code),
        };
        let located = |fault: Fault| Diagnostic::new(hook.locate(fault.range), fault.message, fault.help);
        faults.extend(checked.err().into_iter().flatten().map(located));
        if checker.is_lost() {
            break;
        }
    }
    faults.extend(uncalled_main_image(spec));
    if !faults.is_empty() {
        return Err(faults);
    }
    let unplaced = |fault: Fault| Diagnostic::unplaced(fault.message, fault.help);
    checker.main(&stages::main_body(spec)).map_err(|faults| faults.into_iter().map(unplaced).collect())
}

/// A shader pasted from Shadertoy would compile, and change nothing.
fn uncalled_main_image(spec: &Spec) -> Option<Diagnostic> {
    const NAME: &str = "mainImage";
    let functions = spec.hooks[HookKind::Functions as usize].as_ref()?;
    let start = functions.code.find(&format!("void {NAME}"))? + "void ".len();
    let mentions: usize = spec.hooks.iter().flatten().map(|hook| hook.code.matches(NAME).count()).sum();
    let help = "add `hooks.body = \"mainImage(gl_FragColor, gl_FragCoord.xy);\"`";
    (mentions == 1)
        .then(|| Diagnostic::new(functions.locate(start..start + NAME.len()), "nothing calls `mainImage`", help))
}

pub(crate) fn validate(shader: &Linked, rows: Rows) -> Result<(naga::Module, ModuleInfo), Diagnostic> {
    let module = glsl::lower(shader, rows);
    match Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module) {
        Ok(info) => Ok((module, info)),
        Err(error) => {
            let first: &dyn std::error::Error = error.as_inner();
            let causes: Vec<String> =
                std::iter::successors(Some(first), |error| error.source()).map(ToString::to_string).collect();
            Err(Diagnostic::unplaced(
                format!("naga refuses this shader: {}", causes.join(": ")),
                "write that part of the hook another way",
            ))
        }
    }
}
