//! Puts an expression in place of a global that is only read.

use std::ops::RangeBounds;

use crate::glsl::tree::{Expr, ExprKind, Program, Visit};

/// In these functions, and in the first values of all globals.
pub fn substitute(program: &mut Program, functions: impl RangeBounds<usize>, global: usize, value: &Expr) {
    let is_global = |expr: &Expr| matches!(expr.kind, ExprKind::Global(id) if id == global);
    let mut replace = |expr: &mut Expr| {
        if is_global(expr) {
            *expr = value.clone();
        }
    };
    for id in (0..program.functions.len()).filter(|id| functions.contains(id)) {
        if program.functions[id].statements().any(is_global) {
            program.edit(id, |function, _| function.statements_mut().rewrite(&mut replace));
        }
    }
    program.globals.iter_mut().filter_map(|global| global.init.as_mut()).for_each(|init| init.rewrite(&mut replace));
}
