//! Puts an expression in place of a global that is only read.

use crate::glsl::tree::{Expr, ExprKind, Program, Stretch, Visit};

/// In functions, and in the first values of globals.
pub fn substitute(program: &mut Program, within: &Stretch, global: usize, value: &Expr) {
    let is_global = |expr: &Expr| matches!(expr.kind, ExprKind::Global(id) if id == global);
    let mut replace = |expr: &mut Expr| {
        if is_global(expr) {
            *expr = value.clone();
        }
    };
    for id in within.functions.clone() {
        if program.functions[id].statements().any(is_global) {
            program.edit(id, |function, _| function.statements_mut().rewrite(&mut replace));
        }
    }
    program.globals[within.globals.clone()]
        .iter_mut()
        .filter_map(|global| global.init.as_mut())
        .for_each(|init| init.rewrite(&mut replace));
}
