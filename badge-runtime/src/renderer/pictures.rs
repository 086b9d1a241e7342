//! Textures, each shared by all the badges that show its source.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, WebGlRenderingContext as Gl, WebGlTexture,
};

use super::page::Page;

const MAX_SIZE: u32 = 2048;

struct Picture {
    source: JsValue,
    users: usize,
    /// The source at a power-of-two size, as mipmaps need. It outlives a lost context or a closed bitmap.
    copy: Option<HtmlCanvasElement>,
    texture: Option<(Gl, WebGlTexture)>,
}

#[derive(Default)]
pub struct Pictures {
    list: Vec<Picture>,
    indices: js_sys::Map,
}

impl Pictures {
    fn index_of(&self, source: &JsValue) -> Option<usize> {
        self.indices.get(source).as_f64().map(|index| index as usize)
    }

    fn find(&mut self, source: &JsValue) -> Option<&mut Picture> {
        self.index_of(source).and_then(|index| self.list.get_mut(index))
    }

    pub fn add_user(&mut self, source: &JsValue) {
        if let Some(picture) = self.find(source) {
            picture.users += 1;
            return;
        }
        self.indices.set(source, &JsValue::from_f64(self.list.len() as f64));
        self.list.push(Picture { source: source.clone(), users: 1, copy: None, texture: None });
    }

    /// Frees the picture with its last user.
    pub fn remove_user(&mut self, source: &JsValue, page: &Page) {
        let Some(index) = self.index_of(source) else { return };
        self.list[index].users -= 1;
        if self.list[index].users > 0 {
            return;
        }
        if let Some((gl, texture)) = self.list.swap_remove(index).texture {
            gl.delete_texture(Some(&texture));
        }
        self.indices.delete(source);
        if let Some(moved) = self.list.get(index) {
            self.indices.set(&moved.source, &JsValue::from_f64(index as f64));
        }
        if let Some(image) = source.dyn_ref::<HtmlImageElement>() {
            let _ = image.remove_event_listener_with_callback("load", &page.on_image);
        }
    }

    /// Reads the source anew, and again whenever it loads.
    pub fn watch(&mut self, source: &JsValue, page: &Page) {
        if !source.is_undefined() {
            self.reload(source);
        }
        if let Some(image) = source.dyn_ref::<HtmlImageElement>() {
            let _ = image.add_event_listener_with_callback("load", &page.on_image);
        }
    }

    pub fn reload(&mut self, source: &JsValue) {
        if let Some(picture) = self.find(source) {
            picture.copy = None;
        }
    }

    pub fn forget(&mut self) {
        self.list.iter_mut().for_each(|picture| picture.texture = None);
    }

    pub fn bind(&mut self, source: &JsValue, gl: &Gl, page: &Page) -> Option<()> {
        let picture = self.find(source)?;
        let is_current = picture.texture.is_some() && picture.copy.is_some();
        if picture.texture.is_none() {
            picture.texture = Some((gl.clone(), gl.create_texture()?));
        }
        gl.bind_texture(Gl::TEXTURE_2D, picture.texture.as_ref().map(|(_, texture)| texture));
        if is_current {
            return Some(());
        }
        gl.pixel_storei(Gl::UNPACK_FLIP_Y_WEBGL, 1);
        let upload = |copy: HtmlCanvasElement| {
            gl.tex_image_2d_with_u32_and_u32_and_canvas(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA as i32,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                &copy,
            )
            .ok()
            .map(|()| copy)
        };
        let uploaded = picture.copy.take().or_else(|| copy_of(source, page)).and_then(upload);
        // Cross-origin, broken or empty: the slot stays transparent.
        picture.copy = uploaded.or_else(|| copy_of(&JsValue::UNDEFINED, page).and_then(upload));
        gl.generate_mipmap(Gl::TEXTURE_2D);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR_MIPMAP_LINEAR as i32);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE as i32);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE as i32);
        Some(())
    }
}

fn copy_of(source: &JsValue, page: &Page) -> Option<HtmlCanvasElement> {
    let side = |name: &str| Reflect::get(source, &name.into()).ok()?.as_f64().filter(|side| *side > 0.0);
    let fit = |natural, plain| {
        (side(natural).or_else(|| side(plain)).unwrap_or(1.0) as u32).min(MAX_SIZE).next_power_of_two()
    };
    let (copy, width, height) = (page.new_canvas()?, fit("naturalWidth", "width"), fit("naturalHeight", "height"));
    copy.set_width(width);
    copy.set_height(height);
    let context: CanvasRenderingContext2d = copy.get_context("2d").ok()??.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    if !source.is_undefined() {
        context
            .draw_image_with_html_canvas_element_and_dw_and_dh(
                source.unchecked_ref(),
                0.0,
                0.0,
                width.into(),
                height.into(),
            )
            .ok()?;
    }
    Some(copy)
}
