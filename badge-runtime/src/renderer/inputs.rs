//! One badge's params and textures.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, WebGlRenderingContext as Gl};

use super::page::Page;
use super::pictures::Pictures;
use super::programs::Uniform;
use crate::{InputError, Param, Preset};

pub enum ParamValue {
    Numbers(Vec<f32>),
    /// Resolved when the badge is drawn, and its canvas is sure to be in the document.
    /// It carries its resolver, which so stays out of an app that sets no colours.
    Css(Vec<String>, fn(&[String], &HtmlCanvasElement, &Page) -> Option<Vec<f32>>),
}

impl ParamValue {
    pub fn css(colors: &[&str]) -> Self {
        Self::Css(colors.iter().map(|color| (*color).to_owned()).collect(), channels_of)
    }
}

pub struct Inputs {
    params: Vec<(&'static Param, ParamValue)>,
    /// An empty slot holds `undefined`.
    textures: Vec<(&'static str, JsValue)>,
}

impl Inputs {
    pub fn new(preset: &Preset, pictures: &mut Pictures) -> Self {
        preset.textures.iter().for_each(|_| pictures.add_user(&JsValue::UNDEFINED));
        Self {
            params: preset.params.iter().map(|param| (param, ParamValue::Numbers(param.default.to_vec()))).collect(),
            textures: preset.textures.iter().map(|name| (*name, JsValue::UNDEFINED)).collect(),
        }
    }

    pub fn set(&mut self, name: &str, value: ParamValue) -> Result<(), InputError> {
        let (param, held) =
            self.params.iter_mut().find(|(param, _)| param.name == name).ok_or(InputError::UnknownName)?;
        let fits = match &value {
            ParamValue::Numbers(numbers) => {
                numbers.len() == param.default.len() && numbers.iter().all(|number| number.is_finite())
            }
            ParamValue::Css(colors, _) => {
                colors.len() * 3 == param.default.len()
                    && colors.iter().all(|color| web_sys::css::supports_with_value("color", color).unwrap_or(false))
            }
        };
        fits.then(|| *held = value).ok_or(InputError::WrongValue)
    }

    pub fn fill(
        &mut self,
        name: &str,
        source: &JsValue,
        pictures: &mut Pictures,
        page: &Page,
    ) -> Result<(), InputError> {
        let (_, held) = self.textures.iter_mut().find(|(slot, _)| *slot == name).ok_or(InputError::UnknownName)?;
        pictures.add_user(source);
        pictures.remove_user(&std::mem::replace(held, source.clone()), page);
        pictures.watch(source, page);
        Ok(())
    }

    pub fn release(&self, pictures: &mut Pictures, page: &Page) {
        self.textures.iter().for_each(|(_, source)| pictures.remove_user(source, page));
    }

    pub fn bind(
        &mut self,
        gl: &Gl,
        uniforms: &[Uniform],
        canvas: &HtmlCanvasElement,
        pictures: &mut Pictures,
        page: &Page,
    ) {
        let mut uniforms = uniforms.iter().map(Option::as_ref);
        for ((param, value), uniform) in self.params.iter_mut().zip(&mut uniforms) {
            if let ParamValue::Css(colors, resolve) = value {
                *value = ParamValue::Numbers(resolve(colors, canvas, page).unwrap_or_else(|| param.default.to_vec()));
            }
            match (param.width, &*value) {
                (1, ParamValue::Numbers(numbers)) => gl.uniform1fv_with_f32_array(uniform, numbers),
                (2, ParamValue::Numbers(numbers)) => gl.uniform2fv_with_f32_array(uniform, numbers),
                (3, ParamValue::Numbers(numbers)) => gl.uniform3fv_with_f32_array(uniform, numbers),
                (_, ParamValue::Numbers(numbers)) => gl.uniform4fv_with_f32_array(uniform, numbers),
                (_, ParamValue::Css(..)) => {}
            }
        }
        for (((_, source), uniform), unit) in self.textures.iter().zip(uniforms).zip(0..) {
            gl.active_texture(Gl::TEXTURE0 + unit);
            pictures.bind(source, gl, page);
            gl.uniform1i(uniform, unit as i32);
        }
    }
}

/// Any CSS colours, `var()` included, as the badge's own canvas would see them.
fn channels_of(colors: &[String], canvas: &HtmlCanvasElement, page: &Page) -> Option<Vec<f32>> {
    let swatch: CanvasRenderingContext2d = page.new_canvas()?.get_context("2d").ok()??.unchecked_into();
    for (color, x) in colors.iter().zip(0_u8..) {
        swatch.set_fill_style_str(&computed_color(color, canvas, page)?);
        swatch.fill_rect(x.into(), 0.0, 1.0, 1.0);
    }
    let pixels = swatch.get_image_data(0.0, 0.0, colors.len() as f64, 1.0).ok()?.data();
    Some(pixels.chunks(4).flat_map(|pixel| pixel.iter().take(3)).map(|channel| f32::from(*channel) / 255.0).collect())
}

/// Under a transition or an animation of the page's, the canvas would still report the colour that it had before.
fn computed_color(color: &str, canvas: &HtmlCanvasElement, page: &Page) -> Option<String> {
    let (style, computed) = (canvas.style(), page.window.get_computed_style(canvas).ok()??);
    let own = style.css_text();
    let read_with = |color: Option<&str>| {
        style.set_css_text(&own);
        style.set_property_with_priority("transition", "none", "important").ok()?;
        color.map(|color| style.set_property_with_priority("color", color, "important"));
        computed.get_property_value("color").ok()
    };
    let resolved = read_with(Some(color));
    // Or the way back would start a transition.
    read_with(None);
    style.set_css_text(&own);
    resolved
}
