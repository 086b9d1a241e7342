//! Finds a regular pattern that is too fine, as a peak in the picture's spectrum.

use std::f32::consts::TAU;

use badge_presets::Frame;
use microfft::Complex32;
use microfft::complex::cfft_256;

use super::measure::Plane;
use crate::preview::Painter;

/// Samples a side. Four and a half a pixel catch patterns that the pixel grid would alias to coarse ones.
const SIDE: usize = 256;
const PIXELS: u32 = 56;
/// A little under 4, for the width of one bin.
const FINE: f32 = 3.75;
/// In levels of 255.
const VISIBLE: f32 = 1.5;

/// Its period in device pixels.
pub fn fine_period(painter: &Painter) -> Option<f32> {
    let amplitudes = amplitudes(&Plane::grey(
        &painter.sample(Frame { size: [PIXELS; 2], seed: 0.3, time: 2.0, pointer: None }, [SIDE as u32; 2]),
    ));
    let signed = |bin: usize| if bin < SIDE / 2 { bin as f32 } else { bin as f32 - SIDE as f32 };
    let frequency = |index: usize| [signed(index % SIDE), signed(index / SIDE)];
    let period = |index: usize| PIXELS as f32 / frequency(index)[0].hypot(frequency(index)[1]);
    let fine: Vec<usize> = (0..amplitudes.len()).filter(|&index| period(index) < FINE).collect();
    let peak = *fine.iter().max_by(|&&a, &&b| amplitudes[a].total_cmp(&amplitudes[b]))?;
    let floor = fine.iter().map(|&index| amplitudes[index]).sum::<f32>() / fine.len() as f32;
    // The sharp edges of a coarse pattern reach up here too, but always with something stronger below them.
    let is_overtone = (0..amplitudes.len())
        .any(|index| (FINE..3.0 * FINE).contains(&period(index)) && amplitudes[index] > amplitudes[peak]);
    (amplitudes[peak] > VISIBLE.max(8.0 * floor) && !is_overtone).then(|| period(peak))
}

fn amplitudes(plane: &Plane) -> Vec<f32> {
    let mean = plane.values.iter().sum::<f32>() / plane.values.len() as f32;
    let window: [f32; SIDE] = std::array::from_fn(|at| 1.0 - (TAU * at as f32 / SIDE as f32).cos());
    let transform =
        |value: &dyn Fn(usize) -> Complex32| *cfft_256(&mut std::array::from_fn(|at| value(at) * window[at]));
    let rows: Vec<_> = plane.values.chunks(SIDE).map(|row| transform(&|x| (row[x] - mean).into())).collect();
    let columns = (0..SIDE).flat_map(|x| transform(&|y| rows[y][x]));
    columns.map(|bin| 2.0 * bin.norm_sqr().sqrt() / (SIDE * SIDE) as f32).collect()
}
