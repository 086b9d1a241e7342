//! Three built-in materials on a plain page, with no framework and no macros.

use badge_runtime::{Options, presets, register_badge};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    for preset in [&presets::SMOKE, &presets::SATIN, &presets::BLUR] {
        if let Some(canvas) = document.get_element_by_id(preset.name) {
            // These badges last as long as the page, so their handles are never dropped.
            std::mem::forget(register_badge(canvas.unchecked_ref(), preset, Options::default()));
        }
    }
}
