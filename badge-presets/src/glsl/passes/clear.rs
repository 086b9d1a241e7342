//! Gives every variable a first value, and every function a last `return`. WebGL does so itself, and other hosts may not.

use crate::glsl::tree::{Expr, Function, Program, Statement, Storage, Type, Variable, rewrite_blocks};

pub fn clear_variables(function: &mut Function, program: &Program) {
    let mut body = Vec::new();
    for id in (0..function.arity).filter(|&id| function.locals[id].storage == Storage::Out).collect::<Vec<_>>() {
        body.extend(clearing(function.local(id), function, program));
    }
    body.append(function.statements_mut());
    rewrite_blocks(&mut body, &mut |statement, out| match statement {
        Statement::Declare(id, None) if program.has_array(function.locals[id].ty) => {
            out.push(statement);
            out.extend(clearing(function.local(id), function, program));
        }
        Statement::Declare(id, None) => out.push(Statement::Declare(id, Some(program.zero(function.locals[id].ty)))),
        other => out.push(other),
    });
    if function.result != Type::VOID && !matches!(body.last(), Some(Statement::Return(_))) {
        body.push(Statement::Return(Some(program.zero(function.result))));
    }
    function.body = Some(body);
}

/// The statements that set a place to zero.
pub(super) fn clearing(place: Expr, function: &mut Function, program: &Program) -> Vec<Statement> {
    let Some(length) = place.ty.array else {
        if !program.has_array(place.ty) {
            let zero = program.zero(place.ty);
            return vec![place.set(zero)];
        }
        let fields = 0..program.parts_of(place.ty).len();
        return fields.flat_map(|field| clearing(program.part(place.clone(), field), function, program)).collect();
    };
    let index = function.locals.len();
    function.locals.push(Variable::new("index", Type::INT, Storage::LoopIndex));
    let body = clearing(place.at(function.local(index)), function, program);
    vec![Statement::counted(index, length, body)]
}
