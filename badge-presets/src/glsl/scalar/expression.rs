//! Operators, constructors and built-ins, in scalar operations.

use naga::MathFunction as Math;

use super::{Op, Scalars, Values, maths};
use crate::glsl::builtins::Action;
use crate::glsl::tree::{Expr, ExprKind, Operator, Program, Scalar, Sign, Type};

/// The value of an expression that only computes, from the values of its operands.
pub fn compute<S: Scalars>(s: &mut S, program: &Program, expr: &Expr, values: &[Values<S>]) -> Values<S> {
    let (operands, a) = (expr.kind.operands(), &values[0]);
    match &expr.kind {
        ExprKind::Unary(Sign::Plus, _) => a.clone(),
        ExprKind::Unary(Sign::Not, _) => not(s, a),
        ExprKind::Unary(Sign::Complement, _) => {
            let ones = s.int(-1);
            s.each(Op::Xor, a, &[ones])
        }
        ExprKind::Unary(Sign::Minus, _) => {
            let unit = Type::vector(expr.ty.scalar().unwrap_or(Scalar::Float), 1);
            let minus_one = s.literal(unit, -1.0);
            binary(s, program, Operator::Multiply, [expr.ty, unit], a, &[minus_one])
        }
        ExprKind::Binary(operator, sides) => binary(s, program, *operator, [sides[0].ty, sides[1].ty], a, &values[1]),
        ExprKind::Ternary(_) => values[1].iter().zip(&values[2]).map(|(yes, no)| s.select(a[0], *yes, *no)).collect(),
        ExprKind::Comma(_) => values[1].clone(),
        ExprKind::Swizzle(_, picks) => picks.iter().map(|&pick| a[usize::from(pick)]).collect(),
        ExprKind::Field(base, field) => a[program.offset_of(base.ty, *field)..][..program.size_of(expr.ty)].into(),
        ExprKind::Index(_) => element(s, a, program.size_of(expr.ty), values[1][0]),
        ExprKind::Construct(_) => {
            let Some(to) = expr.ty.scalar() else { return values.iter().flatten().copied().collect() };
            let typed =
                operands.iter().zip(values).flat_map(|(operand, own)| own.iter().map(|value| (operand.ty, *value)));
            let given: Values<S> = typed.map(|(ty, value)| convert(s, value, ty.scalar().unwrap_or(to), to)).collect();
            expr.ty.arrange(operands, &given, s.float(0.0), s.float(1.0)).into()
        }
        ExprKind::Builtin(builtin, _) => {
            let b = &values[values.len() - 1];
            match builtin.action {
                Action::Math(function) if expr.ty.is_whole() => maths::whole(s, function, expr.ty, values),
                Action::Math(Math::Transpose) => {
                    let rows = expr.ty.element().map_or(1, |(_, count)| count as usize);
                    (0..rows).flat_map(|row| a.iter().skip(row).step_by(rows)).copied().collect()
                }
                Action::Bits(_) => a.clone(),
                Action::Math(function) => maths::apply(s, function, values),
                Action::Mod => {
                    let quotient = s.each(Op::Divide, a, b);
                    let whole = s.each(Op::Floor, &quotient, &quotient);
                    let taken = s.each(Op::Multiply, b, &whole);
                    s.each(Op::Subtract, a, &taken)
                }
                Action::MatrixCompMult => s.each(Op::Multiply, a, b),
                Action::Compare(operator) => {
                    let kind = operands[0].ty.scalar().expect("it compares vectors");
                    a.iter().zip(b).map(|(a, b)| compare(s, operator, kind, *a, *b)).collect()
                }
                Action::Any => Values::<S>::from([s.reduce(Op::Or, a)]),
                Action::All => Values::<S>::from([s.reduce(Op::And, a)]),
                Action::Not => not(s, a),
                _ => unreachable!("textures and derivatives are the caller's"),
            }
        }
        _ => unreachable!("variables, assignments and calls are the caller's"),
    }
}

/// As in WebGL, an index out of range gives the nearest element.
pub fn element<S: Scalars>(s: &mut S, whole: &[S::Value], size: usize, index: S::Value) -> Values<S> {
    let mut chosen = Values::<S>::from(&whole[..size]);
    for (before, candidate) in (0..).zip(whole.chunks(size).skip(1)) {
        let before = s.int(before);
        let is_reached = s.op(Op::IntLess, before, index);
        chosen.iter_mut().zip(candidate).for_each(|(old, new)| *old = s.select(is_reached, *new, *old));
    }
    chosen
}

pub fn binary<S: Scalars>(
    s: &mut S,
    program: &Program,
    operator: Operator,
    types: [Type; 2],
    a: &[S::Value],
    b: &[S::Value],
) -> Values<S> {
    let either = |float: Op, int: Op| if types[0].is_whole() { int } else { float };
    let signed = |int: Op, uint: Op| if types[0].scalar() == Some(Scalar::Uint) { uint } else { int };
    let op = match operator {
        Operator::Multiply => match types[0].element() {
            Some((_, size)) if types.iter().any(|ty| ty.is_matrix()) && b.len() > 1 => {
                return matrix_product(s, a, b, size as usize);
            }
            _ => either(Op::Multiply, Op::IntMultiply),
        },
        Operator::Remainder => {
            let quotient = binary(s, program, Operator::Divide, types, a, b);
            let taken = s.each(Op::IntMultiply, &quotient, b);
            return s.each(Op::IntSubtract, a, &taken);
        }
        Operator::ShiftLeft => Op::ShiftLeft,
        Operator::ShiftRight => signed(Op::ShiftRight, Op::UintShiftRight),
        Operator::Add => either(Op::Add, Op::IntAdd),
        Operator::Subtract => either(Op::Subtract, Op::IntSubtract),
        Operator::Divide => either(Op::Divide, signed(Op::IntDivide, Op::UintDivide)),
        Operator::And | Operator::BitAnd => Op::And,
        Operator::Or | Operator::BitOr => Op::Or,
        Operator::Xor | Operator::BitXor => Op::Xor,
        _ => {
            let pairs = kinds(program, types[0]).into_iter().zip(a.iter().zip(b));
            let each: Values<S> = pairs.map(|(kind, (a, b))| compare(s, operator, kind, *a, *b)).collect();
            let join = if operator == Operator::NotEqual { Op::Or } else { Op::And };
            return Values::<S>::from([s.reduce(join, &each)]);
        }
    };
    s.each(op, a, b)
}

/// The kind of each number in a value.
pub fn kinds(program: &Program, ty: Type) -> Vec<Scalar> {
    match ty.components() {
        Some((kind, count)) => vec![kind; count],
        None => program.parts_of(ty).into_iter().flat_map(|part| kinds(program, part)).collect(),
    }
}

pub(super) fn compare<S: Scalars>(s: &mut S, operator: Operator, kind: Scalar, a: S::Value, b: S::Value) -> S::Value {
    let less = if kind == Scalar::Uint { Op::UintLess } else { Op::IntLess };
    let (op, a, b, is_inverse) = match (operator, kind == Scalar::Float) {
        (Operator::Greater, _) => return compare(s, Operator::Less, kind, b, a),
        (Operator::GreaterEqual, _) => return compare(s, Operator::LessEqual, kind, b, a),
        (Operator::Less, true) => (Op::Less, a, b, false),
        (Operator::Less, false) => (less, a, b, false),
        (Operator::LessEqual, true) => (Op::LessEqual, a, b, false),
        (Operator::LessEqual, false) => (less, b, a, true),
        (_, true) => (Op::Equal, a, b, operator == Operator::NotEqual),
        (_, false) => (Op::IntEqual, a, b, operator == Operator::NotEqual),
    };
    let holds = s.op(op, a, b);
    if is_inverse { not(s, &[holds])[0] } else { holds }
}

fn not<S: Scalars>(s: &mut S, flags: &[S::Value]) -> Values<S> {
    let one = s.int(1);
    s.each(Op::Xor, flags, &[one])
}

fn convert<S: Scalars>(s: &mut S, value: S::Value, from: Scalar, to: Scalar) -> S::Value {
    match (from, to) {
        _ if from == to => value,
        (_, Scalar::Bool) => {
            let zero = s.int(0);
            compare(s, Operator::NotEqual, from, value, zero)
        }
        (Scalar::Float, Scalar::Uint) => s.unary(Op::ToUint, value),
        (Scalar::Float, _) => s.unary(Op::ToInt, value),
        (Scalar::Uint, Scalar::Float) => s.unary(Op::UintToFloat, value),
        (_, Scalar::Float) => s.unary(Op::ToFloat, value),
        _ => value,
    }
}

/// The linear-algebra product of column-major operands whose shared dimension is `size`.
fn matrix_product<S: Scalars>(s: &mut S, a: &[S::Value], b: &[S::Value], size: usize) -> Values<S> {
    let rows = a.len() / size;
    let cells = b.chunks(size).flat_map(|column| (0..rows).map(move |row| (row, column)));
    let row_of = |row: usize| a.iter().skip(row).step_by(rows).copied().collect::<Values<S>>();
    cells.map(|(row, column)| s.dot(&row_of(row), column)).collect()
}
