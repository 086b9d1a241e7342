//! Gives each array constructor a variable of its own, since HLSL lists elements only in a declaration.

use crate::glsl::tree::{ExprKind, Function, Visit, rewrite_blocks};

/// It follows `sequence`, after which no part of a statement changes what another part reads.
pub fn hold_arrays(function: &mut Function) {
    let mut body = std::mem::take(function.statements_mut());
    rewrite_blocks(&mut body, &mut |mut statement, out| {
        statement.parts_mut().0.into_iter().for_each(|own| {
            own.rewrite(&mut |expr| {
                if matches!(expr.kind, ExprKind::Construct(_)) && expr.ty.array.is_some() {
                    *expr = function.declare("listed", expr.ty, Some(expr.take()), out);
                }
            });
        });
        out.push(statement);
    });
    function.body = Some(body);
}
