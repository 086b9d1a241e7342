//! How light and how dark a material gets behind its word: a glance at many frames, then a close look at the extremes.

use super::canvas::{Canvas, Points};
use super::effort::HEAVY;
use crate::evaluator::LANES;
use crate::spec::options::Color;

/// The part of a chip that a short word covers, as shares of its width and height round the middle.
pub const WORD_AREA: [f32; 2] = [0.56, 0.44];
/// Points in a frame.
const GLANCE: usize = 8;
const CLOSE: usize = 64;
/// Frames to glance at: more for a hook, whose light may be brief.
const FEW: usize = 128;
const MANY: usize = 384;
const FINALISTS: usize = 4;
/// Operations that the glances may take in all, so that a heavy shader gets fewer.
const BUDGET: u64 = 50_000_000;
/// Lines count as a ground of up to this much beyond the middle grey.
const LINES: f32 = 0.14;
const MIDDLE: f32 = 0.5;
const SECONDS: f32 = 64.0;

#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub mean: Color,
    /// The lightness of the lightest frame, and of the darkest. Above 1, it still tells how a darker palette would fare.
    pub lightest: f32,
    pub darkest: f32,
}

impl Survey {
    pub fn of(canvas: &mut Canvas<'_>, work: u64, has_hooks: bool) -> Self {
        let affordable = (BUDGET / work.max(1)) as usize / GLANCE;
        let count = affordable.clamp(FINALISTS, if has_hooks { MANY } else { FEW }).next_multiple_of(LANES / GLANCE);
        let mut frames: Vec<usize> = (0..count).collect();
        let colors = sample(canvas, &frames, GLANCE);
        let ranks: Vec<f32> = colors.chunks(GLANCE).map(|frame| frame.iter().map(rank).sum()).collect();
        frames.sort_by(|a, b| ranks[*a].total_cmp(&ranks[*b]));
        let each = if work > HEAVY { 1 } else { FINALISTS };
        let close = sample(canvas, &[&frames[..each], &frames[count - each..]].concat(), CLOSE);
        let (lightest, darkest) = (extreme(&close[each * CLOSE..], 1.0), extreme(&close[..each * CLOSE], -1.0));
        Self { mean: Color::mean(colors.into_iter().map(Color::shown)), lightest, darkest }
    }

    /// With the extremes of both.
    pub fn widened(self, other: Self) -> Self {
        Self { lightest: self.lightest.max(other.lightest), darkest: self.darkest.min(other.darkest), ..self }
    }
}

/// The greatest lightness, or with a negative `sign` the least, that a frame is likely to have.
fn extreme(finalists: &[Color], sign: f32) -> f32 {
    let mut finalists: Vec<(f32, Color)> = finalists.iter().map(|color| (sign * rank(color), *color)).collect();
    let signed = |color @ Color([r, g, b]): Color| match sign > 0.0 {
        true => color.lightness() * r.min(g).min(b).max(1.0),
        // A pure colour gains less from a light shadow than its lightness promises. This sum promises no more.
        false => -Color::weighted(color.0),
    };
    let at_share = |colors: &mut [(f32, Color)], share: f32| {
        let index = (share * (colors.len() - 1) as f32) as usize;
        signed(colors.select_nth_unstable_by(index, |a, b| a.0.total_cmp(&b.0)).1.1)
    };
    // A frame's lightness is a little beyond its median, so a star spoils no word.
    let frames = finalists.chunks_mut(CLOSE).map(|frame| at_share(frame, 0.575));
    let (least, most) = frames.fold((f32::MAX, f32::MIN), |(least, most), own| (least.min(own), most.max(own)));
    // The further the finalists lie apart, the further some frame that was not sampled lies beyond them.
    let likely = (most + (most - least) / 3.0).min(at_share(&mut finalists, 1.0));
    // Lines that cross the glyphs leave the median alone, and still blur the word.
    sign * likely.max(at_share(&mut finalists, 0.9).min(sign * MIDDLE + LINES))
}

/// Near enough to lightness to sort by.
fn rank(Color([r, g, b]): &Color) -> f32 {
    Color::weighted([r * r, g * g, b * b]).sqrt()
}

/// A number in 0..1. Steps of the roots of primes never fall into step with one another, and so leave no gaps.
pub(super) fn evenly(axis: usize, index: usize) -> f32 {
    const ROOTS: [u32; 4] = [0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a];
    (ROOTS[axis].wrapping_mul(index as u32) >> 8) as f32 / (1 << 24) as f32
}

/// `each` points of each numbered frame.
fn sample(canvas: &mut Canvas<'_>, frames: &[usize], each: usize) -> Vec<Color> {
    let place = |axis: usize, share: f32| canvas.size[axis] as f32 * (0.5 + WORD_AREA[axis] * (share - 0.5));
    let across = std::array::from_fn(|lane| place(0, ((lane % each) as f32 + 0.5) / each as f32));
    let up = std::array::from_fn(|lane| place(1, evenly(0, lane)));
    let mut colors = Vec::with_capacity(frames.len() * each);
    for round in frames.chunks(LANES / each) {
        let mut points: Points = [across, up, [0.0; LANES], [0.0; LANES]];
        for (index, frame) in round.iter().enumerate() {
            points[2][index * each..][..each].fill(evenly(1, *frame));
            points[3][index * each..][..each].fill(evenly(2, *frame) * SECONDS);
        }
        colors.extend(canvas.colors(&points));
    }
    colors
}
