//! Three built-in materials on a plain page, with no framework and no macros.

use badge_runtime::{Options, Preset, Size, presets, register_badge, style};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    for preset in [&presets::SMOKE, &presets::SATIN, &presets::BLUR] {
        show(preset);
    }
}

fn show(preset: &Preset) -> Option<()> {
    let canvas = web_sys::window()?.document()?.get_element_by_id(preset.name)?;
    // The styles hold the fallback, which stays where there is no WebGL.
    canvas.parent_element()?.set_attribute("style", &style::chip(preset, Size::Large)).ok()?;
    canvas.set_attribute("style", &style::canvas(preset)).ok()?;
    // These badges last as long as the page, so their handles are never dropped.
    std::mem::forget(register_badge(canvas.unchecked_ref(), preset, Options::default()));
    Some(())
}
