//! GIF. Each frame has colours of its own for what moves, and the same greys for the pill and its text.

use color_quant::NeuQuant;
use image::Rgba;

use super::{Encoded, Film, cropped};
use crate::export::film::FPS;

const COLORS: u8 = 223;
const GREYS: u8 = 32;
const CLEAR: u8 = COLORS + GREYS;
/// The colours are learnt from about this many pixels.
const SAMPLES: usize = 4096;

pub(super) fn encode(film: Film<'_>) -> Encoded {
    let ([width, height], mut bytes) = (film.scene.size, Vec::new());
    let mut encoder = gif::Encoder::new(&mut bytes, width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for frame in film.each(|index| frame(&film, index)) {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    drop(encoder);
    Ok(bytes)
}

/// A pixel is either clear or opaque, so a translucent material alone lies on black.
fn frame(film: &Film<'_>, index: u32) -> gif::Frame<'static> {
    let (scene, whole) = (film.scene, film.frame(index));
    let moves = |x: u32, y: u32| scene.moving().is_none_or(|mask| mask[(x, y)][0] > 0);
    let opaque = |&Rgba([r, g, b, _]): &Rgba<u8>| [r, g, b, 255];
    let moving: Vec<_> =
        whole.enumerate_pixels().filter(|(x, y, _)| moves(*x, *y)).map(|(.., own)| opaque(own)).collect();
    let colors = NeuQuant::new((moving.len() / SAMPLES).clamp(1, 30) as i32, COLORS.into(), moving.as_flattened());

    let area @ [[left, top], [width, height]] = if index == 0 { [[0; 2], scene.size] } else { scene.window };
    let step = 255.0 / f32::from(GREYS - 1);
    let entry = |(x, y, pixel): (u32, u32, &Rgba<u8>)| match pixel.0 {
        _ if moves(left + x, top + y) => colors.index_of(&opaque(pixel)) as u8,
        [grey, .., alpha @ 128..=255] if index == 0 => {
            COLORS + ((f32::from(grey) / f32::from(alpha)).min(1.0) * 255.0 / step).round() as u8
        }
        _ => CLEAR,
    };
    let entries: Vec<u8> = cropped(&whole, area).enumerate_pixels().map(entry).collect();
    let greys = (0..=GREYS).flat_map(|index| [(f32::from(index) * step).round() as u8; 3]);
    let palette: Vec<u8> = colors.color_map_rgb().into_iter().chain(greys).collect();
    let mut frame = gif::Frame {
        delay: 100 / FPS,
        left: left as u16,
        top: top as u16,
        ..gif::Frame::from_palette_pixels(width as u16, height as u16, entries, palette, Some(CLEAR))
    };
    frame.make_lzw_pre_encoded();
    frame
}
