//! Drops the locals that are no longer declared, and the parameters that are never mentioned.

use crate::glsl::tree::{ExprKind, Function, Statement, Visit, each_statement};

/// Gives the old numbers of the rest.
pub fn drop_unused_locals(function: &mut Function) -> Vec<usize> {
    let is_mentioned =
        |id: &usize| function.statements().any(|expr| matches!(expr.kind, ExprKind::Local(own) if own == *id));
    let mut kept: Vec<usize> = (0..function.arity).filter(is_mentioned).collect();
    let arity = kept.len();
    each_statement(function.statements(), &mut |statement| match statement {
        Statement::Declare(id, _) => kept.push(*id),
        Statement::For(header) => kept.push(header.index),
        _ => {}
    });
    function.reorder_locals(&kept);
    function.arity = arity;
    kept
}
