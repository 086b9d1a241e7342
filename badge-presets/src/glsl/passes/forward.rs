//! Puts a value that is read once in place of its variable, which makes the text shorter and harder to read.

use crate::glsl::tree::{Expr, ExprKind, Function, Program, Statement, Storage, Visit};

#[derive(Clone, Copy, Default)]
struct Uses {
    count: usize,
    /// The last statement that mentions it.
    last: usize,
    /// It is written, or read in a branch or a loop.
    is_pinned: bool,
}

/// It takes the declarations at the top of a function.
pub fn forward(function: &mut Function, program: &Program) {
    let mut uses = vec![Uses::default(); function.locals.len()];
    let mut writes: Vec<(usize, usize)> = Vec::new();
    for (at, statement) in function.statements().iter().enumerate() {
        let has_blocks = statement.parts().1[0].is_some();
        statement.walk(&mut |expr| {
            if let ExprKind::Local(id) = expr.kind {
                uses[id] = Uses { count: uses[id].count + 1, last: at, is_pinned: uses[id].is_pinned || has_blocks };
            }
        });
        program.written_locals(statement, |id| writes.push((at, id)));
    }
    writes.iter().for_each(|&(_, id)| uses[id].is_pinned = true);

    let mut values: Vec<Option<Expr>> = vec![None; function.locals.len()];
    let mut body = Vec::with_capacity(function.statements().len());
    for (at, mut statement) in std::mem::take(function.statements_mut()).into_iter().enumerate() {
        statement.rewrite(&mut |expr| {
            if let ExprKind::Local(id) = expr.kind
                && let Some(value) = values[id].take()
            {
                *expr = value;
            }
        });
        let changes_before = |expr: &Expr, last: usize| match expr.kind {
            ExprKind::Local(id) => writes.iter().any(|&(when, written)| written == id && (at..last).contains(&when)),
            ExprKind::Global(id) => {
                matches!(program.globals[id].variable.storage, Storage::Plain | Storage::FragColor)
            }
            _ => program.is_effect(expr),
        };
        match statement {
            Statement::Declare(id, Some(value))
                if uses[id].count == 1
                    && !uses[id].is_pinned
                    && !value.any(|part| changes_before(part, uses[id].last)) =>
            {
                values[id] = Some(value);
            }
            other => body.push(other),
        }
    }
    function.body = Some(body);
}
