//! A material for hosts that are not WebGL1: in another dialect, or as naga IR.

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::interface::{Interface, Uniform, global_named};
use crate::diagnostic::Diagnostic;
use crate::glsl::passes::{self, Entry, Sequence, Spell};
use crate::glsl::tree::{Expr, Program};
use crate::glsl::{self, Bindings, Dialect, Linked, Rows, Style};

/// Declarations that end with `vec4 badgeColor(vec2 pixel, vec2 resolution, float time, float seed)`.
/// The error names a construct that the dialect cannot express.
pub(crate) fn portable(mut program: Program, interface: &Interface, dialect: Dialect) -> Result<Vec<String>, String> {
    let program = &mut program;
    let given = |uniform: Uniform| (uniform != Interface::ORIGIN).then_some(uniform.role);
    let uniforms = Interface::UNIFORMS.map(|uniform| (uniform.global(program), given(uniform)));
    let rise = Expr::builtin("dFdy", vec![program.global(Program::FRAG_COORD).swizzle(&[1])]);
    passes::upright(program, &Expr::builtin("sign", vec![rise]));
    passes::enclose(program, &Entry { name: "badgeColor", pixel: "pixel", uniforms: &uniforms });
    if dialect != Dialect::Es300 {
        passes::each_function(program, |function, program| passes::sequence(function, program, Sequence::All));
    }
    if dialect == Dialect::Godot {
        for palette in interface.params.iter().filter(|param| param.length.is_some()) {
            passes::split_array(program, palette.global(program), Interface::palette_uniform_name);
        }
    }
    glsl::lacks(&Linked::new(program), dialect).map_or(Ok(()), Err)?;
    if dialect == Dialect::Godot {
        passes::thread_globals(program);
    }
    passes::each_function(program, |function, program| passes::clear_variables(function, program));
    match dialect {
        Dialect::Godot => passes::spell_out(program, Spell::Constructors),
        Dialect::Hlsl => {
            passes::spell_out(program, Spell::Everything);
            passes::level_reads(program);
            passes::each_function(program, |function, program| {
                passes::fix_indices(function, program);
                passes::hold_arrays(function);
            });
        }
        _ => {}
    }
    Ok(glsl::print(&Linked::new(program), dialect, Style::Readable))
}

/// The program as validated naga IR, with the interface's bindings.
pub(crate) fn ir(
    program: &Program,
    interface: &Interface,
    rows: Rows,
) -> Result<(naga::Module, ModuleInfo), Diagnostic> {
    let (members, size) = interface.layout();
    let bindings = Bindings {
        buffer: Interface::BUFFER_BINDING,
        members: members.iter().map(|member| (global_named(&member.name, program), member.offset as u32)).collect(),
        buffer_size: size as u32,
        sampler: Interface::SAMPLER_BINDING,
        textures: interface.texture_globals(program).into_iter().zip(Interface::FIRST_TEXTURE_BINDING..).collect(),
        rows,
    };
    let mirrored = (rows == Rows::Down).then(|| mirrored(program.clone()));
    let module = glsl::lower(&Linked::new(mirrored.as_ref().unwrap_or(program)), &bindings);
    match Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module) {
        Ok(info) => Ok((module, info)),
        Err(error) => {
            let first: &dyn std::error::Error = error.as_inner();
            let causes: Vec<String> =
                std::iter::successors(Some(first), |error| error.source()).map(ToString::to_string).collect();
            let message = format!("naga refuses this shader: {}", causes.join(": "));
            Err(Diagnostic::unplaced(message, "write that part of the code another way"))
        }
    }
}

/// For a host whose rows count down.
fn mirrored(mut program: Program) -> Program {
    let mirror = program.functions.iter().position(|function| function.name == "mirrored").expect("the library has it");
    let uniforms = [Interface::RESOLUTION, Interface::ORIGIN].map(|uniform| program.global(uniform.global(&program)));
    let coordinate = program.call(mirror, [program.global(Program::FRAG_COORD)].into_iter().chain(uniforms).collect());
    let all = program.all();
    passes::substitute(&mut program, &all, Program::FRAG_COORD, &coordinate);
    passes::upright(&mut program, &Expr::floats(&[-1.0]));
    program
}
