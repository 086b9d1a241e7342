//! A stretch of a material's clock, as frames that loop with no seam.

use std::ops::Range;

use image::RgbaImage;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::scene::Scene;
use crate::preview::{self, Painter};

/// A GIF counts its delays in hundredths of a second, which this divides.
pub const FPS: u16 = 25;
/// The share of the loop, at its end, that fades into the moments before its start. And the most seconds that takes.
const FADE: f64 = 0.4;
const LONGEST_FADE: f64 = 3.0;
/// A step from frame to frame that is this many times the median is still an ordinary one.
const ORDINARY: f64 = 1.15;
/// Steps are measured on this many pixels, and the median on this many steps.
const GLANCE: f32 = 8192.0;
const STEPS: u32 = 100;
/// Pixels that stay in the cache between drawing and packing.
const BAND: u32 = 1 << 17;

#[derive(Clone, Copy)]
pub struct Film<'a> {
    pub scene: &'a Scene,
    pub seconds: f64,
    pub count: u32,
    painters: &'a [Painter],
    seed: f32,
    time: f64,
    /// The frames from `time` to the one that it opens on.
    opening: u32,
}

impl<'a> Film<'a> {
    pub fn new(scene: &'a Scene, painters: &'a [Painter], seed: f32, time: f64, seconds: f64) -> Self {
        let count = (seconds * f64::from(FPS)).round().max(1.0);
        Self { scene, painters, seed, time, seconds: count / f64::from(FPS), count: count as u32, opening: 0 }
    }

    /// As long, with a share of the frames.
    pub fn thinned(self, share: f64) -> Self {
        Self { count: (f64::from(self.count) * share).ceil() as u32, ..self }
    }

    /// It opens after the first ordinary step, so that the seam never lies in a quick event such as a glint.
    pub fn opened_calmly(self) -> Self {
        if self.count < 3 {
            return self;
        }
        let [width, height] = self.scene.chip.map(|side| side as f32);
        let shrink = (width * height * self.painters.len() as f32 / GLANCE).sqrt().max(1.0);
        let size = [width, height].map(|side| (side / shrink).ceil() as u32);
        let step_to = |index: u32| -> u64 {
            let [before, after] = [index + self.count - 1, index].map(|index| self.at_size(size, 0..size[1], index));
            let bytes = before.iter().zip(&after).flat_map(|(before, after)| before.iter().zip(after.iter()));
            bytes.map(|(before, after)| u64::from(before.abs_diff(*after))).sum()
        };
        let measured = self.count.min(STEPS);
        let mut steps: Vec<u64> = (0..measured).into_par_iter().map(|at| step_to(at * self.count / measured)).collect();
        let median = *steps.select_nth_unstable((measured as usize - 1) / 2).1;
        let opening = (0..self.count).find(|index| step_to(*index) as f64 <= ORDINARY * median as f64);
        Self { opening: opening.unwrap_or(0), ..self }
    }

    /// One for each preset.
    pub fn pictures(&self, index: u32) -> Vec<RgbaImage> {
        self.at_size(self.scene.chip, 0..self.scene.chip[1], index)
    }

    pub fn frame(&self, index: u32) -> RgbaImage {
        self.scene.whole(self.pictures(index))
    }

    /// Parts of the first frame from the top down, each drawn when it is asked for. Only a material alone has more than one.
    pub fn bands(&self) -> impl Iterator<Item = RgbaImage> + Send {
        let size @ [width, height] = self.scene.chip;
        let rows = if self.scene.moving().is_none() { (BAND / width).next_multiple_of(16).max(16) } else { height };
        let band = move |lowest: u32| self.scene.whole(self.at_size(size, lowest..height.min(lowest + rows), 0));
        (0..height).step_by(rows as usize).rev().map(band)
    }

    fn at_size(&self, size: [u32; 2], rows: Range<u32>, index: u32) -> Vec<RgbaImage> {
        let elapsed = self.seconds * f64::from((index + self.opening) % self.count) / f64::from(self.count);
        let fading = 1.0 - (self.seconds - elapsed) / (FADE * self.seconds).min(LONGEST_FADE);
        let draw = |painter: &Painter| {
            let at = |elapsed: f64| painter.picture(size, rows.clone(), self.seed, self.time + elapsed);
            let eased = (fading * fading * (3.0 - 2.0 * fading)) as f32;
            if fading > 0.0 { preview::faded(at(elapsed), &at(elapsed - self.seconds), eased) } else { at(elapsed) }
        };
        self.painters.par_iter().map(draw).collect()
    }

    /// It shows only on a terminal.
    pub fn progress(&self) -> ProgressBar {
        let bar = if self.count > 1 { ProgressBar::new(self.count.into()) } else { ProgressBar::hidden() };
        bar.with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left").expect("it is valid"))
    }

    /// Encoding a frame costs more than drawing it, so frames go side by side.
    pub fn each<T: Send>(&self, encode: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let progress = self.progress();
        (0..self.count).into_par_iter().map(&encode).inspect(|_| progress.inc(1)).collect()
    }
}
