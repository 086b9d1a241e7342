//! PNG and APNG, which lose nothing.

use std::io::Write;

use image::RgbaImage;
use png::{ColorType, Compression, Encoder};

use super::{Encoded, Film, cropped, straight};
use crate::export::film::FPS;
use crate::export::scene::Scene;

/// Up to this many pixels a frame, packing them tightly takes no time that one would notice.
const SMALL: u32 = 1 << 16;
const CHUNK: usize = 1 << 16;

pub(super) fn still(film: Film<'_>) -> Encoded {
    let [width, height] = film.scene.size.map(|side| side as usize);
    // Room that is never touched costs nothing, and growing would copy.
    let mut bytes = Vec::with_capacity(2 * width * height);
    let mut bands = film.bands().map(|band| bytes_of(band, film.scene.is_translucent));
    let mut file = encoder(film.scene, &mut bytes).write_header()?;
    let (mut writer, mut next) = (file.stream_writer_with_size(CHUNK)?, bands.next());
    // Packing takes one core, and the others draw on meanwhile.
    while let Some(band) = next.take() {
        let written;
        (written, next) = rayon::join(|| writer.write_all(&band), || bands.next());
        written?;
    }
    writer.finish()?;
    file.finish()?;
    Ok(bytes)
}

pub(super) fn animated(film: Film<'_>) -> Encoded {
    let (scene, progress, mut bytes) = (film.scene, film.progress(), Vec::new());
    let mut encoder = encoder(scene, &mut bytes);
    encoder.set_animated(film.count, 0)?;
    encoder.set_frame_delay(1, FPS)?;
    let mut file = encoder.write_header()?;
    file.write_image_data(&bytes_of(film.frame(0), scene.is_translucent))?;
    let [[left, top], [width, height]] = scene.window;
    for index in 1..film.count {
        file.set_frame_dimension(width, height)?;
        file.set_frame_position(left, top)?;
        file.write_image_data(&bytes_of(cropped(&film.frame(index), scene.window), scene.is_translucent))?;
        progress.inc(1);
    }
    file.finish()?;
    Ok(bytes)
}

fn encoder<'a>(scene: &Scene, bytes: &'a mut Vec<u8>) -> Encoder<'static, &'a mut Vec<u8>> {
    let mut encoder = Encoder::new(bytes, scene.size[0], scene.size[1]);
    let [width, height] = scene.window[1];
    encoder.set_color(if scene.is_translucent { ColorType::Rgba } else { ColorType::Rgb });
    encoder.set_compression(if width * height > SMALL { Compression::Fastest } else { Compression::Balanced });
    encoder
}

fn bytes_of(band: RgbaImage, has_alpha: bool) -> Vec<u8> {
    match has_alpha {
        true => straight(band).into_raw(),
        false => band.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>().into_flattened(),
    }
}
