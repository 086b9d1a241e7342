//! The params and textures that one badge has set.

mod colors;
mod pictures;

use std::any::Any;

use wasm_bindgen::JsValue;
use web_sys::{HtmlCanvasElement, WebGlRenderingContext as Gl, WebGlTexture};

use super::Badge;
use super::painter::Inputs;
use crate::{InputError, Param, style};
use colors::Colors;
use pictures::Slot;

pub trait LiveInputs: Inputs + Any {
    /// Reads colours again where they are due. That waits until the badge is drawn, and so is in the document.
    fn refresh(&mut self, canvas: &HtmlCanvasElement);
    fn follows_theme(&self) -> bool;
    /// The colours that follow it are due from now.
    fn note_theme_change(&mut self);
    fn shows(&self, source: &JsValue) -> bool;
}

struct Given {
    params: Vec<(Vec<f32>, Option<Colors>)>,
    textures: Vec<Option<Slot>>,
}

impl Inputs for Given {
    fn values(&self, index: usize) -> Option<&[f32]> {
        self.params.get(index).map(|(values, _)| &values[..])
    }

    fn texture(&self, index: usize, repeats: bool, gl: &Gl) -> Option<WebGlTexture> {
        self.textures.get(index)?.as_ref()?.texture(repeats, gl)
    }
}

impl LiveInputs for Given {
    fn refresh(&mut self, canvas: &HtmlCanvasElement) {
        for (values, colors) in &mut self.params {
            colors.iter_mut().for_each(|colors| colors.refresh(values, canvas));
        }
    }

    fn follows_theme(&self) -> bool {
        self.params.iter().flat_map(|(_, colors)| colors).any(|colors| colors.follows_theme)
    }

    fn note_theme_change(&mut self) {
        self.params.iter_mut().flat_map(|(_, colors)| colors).for_each(Colors::expire);
    }

    fn shows(&self, source: &JsValue) -> bool {
        self.textures.iter().flatten().any(|slot| slot.source() == source)
    }
}

fn is_palette(param: &Param) -> bool {
    param.default.len() > param.width.into()
}

impl Badge {
    fn given(&mut self) -> &mut Given {
        let params = self.preset.params.iter().map(|param| (param.default.to_vec(), None));
        let textures = self.preset.textures.iter().map(|_| None);
        let new = || Box::new(Given { params: params.collect(), textures: textures.collect() }) as _;
        let inputs: &mut dyn Any = &mut **self.inputs.get_or_insert_with(new);
        inputs.downcast_mut().expect("there is one kind")
    }

    /// The param, if the `count` of numbers that it is given fits it.
    fn param(&self, name: &str, count: impl Fn(&Param) -> usize) -> Result<(usize, &'static Param), InputError> {
        let mut params = self.preset.params.iter().enumerate();
        let (index, param) = params.find(|(_, param)| param.name == name).ok_or(InputError::UnknownName)?;
        let (count, width) = (count(param), usize::from(param.width));
        let fits = if is_palette(param) {
            count >= 2 * width && count.is_multiple_of(width)
        } else {
            count == param.default.len()
        };
        fits.then_some((index, param)).ok_or(InputError::WrongValue)
    }

    pub fn set_param(&mut self, name: &str, numbers: &[f32]) -> Result<(), InputError> {
        let (index, param) = self.param(name, |_| numbers.len())?;
        if !numbers.iter().all(|number| number.is_finite()) {
            return Err(InputError::WrongValue);
        }
        if is_palette(param) {
            let colors: Vec<String> = numbers.chunks(param.width.into()).map(style::from_channels).collect();
            style::fit_chip(&self.canvas, &self.preset, &colors.iter().map(String::as_str).collect::<Vec<_>>());
        }
        self.given().params[index] = (colors::spread(numbers, param.default.len(), param.width.into()), None);
        Ok(())
    }

    pub fn set_colors(&mut self, name: &str, colors: &[&str]) -> Result<(), InputError> {
        let (index, param) =
            self.param(name, |param| colors.len() * if is_palette(param) { param.width.into() } else { 3 })?;
        self.given().params[index].1 = Some(Colors::new(colors, param).ok_or(InputError::WrongValue)?);
        if is_palette(param) {
            style::fit_chip(&self.canvas, &self.preset, colors);
        }
        Ok(())
    }

    pub fn set_texture(&mut self, name: &str, source: Option<&JsValue>) -> Result<(), InputError> {
        let index = self.preset.textures.iter().position(|own| *own == name).ok_or(InputError::UnknownName)?;
        self.given().textures[index] = source.map(Slot::hold);
        Ok(())
    }
}
