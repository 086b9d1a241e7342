//! `badgekit render`.

use badge_presets::{Outcome, Preset, Request};
use rayon::prelude::*;

use crate::cli::Render;
use crate::preview::Painter;
use crate::preview::animation::{FPS, Format};
use crate::preview::sheet::Sheet;
use crate::preview::texture::Texture;
use crate::report::{Failure, Result};
use crate::{input, output};

const MAX_SIDE: u64 = 8192;
const MAX_PIXELS: u64 = 1 << 24;
/// Over all frames.
const MAX_ANIMATED_PIXELS: u64 = 1 << 29;
/// Scalar operations in all: a few minutes on one core.
const MAX_WORK: u64 = 1 << 40;

const CHIP: [u32; 2] = [96, 56];
const SHEET_CHIP: [u32; 2] = [160, 56];

pub fn run(arguments: &Render) -> Result {
    let out = &arguments.out;
    let format = Format::of(out).ok_or_else(|| {
        Failure::new(format!("cannot tell a format from {}", out.display()), "end the name with .png, .apng or .gif")
    })?;
    let count = match (format, arguments.duration) {
        (Format::Png, Some(_)) => {
            return Err(Failure::new(
                "a .png has one frame, so `--duration` has no effect",
                "write a .gif or an .apng",
            ));
        }
        (Format::Png, None) => 1,
        (_, seconds) => ((seconds.unwrap_or(3.0) * f64::from(FPS)).round() as u32).max(1),
    };
    let request = Request { only: arguments.preset.clone().map(|name| vec![name]), ..Request::default() };
    let Outcome { presets, files: mut inputs, .. } =
        input::accepted(input::compile(&arguments.source.find().read(), &request))?;
    inputs.extend(arguments.texture.iter().map(|(_, path)| path.clone()));
    output::protect_inputs([out.as_path()], &inputs)?;
    let chip = arguments.size.unwrap_or(if arguments.preset.is_some() { CHIP } else { SHEET_CHIP });
    check_size(chip.map(u64::from), count, presets.iter().map(Preset::work).sum())?;
    let sheet = arguments.preset.is_none().then(|| Sheet::new(presets.iter().map(Preset::name).collect(), chip));
    let size = sheet.as_ref().map_or(chip.map(u64::from), Sheet::size);
    check_size(size, count, 0)?;

    let painters = painters(arguments, &presets)?;
    let draw = |frame: u32| {
        let clock = arguments.time + f64::from(frame) / f64::from(FPS);
        let mut chips: Vec<_> =
            painters.par_iter().map(|painter| painter.picture(chip, arguments.seed as f32, clock)).collect();
        if let Some(sheet) = &sheet { sheet.draw(&chips) } else { chips.swap_remove(0) }
    };
    let bytes = format
        .encode(size.map(|side| side as u16), count, sheet.is_none() && presets[0].interface().is_translucent, draw)
        .map_err(|error| Failure::new(error.to_string(), "try a smaller `--size`"))?;
    output::write_all([(out.as_path(), bytes.as_slice())])
}

fn check_size([width, height]: [u64; 2], frames: u32, work: u64) -> Result {
    let pixels = (width * height).saturating_mul(frames.into());
    let limit = if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        format!("{MAX_SIDE} pixels a side and {} million in all", MAX_PIXELS / 1_000_000)
    } else if pixels > MAX_ANIMATED_PIXELS || pixels.saturating_mul(work) > MAX_WORK {
        format!("{} million pixels over all frames, and fewer for a heavy shader", MAX_ANIMATED_PIXELS / 1_000_000)
    } else {
        return Ok(());
    };
    let message = format!(
        "{width}x{height} pixels{} is too large",
        if frames > 1 { format!(" for {frames} frames") } else { String::new() }
    );
    Err(Failure::new(message, format!("the limit is {limit}; lower `--size` or `--duration`, or name one preset")))
}

fn painters(arguments: &Render, presets: &[Preset]) -> Result<Vec<Painter>> {
    let mut painters =
        presets.par_iter().map(|preset| Painter::new(preset, arguments.view)).collect::<Result<Vec<_>>>()?;
    painters.iter_mut().for_each(|painter| painter.pointer = arguments.pointer);
    for (name, path) in &arguments.texture {
        let slots: Vec<_> =
            presets.iter().map(|preset| preset.interface().textures.iter().position(|slot| slot == name)).collect();
        if slots.iter().all(Option::is_none) {
            return Err(Failure::new(
                format!("there is no texture `{name}`"),
                format!("declare it with `textures.{name} = {{}}`, or check its spelling"),
            ));
        }
        let texture = Texture::read(path)?;
        for (painter, slot) in painters.iter_mut().zip(slots) {
            if let Some(slot) = slot {
                painter.textures[slot] = texture.clone();
            }
        }
    }
    Ok(painters)
}
