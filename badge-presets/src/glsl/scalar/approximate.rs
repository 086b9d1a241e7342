//! Sines, logarithms and the like as short series with no branch.
//!
//! The C library's cannot use vector instructions, and differ between machines, as generated files then would.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, LOG2_E, PI, SQRT_2};

/// A polynomial, from its lowest coefficient. As a macro it stays quick where nothing is optimised, as in a proc-macro.
macro_rules! series {
    ($x:ident; $last:expr) => { $last };
    ($x:ident; $first:expr, $($rest:expr),+) => { $first + $x * series!($x; $($rest),+) };
}

#[inline(always)]
fn pick(condition: bool, accept: f32, reject: f32) -> f32 {
    if condition { accept } else { reject }
}

/// `sin(x + half_turns * π)`.
#[inline(always)]
pub fn sine(x: f32, half_turns: f64) -> f32 {
    // Adding this rounds to a whole number, which is then in the lowest bits.
    const WHOLE: f64 = (3_u64 << 51) as f64;
    let turns = x as f64 * std::f64::consts::FRAC_1_PI + half_turns;
    let nearest = turns + WHOLE;
    let rest = (turns - (nearest - WHOLE)) as f32;
    // Past 2^51 the rounding fails, and any angle will do.
    let r = pick(rest.abs() > 0.5, 0.0, rest) * PI;
    let square = r * r;
    let sine = r * series!(square; 1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0);
    // So that `1.0 - sine * sine` is never negative.
    let sine = pick(sine.abs() > 1.0, 1_f32.copysign(sine), sine);
    f32::from_bits(sine.to_bits() ^ ((nearest.to_bits() as u32) << 31))
}

#[inline(always)]
pub fn exp2(x: f32) -> f32 {
    const WHOLE: f32 = (3 << 22) as f32;
    // Results too small for a float's full precision are slow to compute with, and GPUs make them 0 too.
    let x = pick(x < -125.0, -127.0, pick(x > 128.0, 128.0, x));
    let nearest = x + WHOLE;
    let r = (x - (nearest - WHOLE)) * LN_2;
    let scale = f32::from_bits(nearest.to_bits().wrapping_add(127) << 23);
    scale * series!(r; 1.0, 1.0, 1.0 / 2.0, 1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0, 1.0 / 5040.0)
}

#[inline(always)]
pub fn log2(x: f32) -> f32 {
    let exponent = (x.to_bits().wrapping_sub((0.5 * SQRT_2).to_bits()) as i32) >> 23;
    let near_one = f32::from_bits(x.to_bits().wrapping_sub((exponent << 23) as u32));
    let s = (near_one - 1.0) / (near_one + 1.0);
    let square = s * s;
    let log = exponent as f32 + 2.0 * LOG2_E * s * series!(square; 1.0, 1.0 / 3.0, 1.0 / 5.0, 1.0 / 7.0, 1.0 / 9.0);
    pick(x > 0.0, pick(x < f32::INFINITY, log, x), pick(x == 0.0, f32::NEG_INFINITY, f32::NAN))
}

#[inline(always)]
pub fn atan2(y: f32, x: f32) -> f32 {
    let is_steep = y.abs() > x.abs();
    let slope = pick(y == 0.0, 0.0, pick(is_steep, x, y).abs() / pick(is_steep, y, x).abs());
    let is_wide = slope > SQRT_2 - 1.0;
    let t = pick(is_wide, (slope - 1.0) / (slope + 1.0), slope);
    let square = t * t;
    let small = t * series!(square; 1.0, -1.0 / 3.0, 0.2, -1.0 / 7.0, 1.0 / 9.0, -1.0 / 11.0, 1.0 / 13.0, -1.0 / 15.0);
    let octant = small + pick(is_wide, FRAC_PI_4, 0.0);
    let quadrant = pick(is_steep, FRAC_PI_2 - octant, octant);
    pick(x < 0.0, PI - quadrant, quadrant).copysign(y)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn close(ours: f32, exact: f64) -> bool {
        (f64::from(ours) - exact).abs() <= 4e-7 * exact.abs().max(1.0)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn each_is_within_a_few_bits_of_the_truth(unit in -1_f32..1.0, other in -2_f32..2.0, power in -20..20) {
            let x = unit * 2_f32.powi(power);
            let exact = f64::from(x);
            prop_assert!(close(sine(x, 0.0), exact.sin()) && close(sine(x, 0.5), exact.cos()));
            prop_assert!(close(exp2(unit * 120.0) / (unit * 120.0).exp2(), 1.0));
            prop_assert!(close(log2(x.abs()), exact.abs().log2()));
            prop_assert!(close(atan2(x, other), exact.atan2(other.into())));
        }
    }

    #[test]
    fn what_is_not_finite_stays_so() {
        for result in [sine(f32::INFINITY, 0.0), sine(f32::NAN, 0.5), exp2(f32::NAN), log2(-1.0), atan2(1.0, f32::NAN)]
        {
            assert!(result.is_nan());
        }
        assert_eq!([exp2(200.0), exp2(f32::NEG_INFINITY), log2(0.0)], [f32::INFINITY, 0.0, f32::NEG_INFINITY]);
        assert_eq!([exp2(3.0), log2(8.0), atan2(0.0, 0.0), sine(0.0, 0.0)], [8.0, 3.0, 0.0, 0.0]);
        assert!(sine(3e38, 0.0).abs() <= 1.0);
    }
}
