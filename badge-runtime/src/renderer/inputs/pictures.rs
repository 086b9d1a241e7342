//! Textures, each shared by all the badges that show its source.

use std::cell::RefCell;

use js_sys::{Function, Map, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Event, HtmlImageElement, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    WebGlRenderingContext as Gl, WebGlTexture,
};

use crate::renderer::painter::new_texture;
use crate::renderer::watcher::callback;
use crate::renderer::{Renderer, complain};

const MAX_SIDE: u32 = 2048;

thread_local! {
    static PICTURES: RefCell<Pictures> = RefCell::default();
    static ON_LOAD: Function = callback(Renderer::image_loaded);
}

#[derive(Default)]
struct Pictures {
    list: Vec<Picture>,
    indices: Map,
}

#[derive(Default)]
struct Picture {
    source: JsValue,
    users: usize,
    is_current: bool,
    copy: Option<ImageBitmap>,
    /// Clamped, then repeating: a texture has only one way to wrap.
    textures: [Option<(Gl, WebGlTexture)>; 2],
}

impl Pictures {
    fn index_of(&self, source: &JsValue) -> Option<usize> {
        self.indices.get(source).as_f64().map(|index| index as usize)
    }

    fn of(&mut self, source: &JsValue) -> &mut Picture {
        let index = self.index_of(source).unwrap_or_else(|| {
            self.indices.set(source, &JsValue::from_f64(self.list.len() as f64));
            self.list.push(Picture { source: source.clone(), ..Picture::default() });
            self.list.len() - 1
        });
        &mut self.list[index]
    }

    fn remove(&mut self, source: &JsValue) -> Option<()> {
        let index = self.index_of(source)?;
        self.list.swap_remove(index).free();
        self.indices.delete(source);
        self.indices.set(&self.list.get(index)?.source, &JsValue::from_f64(index as f64));
        Some(())
    }
}

impl Picture {
    fn free(&mut self) {
        self.copy.take().iter().for_each(ImageBitmap::close);
        for (gl, texture) in self.textures.iter_mut().filter_map(Option::take) {
            gl.delete_texture(Some(&texture));
        }
    }

    fn bring_up_to_date(&mut self) {
        let is_loading = self.source.dyn_ref::<HtmlImageElement>().is_some_and(|image| !image.complete());
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        self.free();
        if !is_loading {
            self.copy = copy_of(&self.source);
            if self.copy.is_none() {
                complain("badgekit: a texture is ignored, since it is closed, empty, or of another origin.");
            }
        }
    }
}

/// A filled texture. Dropping it lets go of the source.
pub struct Slot(JsValue);

impl Slot {
    pub fn hold(source: &JsValue) -> Self {
        PICTURES.with_borrow_mut(|pictures| {
            let picture = pictures.of(source);
            picture.users += 1;
            // A bitmap never changes, and its owner may close it at once.
            if source.is_instance_of::<ImageBitmap>() { picture.bring_up_to_date() } else { picture.is_current = false }
        });
        if let Some(image) = source.dyn_ref::<HtmlImageElement>() {
            let _ = ON_LOAD.with(|on_load| image.add_event_listener_with_callback("load", on_load));
        }
        Self(source.clone())
    }

    pub fn source(&self) -> &JsValue {
        &self.0
    }

    pub fn texture(&self, repeats: bool, gl: &Gl) -> Option<WebGlTexture> {
        PICTURES.with_borrow_mut(|pictures| {
            let picture = pictures.of(&self.0);
            picture.bring_up_to_date();
            let uploaded = &mut picture.textures[usize::from(repeats)];
            if uploaded.as_ref().is_none_or(|(owner, _)| owner != gl) {
                *uploaded = Some((gl.clone(), upload(picture.copy.as_ref()?, repeats, gl)?));
            }
            uploaded.as_ref().map(|(_, texture)| texture.clone())
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        PICTURES.with_borrow_mut(|pictures| {
            let picture = pictures.of(&self.0);
            picture.users -= 1;
            if picture.users > 0 {
                return;
            }
            pictures.remove(&self.0);
            if let Some(image) = self.0.dyn_ref::<HtmlImageElement>() {
                let _ = ON_LOAD.with(|on_load| image.remove_event_listener_with_callback("load", on_load));
            }
        });
    }
}

fn upload(copy: &ImageBitmap, repeats: bool, gl: &Gl) -> Option<WebGlTexture> {
    let wrap = if repeats { Gl::REPEAT } else { Gl::CLAMP_TO_EDGE };
    let (texture, format) = (new_texture(gl, Gl::LINEAR_MIPMAP_LINEAR, wrap), Gl::RGBA);
    // Or the colour of what is transparent would seep into its neighbours. The shaders divide it out again.
    gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    gl.tex_image_2d_with_u32_and_u32_and_image_bitmap(
        Gl::TEXTURE_2D,
        0,
        format as i32,
        format,
        Gl::UNSIGNED_BYTE,
        copy,
    )
    .ok()?;
    gl.generate_mipmap(Gl::TEXTURE_2D);
    texture
}

/// The source bottom row first, at a power-of-two size, as WebGL1's mipmaps need. It is kept off the GPU, so that it
/// outlives a reset of that.
fn copy_of(source: &JsValue) -> Option<ImageBitmap> {
    let side = |name: &str| Reflect::get(source, &name.into()).ok()?.as_f64().filter(|side| *side > 0.0);
    let fit = |natural, plain| {
        (side(natural).or_else(|| side(plain)).unwrap_or(1.0) as u32).min(MAX_SIDE).next_power_of_two()
    };
    let copy = OffscreenCanvas::new(fit("naturalWidth", "width"), fit("naturalHeight", "height")).ok()?;
    let options = js_sys::Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE).ok()?;
    let context: OffscreenCanvasRenderingContext2d =
        copy.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    let [width, height] = [copy.width(), copy.height()].map(f64::from);
    context.scale(1.0, -1.0).ok()?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(source.unchecked_ref(), 0.0, -height, width, height).ok()?;
    // It fails for a picture from another origin.
    context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?;
    copy.transfer_to_image_bitmap().ok()
}

impl Renderer {
    fn image_loaded(&mut self, event: JsValue) {
        let image = event.unchecked_into::<Event>().target().into();
        PICTURES.with_borrow_mut(|pictures| pictures.of(&image).is_current = false);
        for badge in self.badges.iter_mut().flatten() {
            badge.is_stale |= badge.inputs.as_ref().is_some_and(|inputs| inputs.shows(&image));
        }
        self.queue_run();
    }
}
