//! Puts the bodies of chosen functions in place of their calls.

use crate::glsl::tree::{
    Expr, ExprKind, Function, Known, Program, Statement, Storage, Variable, Visit, renumber_declarations,
};

/// It takes the calls that are a whole statement, or all that one assigns to a variable, at the top of `function`.
/// A chosen function returns only at its end, and no two of its `out` arguments overlap.
pub fn inline(function: &mut Function, program: &Program, is_chosen: impl Fn(usize) -> bool) {
    let mut body = Vec::new();
    for mut statement in std::mem::take(function.statements_mut()) {
        let call = match &mut statement {
            Statement::Evaluate(Expr { kind: ExprKind::Assign(None, sides), .. }) => Some(&mut sides[1]),
            Statement::Evaluate(expr) => Some(expr),
            _ => None,
        };
        if let Some(call) = call
            && let ExprKind::Call(id, arguments) = &mut call.kind
            && is_chosen(*id)
        {
            let Some(result) = splice(function, &program.functions[*id], std::mem::take(arguments), &mut body) else {
                continue;
            };
            *call = result;
        }
        body.push(statement);
    }
    function.body = Some(body);
}

/// Adds the callee's statements to `out`, and gives what it returns.
fn splice(caller: &mut Function, callee: &Function, arguments: Vec<Expr>, out: &mut Vec<Statement>) -> Option<Expr> {
    let parameters = callee.parameters().iter().zip(&arguments);
    let written: Vec<usize> = parameters
        .filter(|(parameter, _)| parameter.storage.is_output())
        .filter_map(|(_, each)| local_of(each))
        .collect();
    let stand_in = |(parameter, argument): (&Variable, Expr)| {
        let is_steady = argument.known == Known::Constant
            || (matches!(argument.root(), ExprKind::Local(_) | ExprKind::Global(_))
                && !callee.writes_globals
                && local_of(&argument).is_none_or(|id| !written.contains(&id)));
        match parameter.storage.is_output() || (is_steady && !parameter.assigned) {
            true => argument,
            false => caller.declare(&parameter.name, parameter.ty, Some(argument), out),
        }
    };
    let stand_ins: Vec<Expr> = callee.parameters().iter().zip(arguments).map(stand_in).collect();

    let first = caller.locals.len();
    let renumbered = |id: usize| first + id - callee.arity;
    caller.locals.extend_from_slice(&callee.locals[callee.arity..]);
    let start = out.len();
    out.extend_from_slice(callee.statements());
    renumber_declarations(&mut out[start..], &renumbered);
    out[start..].rewrite(&mut |expr| match &mut expr.kind {
        ExprKind::Local(id) if *id < callee.arity => *expr = stand_ins[*id].clone(),
        ExprKind::Local(id) => *id = renumbered(*id),
        _ => {}
    });
    debug_assert!(callee.parameters().iter().all(|each| each.storage != Storage::Out || each.assigned));
    match out.pop_if(|last| matches!(last, Statement::Return(_))) {
        Some(Statement::Return(result)) => result,
        _ => None,
    }
}

fn local_of(place: &Expr) -> Option<usize> {
    if let ExprKind::Local(id) = place.root() { Some(*id) } else { None }
}
