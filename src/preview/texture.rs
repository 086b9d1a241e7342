//! A texture as the renderers set it up: a power of two in size, upright, premultiplied and mipmapped.

use std::path::Path;

use badge_presets::{LANES, Lanes, Textures};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::report::{Failure, Result};

const MAX_SIZE: u32 = 2048;
const ALPHA: usize = 3;

/// With no levels, it is transparent.
#[derive(Clone, Default)]
pub struct Texture {
    levels: Vec<RgbaImage>,
}

impl Texture {
    pub fn read(path: &Path) -> Result<Self> {
        let source = image::open(path).map_err(|error| {
            Failure::new(format!("cannot read {}: {error}", path.display()), "give a PNG, JPEG or GIF")
        })?;
        Ok(Self::of(source.to_rgba8()))
    }

    /// Opaque, with large forms.
    pub fn test_card() -> Self {
        Self::of(RgbaImage::from_fn(4, 4, |x, y| Rgba([85 * x as u8, 85 * y as u8, 255 * ((x + y) % 2) as u8, 255])))
    }

    fn of(source: RgbaImage) -> Self {
        let [width, height] = [source.width(), source.height()].map(|side| side.min(MAX_SIZE).next_power_of_two());
        let mut premultiplied = source;
        for Rgba([color @ .., alpha]) in premultiplied.pixels_mut() {
            *color = color.map(|channel| (f32::from(channel) * f32::from(*alpha) / 255.0).round() as u8);
        }
        let first = imageops::flip_vertical(&imageops::resize(&premultiplied, width, height, FilterType::Triangle));
        let halved = |level: &RgbaImage| {
            (level.len() > 4)
                .then(|| imageops::thumbnail(level, (level.width() / 2).max(1), (level.height() / 2).max(1)))
        };
        Self { levels: std::iter::successors(Some(first), halved).collect() }
    }

    /// `slopes` are how far the place moves from one pixel to the next, across and up. Without them, `bias` is the level.
    fn level(&self, slopes: Option<[[f32; 2]; 2]>, bias: f32) -> f32 {
        let first = &self.levels[0];
        let [across, up] = slopes.map_or([1.0; 2], |slopes| {
            slopes.map(|[u, v]| (u * first.width() as f32).hypot(v * first.height() as f32))
        });
        (across.max(up).log2() + bias).max(0.0).min((self.levels.len() - 1) as f32)
    }
}

/// One of a preset's textures.
pub struct Slot {
    pub texture: Texture,
    /// Past its edges. Otherwise it is clamped.
    pub(super) repeats: bool,
}

impl Slot {
    fn sample(&self, channel: usize, place: [f32; 2], level: f32) -> f32 {
        let at = |level: f32| self.bilinear(&self.texture.levels[level as usize], channel, place);
        mix(at(level.floor()), at(level.ceil()), level.fract()) / 255.0
    }

    fn bilinear(&self, level: &RgbaImage, channel: usize, [u, v]: [f32; 2]) -> f32 {
        let [x, y] = [(u, level.width() as f32), (v, level.height() as f32)].map(|(share, side)| match self.repeats {
            true => (share * side - 0.5).rem_euclid(side),
            false => (share * side - 0.5).max(0.0).min(side - 1.0),
        });
        let texel = |x: f32, y: f32| level.get_pixel(x as u32 % level.width(), y as u32 % level.height())[channel];
        let row = |y: f32| mix(texel(x, y).into(), texel(x.ceil(), y).into(), x.fract());
        mix(row(y), row(y.ceil()), y.fract())
    }
}

/// A preset's textures, and the lanes from one row of pixels to the next.
pub(super) struct TileTextures<'a>(pub &'a [Slot], pub usize);

impl Textures for TileTextures<'_> {
    fn sample(&self, slot: usize, channel: usize, [u, v, bias]: [&Lanes; 3], is_level: bool) -> Lanes {
        let slot = &self.0[slot];
        if slot.texture.levels.is_empty() {
            return [0.0; LANES];
        }
        std::array::from_fn(|lane| {
            let slope = |stride: usize| [u, v].map(|axis| axis[lane | stride] - axis[lane & !stride]);
            let level = slot.texture.level((!is_level).then(|| [slope(1), slope(self.1)]), bias[lane]);
            let read = |channel| slot.sample(channel, [u[lane], v[lane]], level);
            if channel == ALPHA { read(ALPHA) } else { read(channel) / read(ALPHA).max(1e-4) }
        })
    }

    fn size(&self, slot: usize) -> [u32; 2] {
        self.0[slot].texture.levels.first().map_or([1, 1], |first| first.dimensions().into())
    }
}

fn mix(a: f32, b: f32, share: f32) -> f32 {
    a + (b - a) * share
}
