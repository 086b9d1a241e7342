//! Shader maths spelled out in scalar operations, once, for both constant folding and the CPU preview.

use std::f32::consts::{LN_2, LOG2_E, PI};

use naga::MathFunction as Math;

/// An operation on up to two floats. Comparisons give 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Less,
    LessEqual,
    Equal,
    Abs,
    Floor,
    Trunc,
    Sqrt,
    Sin,
    Cos,
    Asin,
    Acos,
    Atan2,
    Exp2,
    Log2,
}

impl Op {
    #[inline(always)]
    pub fn apply(self, a: f32, b: f32) -> f32 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            // A NaN in `a` comes through, so that `clamp` cannot hide one from the preview.
            Self::Min => {
                if b < a {
                    b
                } else {
                    a
                }
            }
            Self::Max => {
                if b > a {
                    b
                } else {
                    a
                }
            }
            Self::Less => f32::from(a < b),
            Self::LessEqual => f32::from(a <= b),
            Self::Equal => f32::from(a == b),
            Self::Abs => a.abs(),
            Self::Floor => a.floor(),
            Self::Trunc => a.trunc(),
            Self::Sqrt => a.sqrt(),
            Self::Sin => a.sin(),
            Self::Cos => a.cos(),
            Self::Asin => a.asin(),
            Self::Acos => a.acos(),
            Self::Atan2 => a.atan2(b),
            Self::Exp2 => a.exp2(),
            Self::Log2 => a.log2(),
        }
    }
}

/// Something that carries out scalar operations, or records them.
pub trait Scalars {
    type Value: Copy;

    fn number(&mut self, number: f32) -> Self::Value;
    fn op(&mut self, op: Op, a: Self::Value, b: Self::Value) -> Self::Value;
    /// `accept` where `condition` is not zero.
    fn select(&mut self, condition: Self::Value, accept: Self::Value, reject: Self::Value) -> Self::Value;

    fn unary(&mut self, op: Op, a: Self::Value) -> Self::Value {
        self.op(op, a, a)
    }

    fn with(&mut self, op: Op, a: Self::Value, number: f32) -> Self::Value {
        let b = self.number(number);
        self.op(op, a, b)
    }

    /// Component by component; a scalar stands for every component.
    fn each(&mut self, op: Op, a: &[Self::Value], b: &[Self::Value]) -> Vec<Self::Value> {
        (0..a.len().max(b.len())).map(|i| self.op(op, a[i % a.len()], b[i % b.len()])).collect()
    }

    fn reduce(&mut self, op: Op, values: &[Self::Value]) -> Self::Value {
        values[1..].iter().fold(values[0], |total, &value| self.op(op, total, value))
    }

    fn dot(&mut self, a: &[Self::Value], b: &[Self::Value]) -> Self::Value {
        let products = self.each(Op::Multiply, a, b);
        self.reduce(Op::Add, &products)
    }

    /// The linear-algebra product of column-major operands whose shared dimension is `size`.
    fn matrix_product(&mut self, a: &[Self::Value], b: &[Self::Value], size: usize) -> Vec<Self::Value> {
        let rows = a.len() / size;
        let cells = b.chunks(size).flat_map(|column| (0..rows).map(move |row| (row, column)));
        let row_of = |row: usize| a.iter().skip(row).step_by(rows).copied().collect::<Vec<_>>();
        cells.map(|(row, column)| self.dot(&row_of(row), column)).collect()
    }

    /// Panics on a function that GLSL ES 1.00 does not have.
    fn math(&mut self, function: Math, arguments: &[&[Self::Value]]) -> Vec<Self::Value> {
        let argument = |index: usize| arguments[index.min(arguments.len() - 1)];
        let (a, b, c) = (argument(0), argument(1), argument(2));
        match function {
            Math::Dot => vec![self.dot(a, b)],
            Math::Length => {
                let square = self.dot(a, a);
                vec![self.unary(Op::Sqrt, square)]
            }
            Math::Distance => {
                let difference = self.each(Op::Subtract, a, b);
                self.math(Math::Length, &[&difference])
            }
            Math::Normalize => {
                let length = self.math(Math::Length, &[a]);
                self.each(Op::Divide, a, &length)
            }
            Math::Cross => {
                let plus = self.each(Op::Multiply, &[a[1], a[2], a[0]], &[b[2], b[0], b[1]]);
                let minus = self.each(Op::Multiply, &[a[2], a[0], a[1]], &[b[1], b[2], b[0]]);
                self.each(Op::Subtract, &plus, &minus)
            }
            Math::FaceForward => {
                let along = self.dot(c, b);
                let faces = self.with(Op::Less, along, 0.0);
                let (one, minus_one) = (self.number(1.0), self.number(-1.0));
                let sign = self.select(faces, one, minus_one);
                self.each(Op::Multiply, a, &[sign])
            }
            Math::Reflect => {
                let along = self.dot(b, a);
                let twice = self.op(Op::Add, along, along);
                let bounce = self.each(Op::Multiply, b, &[twice]);
                self.each(Op::Subtract, a, &bounce)
            }
            Math::Refract => refract(self, a, b, c[0]),
            _ => (0..a.len().max(b.len()).max(c.len()))
                .map(|i| component(self, function, a[i % a.len()], b[i % b.len()], c[i % c.len()]))
                .collect(),
        }
    }
}

fn refract<S: Scalars + ?Sized>(s: &mut S, ray: &[S::Value], normal: &[S::Value], eta: S::Value) -> Vec<S::Value> {
    let (zero, one) = (s.number(0.0), s.number(1.0));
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

fn component<S: Scalars + ?Sized>(s: &mut S, function: Math, a: S::Value, b: S::Value, c: S::Value) -> S::Value {
    let (op, left, right) = match function {
        Math::Abs => (Op::Abs, a, a),
        Math::Floor => (Op::Floor, a, a),
        Math::Sqrt => (Op::Sqrt, a, a),
        Math::Sin => (Op::Sin, a, a),
        Math::Cos => (Op::Cos, a, a),
        Math::Asin => (Op::Asin, a, a),
        Math::Acos => (Op::Acos, a, a),
        Math::Exp2 => (Op::Exp2, a, a),
        Math::Log2 => (Op::Log2, a, a),
        Math::Min => (Op::Min, a, b),
        Math::Max => (Op::Max, a, b),
        Math::Atan2 => (Op::Atan2, a, b),
        Math::Step => (Op::LessEqual, a, b),
        Math::Atan => (Op::Atan2, a, s.number(1.0)),
        Math::Radians => (Op::Multiply, a, s.number(PI / 180.0)),
        Math::Degrees => (Op::Multiply, a, s.number(180.0 / PI)),
        Math::Tan => (Op::Divide, s.unary(Op::Sin, a), s.unary(Op::Cos, a)),
        Math::Fract => (Op::Subtract, a, s.unary(Op::Floor, a)),
        Math::Exp => (Op::Exp2, s.with(Op::Multiply, a, LOG2_E), a),
        Math::Log => (Op::Multiply, s.unary(Op::Log2, a), s.number(LN_2)),
        Math::InverseSqrt => (Op::Divide, s.number(1.0), s.unary(Op::Sqrt, a)),
        Math::Clamp => (Op::Min, s.op(Op::Max, a, b), c),
        Math::Ceil => {
            let negated = s.with(Op::Multiply, a, -1.0);
            (Op::Subtract, s.number(0.0), s.unary(Op::Floor, negated))
        }
        Math::Sign => {
            let zero = s.number(0.0);
            (Op::Subtract, s.op(Op::Less, zero, a), s.op(Op::Less, a, zero))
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
            let (zero, one) = (s.number(0.0), s.number(1.0));
            let share = component(s, Math::Clamp, share, zero, one);
            let falling = s.with(Op::Multiply, share, -2.0);
            (Op::Multiply, s.op(Op::Multiply, share, share), s.with(Op::Add, falling, 3.0))
        }
        other => unreachable!("{other:?} is not in GLSL ES 1.00"),
    };
    s.op(op, left, right)
}
