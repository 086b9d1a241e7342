//! Thin exports for index.js, which shapes them like badge-renderer.ts.

use badge_runtime::{
    BadgeHandle, Options, Settings, SettingsListener, badge_settings, configure_badges, on_badge_settings,
    register_badge, register_surface,
};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

badge_runtime::badge_registry!("../../fixtures/browser.toml");

#[wasm_bindgen]
pub struct Handle(BadgeHandle);

#[wasm_bindgen]
pub fn register(canvas: &HtmlCanvasElement, preset: &str, is_surface: bool) -> Option<Handle> {
    let preset: BadgePreset = preset.parse().ok()?;
    let register = if is_surface { register_surface } else { register_badge };
    register(canvas, &preset, Options::default()).map(Handle)
}

#[wasm_bindgen]
pub fn configure(paused: bool, fps: f64) {
    configure_badges(Settings { paused, fps });
}

#[wasm_bindgen]
pub fn settings() -> Vec<f64> {
    vec![badge_settings().paused.into(), badge_settings().fps]
}

#[wasm_bindgen]
pub struct Listener {
    _listener: SettingsListener,
}

#[wasm_bindgen]
pub fn listen(listener: web_sys::js_sys::Function) -> Listener {
    Listener { _listener: on_badge_settings(move |_| drop(listener.call0(&JsValue::NULL))) }
}

#[wasm_bindgen]
impl Handle {
    pub fn update(&self, seed: Option<f32>, speed: f64, time: Option<f64>, paused: bool) {
        self.0.update(Options { seed, speed, time, paused });
    }

    pub fn numbers(&self, name: &str, numbers: &[f32]) -> bool {
        self.0.set_param(name, numbers).is_ok()
    }

    pub fn colors(&self, name: &str, colors: Vec<String>) -> bool {
        self.0.set_colors(name, &colors.iter().map(String::as_str).collect::<Vec<_>>()).is_ok()
    }

    pub fn texture(&self, name: &str, source: Option<HtmlCanvasElement>) -> bool {
        source.map_or_else(|| self.0.clear_texture(name), |source| self.0.set_texture(name, &source)).is_ok()
    }
}
