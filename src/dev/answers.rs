//! What the page asks about a draft. None of it writes.

use badge_presets::{Outcome, Preset, Project, Request};
use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::edit::{Desk, Draft, Edit};
use super::palettes::{Brand, uncoloured};
use super::state::{self, State};
use super::view;
use crate::export::{DEFAULT_SCALE, Font, Format, Order, Subject, Tone};
use crate::preview::{Painter, View};
use crate::report::{Failure, Result};
use crate::{findings, starter};

/// With the draft's preset in it, and none of its changes yet.
pub fn desk<'a>(state: &'a State, project: &'a Project, draft: &'a Draft) -> Result<Desk<'a>> {
    let path = state.input.path();
    Desk::new(project, path, &project.text().map_or_else(|| starter::empty(path), Into::into), draft)
}

fn compiled(project: &Project, name: &str) -> Result<(Preset, Outcome)> {
    let mut outcome = project.compile(&Request { only: Some(vec![name.into()]), ..Request::default() });
    let preset = outcome.presets.pop().ok_or_else(|| Failure(outcome.diagnostics.clone()))?;
    Ok((preset, outcome))
}

fn tuned(state: &State, draft: &Draft) -> Result<(Preset, Outcome)> {
    let project = state.project();
    let mut desk = desk(state, &project, draft)?;
    desk.apply(&draft.edit)?;
    compiled(&desk.project(), &draft.name)
}

#[derive(Deserialize)]
pub struct Preview {
    draft: Draft,
    live: Option<Live>,
}

/// The option whose control is in hand. As a uniform, it follows a drag with no compile.
#[derive(Deserialize)]
struct Live {
    layer: Vec<usize>,
    key: String,
}

/// `Preview` in templates/dev/model.ts. A fault in the changes still leaves what is saved.
pub fn preview(state: &State, Preview { draft, live }: Preview) -> Result<Value> {
    let project = state.project();
    let mut desk = desk(state, &project, &draft)?;
    let saved = view::preset(&desk, &compiled(&desk.project(), &draft.name)?.0);
    let tuned = desk.apply(&draft.edit).and_then(|()| compiled(&desk.project(), &draft.name)).map(|(preset, _)| {
        let loosened = live.and_then(|live| loosened(&desk, &draft.name, &live));
        json!({
            "coat": view::preset(&desk, &preset),
            "toml": desk.excerpt(),
            "material": view::material(&preset, loosened.as_ref().map_or(&preset, |(drawn, _)| drawn)),
            "liveName": loosened.map(|(_, name)| name),
        })
    });
    let error = tuned.as_ref().err().map(|failure| failure.render(false));
    Ok(json!({ "stamp": state::stamp(&project), "saved": saved, "tuned": tuned.ok(), "error": error }))
}

/// The preset with that option live, and the param's name. `None` where it has no room for one more.
fn loosened(desk: &Desk<'_>, name: &str, Live { layer, key }: &Live) -> Option<(Preset, String)> {
    let mut coat = layer.iter().try_fold(desk.clone(), |desk, index| desk.into_own_layer(*index)).ok()?;
    coat.set_live(key, true).ok()?;
    let (drawn, _) = compiled(&coat.project(), name).ok()?;
    let is_shared = drawn.spec().with_layers().iter().filter(|each| each.live_name(key).is_some()).count() > 1;
    Some((drawn, coat.spec()?.live_name(key).filter(|_| !is_shared)?.to_owned()))
}

/// What `check` says of it.
pub fn check(state: &State, draft: Draft) -> Result<Value> {
    let (preset, outcome) = tuned(state, &draft)?;
    let warnings = outcome
        .warnings
        .iter()
        .map(|each| json!({ "severity": "warning", "message": each.message, "help": each.help }));
    let findings: Value = findings::of(&preset)?.iter().map(|finding| json!(finding)).chain(warnings).collect();
    Ok(json!({ "findings": findings, "work": preset.work(), "needsWebgl2": preset.needs_webgl2() }))
}

#[derive(Deserialize)]
pub struct Palettes {
    draft: Draft,
    color: String,
}

pub fn palettes(state: &State, Palettes { draft, color }: Palettes) -> Result<Value> {
    // Or each proposal would build on the one that was taken before.
    let plain = Draft { edit: uncoloured(&draft.edit), ..draft.clone() };
    let (draft, (preset, _)) =
        tuned(state, &plain).map(|own| (plain, own)).or_else(|_| tuned(state, &draft).map(|own| (draft, own)))?;
    let brand = Brand::parse(&color)?;
    let shown = |(name, edit): (&str, Edit)| {
        let (preset, _) = tuned(state, &Draft { edit: edit.clone(), ..draft.clone() })?;
        let picture = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(thumbnail_of(preset)?));
        Ok(json!({ "name": name, "edit": edit, "picture": picture }))
    };
    let proposals = brand.proposals(&draft.edit, preset.spec()).into_par_iter().map(shown);
    Ok(json!({ "hex": brand.hex(), "proposals": proposals.collect::<Result<Vec<_>>>()? }))
}

fn drawn(preset: Preset, subject: Subject<'_>, format: Format, scale: f32) -> Result<Vec<u8>> {
    let painter = Painter::new(&preset, View::Color)?;
    let order = Order { subject, format, font: Font::default(), scale, seed: 0.0, time: 0.0, duration: None };
    order.bytes(&[preset], &[painter])
}

fn thumbnail_of(preset: Preset) -> Result<Vec<u8>> {
    drawn(preset, Subject::Material(Some([176, 88])), Format::Png, DEFAULT_SCALE)
}

pub fn thumbnail(state: &State, name: &str) -> Result<Vec<u8>> {
    thumbnail_of(compiled(&state.project(), name)?.0)
}

#[derive(Deserialize)]
pub struct Export {
    draft: Draft,
    label: String,
    text: String,
    tone: Tone,
    format: Format,
}

pub fn export(state: &State, Export { draft, label, text, tone, format }: Export) -> Result<Vec<u8>> {
    let badge = Subject::Badge { label: &label, text: &text, tone };
    drawn(
        tuned(state, &draft)?.0,
        if label.is_empty() { Subject::Material(None) } else { badge },
        format,
        DEFAULT_SCALE,
    )
}
