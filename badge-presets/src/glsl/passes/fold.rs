//! Works out what is constant, drops arithmetic that changes nothing, and keeps only the branch that runs.
//!
//! It takes `x * 0.0` for 0, which a NaN would belie, so it is for code whose numbers are finite.

use crate::glsl::constant::worked_out;
use crate::glsl::tree::{
    Expr, ExprKind, Function, Known, Operator, Program, Sign, Statement, Type, Variable, Visit, rewrite_blocks,
};

pub fn fold(function: &mut Function, program: &Program) {
    let Function { body, locals, .. } = function;
    let body = body.get_or_insert_default();
    body.rewrite(&mut |expr| {
        if let Some(simpler) = constant(expr, program, locals).or_else(|| simplified(expr, program)) {
            *expr = simpler;
        }
    });
    rewrite_blocks(body, &mut |statement, out| match statement {
        Statement::If(Expr { kind: ExprKind::Literal(holds), .. }, accept, reject) => {
            out.extend(if holds != 0.0 { accept } else { reject });
        }
        other => out.push(other),
    });
}

/// The number that a scalar is, or that all of a vector is, if it is written as one.
fn number(expr: &Expr) -> Option<f64> {
    match (&expr.kind, expr.kind.operands()) {
        (ExprKind::Literal(value), _) => Some(*value),
        (ExprKind::Unary(Sign::Minus, _), [Expr { kind: ExprKind::Literal(value), .. }]) => Some(-value),
        (ExprKind::Construct(_), [only]) if !expr.ty.is_matrix() && only.ty.scalar() == expr.ty.scalar() => {
            number(only)
        }
        _ => None,
    }
}

fn constant(expr: &Expr, program: &Program, locals: &[Variable]) -> Option<Expr> {
    let operands = expr.kind.operands();
    let is_written_out =
        matches!(expr.kind, ExprKind::Construct(_)) && operands.iter().all(|part| number(part).is_some());
    let is_due = !operands.is_empty() && operands.iter().all(|operand| operand.known == Known::Constant);
    if !is_due || is_written_out || number(expr).is_some() || expr.ty.components().is_none() {
        return None;
    }
    let values = worked_out(expr, program, locals).filter(|values| values.iter().all(|value| value.is_finite()))?;
    Some(Expr::constant(expr.ty, &values))
}

fn simplified(expr: &mut Expr, program: &Program) -> Option<Expr> {
    let ty = expr.ty;
    match &mut expr.kind {
        ExprKind::Ternary(parts) => Some(parts[if number(&parts[0])? != 0.0 { 1 } else { 2 }].take()),
        ExprKind::Binary(operator, sides)
            if operator.is_arithmetic() && !sides.iter().any(|side| side.ty.is_matrix()) =>
        {
            arithmetic(*operator, sides, ty, program)
        }
        _ => None,
    }
}

fn arithmetic(operator: Operator, sides: &mut [Expr; 2], ty: Type, program: &Program) -> Option<Expr> {
    let (own, value) = (0..2).rev().find_map(|side| Some((side, number(&sides[side])?)))?;
    let other = &mut sides[1 - own];
    let changes_nothing = match operator {
        Operator::Multiply if value == 0.0 && !program.has_effects(other) => return Some(program.zero(ty)),
        Operator::Add => value == 0.0,
        Operator::Multiply => value == 1.0,
        Operator::Subtract => value == 0.0 && own == 1,
        _ => value == 1.0 && own == 1,
    };
    if other.ty == ty && changes_nothing {
        return Some(other.take());
    }
    // Beside a vector, `vec2(2.0)` is `2.0`.
    if other.ty == ty && !sides[own].ty.is_scalar() {
        sides[own] = Expr::constant(Type::vector(ty.scalar()?, 1), &[value]);
    }
    None
}
