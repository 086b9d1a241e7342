//! The stages of a material, and the `main` that they make together.

mod template;

use std::sync::LazyLock;

use crate::{HookKind, Spec};
use template::Template;

macro_rules! glsl {
    ($path:literal) => {{
        static TEMPLATE: LazyLock<Template> =
            LazyLock::new(|| Template::parse(include_str!(concat!("../../glsl/", $path, ".glsl"))));
        &TEMPLATE
    }};
}

type Stage = &'static LazyLock<Template>;

/// The kinds of field, each with its stage and its default `stretch`.
macro_rules! fields {
    ($($name:literal => $stage:expr, $stretch:expr;)*) => {
        pub(crate) const FIELDS: &[&str] = &[$($name),*];

        fn field(spec: &Spec) -> (Stage, [f32; 2]) {
            match spec.text("field") {
                $(Some($name) => ($stage, $stretch),)*
                other => unreachable!("{other:?} is not a kind of field"),
            }
        }
    };
}

fields! {
    "warp" => glsl!("fields/warp"), [0.24, 0.64];
    "brushed" => glsl!("fields/brushed"), [0.1, 0.85];
    "cells" => glsl!("fields/cells"), [0.0, 0.6];
    "caustics" => glsl!("fields/caustics"), [0.1, 1.0];
    "silk" => glsl!("fields/silk"), [0.0, 1.0];
    "dunes" => glsl!("fields/dunes"), [0.0, 1.0];
    "mesh" => glsl!("fields/mesh"), [0.1, 0.9];
    "contour" => glsl!("fields/contour"), [0.0, 1.0];
    "foil" => glsl!("fields/foil"), [0.0, 1.0];
    "dots" => glsl!("fields/dots"), [0.0, 1.0];
}

pub(crate) fn default_stretch(spec: &Spec) -> [f32; 2] {
    field(spec).1
}

/// What stages hand to one another, and its type. The first line that sets one declares it.
const SHARED: &[(&str, &str)] = &[
    ("pixel", "vec2"),
    ("uv", "vec2"),
    ("aspect", "float"),
    ("t", "float"),
    ("o", "vec2"),
    // The place in the field, before and after drift.
    ("rest", "vec2"),
    ("p", "vec2"),
    ("churn", "float"),
    // The field before `stretch`, and a second, slower one.
    ("raw", "float"),
    ("vein", "float"),
    ("f", "float"),
    // The share of the palette's last colour.
    ("crest", "float"),
    ("ground", "float"),
    ("col", "vec3"),
];

enum Step {
    Stage(Stage),
    Hook(HookKind),
}

fn steps(spec: &Spec) -> Vec<Step> {
    let staged = !spec.has_hook(HookKind::Body);
    let stage = |on: bool, stage: Stage| (staged && on).then_some(Step::Stage(stage));
    let hook = |kind: HookKind| spec.has_hook(kind).then_some(Step::Hook(kind));
    let grain = |mode: &str| spec.is_on("grain") && spec.is_on("grain.amount") && spec.text("grain.mode") == Some(mode);
    let steps = [
        Some(Step::Stage(glsl!("stages/chip"))),
        hook(HookKind::Uv),
        stage(true, glsl!("stages/position")),
        stage(true, field(spec).0),
        stage(true, glsl!("stages/stretch")),
        hook(HookKind::Field),
        hook(HookKind::Body),
        stage(grain("stipple"), glsl!("stages/stipple")),
        stage(true, glsl!("stages/ramp")),
        hook(HookKind::Color),
        stage(spec.is_on("tint"), glsl!("stages/tint")),
        stage(spec.is_on("hill"), glsl!("stages/hill")),
        stage(spec.is_on("sheen"), glsl!("stages/sheen")),
        stage(spec.is_on("glint"), glsl!("stages/glint")),
        stage(grain("film"), glsl!("stages/film")),
        stage(spec.is_on("mono"), glsl!("stages/mono")),
        hook(HookKind::Final),
        stage(spec.is_on("dither"), glsl!("stages/dither")),
    ];
    steps.into_iter().flatten().collect()
}

/// The name that `main` calls a hook by.
pub(crate) fn hook_function(kind: HookKind) -> String {
    format!("{}Hook", kind.name())
}

/// The statements of `main`.
pub(crate) fn main_body(spec: &Spec) -> String {
    // Last step first, so that each knows which of its outputs anything reads.
    let mut needed = vec!["col"];
    let mut blocks = Vec::new();
    for step in steps(spec).into_iter().rev() {
        blocks.push(match step {
            Step::Stage(stage) => (stage.fill(spec, &mut needed), false),
            Step::Hook(kind) => {
                needed.extend(HookKind::VARIABLES);
                (hook_call(kind, spec), true)
            }
        });
    }
    let (mut body, mut undeclared) = (String::with_capacity(2048), SHARED.to_vec());
    for (block, is_hook) in blocks.iter().rev() {
        for (name, ty) in undeclared.extract_if(.., |(name, _)| *is_hook && HookKind::VARIABLES.contains(name)) {
            body.extend([ty, " ", name, " = ", ty, "(0.0);\n"]);
        }
        for line in block.split_inclusive('\n') {
            let first = line.split(' ').next();
            body.extend(undeclared.extract_if(.., |(name, _)| first == Some(name)).flat_map(|(_, ty)| [ty, " "]));
            body.push_str(line);
        }
    }
    body + "gl_FragColor = vec4(col, 1.0);"
}

/// Pasted shaders end by writing `gl_FragColor`, which then stands for `col`.
fn hook_call(kind: HookKind, spec: &Spec) -> String {
    let call = format!("{}({});\n", hook_function(kind), HookKind::VARIABLES.join(", "));
    let mentions =
        |kind: HookKind| spec.hooks[kind as usize].as_ref().is_some_and(|hook| hook.code.contains("gl_FragColor"));
    if !mentions(kind) && !mentions(HookKind::Functions) {
        return call;
    }
    format!(
        "{{ vec3 before = col;\ngl_FragColor = vec4(col, 1.0);\n{call}if (gl_FragColor.rgb != before) col = gl_FragColor.rgb; }}\n"
    )
}
