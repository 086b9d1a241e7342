//! Searches a material for its brightest colour: points are scattered over places, seeds and times, and the best climb.

use std::sync::OnceLock;

use super::shadow::WordShadow;
use super::{Canvas, Points};
use crate::evaluator::LANES;
use crate::spec::options::Color;

/// Rounds of scattering: few where the light is spread out, and many where it may be small and brief.
const FEW: usize = 4;
const MANY: usize = 32;
/// Operations a lane that the scattering may take in all, so that a heavy shader gets fewer rounds.
const BUDGET: u64 = 400_000;
const CLIMBERS: usize = 16;
/// How far the climbers look in each round, as a share of the first.
const REACHES: [f32; 3] = [1.0, 0.4, 0.15];
/// In pixels, pixels, seeds and seconds.
const FIRST_REACH: [f32; 4] = [14.0, 10.0, 0.0, 0.8];
const SECONDS: f32 = 64.0;

#[derive(Clone, Copy, Default)]
struct Climber {
    point: [f32; 4],
    color: Color,
    brightness: f32,
}

pub(super) fn shadow(canvas: &mut Canvas<'_>, work: u64, has_rare_light: bool) -> WordShadow {
    let rounds = ((BUDGET / work.max(1)) as usize).clamp(1, if has_rare_light { MANY } else { FEW });
    let mut climbers = [Climber::default(); CLIMBERS];
    let (mut shadow, mut brightest) = (WordShadow::of_strength(0.0), 0.0);
    for round in 0..rounds + REACHES.len() {
        let points = match round.checked_sub(rounds) {
            None => *scattered(round),
            Some(climb) => near(&climbers, REACHES[climb]),
        };
        // Each climber keeps to lanes of its own, so that they do not all end up on one hill.
        for (lane, color @ Color([r, g, b])) in canvas.colors(&points).into_iter().enumerate() {
            // It is near enough to luminance to rank by.
            let brightness = 0.2126 * r * r + 0.7152 * g * g + 0.0722 * b * b;
            if brightness >= climbers[lane % CLIMBERS].brightness {
                climbers[lane % CLIMBERS] =
                    Climber { point: points.each_ref().map(|axis| axis[lane]), color, brightness };
            }
        }
        let best = climbers.iter().max_by(|a, b| a.brightness.total_cmp(&b.brightness)).expect("there are climbers");
        if std::mem::replace(&mut brightest, best.brightness) < best.brightness {
            shadow = shadow.or_heavier_over(best.color);
        }
        if shadow == WordShadow::of_strength(1.0) {
            break;
        }
    }
    shadow
}

/// A number in 0..1. Steps of the roots of four primes never fall into step with one another, and so leave no gaps.
fn evenly(axis: usize, index: usize) -> f32 {
    const ROOTS: [u32; 4] = [0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a];
    (ROOTS[axis].wrapping_mul(index as u32).wrapping_add(1 << 31) >> 8) as f32 / (1 << 24) as f32
}

/// More often in the middle, where the word is.
fn scattered(round: usize) -> &'static Points {
    static ROUNDS: [OnceLock<Points>; MANY] = [const { OnceLock::new() }; MANY];
    let at = |axis: usize, share: f32| match super::CHIP.size.get(axis) {
        Some(side) => *side as f32 * (0.5 + (share - 0.5) * (0.3 + 2.8 * (share - 0.5) * (share - 0.5))),
        None => share * [1.0, SECONDS][axis - 2],
    };
    let lanes = |axis: usize| std::array::from_fn(|lane| at(axis, evenly(axis, round * LANES + lane)));
    ROUNDS[round].get_or_init(|| std::array::from_fn(lanes))
}

fn near(climbers: &[Climber; CLIMBERS], reach: f32) -> Points {
    std::array::from_fn(|axis| {
        let step = |lane: usize| (2.0 * evenly(axis, lane) - 1.0) * reach * FIRST_REACH[axis];
        std::array::from_fn(|lane| (climbers[lane % CLIMBERS].point[axis] + step(lane)).max(0.0))
    })
}
