//! A film as the bytes of a file.

mod gif;
mod lossy;
mod png;
mod svg;
mod webp;

use std::path::Path;

use image::RgbaImage;
use serde::Deserialize;

use super::film::Film;

type Encoded = Result<Vec<u8>, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Png,
    Svg,
    Webp,
    Gif,
    Apng,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok()
    }

    /// Over all frames. A browser holds all those of an SVG at once.
    pub(super) fn max_pixels(self) -> u64 {
        if self == Self::Svg { 1 << 27 } else { 1 << 29 }
    }

    pub(super) fn encode(self, film: Film<'_>) -> Encoded {
        match self {
            Self::Png => png::still(film),
            Self::Apng => png::animated(film.opened_calmly()),
            Self::Gif => gif::encode(film.opened_calmly()),
            Self::Webp => webp::encode(film),
            Self::Svg => svg::encode(film),
        }
    }
}

fn cropped(picture: &RgbaImage, [[left, top], [width, height]]: [[u32; 2]; 2]) -> RgbaImage {
    image::imageops::crop_imm(picture, left, top, width, height).to_image()
}

/// From premultiplied.
fn straight(mut picture: RgbaImage) -> RgbaImage {
    for image::Rgba([color @ .., alpha]) in picture.pixels_mut().filter(|pixel| pixel[3] < 255) {
        *color = color.map(|channel| (f32::from(channel) * 255.0 / f32::from(*alpha)).round() as u8);
    }
    picture
}
