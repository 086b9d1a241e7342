//! What published shaders count on, though GLSL does not promise it.

use crate::glsl::passes::{self, Sequence};
use crate::glsl::tree::{Expr, ExprKind, Function, Program, Variable, Visit};
use crate::glsl::{Linked, constant};

/// Rewrites the functions that `entry` reaches, from `first` on. Those before it are the library's.
pub(super) fn honour(program: &mut Program, entry: usize, first: usize) {
    for id in Linked::from(program, entry).functions.into_iter().filter(|id| *id >= first) {
        program.edit(id, |function, program| {
            let Function { body, locals, .. } = function;
            body.get_or_insert_default().rewrite(&mut |expr| {
                settle_index(expr, program, locals);
                allow_negative_base(expr, program, locals);
            });
            passes::sequence(function, program, Sequence::VoidCommas);
        });
    }
}

/// An input may have become a constant, which must not index past the end, or a list, of which one element is enough.
/// So the size of one channel opens no slot for the others.
fn settle_index(expr: &mut Expr, program: &Program, locals: &[Variable]) {
    let ExprKind::Index(sides) = &mut expr.kind else { return };
    let [whole, index] = &mut **sides;
    let (Some(wanted), Some((_, length))) = (constant::value_of(index, program, locals), whole.ty.element()) else {
        return;
    };
    let nearest = wanted[0].clamp(0.0, f64::from(length - 1));
    if whole.ty.array.is_some() && matches!(whole.kind, ExprKind::Construct(_)) && !program.has_effects(whole) {
        *expr = whole.kind.operands_mut()[nearest as usize].take();
    } else if nearest != wanted[0] {
        *index = Expr::constant(index.ty, &[nearest]);
    }
}

/// It is undefined. For an even power, browsers give what its author meant, and other hosts may not.
fn allow_negative_base(expr: &mut Expr, program: &Program, locals: &[Variable]) {
    if let ExprKind::Builtin(builtin, arguments) = &mut expr.kind
        && builtin.name == "pow"
        && constant::value_of(&arguments[1], program, locals)
            .is_some_and(|all| all.iter().all(|power| power % 2.0 == 0.0))
    {
        arguments[0] = Expr::builtin("abs", vec![arguments[0].take()]);
    }
}
