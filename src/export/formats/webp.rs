//! Animated WebP: a first frame that loses nothing of the pill and its text, and then only the chips.
//!
//! The container is written here, so that frames are encoded side by side and the first is made as [`opening`] says.
//! See https://developers.google.com/speed/webp/docs/riff_container.

use image::RgbaImage;
use rayon::prelude::*;

use super::{Encoded, Film, cropped, lossy, straight};
use crate::export::scene::Scene;

const HAS_ALPHA: u8 = 0x10;
const IS_ANIMATED: u8 = 0x02;
const REPLACES: u8 = 0x02;
/// `RIFF`, a length and `WEBP`. And the chunk `VP8X`, which a picture with alpha has next.
const HEADER: usize = 12;
const EXTENDED_HEADER: usize = 30;

pub(super) fn encode(film: Film<'_>) -> Encoded {
    let scene = film.scene;
    let weigh =
        |index: &u32, quality| lossy::still(&moving_part(&film, *index), quality).map_or(0, |bytes| bytes.len());
    let (film, quality) = lossy::graded(film, |indices, quality| indices.par_iter().map(|at| weigh(at, quality)).sum());
    let frames = film.each(|index| -> Encoded {
        let part = lossy::still(&moving_part(&film, index), quality)?;
        Ok(match scene.moving() {
            Some(_) if index == 0 => frame(&film, index, [[0; 2], scene.size], REPLACES, &opening(&film, &part)?),
            Some(_) => frame(&film, index, window(scene), 0, &part),
            None => frame(&film, index, window(scene), REPLACES, &part),
        })
    });
    let flags = IS_ANIMATED | if scene.is_translucent || scene.moving().is_some() { HAS_ALPHA } else { 0 };
    let canvas = chunk(b"VP8X", &[&[flags, 0, 0, 0], &numbers(&scene.size.map(|side| side - 1))]);
    let clear_and_endless = chunk(b"ANIM", &[&[0; 6]]);
    let frames = frames.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    Ok(chunk(b"RIFF", &[b"WEBP", &canvas, &clear_and_endless, &frames]))
}

/// A frame can only start at an even pixel.
fn window(scene: &Scene) -> [[u32; 2]; 2] {
    let [corner, size] = scene.window;
    [corner.map(|at| at & !1), [0, 1].map(|axis| size[axis] + corner[axis] % 2)]
}

/// Clear where nothing moves.
fn moving_part(film: &Film<'_>, index: u32) -> RgbaImage {
    let mut whole = straight(film.frame(index));
    let shares = film.scene.moving().into_iter().flat_map(|mask| mask.iter());
    whole.pixels_mut().zip(shares).filter(|(_, share)| **share == 0).for_each(|(pixel, _)| pixel[3] = 0);
    cropped(&whole, window(film.scene))
}

/// Its chips have lost as much as those of every other frame, or they would flash once a loop.
fn opening(film: &Film<'_>, part: &[u8]) -> Encoded {
    let decoded = webp::Decoder::new(part).decode().ok_or("cannot read a WebP back")?;
    let (mut whole, [[left, top], [width, _]]) = (straight(film.frame(0)), window(film.scene));
    let pixels = decoded.chunks(decoded.layout().bytes_per_pixel().into()).zip(0..);
    for (pixel, at) in pixels.filter(|(pixel, _)| pixel.get(3) != Some(&0)) {
        whole[(left + at % width, top + at / width)].0[..3].copy_from_slice(&pixel[..3]);
    }
    Ok(webp::Encoder::from_rgba(&whole, whole.width(), whole.height()).encode_lossless().to_vec())
}

/// `still` is a whole file.
fn frame(
    film: &Film<'_>,
    index: u32,
    [[left, top], [width, height]]: [[u32; 2]; 2],
    flags: u8,
    still: &[u8],
) -> Vec<u8> {
    let start = |index: u32| (1000.0 * film.seconds * f64::from(index) / f64::from(film.count)).round() as u32;
    let header = numbers(&[left / 2, top / 2, width - 1, height - 1, start(index + 1) - start(index)]);
    let picture = &still[if still[HEADER..].starts_with(b"VP8X") { EXTENDED_HEADER } else { HEADER }..];
    chunk(b"ANMF", &[&header, &[flags], picture])
}

fn numbers(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes().into_iter().take(3)).collect()
}

/// The parts must come to an even length.
fn chunk(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [name.as_slice(), &(content.len() as u32).to_le_bytes(), &content].concat()
}
