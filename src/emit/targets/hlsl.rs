//! The `hlsl` target: pixel shaders, written by naga.

use badge_presets::{Preset, Rows};
use naga::back::hlsl::{Options, PipelineOptions, ShaderModel, Writer};

use crate::emit::{File, Template, context, file_each, refusal};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let template = Template::new(include_str!("../../../templates/hlsl/shader.hlsl.jinja"));
    // The checker has bounded every loop.
    let options = Options { shader_model: ShaderModel::V5_0, force_loop_bounding: false, ..Options::default() };
    file_each(presets, |preset| {
        let ((mut module, info), mut code) = (preset.ir(Rows::Down), String::new());
        module.functions.iter_mut().for_each(|(_, function)| prefix_locals(function));
        let pipeline = PipelineOptions::default();
        Writer::new(&mut code, &options, &pipeline)
            .write(&module, &info, None)
            .map_err(|error| refusal(preset, "HLSL", error))?;
        let code = code
            .split_inclusive('\n')
            .filter_map(with_plain_sampler)
            .map(|line| with_listed_zeros(line).unwrap_or_else(|| line.into()))
            .collect();
        Ok(File::with_header(
            format!("{}.hlsl", preset.name()),
            &template.render(context::translated(preset, &module, code)),
        ))
    })
}

/// glslang reserves words that naga does not avoid, such as `layout`.
fn prefix_locals(function: &mut naga::Function) {
    let arguments = function.arguments.iter_mut().map(|argument| &mut argument.name);
    let variables = function.local_variables.iter_mut().map(|(_, variable)| &mut variable.name);
    arguments
        .chain(variables)
        .flatten()
        .chain(function.named_expressions.values_mut())
        .for_each(|name| name.insert_str(0, "v_"));
}

/// naga reaches a sampler through the descriptor heaps that wgpu sets up, which other hosts do not have.
fn with_plain_sampler(line: &str) -> Option<&str> {
    if line.starts_with("static const SamplerState") {
        return Some("SamplerState texture_sampler : register(s1);\n");
    }
    (!["SamplerState naga", "SamplerComparisonState naga", "StructuredBuffer<uint> naga"]
        .iter()
        .any(|start| line.starts_with(start)))
    .then_some(line)
}

/// naga clears an array with the cast `(float[3])0`, which glslang does not read.
fn with_listed_zeros(line: &str) -> Option<String> {
    let (start, array) = line.strip_suffix("])0;\n")?.rsplit_once('(')?;
    let (ty, length) = array.split_once('[')?;
    let zeros = vec![format!("({ty})0"); length.parse().ok()?].join(", ");
    Some(match start.strip_suffix("return ") {
        Some(indent) => format!("{indent}{ty} zeros[{length}] = {{ {zeros} }};\n{indent}return zeros;\n"),
        None => format!("{start}{{ {zeros} }};\n"),
    })
}
