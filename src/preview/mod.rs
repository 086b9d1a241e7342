//! Draws a preset on the CPU, from its naga IR.
//!
//! `trace` runs the IR once on symbols, which unrolls every loop and inlines every call into a `graph` of scalar
//! operations. `machine` runs that graph on many pixels a step.

pub mod animation;
mod graph;
mod machine;
pub mod sheet;
pub mod texture;
mod trace;

use badge_presets::{Preset, Rows};
use image::{Rgb32FImage, RgbImage};
use rayon::prelude::*;

use crate::report::{Failure, Result};
use machine::Machine;
use texture::Texture;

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

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The chip, in device pixels.
    pub size: [u32; 2],
    pub seed: f32,
    pub time: f32,
}

/// A preset, ready to draw.
pub struct Painter {
    machine: Machine,
    view: View,
    /// The params' defaults, flat.
    params: Vec<f32>,
    /// One for each of the preset's textures, transparent until filled.
    pub textures: Vec<Texture>,
}

/// The renderers' bound on time, and the cross-fade that hides it. Both are seconds.
const LAP: f64 = 4096.0;
const FADE: f64 = 4.0;

impl Painter {
    pub fn new(preset: &Preset, view: View) -> Result<Self> {
        let (module, info) = preset.ir(Rows::Up);
        let (graph, color) = trace::trace(&module, &info, view).ok_or_else(|| {
            let needs = if view == View::Normal {
                "`sheen` with a `specular` above 0"
            } else {
                "the stages, which `hooks.body` replaces"
            };
            Failure::new(format!("`{}` has nothing to show in this view", preset.name()), format!("it needs {needs}"))
        })?;
        let params = preset.params().iter().flat_map(|param| param.default.iter().copied()).collect();
        Ok(Self {
            machine: Machine::new(&graph, color),
            view,
            params,
            textures: vec![Texture::default(); preset.textures().len()],
        })
    }

    /// The shader's own output, unclamped, at `grid` points spread evenly over the chip.
    pub fn sample(&self, frame: Frame, grid: [u32; 2]) -> Rgb32FImage {
        let mut picture = Rgb32FImage::new(grid[0], grid[1]);
        self.fill(frame, grid, &mut picture, |channel| channel);
        picture
    }

    fn fill<T: Send>(&self, frame: Frame, grid: [u32; 2], picture: &mut [T], store: impl Fn(f32) -> T + Sync) {
        let [width, height] = frame.size.map(|side| side as f32);
        let uniforms = [&[width, height, 0.0, 0.0, frame.time, frame.seed], &self.params[..]].concat();
        let run = self.machine.prepare(&uniforms, [width / grid[0] as f32, height / grid[1] as f32], &self.textures);
        // Bands count up from the bottom, as GL's rows do.
        let band = 3 * grid[0] as usize * machine::BAND_ROWS;
        picture.par_rchunks_mut(band).enumerate().for_each_init(
            || run.registers(),
            |registers, (index, rows)| {
                run.band(registers, index * machine::BAND_ROWS, grid[0] as usize, rows, &store);
            },
        );
    }

    /// The picture that a browser shows when the badge's clock reads `clock`.
    pub fn picture(&self, size: [u32; 2], seed: f32, clock: f64) -> RgbImage {
        let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
        let frame = |time: f64| Frame { size, seed, time: time as f32 };
        let at = |time: f64| {
            let mut picture = RgbImage::new(size[0], size[1]);
            self.fill(frame(time), size, &mut picture, byte);
            picture
        };
        let time = clock % LAP;
        if self.view == View::Nan {
            let raw = self.sample(frame(time), size);
            return RgbImage::from_fn(size[0], size[1], |x, y| marked(raw[(x, y)].0).map(byte).into());
        }
        let mut picture = at(time);
        if time != clock && time.abs() < FADE {
            let share = (1.0 - time.abs() / FADE) as f32;
            for (new, old) in picture.iter_mut().zip(at(time + LAP.copysign(clock)).iter()) {
                *new = (f32::from(*new) * (1.0 - share) + f32::from(*old) * share).round() as u8;
            }
        }
        picture
    }
}

/// A colour as [`View::Nan`] shows it.
fn marked(color: [f32; 3]) -> [f32; 3] {
    match color {
        _ if color.iter().any(|channel| channel.is_nan()) => [1.0, 0.0, 1.0],
        _ if color.iter().any(|channel| channel.is_infinite()) => [1.0, 1.0, 0.0],
        _ => [0.1 * color.iter().map(|channel| channel.clamp(0.0, 1.0)).sum::<f32>(); 3],
    }
}
