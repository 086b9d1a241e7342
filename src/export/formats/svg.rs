//! An SVG whose CSS steps a strip of frames past the chip. All else in it is outlines, and sharp at any size.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;
use minijinja::context;
use rayon::prelude::*;

use super::{Encoded, Film, lossy, straight};

/// Rows that repeat a frame's edge, so that neither scaling nor the codec smears the next frame into it.
const MARGIN: u32 = 4;
/// The most rows of one picture in the strip. Several are encoded side by side.
const ROWS: u32 = 2048;

pub(super) fn encode(film: Film<'_>) -> Encoded {
    let pitch = film.scene.window[1][1] + 2 * MARGIN;
    let in_base64 = |indices: &[u32], quality| reel(&film, indices, quality).map_or(0, |bytes| bytes.len() * 4 / 3);
    let (film, quality) = lossy::graded(film, |indices, quality| {
        indices.par_chunks((ROWS / pitch).max(1) as usize).map(|some| in_base64(some, quality)).sum()
    });
    let (indices, progress): (Vec<u32>, _) = ((0..film.count).collect(), film.progress());
    let reels = indices.par_chunks((ROWS / pitch).max(1) as usize).map(|some| {
        let data = reel(&film, some, quality).map(|bytes| BASE64_STANDARD.encode(bytes));
        progress.inc(some.len() as u64);
        data.map(|data| context! { data, top => some[0] * pitch, height => some.len() as u32 * pitch })
    });
    let reels = reels.collect::<Result<Vec<_>, _>>()?;
    let strip = context! { reels, pitch, margin => MARGIN, count => film.count, seconds => film.seconds };
    Ok(film.scene.svg(context! { under => true, strip, over => true }).into_bytes())
}

/// Frames, one under the other.
fn reel(film: &Film<'_>, indices: &[u32], quality: f32) -> Encoded {
    let [width, height] = film.scene.window[1];
    let frames: Vec<_> = indices.iter().map(|index| film.scene.materials(film.pictures(*index))).collect();
    let pitch = height + 2 * MARGIN;
    let pixel = |x: u32, y: u32| frames[(y / pitch) as usize][(x, (y % pitch).saturating_sub(MARGIN).min(height - 1))];
    lossy::still(&straight(RgbaImage::from_fn(width, pitch * frames.len() as u32, pixel)), quality)
}
