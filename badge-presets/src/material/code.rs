//! The program that `main` is written for: the library, the inputs, and each coat's own GLSL in a module of its own.

use super::clock::Clock;
use super::coat::Coat;
use super::dialects::Scene;
use super::hooks::Hooks;
use super::interface::Interface;
use super::library::Libraries;
use super::pasted;
use crate::diagnostic::Diagnostic;
use crate::glsl::Checker;
use crate::glsl::tree::{Expr, Operator, Program, Storage, Type, Variable};
use crate::spec::Spec;

/// Faults in users' code carry their place.
pub(super) fn checked<'a>(
    spec: &'a Spec,
    interface: &mut Interface,
    libraries: Libraries,
) -> Result<(Program, Vec<Coat<'a>>), Vec<Diagnostic>> {
    let coat = |(spec, clock): (&'a Spec, _)| Coat {
        spec,
        library: libraries.with(spec.options.hash),
        clock,
        hooks: Hooks::default(),
    };
    let mut coats: Vec<_> = spec.with_layers().into_iter().zip(Clock::all(spec, interface)).map(coat).collect();
    let mut checker = libraries.largest().checker.clone();
    let inputs = declare_inputs(&mut checker, interface);

    let (mut shaders, mut faults) = (Vec::new(), Vec::new());
    for (index, coat) in coats.iter_mut().enumerate().filter(|(_, coat)| coat.spec.has_code()) {
        let alpha = begin_module(&mut checker, coat, &inputs);
        coat.hooks = Hooks::check(coat.spec, alpha, &mut checker, &mut faults);
        let shader = coat.spec.shader.as_ref().map(|shader| pasted::Checked::new(shader, &mut checker));
        shaders
            .extend(shader.and_then(|shader| shader.map_err(|more| faults.extend(more)).ok()).map(|own| (index, own)));
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let mut program = checker.into_program();
    for id in inputs {
        let name = &mut program.globals[id].variable.name;
        *name = Interface::uniform_name(name).into();
    }
    if spec.has_code() {
        let scene = Scene::declare(&mut program);
        for (index, shader) in shaders {
            let (pasted, warnings) = shader.fit(&scene, &mut program, interface).map_err(|fault| vec![fault])?;
            (coats[index].hooks.pasted, coats[index].hooks.warnings) = (Some(pasted), warnings);
        }
        adapt_hooks(&mut coats, &mut program, interface);
    }
    Ok((program, coats))
}

/// Gives the globals of the params and the textures. Until the check is over, they have the names that users gave.
fn declare_inputs(checker: &mut Checker, interface: &Interface) -> Vec<usize> {
    for lead in interface.driven() {
        checker.unnamed_input(Variable::new(lead.name, Type::floats(lead.width as u8), Storage::Uniform));
    }
    let textures = interface.textures.iter().map(|name| Variable::new(name, Type::SAMPLER, Storage::Uniform));
    interface
        .params
        .iter()
        .map(|param| param.variable())
        .chain(textures)
        .map(|each| checker.unnamed_input(each))
        .collect()
}

/// Gives the global `alpha`. Our names stand beside the library, so that a user's own hide them.
fn begin_module(checker: &mut Checker, Coat { spec, library, .. }: &Coat<'_>, inputs: &[usize]) -> usize {
    let name_input = |checker: &mut Checker, name: &str| {
        let id = inputs.iter().find(|id| checker.program().globals[**id].variable.name == name);
        checker.name_global(name, *id.expect("it is among the inputs"));
    };
    checker.take_names_of(&library.checker);
    for uniform in [Interface::HOVER, Interface::POINTER] {
        checker.name_global(uniform.role, uniform.global(checker.program()));
    }
    if spec.has_open_palette {
        name_input(checker, crate::key!(palette));
    }
    let alpha = checker.input(Variable::new("alpha", Type::FLOAT, Storage::Plain));
    checker.begin_module();
    let textures = spec.textures.iter().map(|texture| &texture.name);
    spec.params.iter().map(|param| &param.name).chain(textures).for_each(|name| name_input(checker, name));
    alpha
}

/// Hooks see a canvas of their own, and their coat's clock.
fn adapt_hooks(coats: &mut [Coat<'_>], program: &mut Program, interface: &Interface) {
    let painted = program.add_global(Variable::new("painted", Type::BOOL, Storage::Plain));
    for Coat { library, clock, hooks, .. } in coats.iter_mut().filter(|coat| coat.spec.has_code()) {
        let chip_coord = program.call(library.function("chipCoord"), Vec::new());
        let mut time = clock.reading(None, interface, program);
        if clock.rate != 1.0 {
            time = time.with(Operator::Multiply, Expr::floats(&[clock.rate]));
        }
        let values = [(Program::FRAG_COORD, chip_coord), (Interface::TIME.global(program), time)];
        hooks.adapt(program, &values, painted);
    }
}
