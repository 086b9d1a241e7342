//! What GLSL computes, spelled out once in scalar operations, for both constant folding and the evaluator.

mod approximate;
mod expression;
mod maths;
mod op;

pub use expression::{binary, compute, element, kinds};
pub(crate) use op::every_op;
pub use op::{Op, on_words};

use super::tree::{Scalar, Type};

/// The numbers of one value: flat, and column by column.
pub type Values<S> = smallvec::SmallVec<<S as Scalars>::Value, 4>;

/// Something that carries out scalar operations, or records them.
pub trait Scalars: Sized {
    type Value: Copy;

    fn word(&mut self, bits: u32) -> Self::Value;
    fn op(&mut self, op: Op, a: Self::Value, b: Self::Value) -> Self::Value;
    /// `accept` where the bool `condition` holds.
    fn select(&mut self, condition: Self::Value, accept: Self::Value, reject: Self::Value) -> Self::Value;

    fn float(&mut self, number: f32) -> Self::Value {
        self.word(number.to_bits())
    }

    fn int(&mut self, number: i32) -> Self::Value {
        self.word(number as u32)
    }

    /// A number of the kind that `ty` holds.
    fn literal(&mut self, ty: Type, number: f64) -> Self::Value {
        if ty.scalar() == Some(Scalar::Float) { self.float(number as f32) } else { self.word(number as i64 as u32) }
    }

    fn unary(&mut self, op: Op, a: Self::Value) -> Self::Value {
        self.op(op, a, a)
    }

    fn with(&mut self, op: Op, a: Self::Value, number: f32) -> Self::Value {
        let b = self.float(number);
        self.op(op, a, b)
    }

    /// Component by component; a scalar stands for every component.
    fn each(&mut self, op: Op, a: &[Self::Value], b: &[Self::Value]) -> Values<Self> {
        (0..a.len().max(b.len())).map(|i| self.op(op, a[i.min(a.len() - 1)], b[i.min(b.len() - 1)])).collect()
    }

    fn reduce(&mut self, op: Op, values: &[Self::Value]) -> Self::Value {
        values[1..].iter().fold(values[0], |total, &value| self.op(op, total, value))
    }

    fn dot(&mut self, a: &[Self::Value], b: &[Self::Value]) -> Self::Value {
        let products = self.each(Op::Multiply, a, b);
        self.reduce(Op::Add, &products)
    }
}
