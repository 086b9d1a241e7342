//! Writes to a vector or a matrix only at fixed indices, since FXC takes no other.

use crate::glsl::tree::{Expr, ExprKind, Function, Known, Operator, Program, Statement, rewrite_blocks};

/// It follows `sequence`, after which only the root of a statement writes, and no index has effects.
pub fn fix_indices(function: &mut Function, program: &Program) {
    let mut body = std::mem::take(function.statements_mut());
    rewrite_blocks(&mut body, &mut |statement, out| fix(statement, function, program, out));
    function.body = Some(body);
}

/// The statement writes to a copy of the element, which then goes to the place that its index names.
fn fix(mut statement: Statement, function: &mut Function, program: &Program, out: &mut Vec<Statement>) {
    let mut copies = Vec::new();
    if let Some(Expr { kind, .. }) = statement.parts_mut().0 {
        for operand in 0..kind.operands().len() {
            if program.is_target(kind, operand)
                && let Some(element) = moving_element(&mut kind.operands_mut()[operand])
            {
                let copy = function.declare("element", element.ty, Some(element.clone()), out);
                copies.push((std::mem::replace(element, copy.clone()), copy));
            }
        }
    }
    out.push(statement);
    for (element, copy) in copies {
        let [whole, index] = element.kind.operands() else { unreachable!("it is an index") };
        let last = whole.ty.element().map_or(0, |(_, length)| length - 1);
        for at in 0..=last {
            // WebGL clamps an index that runs out of range.
            let compare = match at {
                0 => Operator::LessEqual,
                _ if at == last => Operator::GreaterEqual,
                _ => Operator::Equal,
            };
            let mut write = Vec::new();
            fix(whole.clone().element(at as usize).set(copy.clone()), function, program, &mut write);
            out.push(Statement::when(index.clone().with(compare, Expr::constant(index.ty, &[at.into()])), write));
        }
    }
}

/// The last step of a target that indexes a vector or a matrix with no constant.
fn moving_element(target: &mut Expr) -> Option<&mut Expr> {
    match &target.kind {
        ExprKind::Index(sides) if sides[0].ty.array.is_none() && sides[1].known > Known::Constant => Some(target),
        _ => moving_element(target.kind.operands_mut().first_mut()?),
    }
}
