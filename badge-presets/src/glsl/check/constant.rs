//! The values of constant expressions, as flat lists of components.

use naga::MathFunction;

use super::Checker;
use crate::glsl::builtins::{Action, Builtin};
use crate::glsl::tree::{Expr, ExprKind, Known, Operator, Scalar, Shape, Sign, Type};
use crate::scalar::{Op, Scalars};

/// Arithmetic in one scalar type. An `f64` holds any `i32` or `f32` exactly.
struct Numbers(Scalar);

impl Scalars for Numbers {
    type Value = f64;

    fn number(&mut self, number: f32) -> f64 {
        number.into()
    }

    fn op(&mut self, op: Op, a: f64, b: f64) -> f64 {
        let (i, j) = (a as i32, b as i32);
        match (self.0, op) {
            (Scalar::Int, Op::Add) => i.wrapping_add(j).into(),
            (Scalar::Int, Op::Subtract) => i.wrapping_sub(j).into(),
            (Scalar::Int, Op::Multiply) => i.wrapping_mul(j).into(),
            (Scalar::Int, Op::Divide) => i.checked_div(j).unwrap_or(i32::MAX).into(),
            _ => op.apply(a as f32, b as f32).into(),
        }
    }

    fn select(&mut self, condition: f64, accept: f64, reject: f64) -> f64 {
        if condition != 0.0 { accept } else { reject }
    }
}

impl Checker {
    /// `None` unless the expression is constant.
    pub(super) fn value_of(&self, expr: &Expr) -> Option<Vec<f64>> {
        (expr.known == Known::Constant).then(|| self.fold(expr))
    }

    fn fold(&self, expr: &Expr) -> Vec<f64> {
        let operands = expr.kind.operands();
        let mut values: Vec<Vec<f64>> = operands.iter().map(|operand| self.fold(operand)).collect();
        let mut numbers = Numbers(expr.ty.scalar().unwrap_or(Scalar::Float));
        let size = self.program.size_of(expr.ty);
        match &expr.kind {
            ExprKind::Literal(value) => vec![*value],
            ExprKind::Local(id) => self.function.locals[*id].value.clone().unwrap_or_default(),
            ExprKind::Global(id) => self.program.globals[*id].variable.value.clone().unwrap_or_default(),
            ExprKind::Unary(Sign::Plus, _) => values.swap_remove(0),
            ExprKind::Unary(Sign::Minus, _) => numbers.each(Op::Multiply, &values[0], &[-1.0]),
            ExprKind::Unary(Sign::Not, _) => vec![1.0 - values[0][0]],
            ExprKind::Binary(operator, sides) => {
                binary(&mut numbers, *operator, [sides[0].ty, sides[1].ty], &values[0], &values[1])
            }
            ExprKind::Ternary(_) => values.swap_remove(if values[0][0] != 0.0 { 1 } else { 2 }),
            ExprKind::Comma(_) => values.swap_remove(1),
            ExprKind::Construct(_) if expr.ty.components().is_none() => values.concat(),
            ExprKind::Construct(_) => {
                let given: Vec<f64> = values.concat().into_iter().map(|value| convert(value, numbers.0)).collect();
                expr.ty.arrange(operands, &given, 0.0, 1.0)
            }
            ExprKind::Builtin(builtin, _) => call(builtin, &values),
            ExprKind::Swizzle(_, picks) => picks.iter().map(|&pick| values[0][usize::from(pick)]).collect(),
            ExprKind::Index(_) => values[0][values[1][0] as usize * size..][..size].to_vec(),
            ExprKind::Field(base, field) => {
                let Shape::Struct(id) = base.ty.shape else { unreachable!("only structs have fields") };
                let offset =
                    self.program.structs[id].fields[..*field].iter().map(|(_, ty)| self.program.size_of(*ty)).sum();
                values[0][offset..offset + size].to_vec()
            }
            ExprKind::Assign(..) | ExprKind::Increment { .. } | ExprKind::Call(..) => {
                unreachable!("these are never constant")
            }
        }
    }
}

fn convert(value: f64, to: Scalar) -> f64 {
    match to {
        Scalar::Bool => (value != 0.0).into(),
        Scalar::Int => (value as i32).into(),
        Scalar::Float => (value as f32).into(),
    }
}

fn binary(numbers: &mut Numbers, operator: Operator, types: [Type; 2], a: &[f64], b: &[f64]) -> Vec<f64> {
    let op = match operator {
        Operator::Multiply => match types.iter().find(|ty| ty.is_matrix()).and_then(|ty| ty.element()) {
            Some((_, size)) if a.len() > 1 && b.len() > 1 => return numbers.matrix_product(a, b, size as usize),
            _ => Op::Multiply,
        },
        Operator::Add => Op::Add,
        Operator::Subtract => Op::Subtract,
        Operator::Divide => Op::Divide,
        Operator::Equal => return vec![(a == b).into()],
        Operator::NotEqual => return vec![(a != b).into()],
        _ => return vec![operator.holds(a[0], b[0]).into()],
    };
    numbers.each(op, a, b)
}

fn call(builtin: &Builtin, values: &[Vec<f64>]) -> Vec<f64> {
    let mut floats = Numbers(Scalar::Float);
    let arguments: Vec<&[f64]> = values.iter().map(Vec::as_slice).collect();
    let (a, b) = (arguments[0], arguments[arguments.len() - 1]);
    match builtin.action {
        Action::Math(MathFunction::Atan) if arguments.len() == 2 => floats.math(MathFunction::Atan2, &arguments),
        // Browsers fold these with the C library, and a whole result must stay whole to size an array.
        Action::Math(MathFunction::Pow) => a.iter().zip(b).map(|(a, b)| convert(a.powf(*b), Scalar::Float)).collect(),
        Action::Math(function) => floats.math(function, &arguments),
        Action::Mod => {
            let quotient = floats.each(Op::Divide, a, b);
            let whole = floats.math(MathFunction::Floor, &[&quotient]);
            let taken = floats.each(Op::Multiply, b, &whole);
            floats.each(Op::Subtract, a, &taken)
        }
        Action::MatrixCompMult => floats.each(Op::Multiply, a, b),
        Action::Compare(operator) => a.iter().zip(b).map(|(a, b)| operator.holds(*a, *b).into()).collect(),
        Action::Any => vec![floats.reduce(Op::Max, a)],
        Action::All => vec![floats.reduce(Op::Min, a)],
        Action::Not => floats.each(Op::Subtract, &[1.0], a),
        Action::Texture | Action::TextureProj => unreachable!("a texture is never constant"),
    }
}
