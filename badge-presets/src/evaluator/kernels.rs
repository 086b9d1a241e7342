//! The loop of each action that only computes. The compiler turns them into the vector instructions that this CPU has.

use super::fuse::fusible;
use super::graph::Action;
use super::run::{LANES, Lanes};
use crate::glsl::scalar::{Op, every_op, on_words};

/// Fills its first register from three others.
pub(super) type Kernel = fn(&mut Lanes, &Lanes, &Lanes, &Lanes);

/// A plain `while` stays quick where nothing is optimised, as in a proc-macro.
macro_rules! kernel {
    (|$a:pat_param, $b:pat_param, $c:pat_param| $result:expr) => {
        |out, a, b, c| {
            let mut lane = 0;
            while lane < LANES {
                let ($a, $b, $c) = (a[lane], b[lane], c[lane]);
                out[lane] = $result;
                lane += 1;
            }
        }
    };
}

#[cfg_attr(
    feature = "fast",
    multiversion::multiversion(targets("x86_64+avx512f+avx512dq", "x86_64+avx2", "x86_64+sse4.1"))
)]
pub(super) fn kernel_of(action: Action) -> Option<Kernel> {
    Some(match action {
        Action::Op(op) => {
            macro_rules! kernels {
                ($($name:ident)*) => {
                    match op {
                        $(Op::$name => kernel!(|a, b, _| on_words::$name(a, b)),)*
                    }
                };
            }
            every_op!(kernels)
        }
        Action::Pair { first, second, is_swapped } => {
            macro_rules! kernels {
                ([$($first:ident)*] $seconds:tt $ordered:tt) => {
                    match first {
                        $(Op::$first => kernels!($first $seconds $ordered),)*
                        _ => unreachable!("{first:?} does not come first"),
                    }
                };
                ($first:ident [$($second:ident)*] [$($ordered:ident)*]) => {
                    match second {
                        $(Op::$ordered if is_swapped => kernel!(|a, b, c| on_words::$ordered(c, on_words::$first(a, b))),)*
                        $(Op::$second => kernel!(|a, b, c| on_words::$second(on_words::$first(a, b), c)),)*
                        _ => unreachable!("{second:?} does not come second"),
                    }
                };
            }
            fusible!(kernels)
        }
        Action::Mix => kernel!(|from, to, share| from + (to - from) * share),
        Action::Select => kernel!(|condition, accept, reject| if condition.to_bits() != 0 { accept } else { reject }),
        Action::Load(_) => |out, _, cell, _| *out = *cell,
        _ => return None,
    })
}
