//! The canvas that all chips are drawn on, and its WebGL context.

use js_sys::{Float32Array, Reflect, Symbol};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlCanvasElement, WebGlContextAttributes, WebGlRenderingContext as Gl, Window};

/// The context is kept on `window`, so that a second wasm module on the page shares it.
pub fn shared_context(window: &Window, spare: &HtmlCanvasElement) -> Option<Gl> {
    let key = Symbol::for_("badgekit.wasm.3");
    let shared = Reflect::get(window, &key).ok().filter(JsValue::is_object).map(Gl::unchecked_from_js);
    let gl = shared.filter(|gl| !gl.is_context_lost()).or_else(|| create(spare))?;
    Reflect::set(window, &key, &gl).ok()?;
    Some(gl)
}

fn create(canvas: &HtmlCanvasElement) -> Option<Gl> {
    let attributes = WebGlContextAttributes::new();
    attributes.set_antialias(false);
    attributes.set_depth(false);
    let open = |kind| canvas.get_context_with_context_options(kind, &attributes).ok()?;
    // WebGL2 has every method of WebGL1.
    let gl: Gl = open("webgl2").or_else(|| open("webgl"))?.unchecked_into();
    gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
    let triangle = Float32Array::from(&[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0][..]);
    gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &triangle, Gl::STATIC_DRAW);
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, 0, 0);
    gl.blend_func(Gl::CONSTANT_ALPHA, Gl::ONE_MINUS_CONSTANT_ALPHA);
    Some(gl)
}

/// Whether the GPU gives a sheet of this size. A copy costs by the whole sheet, so a loose one shrinks.
pub fn fit(sheet: &HtmlCanvasElement, gl: &Gl, [width, height]: [u32; 2]) -> bool {
    let is_loose = 2 * sheet.width() * sheet.height() > 3 * width * height;
    if is_loose || sheet.width() < width {
        sheet.set_width(width);
    }
    if is_loose || sheet.height() < height {
        sheet.set_height(height);
    }
    gl.drawing_buffer_width() >= sheet.width() as i32 && gl.drawing_buffer_height() >= sheet.height() as i32
}
