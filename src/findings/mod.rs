//! Sweeps a preset over seeds, times and widths, looking for what spoils a badge.

mod flashes;
mod measure;
mod spectrum;

use badge_presets::{CONTRAST, Frame, Interface, LAYERS, Preset, SHADER, key};
use image::Rgb32FImage;
use rayon::prelude::*;
use serde::Serialize;

use crate::preview::texture::Texture;
use crate::preview::{Painter, View};
use crate::report::Result;
use flashes::{Flash, Light};
use measure::{Plane, median};

#[derive(Debug, Serialize)]
pub struct Finding {
    pub kind: &'static str,
    pub severity: Severity,
    pub message: String,
    /// The option to change.
    pub option: String,
    pub help: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

const TIMES: [f32; 4] = [0.0, 7.3, 61.0, 3900.0];
const SEEDS: u64 = 6;
/// Operations a pixel, times the seeds swept. A heavy shader gets fewer seeds.
const BUDGET: u64 = 60_000;

/// Differences and spreads, in levels of 255.
const FLAT_BELOW: f32 = 4.0;
const STILL_BELOW: f32 = 1.0;
const NOTICEABLE: f32 = 2.5;

/// One moment of a chip, then a frame later, then half a second later.
struct Moment {
    frame: Frame,
    pictures: [Rgb32FImage; 3],
}

struct Sweep<'a> {
    preset: &'a Preset,
    painter: Painter,
    moments: Vec<Moment>,
    others: Vec<(Frame, Rgb32FImage)>,
}

pub fn of(preset: &Preset) -> Result<Vec<Finding>> {
    let sweep = Sweep::new(preset, Texture::default())?;
    let not_finite = sweep.not_finite();
    // The other measures mean nothing on such pixels, unless they are a stranger's few.
    if not_finite.is_some() && !preset.spec().with_layers().iter().any(|each| each.has_shader()) {
        return Ok(not_finite.into_iter().map(|finding| Finding { severity: Severity::Error, ..finding }).collect());
    }
    // A picture may be dull only for want of its textures.
    let may_want_textures = !preset.interface().textures.is_empty() && sweep.flat().or_else(|| sweep.still()).is_some();
    let filled = may_want_textures.then(|| Sweep::new(preset, Texture::test_card())).transpose()?;
    let shown = filled.as_ref().unwrap_or(&sweep);
    Ok([
        not_finite,
        shown.flat(),
        sweep.moving_grain().or_else(|| sweep.fine_pattern()),
        sweep.flashing().or_else(|| shown.still()),
        sweep.weak_shadow(),
    ]
    .into_iter()
    .flatten()
    .collect())
}

impl<'a> Sweep<'a> {
    fn new(preset: &'a Preset, in_each_slot: Texture) -> Result<Self> {
        let mut painter = Painter::new(preset, View::Color)?;
        painter.slots.iter_mut().for_each(|slot| slot.texture = in_each_slot.clone());
        let seeds = (BUDGET / preset.work().max(1)).clamp(1, SEEDS) as usize;
        let frames: Vec<Frame> = (0..seeds * TIMES.len())
            .map(|index| Frame {
                size: Frame::CHIP,
                seed: (index as f32 * Interface::SEED_STEP as f32).fract(),
                time: TIMES[index / seeds],
                pointer: None,
            })
            .collect();
        let later =
            |frame: Frame, seconds: f32| painter.sample(Frame { time: frame.time + seconds, ..frame }, frame.size);
        let moments = frames
            .par_iter()
            .map(|&frame| Moment { frame, pictures: [0.0, 1.0 / 30.0, 0.5].map(|seconds| later(frame, seconds)) })
            .collect();
        let others = frames.par_iter().enumerate().map(|(index, frame)| Frame {
            size: Frame::OTHER_CHIPS[index % 2],
            time: frame.time + 0.37 * index as f32,
            ..*frame
        });
        let others = others.map(|frame| (frame, later(frame, 0.0))).collect();
        Ok(Self { preset, painter, moments, others })
    }

    fn pictures(&self) -> impl Iterator<Item = (Frame, &Rgb32FImage)> {
        let moments = self.moments.iter().map(|moment| (moment.frame, &moment.pictures[0]));
        moments.chain(self.others.iter().map(|(frame, picture)| (*frame, picture)))
    }

    /// The code that has the last word on the picture.
    fn hook(&self) -> Option<String> {
        let spec = self.preset.spec();
        spec.layers.iter().any(|layer| layer.has_code()).then(|| LAYERS.into()).or(spec.last_code())
    }

    /// `option` is the one to change, unless a `body` hook or a shader has replaced it.
    fn warning(&self, kind: &'static str, message: String, option: &str, advice: &str) -> Option<Finding> {
        let is_of_stages = ![key!(shadow), SHADER, LAYERS].contains(&option) && !option.starts_with("hooks.");
        let whole = self.preset.spec().in_place_of_stages().filter(|_| is_of_stages);
        let (option, advice) = whole.map_or((option, advice), |code| (code, "it draws the whole picture"));
        Some(Finding {
            kind,
            severity: Severity::Warning,
            message,
            option: option.into(),
            help: format!("change `{option}`: {advice}"),
        })
    }

    fn not_finite(&self) -> Option<Finding> {
        let (Frame { size: [width, height], seed, time, .. }, _) =
            self.pictures().find(|(_, picture)| picture.iter().any(|channel| !channel.is_finite()))?;
        let advice = format!(
            "look for a division by zero, or `sqrt`, `log` or `pow` of a negative number. \
             To see where: badgekit render {} --view nan --seed {seed} --time {time} --size {width}x{height} --out nan.png",
            self.preset.name()
        );
        self.warning(
            "not-finite",
            "some pixels are NaN or infinite, which each GPU shows its own way".into(),
            &self.hook().unwrap_or(key!(speed).into()),
            &advice,
        )
    }

    fn flat(&self) -> Option<Finding> {
        let spread = median(self.pictures().map(|(_, picture)| measure::spread(picture)));
        let palette = self.preset.spec().options.colors();
        let is_one_color =
            palette.iter().all(|paint| paint.color.0.iter().zip(palette[0].color.0).all(|(a, b)| (a - b).abs() < 0.1));
        let (option, advice) = if is_one_color {
            (key!(palette), "its colours are too alike")
        } else {
            (key!(scale), "raise it so that the chip spans several forms, or centre `stretch` on 0.44")
        };
        (spread < FLAT_BELOW)
            .then(|| self.warning("flat", "the chip is mostly one flat colour".into(), option, advice))?
    }

    fn still(&self) -> Option<Finding> {
        let change =
            median(self.moments.iter().map(|moment| measure::change(&moment.pictures[0], &moment.pictures[2])));
        let advice = "raise it, and above all `speed.drift`, which is what shows at this size";
        (change < STILL_BELOW)
            .then(|| self.warning("still", "no motion shows within half a second".into(), key!(speed), advice))?
    }

    /// The finest detail of one frame has nothing in common with the next frame's.
    fn moving_grain(&self) -> Option<Finding> {
        let moves = |moment: &Moment| {
            let [now, next] = [0, 1].map(|index| Plane::grey(&moment.pictures[index]).detail());
            let step = now.minus(&next).strength();
            step > NOTICEABLE && step > now.strength()
        };
        let (option, advice) = match self.hook() {
            Some(hook) => (hook, "key grain to `gl_FragCoord.xy` alone, never to `t`"),
            None => (key!(scale).into(), "lower it, or lower `speed`"),
        };
        let is_moving = 2 * self.moments.iter().filter(|moment| moves(moment)).count() > self.moments.len();
        is_moving
            .then(|| self.warning("moving-grain", "the grain moves, like television static".into(), &option, advice))?
    }

    fn fine_pattern(&self) -> Option<Finding> {
        let sheen = &self.preset.spec().options.sheen;
        // Fixed grain cancels between two times, and leaves the field's own detail.
        let fineness = |moment: &Moment| {
            let change = Plane::grey(&moment.pictures[0]).minus(&Plane::grey(&moment.pictures[2]));
            let detail = change.detail().strength();
            if detail > NOTICEABLE { detail / change.strength() } else { 0.0 }
        };
        let period = spectrum::fine_period(&self.painter);
        let message = match period {
            Some(period) => format!(
                "a pattern repeats every {period:.1} device pixels, and under 4 it beats against the pixel grid"
            ),
            None if median(self.moments.iter().map(fineness)) > 0.72 => {
                "the forms are finer than 4 device pixels, so they shimmer".into()
            }
            None => return None,
        };
        match self.hook() {
            _ if period.is_some() && sheen.on && sheen.rib > 0.0 && sheen.pitch < 4.0 => {
                self.warning("fine-pattern", message, key!(sheen.pitch), "raise it to 4 or more")
            }
            Some(hook) => self.warning("fine-pattern", message, &hook, "make its pattern coarser, or lower `scale`"),
            None => self.warning("fine-pattern", message, key!(scale), "lower it"),
        }
    }

    /// WCAG's general flash and red flash, in any quarter of the chip.
    fn flashing(&self) -> Option<Finding> {
        const RATE: usize = 60;
        // Hover may quicken it.
        let pointer = self.preset.interface().answers().then_some([0.5; 2]);
        let quarters = |step: usize| {
            flashes::quarters(
                &self
                    .painter
                    .sample(Frame { size: Frame::CHIP, seed: 0.3, time: step as f32 / RATE as f32, pointer }, [16, 8]),
            )
        };
        let series: Vec<[Light; 4]> = (0..4 * RATE).into_par_iter().map(quarters).collect();
        let most_of = |kind: Flash| {
            (0..4).map(|quarter| flashes::most(series.iter().map(|lights| lights[quarter]), kind, RATE)).max()
        };
        let (general, red) = (most_of(Flash::General)?, most_of(Flash::Red)?);
        let (kind, how, most) = if red > 3 { ("red-flashing", " red", red) } else { ("flashing", "", general) };
        let options = &self.preset.spec().options;
        let glints_fast = options.glint.on && options.glint.rate * options.speed.rate.abs() > 3.0;
        let option = if glints_fast { key!(glint.rate).into() } else { self.hook().unwrap_or(key!(speed).into()) };
        let message = format!("it flashes{how} {most} times a second, and more than 3 can cause seizures");
        (most > 3).then(|| self.warning(kind, message, &option, "slow it down"))?
    }

    fn weak_shadow(&self) -> Option<Finding> {
        let word = self.preset.look().word;
        let of_frame = |picture| median(measure::behind_word(picture).map(|color| word.contrast_on(color)));
        let contrast = self.pictures().map(|(_, picture)| of_frame(picture)).min_by(f32::total_cmp)?;
        let message = format!("on the worst frame the word's contrast is {contrast:.1}:1, under {CONTRAST}:1");
        let is_given = self.preset.spec().options.shadow.is_some();
        let advice = if is_given { "raise it, or remove it to have it set for you" } else { "set it to 1" };
        (contrast < CONTRAST).then(|| self.warning("weak-shadow", message, key!(shadow), advice))?
    }
}
