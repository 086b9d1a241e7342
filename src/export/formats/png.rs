//! PNG and APNG, which lose nothing.

use png::{ColorType, Compression};

use super::{Encoded, Film, cropped, straight};
use crate::export::film::FPS;

/// Up to this many pixels a frame, packing them tightly takes no time that one would notice.
const SMALL: u32 = 1 << 16;

pub(super) fn encode(film: Film<'_>, is_animated: bool) -> Encoded {
    let (scene, progress, mut bytes) = (film.scene, film.progress(), Vec::new());
    let [[left, top], [width, height]] = scene.window;
    let mut encoder = png::Encoder::new(&mut bytes, scene.size[0], scene.size[1]);
    encoder.set_color(if scene.is_translucent { ColorType::Rgba } else { ColorType::Rgb });
    encoder.set_compression(if width * height > SMALL { Compression::Fast } else { Compression::Balanced });
    if is_animated {
        encoder.set_animated(film.count, 0)?;
        encoder.set_frame_delay(1, FPS)?;
    }
    let mut writer = encoder.write_header()?;
    for index in 0..film.count {
        let mut frame = film.frame(index);
        if index > 0 {
            writer.set_frame_dimension(width, height)?;
            writer.set_frame_position(left, top)?;
            frame = cropped(&frame, scene.window);
        }
        writer.write_image_data(&match scene.is_translucent {
            true => straight(frame).into_raw(),
            false => frame.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>().into_flattened(),
        })?;
        progress.inc(1);
    }
    writer.finish()?;
    Ok(bytes)
}
