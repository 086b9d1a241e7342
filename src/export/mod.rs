//! Badges and materials as pictures, for places that cannot run WebGL.

mod badge;
mod film;
mod font;
mod formats;
mod scene;
mod text;

use badge_presets::Preset;

use crate::preview::Painter;
use crate::report::{Failure, Result};
use badge::Badge;
pub use badge::Tone;
use film::Film;
pub use font::Font;
pub use formats::Format;
use scene::Scene;

const MAX_SIDE: u64 = 8192;
const MAX_PIXELS: u64 = 1 << 24;
/// Scalar operations in all: a few minutes on one core.
const MAX_WORK: u64 = 1 << 40;

pub const DEFAULT_SCALE: f32 = 2.0;

pub enum Subject<'a> {
    Badge {
        label: &'a str,
        text: &'a str,
        tone: Tone,
    },
    /// Alone, perhaps at a size in device pixels.
    Material(Option<[u32; 2]>),
    /// Each preset as a chip, perhaps of a size in device pixels, with its name beside it.
    Sheet(Option<[u32; 2]>),
}

pub struct Order<'a> {
    pub subject: Subject<'a>,
    pub format: Format,
    pub font: Font,
    /// Device pixels to a CSS pixel.
    pub scale: f32,
    pub seed: f32,
    /// The clock at the first frame.
    pub time: f64,
    pub duration: Option<f64>,
}

impl Order<'_> {
    /// There is a painter for each preset.
    pub fn bytes(&self, presets: &[Preset], painters: &[Painter]) -> Result<Vec<u8>> {
        let (scene, seconds) = (self.scene(presets)?, self.seconds()?);
        let film = Film::new(&scene, painters, self.seed, self.time, seconds);
        self.check_size(scene.chip, film.count, presets.iter().map(Preset::work).sum())?;
        self.check_size(scene.size, film.count, 0)?;
        self.format
            .encode(film)
            .map_err(|error| Failure::new(error.to_string(), "write another format, or a smaller picture"))
    }

    fn seconds(&self) -> Result<f64> {
        match (self.format, self.duration, &self.subject) {
            (Format::Png, Some(_), _) => Err(Failure::new(
                "a .png has one frame, so `--duration` has no effect",
                "write an .svg, a .webp, a .gif or an .apng",
            )),
            (Format::Png, None, _) => Ok(0.0),
            (_, Some(given), _) => Ok(given),
            (_, None, Subject::Badge { .. }) => Ok(4.0),
            (_, None, _) => Ok(3.0),
        }
    }

    fn scene(&self, presets: &[Preset]) -> Result<Scene> {
        let (font, scale, first) = (&self.font, self.scale, &presets[0]);
        let chip = |given: Option<[u32; 2]>, width: f32| {
            let size = given.unwrap_or([width, badge::CHIP_HEIGHT].map(|side| (side * scale).round() as u32));
            self.check_size(size, 1, 0).map(|()| size)
        };
        match self.subject {
            Subject::Badge { tone: Tone::Auto, .. } if self.format != Format::Svg => Err(Failure::new(
                "only an .svg can follow the reader's colour scheme",
                "choose `--tone dark` or `--tone light`",
            )),
            Subject::Badge { label, text, tone } => {
                let badge = Badge::labelled(label, text, first.look().word, font, scale)?;
                Ok(Scene::of_badge(badge, tone, scale))
            }
            Subject::Material(size) => Ok(Scene::of_material(first, chip(size, 48.0)?, scale)),
            Subject::Sheet(size) => {
                let chip = chip(size, 80.0)?;
                let badges = presets.iter().map(|preset| Badge::blank(chip, preset.name(), font, scale));
                Ok(Scene::of_sheet(badges.collect::<Result<_>>()?, scale))
            }
        }
    }

    fn check_size(&self, size: [u32; 2], frames: u32, work: u64) -> Result {
        let ([width, height], in_all) = (size.map(u64::from), self.format.max_pixels());
        let pixels = (width * height).saturating_mul(frames.into());
        let limit = if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            format!("{MAX_SIDE} pixels a side and {} million in all", MAX_PIXELS / 1_000_000)
        } else if pixels > in_all || pixels.saturating_mul(work) > MAX_WORK {
            format!("{} million pixels over all frames, and fewer for a heavy shader", in_all / 1_000_000)
        } else {
            return Ok(());
        };
        let frames = if frames > 1 { format!(" for {frames} frames") } else { String::new() };
        let remedy = match self.subject {
            Subject::Badge { .. } => "lower `--scale` or `--duration`, or shorten the words",
            Subject::Material(_) => "lower `--size` or `--duration`",
            Subject::Sheet(_) => "lower `--size` or `--duration`, or name one preset",
        };
        Err(Failure::new(
            format!("{width}x{height} pixels{frames} is too large"),
            format!("the limit is {limit}; {remedy}"),
        ))
    }
}
