//! Lossy WebP pictures, and the quality and frame rate at which a film of them keeps to its size.

use image::RgbaImage;
use rayon::prelude::*;

use super::{Encoded, Film};

/// Bytes a second for a badge at 2x. They leave room for what stands still within 100 and 250 kB for 4 s.
const SMOOTH: f64 = 21_000.0;
const GRAINY: f64 = 56_000.0;
/// Above this many bytes a pixel at [`FAIR`] quality, a material counts as grainy.
const GRAIN: f64 = 0.16;
const FAIR: f32 = 75.0;
/// The pixels of a chip that those bytes are for. A larger one gets more.
const CHIP: [f64; 2] = [400.0, 56.0];
/// A quality and a share of the frames, from best to smallest.
const GRADES: [(f32, f64); 14] = [
    (95.0, 1.0),
    (90.0, 1.0),
    (86.0, 1.0),
    (82.0, 1.0),
    (78.0, 1.0),
    (70.0, 1.0),
    (78.0, 0.8),
    (70.0, 0.8),
    (75.0, 0.6),
    (60.0, 0.6),
    (60.0, 0.48),
    (45.0, 0.48),
    (40.0, 0.4),
    (35.0, 0.32),
];
const SAMPLES: u32 = 8;

/// `picture` is not premultiplied.
pub(super) fn still(picture: &RgbaImage, quality: f32) -> Encoded {
    let mut config = webp::WebPConfig::new().map_err(|()| "libwebp has another version")?;
    // Without sharp YUV, the word's edges take the material's colour.
    (config.quality, config.use_sharp_yuv) = (quality, 1);
    let encoder = webp::Encoder::from_rgba(picture, picture.width(), picture.height());
    Ok(encoder.encode_advanced(&config).map_err(|error| format!("cannot encode a WebP: {error:?}"))?.to_vec())
}

/// The best grade that fits. `bytes` is what the frames of some indices take in all, at a quality.
pub(super) fn graded<'a>(film: Film<'a>, bytes: impl Fn(&[u32], f32) -> usize + Sync) -> (Film<'a>, f32) {
    let count = film.count.min(SAMPLES);
    let indices: Vec<u32> = (0..count).map(|at| at * film.count / count).collect();
    let pictures: Vec<RgbaImage> = indices.par_iter().flat_map(|index| film.pictures(*index)).collect();
    let on_black = |mut picture: RgbaImage| {
        picture.pixels_mut().for_each(|pixel| pixel[3] = 255);
        still(&picture, FAIR).map_or(0, |bytes| bytes.len())
    };
    let ([width, height], sampled) = (film.scene.chip.map(f64::from), pictures.len() as f64);
    let is_grainy = pictures.into_par_iter().map(on_black).sum::<usize>() as f64 > GRAIN * width * height * sampled;
    let chips = sampled / f64::from(count) * height / CHIP[1] * (width / CHIP[0]).max(height / CHIP[1]);
    let budget = if is_grainy { GRAINY } else { SMOOTH } * chips.max(0.35) * film.seconds;

    let fits = |&&(quality, share): &&(f32, f64)| {
        bytes(&indices, quality) as f64 / f64::from(count) * f64::from(film.thinned(share).count) <= budget
    };
    let &(quality, share) = GRADES.iter().find(fits).unwrap_or(&GRADES[GRADES.len() - 1]);
    (film.thinned(share).opened_calmly(), quality)
}
