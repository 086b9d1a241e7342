//! Turns the shader into a function that another shader can call, as often as it likes.

use super::clear::clearing;
use super::each_function;
use crate::glsl::link::Linked;
use crate::glsl::tree::{Expr, ExprKind, Function, Program, Statement, Storage, Type, Variable, Visit};

/// The new `main`, which returns `gl_FragColor`. Its first parameter is the vec2 for `gl_FragCoord`.
pub struct Entry<'a> {
    pub name: &'a str,
    pub pixel: &'a str,
    /// Uniforms that become plain variables: each takes a further parameter of this name, or else is zero.
    pub uniforms: &'a [(usize, Option<&'a str>)],
}

/// Afterwards no global has a first value or is `const`: the entry sets them all.
pub fn enclose(program: &mut Program, entry: &Entry<'_>) {
    let mut function = Function::new(entry.name, Type::floats(4), Vec::new());
    let mut parameter = |name: &str, ty: Type| {
        function.locals.push(Variable::new(name, ty, Storage::Plain));
        function.arity += 1;
        function.local(function.arity - 1)
    };
    let coordinate = vec![parameter(entry.pixel, Type::floats(2)), Expr::floats(&[0.5]), Expr::floats(&[1.0])];
    program.globals[Program::FRAG_COORD].init = Some(Expr::construct(Type::floats(4), coordinate));
    for &(id, name) in entry.uniforms {
        let global = &mut program.globals[id];
        (global.init, global.variable.storage) = (name.map(|name| parameter(name, global.variable.ty)), Storage::Plain);
    }
    for (id, name) in [(Program::FRAG_COORD, "fragCoord"), (Program::FRAG_COLOR, "fragColor")] {
        program.globals[id].variable = Variable::new(name, Type::floats(4), Storage::Plain);
    }

    let mut body = Vec::new();
    for id in Linked::new(program).globals {
        let variable = &program.globals[id].variable;
        if variable.storage == Storage::Uniform || variable.is_literal() {
            continue;
        }
        program.globals[id].variable =
            Variable { assigned: true, ..Variable::new(variable.name.clone(), variable.ty, Storage::Plain) };
        match program.globals[id].init.take() {
            Some(init) => body.push(program.global(id).set(init)),
            None => body.extend(clearing(program.global(id), &mut function, program)),
        }
    }
    body.push(Statement::Evaluate(program.call(program.main, Vec::new())));
    body.push(Statement::Return(Some(program.global(Program::FRAG_COLOR))));
    function.body = Some(body);
    program.main = program.add_function(function);
    each_function(program, write_out_constants);
}

/// Other dialects have other rules for what a `const` may hold.
fn write_out_constants(function: &mut Function, program: &mut Program) {
    function.statements_mut().rewrite(&mut |expr| {
        if let ExprKind::Global(id) = expr.kind {
            *expr = match &program.globals[id].variable {
                variable @ Variable { value: Some(value), .. } if variable.is_literal() => {
                    Expr::constant(expr.ty, value)
                }
                _ => program.global(id),
            };
        }
    });
    let constants = function.locals.iter_mut().filter(|local| local.storage == Storage::Const);
    constants.for_each(|local| local.storage = Storage::Plain);
}
