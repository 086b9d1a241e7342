//! Drops the statements whose results nothing reads.

use crate::glsl::tree::{Expr, ExprKind, Function, Program, Statement, Visit};

/// It judges the statements at the top of a function that has no parameters and never returns early.
pub fn prune(function: &mut Function, program: &Program) {
    let mut is_live = vec![false; function.locals.len()];
    let mut kept = Vec::with_capacity(function.statements().len());
    for mut statement in std::mem::take(function.statements_mut()).into_iter().rev() {
        let replaced = replaced_local(&statement);
        let mut is_needed = replaced.is_some_and(|(id, _)| is_live[id]);
        program.written_locals(&statement, |id| is_needed |= is_live[id]);
        if !is_needed && !program.writes_globals(std::slice::from_ref(&statement)) {
            // A later assignment may still need the variable.
            if let Statement::Declare(_, init) = &mut statement {
                *init = None;
                kept.push(statement);
            }
            continue;
        }
        if let Some((id, _)) = replaced {
            is_live[id] = false;
        }
        let mut read = |expr: &Expr| {
            if let ExprKind::Local(id) = expr.kind {
                is_live[id] = true;
            }
        };
        match replaced {
            Some((_, value)) => value.walk(&mut read),
            None => statement.walk(&mut read),
        }
        kept.push(statement);
    }
    kept.reverse();
    function.body = Some(kept);
}

/// The local that a statement gives a whole new value, and that value.
pub(super) fn replaced_local(statement: &Statement) -> Option<(usize, &Expr)> {
    match statement {
        Statement::Declare(id, Some(value)) => Some((*id, value)),
        Statement::Evaluate(Expr { kind: ExprKind::Assign(None, sides), .. }) => match sides[0].kind {
            ExprKind::Local(id) => Some((id, &sides[1])),
            _ => None,
        },
        _ => None,
    }
}
