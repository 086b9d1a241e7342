//! Keeps `dFdy` to the picture's own upward direction, in a host whose rows may count down.

use naga::DerivativeAxis;

use super::each_function;
use crate::glsl::builtins::Action;
use crate::glsl::tree::{Expr, ExprKind, Operator, Program, Visit};

/// `direction` is 1 or -1.
pub fn upright(program: &mut Program, direction: &Expr) {
    let is_upward = |expr: &Expr| matches!(expr.kind, ExprKind::Builtin(builtin, _) if builtin.action == Action::Derivative(DerivativeAxis::Y));
    each_function(program, |function, _| {
        function.statements_mut().rewrite(&mut |expr| {
            if is_upward(expr) {
                *expr = expr.take().with(Operator::Multiply, direction.clone());
            }
        });
    });
}
