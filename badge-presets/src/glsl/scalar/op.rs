//! The operations that all of GLSL's maths comes down to.

use super::approximate;

/// An operation on up to two 32-bit words. A bool is the int 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Abs,
    Floor,
    Trunc,
    Round,
    Sqrt,
    Sin,
    Cos,
    Atan2,
    Exp2,
    Log2,
    // From floats to an int.
    Less,
    LessEqual,
    Equal,
    ToInt,
    ToUint,
    // From an int to a float.
    ToFloat,
    UintToFloat,
    IntAdd,
    IntSubtract,
    IntMultiply,
    IntDivide,
    IntLess,
    IntEqual,
    And,
    Or,
    Xor,
    UintDivide,
    UintLess,
    ShiftLeft,
    ShiftRight,
    UintShiftRight,
}

/// Calls `$each!` with the name of every operation.
macro_rules! every_op {
    ($each:ident) => {
        $each!(
            Add Subtract Multiply Divide Min Max Abs Floor Sqrt Sin Cos Atan2 Exp2 Log2 Less LessEqual Equal ToInt
            ToFloat IntAdd IntSubtract IntMultiply IntDivide IntLess IntEqual And Or Xor
            Trunc Round ToUint UintToFloat UintDivide UintLess ShiftLeft ShiftRight UintShiftRight
        )
    };
}
pub(crate) use every_op;

impl Op {
    /// It gives the same bits on every machine.
    #[inline(always)]
    pub fn apply(self, first: u32, second: u32) -> u32 {
        let (a, b, i, j) = (f32::from_bits(first), f32::from_bits(second), first as i32, second as i32);
        let float = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            // A NaN in `a` comes through, so that `clamp` cannot hide one from `check`.
            Self::Min => return if b < a { second } else { first },
            Self::Max => return if b > a { second } else { first },
            Self::Abs => a.abs(),
            Self::Floor => a.floor(),
            Self::Trunc => a.trunc(),
            Self::Round => a.round_ties_even(),
            Self::UintToFloat => first as f32,
            Self::Sqrt => a.sqrt(),
            Self::Sin => approximate::sine(a, 0.0),
            Self::Cos => approximate::sine(a, 0.5),
            Self::Atan2 => approximate::atan2(a, b),
            Self::Exp2 => approximate::exp2(a),
            Self::Log2 => approximate::log2(a),
            Self::ToFloat => i as f32,
            Self::Less => return (a < b) as u32,
            Self::LessEqual => return (a <= b) as u32,
            Self::Equal => return (a == b) as u32,
            Self::ToInt => return a as i32 as u32,
            Self::IntAdd => return first.wrapping_add(second),
            Self::IntSubtract => return first.wrapping_sub(second),
            Self::IntMultiply => return first.wrapping_mul(second),
            // An f64 divides any two ints exactly enough, has no zero to refuse, and has vector instructions.
            Self::IntDivide => return (i as f64 / j as f64) as i32 as u32,
            Self::IntLess => return (i < j) as u32,
            Self::IntEqual => return (i == j) as u32,
            Self::And => return first & second,
            Self::Or => return first | second,
            Self::Xor => return first ^ second,
            Self::ToUint => return a as u32,
            Self::UintDivide => return (first as f64 / second as f64) as u32,
            Self::UintLess => return (first < second) as u32,
            Self::ShiftLeft => return first.wrapping_shl(second),
            Self::ShiftRight => return i.wrapping_shr(second) as u32,
            Self::UintShiftRight => return first.wrapping_shr(second),
        };
        float.to_bits()
    }
}
