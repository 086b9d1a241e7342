//! Frames to the bytes of a PNG, an APNG or a GIF.

use std::error::Error;
use std::path::Path;

use image::RgbaImage;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Apng,
    Gif,
}

/// A GIF counts its delays in hundredths of a second, which this divides.
pub const FPS: u16 = 25;

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "png" => Some(Self::Png),
            "apng" => Some(Self::Apng),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    /// `draw` gives a premultiplied frame. Unless `is_translucent`, and always in a GIF, it lies on black.
    pub fn encode(
        self,
        [width, height]: [u16; 2],
        count: u32,
        is_translucent: bool,
        draw: impl Fn(u32) -> RgbaImage + Sync,
    ) -> Result<Vec<u8>, Box<dyn Error>> {
        // It shows only on a terminal.
        let progress = if count > 1 { ProgressBar::new(count.into()) } else { ProgressBar::hidden() };
        progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} frames")?);
        let mut bytes = Vec::new();
        if self == Self::Gif {
            let mut encoder = gif::Encoder::new(&mut bytes, width, height, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            // Choosing a frame's colours costs more than drawing it, so frames go side by side.
            let frames = (0..count).into_par_iter().map(|index| {
                let mut frame = gif::Frame {
                    delay: 100 / FPS,
                    ..gif::Frame::from_rgb_speed(width, height, &on_black(&draw(index)), 10)
                };
                frame.make_lzw_pre_encoded();
                progress.inc(1);
                frame
            });
            for frame in frames.collect::<Vec<_>>() {
                encoder.write_lzw_pre_encoded_frame(&frame)?;
            }
        } else {
            let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
            encoder.set_color(if is_translucent { png::ColorType::Rgba } else { png::ColorType::Rgb });
            encoder.set_compression(png::Compression::Fast);
            if self == Self::Apng {
                encoder.set_animated(count, 0)?;
                encoder.set_frame_delay(1, FPS)?;
            }
            let mut writer = encoder.write_header()?;
            for index in 0..count {
                writer.write_image_data(&if is_translucent {
                    straight(&draw(index))
                } else {
                    on_black(&draw(index))
                })?;
                progress.inc(1);
            }
            writer.finish()?;
        }
        progress.finish_and_clear();
        Ok(bytes)
    }
}

fn on_black(frame: &RgbaImage) -> Vec<u8> {
    frame.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>().into_flattened()
}

fn straight(frame: &RgbaImage) -> Vec<u8> {
    let divided = |&[r, g, b, alpha]: &[u8; 4]| {
        let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) * 255.0 / f32::from(alpha)).round() as u8);
        [r, g, b, alpha]
    };
    frame.as_chunks().0.iter().map(divided).collect::<Vec<_>>().into_flattened()
}
