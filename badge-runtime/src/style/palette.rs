//! The fallback and the word, for a palette that the page sets. The twin of templates/renderer/palette.ts.

use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::rules::COLOR_PREFIX;
use crate::Preset;

/// Declarations to put after [`look`](super::look) or [`chip`](super::chip), for two or more CSS colours.
/// The browser works them out, so they may come from a server, need no WebGL, and follow a theme.
pub fn palette(preset: &Preset, colors: &[&str]) -> String {
    let mut style = String::new();
    each_property(preset, colors, &mut |name, value| style.extend([name, ":", value, ";"]));
    style
}

/// Gives the same to the chip round a canvas.
pub fn fit_chip(canvas: &HtmlCanvasElement, preset: &Preset, colors: &[&str]) {
    let Some(chip) = canvas.parent_element() else { return };
    let style = chip.unchecked_into::<HtmlElement>().style();
    // Any other parent is none of ours.
    if style.get_property_value("--badge-ink").is_ok_and(|ink| !ink.is_empty()) {
        each_property(preset, colors, &mut |name, value| drop(style.set_property(name, value)));
    }
}

pub fn from_channels(channels: &[f32]) -> String {
    let byte = |channel: &f32| (channel * 255.0).round() as u8;
    channels.iter().map(byte).fold("#".into(), |text, byte| format!("{text}{byte:02x}"))
}

fn each_property(preset: &Preset, colors: &[&str], set: &mut dyn FnMut(&str, &str)) {
    if preset.palette_style.is_empty() || colors.len() < 2 {
        return;
    }
    preset.palette_style.iter().for_each(|(name, value)| set(name, value));
    let steps = preset.params[0].default.len() / usize::from(preset.params[0].width) - 1;
    for index in 0..=steps {
        let at = index * (colors.len() - 1);
        let (from, to) = (colors[at / steps], colors[at.div_ceil(steps)]);
        let color = match 100 * (at % steps) / steps {
            // It leaves the preset's own colour.
            _ if !is_color(from) || !is_color(to) => "initial".into(),
            0 => from.into(),
            share => format!("color-mix(in srgb, {from}, {to} {share}%)"),
        };
        set(&format!("{COLOR_PREFIX}{index}"), &color);
    }
    // On a chip that is the word's own colour, so no ink can be chosen from it.
    if colors.iter().any(|color| color.to_ascii_lowercase().contains("currentcolor")) {
        set("--badge-ink", "#fff");
        set("--badge-shadow", preset.word_shadow);
    }
}

/// Nothing in it may end a declaration, in a `style` that a server writes.
fn is_color(text: &str) -> bool {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" _#.,%()*/+-".contains(&byte));
    is_plain && (!cfg!(target_family = "wasm") || web_sys::css::supports_with_value("color", text).unwrap_or(false))
}
