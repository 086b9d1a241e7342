//! The built-in maths functions, in scalar operations.

use std::f32::consts::{LN_2, LOG2_E, PI};

use naga::MathFunction as Math;
use smallvec::SmallVec;

use super::expression::compare;
use super::{Op, Scalars, Values};
use crate::glsl::tree::{Operator, Type};

pub(super) fn apply<S: Scalars>(s: &mut S, function: Math, arguments: &[Values<S>]) -> Values<S> {
    let argument = |index: usize| &arguments[index.min(arguments.len() - 1)][..];
    let (a, b, c) = (argument(0), argument(1), argument(2));
    match function {
        Math::Atan if arguments.len() == 2 => s.each(Op::Atan2, a, b),
        Math::Dot => SmallVec::from([s.dot(a, b)]),
        Math::Length => {
            let square = s.dot(a, a);
            SmallVec::from([s.unary(Op::Sqrt, square)])
        }
        Math::Distance => {
            let difference = s.each(Op::Subtract, a, b);
            apply(s, Math::Length, &[difference])
        }
        Math::Normalize => {
            let length = apply(s, Math::Length, arguments);
            s.each(Op::Divide, a, &length)
        }
        Math::Cross => {
            let plus = s.each(Op::Multiply, &[a[1], a[2], a[0]], &[b[2], b[0], b[1]]);
            let minus = s.each(Op::Multiply, &[a[2], a[0], a[1]], &[b[1], b[2], b[0]]);
            s.each(Op::Subtract, &plus, &minus)
        }
        Math::FaceForward => {
            let along = s.dot(c, b);
            let faces = s.with(Op::Less, along, 0.0);
            let (one, minus_one) = (s.float(1.0), s.float(-1.0));
            let sign = s.select(faces, one, minus_one);
            s.each(Op::Multiply, a, &[sign])
        }
        Math::Reflect => {
            let along = s.dot(b, a);
            let twice = s.op(Op::Add, along, along);
            let bounce = s.each(Op::Multiply, b, &[twice]);
            s.each(Op::Subtract, a, &bounce)
        }
        Math::Determinant => SmallVec::from([determinant(s, a)]),
        Math::Refract => refract(s, a, b, c[0]),
        _ => (0..a.len().max(b.len()).max(c.len()))
            .map(|i| component(s, function, a[i % a.len()], b[i % b.len()], c[i % c.len()]))
            .collect(),
    }
}

/// `abs`, `sign`, `min`, `max` and `clamp`, of ints or uints.
pub(super) fn whole<S: Scalars>(s: &mut S, function: Math, ty: Type, arguments: &[Values<S>]) -> Values<S> {
    let (kind, count) = ty.components().expect("it is a number or a vector");
    let (zero, minus_one, one) = (s.int(0), s.int(-1), s.int(1));
    let mut each = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|which| &arguments[which % arguments.len()]).map(|own| own[index % own.len()]);
        let negated = s.op(Op::IntSubtract, zero, a);
        let mut unless_beyond = |value, operator: Operator, bound| {
            let is_beyond = compare(s, operator, kind, value, bound);
            s.select(is_beyond, bound, value)
        };
        let (least, most) = match function {
            Math::Abs => (negated, None),
            Math::Max => (b, None),
            Math::Min => (a, Some(b)),
            Math::Sign => (minus_one, Some(one)),
            _ => (b, Some(c)),
        };
        let raised = unless_beyond(a, Operator::Less, least);
        most.map_or(raised, |most| unless_beyond(raised, Operator::Greater, most))
    };
    (0..count).map(&mut each).collect()
}

/// By the minors of its first column.
fn determinant<S: Scalars>(s: &mut S, cells: &[S::Value]) -> S::Value {
    let size = cells.len().isqrt();
    if size == 1 {
        return cells[0];
    }
    let zero = s.float(0.0);
    (0..size).fold(zero, |sum, row| {
        let minor: Values<S> = (size..cells.len()).filter(|at| at % size != row).map(|at| cells[at]).collect();
        let minor = determinant(s, &minor);
        let term = s.op(Op::Multiply, cells[row], minor);
        s.op(if row % 2 == 0 { Op::Add } else { Op::Subtract }, sum, term)
    })
}

fn refract<S: Scalars>(s: &mut S, ray: &[S::Value], normal: &[S::Value], eta: S::Value) -> Values<S> {
    let (zero, one) = (s.float(0.0), s.float(1.0));
    let cosine = s.dot(normal, ray);
    let squares = s.each(Op::Multiply, &[cosine, eta], &[cosine, eta]);
    let sine_squared = s.op(Op::Subtract, one, squares[0]);
    let bent = s.op(Op::Multiply, squares[1], sine_squared);
    let k = s.op(Op::Subtract, one, bent);
    let (root, scaled) = (s.unary(Op::Sqrt, k), s.op(Op::Multiply, eta, cosine));
    let pull = s.op(Op::Add, scaled, root);
    let (ahead, aside) = (s.each(Op::Multiply, ray, &[eta]), s.each(Op::Multiply, normal, &[pull]));
    let reflects = s.op(Op::Less, k, zero);
    s.each(Op::Subtract, &ahead, &aside).into_iter().map(|value| s.select(reflects, zero, value)).collect()
}

fn component<S: Scalars>(s: &mut S, function: Math, a: S::Value, b: S::Value, c: S::Value) -> S::Value {
    let (op, left, right) = match function {
        Math::Abs => (Op::Abs, a, a),
        Math::Floor => (Op::Floor, a, a),
        Math::Trunc => (Op::Trunc, a, a),
        Math::Round => (Op::Round, a, a),
        Math::Sinh | Math::Cosh => {
            let (up, one) = (component(s, Math::Exp, a, a, a), s.float(1.0));
            let down = s.op(Op::Divide, one, up);
            (Op::Multiply, s.op(if function == Math::Sinh { Op::Subtract } else { Op::Add }, up, down), s.float(0.5))
        }
        // Far out it is 1, and its parts would overflow.
        Math::Tanh => {
            let [low, high] = [-15.0, 15.0].map(|bound| s.float(bound));
            let near = component(s, Math::Clamp, a, low, high);
            (Op::Divide, component(s, Math::Sinh, near, a, a), component(s, Math::Cosh, near, a, a))
        }
        Math::Sqrt => (Op::Sqrt, a, a),
        Math::Sin => (Op::Sin, a, a),
        Math::Cos => (Op::Cos, a, a),
        Math::Asin => (Op::Atan2, a, other_side(s, a)),
        Math::Acos => (Op::Atan2, other_side(s, a), a),
        Math::Exp2 => (Op::Exp2, a, a),
        Math::Log2 => (Op::Log2, a, a),
        Math::Min => (Op::Min, a, b),
        Math::Max => (Op::Max, a, b),
        Math::Step => (Op::ToFloat, s.op(Op::LessEqual, a, b), a),
        Math::Atan => (Op::Atan2, a, s.float(1.0)),
        Math::Radians => (Op::Multiply, a, s.float(PI / 180.0)),
        Math::Degrees => (Op::Multiply, a, s.float(180.0 / PI)),
        Math::Tan => (Op::Divide, s.unary(Op::Sin, a), s.unary(Op::Cos, a)),
        Math::Fract => (Op::Fract, a, a),
        Math::Exp => (Op::Exp2, s.with(Op::Multiply, a, LOG2_E), a),
        Math::Log => (Op::Multiply, s.unary(Op::Log2, a), s.float(LN_2)),
        Math::InverseSqrt => (Op::Divide, s.float(1.0), s.unary(Op::Sqrt, a)),
        Math::Clamp => (Op::Min, s.op(Op::Max, a, b), c),
        Math::Ceil => {
            let negated = s.with(Op::Multiply, a, -1.0);
            (Op::Subtract, s.float(0.0), s.unary(Op::Floor, negated))
        }
        Math::Sign => {
            let zero = s.float(0.0);
            let (above, below) = (s.op(Op::Less, zero, a), s.op(Op::Less, a, zero));
            (Op::ToFloat, s.op(Op::IntSubtract, above, below), a)
        }
        // As GPUs do it, so that a negative base is a NaN here too.
        Math::Pow => {
            let log = s.unary(Op::Log2, a);
            (Op::Exp2, s.op(Op::Multiply, log, b), a)
        }
        Math::Mix => {
            let span = s.op(Op::Subtract, b, a);
            (Op::Add, a, s.op(Op::Multiply, span, c))
        }
        Math::SmoothStep => {
            let (offset, span) = (s.op(Op::Subtract, c, a), s.op(Op::Subtract, b, a));
            let share = s.op(Op::Divide, offset, span);
            let (zero, one) = (s.float(0.0), s.float(1.0));
            let share = component(s, Math::Clamp, share, zero, one);
            let falling = s.with(Op::Multiply, share, -2.0);
            (Op::Multiply, s.op(Op::Multiply, share, share), s.with(Op::Add, falling, 3.0))
        }
        other => unreachable!("{other:?} is no built-in"),
    };
    s.op(op, left, right)
}

/// Of a right triangle whose longest side is 1.
fn other_side<S: Scalars>(s: &mut S, side: S::Value) -> S::Value {
    let one = s.float(1.0);
    let (less, more) = (s.op(Op::Subtract, one, side), s.op(Op::Add, one, side));
    let square = s.op(Op::Multiply, less, more);
    s.unary(Op::Sqrt, square)
}
