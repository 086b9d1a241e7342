//! Pictures of a preset, drawn on the CPU by the compiler's evaluator.

pub mod texture;

use badge_presets::{Frame, Interface, LANES, Lanes, Preset, Probe};
use image::{Rgb32FImage, RgbaImage};
use rayon::prelude::*;

use crate::report::{Failure, Result};
use texture::{Texture, TileTextures};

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
    pub textures: Vec<Texture>,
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
        Ok(Self {
            probe,
            pointer: None,
            marks_nan: view == View::Nan,
            textures: vec![Texture::default(); preset.interface().textures.len()],
        })
    }

    /// The shader's own output, unclamped, at `grid` points spread evenly over the chip. Middle grey shows through it.
    pub fn sample(&self, frame: Frame, grid: [u32; 2]) -> Rgb32FImage {
        let mut picture = Rgb32FImage::new(grid[0], grid[1]);
        let over_grey = |[r, g, b, alpha]: [Lanes; 4]| {
            [r, g, b].map(|channel| std::array::from_fn(|lane| channel[lane] + 0.5 * (1.0 - alpha[lane])))
        };
        self.fill(frame, grid, &mut picture, over_grey);
        picture
    }

    fn fill<T: Send + Copy, const N: usize>(
        &self,
        frame: Frame,
        grid: [u32; 2],
        picture: &mut [T],
        store: impl Fn([Lanes; 4]) -> [[T; LANES]; N] + Sync,
    ) {
        let (brush, width) = (self.probe.brush(frame), grid[0] as usize);
        let places = |axis: usize, first: usize| -> Lanes {
            let spacing = frame.size[axis] as f32 / grid[axis] as f32;
            let step = |lane: usize| if axis == 0 { lane % TILE_WIDTH } else { lane / TILE_WIDTH };
            std::array::from_fn(|lane| ((first + step(lane)) as i32 as f32 + 0.5) * spacing)
        };
        let textures = TileTextures(&self.textures, if self.probe.takes_derivatives() { 2 } else { TILE_WIDTH });
        // Bands count up from the bottom, as GL's rows do.
        let bands = picture.par_rchunks_mut(N * width * TILE_HEIGHT).enumerate();
        bands.for_each_with(brush, |brush, (band, rows)| {
            let y = places(1, band * TILE_HEIGHT);
            for left in (0..width).step_by(TILE_WIDTH) {
                let channels = store(brush.draw(&[places(0, left), y], &textures));
                for (row, first) in rows.rchunks_mut(N * width).zip((0..LANES).step_by(TILE_WIDTH)) {
                    for (pixel, lane) in row[N * left..].chunks_exact_mut(N).zip(first..first + TILE_WIDTH) {
                        pixel.copy_from_slice(&channels.each_ref().map(|channel| channel[lane]));
                    }
                }
            }
        });
    }

    /// The picture that a browser shows when the badge's clock reads `clock`, premultiplied.
    pub fn picture(&self, size: [u32; 2], seed: f32, clock: f64) -> RgbaImage {
        let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
        let frame = |time: f64| Frame { size, seed, time: time as f32, pointer: self.pointer };
        let at = |time: f64| {
            let mut picture = RgbaImage::new(size[0], size[1]);
            self.fill(frame(time), size, &mut picture, |channels| channels.map(|lanes| lanes.map(byte)));
            picture
        };
        let time = clock % Interface::LAP;
        if self.marks_nan {
            let raw = self.sample(frame(time), size);
            return RgbaImage::from_fn(size[0], size[1], |x, y| marked(raw[(x, y)].0).map(byte).into());
        }
        if time != clock && time.abs() < Interface::FADE {
            let share = (1.0 - time.abs() / Interface::FADE) as f32;
            return faded(at(time), &at(time + Interface::LAP.copysign(clock)), share);
        }
        at(time)
    }
}

/// `share` of the way from one picture to another.
pub fn faded(mut from: RgbaImage, to: &RgbaImage, share: f32) -> RgbaImage {
    for (own, other) in from.iter_mut().zip(to.iter()) {
        *own = (f32::from(*own) * (1.0 - share) + f32::from(*other) * share + 0.5) as u8;
    }
    from
}

/// A colour as [`View::Nan`] shows it.
fn marked(color: [f32; 3]) -> [f32; 4] {
    let [r, g, b] = match color {
        _ if color.iter().any(|channel| channel.is_nan()) => [1.0, 0.0, 1.0],
        _ if color.iter().any(|channel| channel.is_infinite()) => [1.0, 1.0, 0.0],
        _ => [0.1 * color.iter().map(|channel| channel.clamp(0.0, 1.0)).sum::<f32>(); 3],
    };
    [r, g, b, 1.0]
}
