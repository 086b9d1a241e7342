//! What an app calls.

use std::fmt;
use std::marker::PhantomData;

use wasm_bindgen::JsValue;
use web_sys::{HtmlCanvasElement, HtmlImageElement, ImageBitmap};

use crate::Preset;
use crate::renderer::{self, Badge, BadgeId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Where in the field the badge lies, 0..1. Each badge gets its own unless given.
    pub seed: Option<f32>,
    /// Multiplies the clock.
    pub speed: f64,
    /// Sets the badge's clock, in seconds. With `seed` and `paused`, it fixes one exact picture.
    pub time: Option<f64>,
    pub paused: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: None, speed: 1.0, time: None, paused: false }
    }
}

/// Draws a preset on a canvas. It gives `None` without WebGL, and outside a browser.
#[must_use = "the badge stops when its handle is dropped"]
pub fn register_badge(canvas: &HtmlCanvasElement, preset: &Preset, options: Options) -> Option<BadgeHandle> {
    let id = renderer::start_and(|renderer| renderer.add(canvas, preset, options))?;
    Some(BadgeHandle { id, thread: PhantomData })
}

/// The same for a canvas of any size and shape. Its forms take their size from its area, since from its height a tall one
/// would show a sliver of them.
#[must_use = "the surface stops when its handle is dropped"]
pub fn register_surface(canvas: &HtmlCanvasElement, preset: &Preset, options: Options) -> Option<BadgeHandle> {
    let handle = register_badge(canvas, preset, options)?;
    handle.change(|badge| badge.sizes_forms_by_area = preset.is_endless);
    Some(handle)
}

/// A live badge. Dropping it stops the badge and frees what it held.
#[derive(Debug)]
#[must_use = "the badge stops when its handle is dropped"]
pub struct BadgeHandle {
    id: BadgeId,
    /// The renderer belongs to one thread.
    thread: PhantomData<*const ()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputError {
    /// The preset declares no param or texture by that name.
    UnknownName,
    /// The value has the wrong count of numbers, or is not finite, or is not a CSS colour.
    WrongValue,
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::UnknownName => "the preset has no param or texture by that name",
            Self::WrongValue => "the value does not fit the param's type",
        })
    }
}

impl std::error::Error for InputError {}

/// What can fill a texture.
pub trait TextureSource: AsRef<JsValue> {}

impl TextureSource for HtmlCanvasElement {}
impl TextureSource for HtmlImageElement {}
impl TextureSource for ImageBitmap {}

impl BadgeHandle {
    /// Replaces the options. A `time` of `None` leaves the clock running.
    pub fn update(&self, options: Options) {
        self.change(|badge| badge.set_options(options));
    }

    /// Sets a param from its numbers: one for a float, three for a colour, and for a palette three for each of two or more colours.
    /// A translucent palette takes four.
    pub fn set_param(&self, name: &str, value: &[f32]) -> Result<(), InputError> {
        self.change(|badge| badge.set_param(name, value)).unwrap_or(Ok(()))
    }

    /// Sets a colour or a palette from CSS colours, which follow the theme if they use `var()`.
    pub fn set_colors(&self, name: &str, colors: &[&str]) -> Result<(), InputError> {
        self.change(|badge| badge.set_colors(name, colors)).unwrap_or(Ok(()))
    }

    /// Fills a texture. After drawing on a canvas anew, call it again.
    pub fn set_texture(&self, name: &str, source: &impl TextureSource) -> Result<(), InputError> {
        self.change(|badge| badge.set_texture(name, Some(source.as_ref()))).unwrap_or(Ok(()))
    }

    /// Makes a texture transparent again.
    pub fn clear_texture(&self, name: &str) -> Result<(), InputError> {
        self.change(|badge| badge.set_texture(name, None)).unwrap_or(Ok(()))
    }

    /// Does nothing if a later registration has taken the canvas.
    fn change<T>(&self, change: impl FnOnce(&mut Badge) -> T) -> Option<T> {
        renderer::with(|renderer| renderer.touch(self.id).map(change)).flatten()
    }
}

impl Drop for BadgeHandle {
    fn drop(&mut self) {
        renderer::with(|renderer| renderer.remove(self.id));
    }
}
