//! Moves each declaration with no value down to its first use, or drops it if there is none.

use super::prune::replaced_local;
use crate::glsl::tree::{Expr, ExprKind, Function, Program, Statement, Visit};

/// It takes the declarations at the top of a function, of types with no array in them.
pub fn sink_declarations(function: &mut Function, program: &Program) {
    let mut is_waiting = vec![false; function.locals.len()];
    let mut body = Vec::with_capacity(function.statements().len());
    for mut statement in std::mem::take(function.statements_mut()) {
        if let Statement::Declare(id, None) = statement {
            is_waiting[id] = true;
            continue;
        }
        let replaced = replaced_local(&statement);
        let mut clear = |expr: &Expr| {
            if let ExprKind::Local(id) = expr.kind
                && std::mem::take(&mut is_waiting[id])
            {
                body.push(Statement::Declare(id, Some(program.zero(expr.ty))));
            }
        };
        match replaced {
            Some((_, value)) => value.walk(&mut clear),
            None => statement.walk(&mut clear),
        }
        if let Some((id, _)) = replaced.filter(|(id, _)| std::mem::take(&mut is_waiting[*id])) {
            let value = statement.parts_mut().0.map(|assignment| assignment.kind.operands_mut()[1].take());
            statement = Statement::Declare(id, value);
        }
        body.push(statement);
    }
    function.body = Some(body);
}
