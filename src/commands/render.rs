//! `badgekit render`.

use badge_presets::{Outcome, Preset, Request};
use rayon::prelude::*;

use crate::cli::Render;
use crate::export::{DEFAULT_SCALE, Font, Format, Order, Subject};
use crate::preview::Painter;
use crate::preview::texture::Texture;
use crate::report::{Failure, Result};
use crate::{input, output};

pub fn run(arguments: &Render) -> Result {
    let out = &arguments.out;
    let format = Format::of(out).ok_or_else(|| {
        let help = "end the name with .png, .svg, .webp, .gif or .apng";
        Failure::new(format!("cannot tell a format from {}", out.display()), help)
    })?;
    let request = Request { only: arguments.preset.clone().map(|name| vec![name]), ..Request::default() };
    let Outcome { presets, files: mut inputs, .. } =
        input::accepted(input::compile(&arguments.source.find().read(), &request))?;
    inputs.extend(arguments.texture.iter().map(|(_, path)| path).chain(&arguments.font).cloned());
    output::protect_inputs([out.as_path()], &inputs)?;

    let text = arguments.text.as_deref().unwrap_or_default();
    let order = Order {
        subject: match (&arguments.label, &arguments.preset) {
            (Some(label), _) => Subject::Badge { label, text, tone: arguments.tone.unwrap_or_default() },
            (None, Some(_)) => Subject::Material(arguments.size),
            (None, None) => Subject::Sheet(arguments.size),
        },
        format,
        font: arguments.font.as_deref().map(Font::read).transpose()?.unwrap_or_default(),
        scale: arguments.scale.map_or(DEFAULT_SCALE, |scale| scale as f32),
        seed: arguments.seed as f32,
        time: arguments.time,
        duration: arguments.duration,
    };
    let bytes = order.bytes(&presets, &painters(arguments, &presets)?)?;
    output::write_all([(out.as_path(), bytes.as_slice())])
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
                painter.slots[slot].texture = texture.clone();
            }
        }
    }
    Ok(painters)
}
