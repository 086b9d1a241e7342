//! Pictures of a preset, drawn on the CPU by the compiler's evaluator.

pub mod texture;

use std::ops::Range;

use badge_presets::{Frame, Interface, LANES, Lanes, Preset, Probe};
use image::{Rgb32FImage, RgbaImage};
use rayon::prelude::*;

use crate::report::{Failure, Result};
use texture::{Slot, Texture, TileTextures};

/// The evaluator draws a tile a step. Both sides are even, which keeps GL's 2 x 2 blocks whole for choosing mipmaps.
const TILE_WIDTH: usize = 16;
const TILE_HEIGHT: usize = LANES / TILE_WIDTH;

/// What to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The finished picture
    #[default]
    Color,
    /// `f`, which picks the colour, as grey
    Field,
    /// The field's two bends as red and green, and its raw value as blue
    Warp,
    /// The surface that the sheen lights
    Normal,
    /// NaN pixels in magenta and infinite ones in yellow, over a dim picture
    Nan,
}

/// A preset, ready to draw.
pub struct Painter {
    probe: Probe,
    marks_nan: bool,
    /// In shares of the picture, from its bottom left.
    pub pointer: Option<[f32; 2]>,
    /// One for each of the preset's textures, transparent until filled.
    pub slots: Vec<Slot>,
}

impl Painter {
    pub fn new(preset: &Preset, view: View) -> Result<Self> {
        let shown = match view {
            View::Color | View::Nan => badge_presets::View::Color,
            View::Field => badge_presets::View::Field,
            View::Warp => badge_presets::View::Warp,
            View::Normal => badge_presets::View::Normal,
        };
        let probe = preset.probe(shown).map_err(|needs| {
            Failure::new(format!("`{}` has nothing to show in this view", preset.name()), format!("it needs {needs}"))
        })?;
        let Interface { textures, repeated, .. } = preset.interface();
        let slots = textures.iter().map(|name| Slot { texture: Texture::default(), repeats: repeated.contains(name) });
        Ok(Self { probe, pointer: None, marks_nan: view == View::Nan, slots: slots.collect() })
    }

    /// The shader's own output, unclamped, at `grid` points spread evenly over the chip. Middle grey shows through it.
    pub fn sample(&self, frame: Frame, grid: [u32; 2]) -> Rgb32FImage {
        let mut picture = Rgb32FImage::new(grid[0], grid[1]);
        self.fill(frame, grid, 0, picture.as_chunks_mut().0, over_grey);
        picture
    }

    /// `picture` has the rows of the grid from the even one `lowest` up, the top one first.
    fn fill<Pixel: Send + Copy>(
        &self,
        frame: Frame,
        grid: [u32; 2],
        lowest: usize,
        picture: &mut [Pixel],
        store: impl Fn(&[Lanes; 4]) -> [Pixel; LANES] + Sync,
    ) {
        let (brush, width) = (self.probe.brush(frame), grid[0] as usize);
        let places = |axis: usize, first: usize| -> Lanes {
            let spacing = frame.size[axis] as f32 / grid[axis] as f32;
            let step = |lane: usize| if axis == 0 { lane % TILE_WIDTH } else { lane / TILE_WIDTH };
            std::array::from_fn(|lane| ((first + step(lane)) as i32 as f32 + 0.5) * spacing)
        };
        let textures = TileTextures(&self.slots, if self.probe.takes_derivatives() { 2 } else { TILE_WIDTH });
        // Bands count up from the bottom, as GL's rows do.
        let bands = picture.par_rchunks_mut(width * TILE_HEIGHT).enumerate();
        bands.for_each_with(brush, |brush, (band, rows)| {
            let y = places(1, lowest + band * TILE_HEIGHT);
            for left in (0..width).step_by(TILE_WIDTH) {
                let pixels = store(&brush.draw(&[places(0, left), y], &textures));
                for (row, own) in rows.rchunks_mut(width).zip(pixels.as_chunks::<TILE_WIDTH>().0) {
                    match row[left..].first_chunk_mut() {
                        Some(whole) => *whole = *own,
                        None => row[left..].copy_from_slice(&own[..width - left]),
                    }
                }
            }
        });
    }

    /// What a browser shows when the badge's clock reads `clock`, premultiplied. `rows` count up from an even one.
    pub fn picture(&self, size: [u32; 2], rows: Range<u32>, seed: f32, clock: f64) -> RgbaImage {
        let at = |time: f64| {
            let frame = Frame { size, seed, time: time as f32, pointer: self.pointer };
            let mut picture = RgbaImage::new(size[0], rows.len() as u32);
            let store = |lanes: &_| if self.marks_nan { over_grey(lanes).map(marked) } else { bytes(lanes) };
            self.fill(frame, size, rows.start as usize, picture.as_chunks_mut().0, store);
            picture
        };
        let time = clock % Interface::LAP;
        if time != clock && time.abs() < Interface::FADE {
            let share = (1.0 - time.abs() / Interface::FADE) as f32;
            return faded(at(time), &at(time + Interface::LAP.copysign(clock)), share);
        }
        at(time)
    }
}

fn over_grey([r, g, b, alpha]: &[Lanes; 4]) -> [[f32; 3]; LANES] {
    std::array::from_fn(|lane| [r[lane], g[lane], b[lane]].map(|channel| channel + 0.5 * (1.0 - alpha[lane])))
}

/// A NaN is 0. A cast would not use vector instructions.
fn bytes(channels: &[Lanes; 4]) -> [[u8; 4]; LANES] {
    // Adding this leaves the nearest whole number in the second byte.
    const ROUND: f32 = (1 << 15) as f32 + 0.5;
    let mut pixels = [0; LANES];
    for (channel, shift) in channels.iter().zip([0, 8, 16, 24]) {
        for (pixel, &value) in pixels.iter_mut().zip(channel) {
            let lit = if value > 0.0 { value } else { 0.0 };
            let shown = if lit < 1.0 { lit } else { 1.0 };
            *pixel |= ((shown * 255.0 + ROUND).to_bits() >> 8 & 255) << shift;
        }
    }
    pixels.map(u32::to_le_bytes)
}

/// `share` of the way from one picture to another.
pub fn faded(mut from: RgbaImage, to: &RgbaImage, share: f32) -> RgbaImage {
    for (own, other) in from.iter_mut().zip(to.iter()) {
        *own = (f32::from(*own) * (1.0 - share) + f32::from(*other) * share + 0.5) as u8;
    }
    from
}

/// A colour as [`View::Nan`] shows it.
fn marked(color: [f32; 3]) -> [u8; 4] {
    let dim = (25.5 * color.iter().map(|channel| channel.clamp(0.0, 1.0)).sum::<f32>()) as u8;
    match color {
        _ if color.iter().any(|channel| channel.is_nan()) => [255, 0, 255, 255],
        _ if color.iter().any(|channel| channel.is_infinite()) => [255, 255, 0, 255],
        _ => [dim, dim, dim, 255],
    }
}
