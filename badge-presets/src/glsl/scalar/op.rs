//! The operations that all of GLSL's maths comes down to.

use super::approximate;

/// A number that can be kept in the bits of a float. Most are floats, and then it takes no call even in a proc-macro.
trait Word {
    fn from_float(word: f32) -> Self;
    fn to_float(self) -> f32;
}

macro_rules! words {
    ($($ty:ty: $word:ident => $from:expr, $to:expr;)*) => {$(
        impl Word for $ty {
            #[inline(always)]
            fn from_float($word: f32) -> Self { $from }
            #[inline(always)]
            fn to_float(self) -> f32 { let $word = self; $to }
        }
    )*};
}
words! {
    f32: word => word, word;
    u32: word => word.to_bits(), f32::from_bits(word);
    i32: word => word.to_bits() as i32, f32::from_bits(word as u32);
}

/// Declares the enum, a function for each variant, and `every_op!`, which calls a macro with all their names.
macro_rules! operations {
    ($($name:ident($a:ident $(, $b:ident)?: $ty:ty) => $result:expr,)*) => {
        /// An operation on up to two 32-bit words. A bool is the int 1 or 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op { $($name),* }

        /// They give the same bits on every machine.
        #[allow(non_snake_case)]
        pub mod on_words {
            use super::*;
            $(#[inline(always)]
            pub fn $name(first: f32, _second: f32) -> f32 {
                let $a = <$ty>::from_float(first);
                $(let $b = <$ty>::from_float(_second);)?
                Word::to_float($result)
            })*
        }

        impl Op {
            pub fn apply(self, first: u32, second: u32) -> u32 {
                let (first, second) = (f32::from_bits(first), f32::from_bits(second));
                match self { $(Self::$name => on_words::$name(first, second)),* }.to_bits()
            }
        }

        macro_rules! every_op {
            ($each:ident) => { $each!($($name)*) };
        }
        pub(crate) use every_op;
    };
}

operations! {
    Add(a, b: f32) => a + b,
    Subtract(a, b: f32) => a - b,
    Multiply(a, b: f32) => a * b,
    Divide(a, b: f32) => a / b,
    // A NaN in `a` comes through, so that `clamp` cannot hide one from `check`.
    Min(a, b: f32) => if b < a { b } else { a },
    Max(a, b: f32) => if b > a { b } else { a },
    Square(a: f32) => a * a,
    Abs(a: f32) => a.abs(),
    Floor(a: f32) => a.floor(),
    Fract(a: f32) => a - a.floor(),
    Trunc(a: f32) => a.trunc(),
    Round(a: f32) => a.round_ties_even(),
    Sqrt(a: f32) => a.sqrt(),
    Sin(a: f32) => approximate::sine(a, 0.0),
    Cos(a: f32) => approximate::sine(a, 0.5),
    Atan2(a, b: f32) => approximate::atan2(a, b),
    Exp2(a: f32) => approximate::exp2(a),
    Log2(a: f32) => approximate::log2(a),
    Less(a, b: f32) => (a < b) as u32,
    LessEqual(a, b: f32) => (a <= b) as u32,
    Equal(a, b: f32) => (a == b) as u32,
    ToInt(a: f32) => a as i32,
    ToUint(a: f32) => a as u32,
    ToFloat(a: i32) => a as f32,
    UintToFloat(a: u32) => a as f32,
    IntAdd(a, b: u32) => a.wrapping_add(b),
    IntSubtract(a, b: u32) => a.wrapping_sub(b),
    IntMultiply(a, b: u32) => a.wrapping_mul(b),
    // An f64 divides any two ints exactly enough, has no zero to refuse, and has vector instructions.
    IntDivide(a, b: i32) => (a as f64 / b as f64) as i32,
    UintDivide(a, b: u32) => (a as f64 / b as f64) as u32,
    IntLess(a, b: i32) => (a < b) as u32,
    UintLess(a, b: u32) => (a < b) as u32,
    IntEqual(a, b: u32) => (a == b) as u32,
    And(a, b: u32) => a & b,
    Or(a, b: u32) => a | b,
    Xor(a, b: u32) => a ^ b,
    ShiftLeft(a, b: u32) => a.wrapping_shl(b),
    ShiftRight(a, b: i32) => a.wrapping_shr(b as u32),
    UintShiftRight(a, b: u32) => a.wrapping_shr(b),
}

impl Op {
    /// What reading a texture takes, on the scale of [`Self::cost`].
    pub const TEXTURE_COST: u64 = 20;

    /// Roughly what it takes a GPU, in additions.
    pub const fn cost(self) -> u64 {
        match self {
            Self::Atan2 => 24,
            Self::Sin | Self::Cos | Self::Exp2 | Self::Log2 => 12,
            Self::Sqrt => 3,
            Self::Fract => 2,
            _ => 1,
        }
    }
}
