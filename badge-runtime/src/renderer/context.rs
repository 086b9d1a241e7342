//! The page's one WebGL context, and getting another when it is lost.

use js_sys::{Float32Array, JsString, Reflect, Symbol};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, WebGlContextAttributes, WebGlRenderingContext as Gl};

use super::Renderer;
use super::page::Page;

const MAX_RETRIES: u32 = 6;
/// A context that lasts this many milliseconds earns a fresh set of retries.
const HEALTHY: f64 = 10_000.0;

pub struct Sheet {
    pub canvas: HtmlCanvasElement,
    pub gl: Gl,
    pub compiles_in_background: bool,
    /// Firefox reads the whole sheet back for each copy, so there the chips copy from one 2D copy of it.
    pub relay: Option<HtmlCanvasElement>,
}

#[derive(Default)]
pub struct Context {
    pub sheet: Option<Sheet>,
    /// How often the GPU has given a smaller sheet than was asked for.
    pub size_halvings: u32,
    connected_at: f64,
    retries: u32,
}

impl Context {
    pub fn connect(&mut self, page: &Page) -> bool {
        self.connected_at = page.now();
        self.sheet = Sheet::open(page);
        self.sheet.is_some()
    }

    pub fn max_size(&self) -> u32 {
        4096 >> self.size_halvings
    }
}

impl Sheet {
    /// What the chips copy from, once all are drawn.
    pub fn finished(&self) -> Option<&HtmlCanvasElement> {
        let Some(relay) = &self.relay else { return Some(&self.canvas) };
        relay.set_width(self.canvas.width());
        relay.set_height(self.canvas.height());
        let context: CanvasRenderingContext2d = relay.get_context("2d").ok()??.unchecked_into();
        context.draw_image_with_html_canvas_element(&self.canvas, 0.0, 0.0).ok().map(|()| relay)
    }

    /// The context is kept on `globalThis`, so that a second wasm module on the page shares it.
    fn open(page: &Page) -> Option<Self> {
        let key = Symbol::for_("badgekit.wasm.1");
        let shared = Reflect::get(&page.window, &key).ok().filter(JsValue::is_object).map(Gl::unchecked_from_js);
        let gl = match shared.filter(|gl| !gl.is_context_lost()) {
            Some(gl) => gl,
            None => create(page)?,
        };
        Reflect::set(&page.window, &key, &gl).ok()?;
        let canvas: HtmlCanvasElement = gl.canvas()?.unchecked_into();
        canvas.add_event_listener_with_callback("webglcontextlost", &page.on_lost).ok()?;
        let compiles_in_background = matches!(gl.get_extension("KHR_parallel_shader_compile"), Ok(Some(_)));
        let is_firefox = JsString::from(page.window.navigator().user_agent().ok()?).includes("Gecko/", 0);
        Some(Self { canvas, gl, compiles_in_background, relay: page.new_canvas().filter(|_| is_firefox) })
    }
}

fn create(page: &Page) -> Option<Gl> {
    let attributes = WebGlContextAttributes::new();
    attributes.set_alpha(false);
    attributes.set_antialias(false);
    attributes.set_depth(false);
    let gl: Gl = page.new_canvas()?.get_context_with_context_options("webgl", &attributes).ok()??.unchecked_into();
    gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
    let triangle = Float32Array::from(&[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0][..]);
    gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &triangle, Gl::STATIC_DRAW);
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, 0, 0);
    gl.blend_func(Gl::CONSTANT_ALPHA, Gl::ONE_MINUS_CONSTANT_ALPHA);
    Some(gl)
}

impl Renderer {
    /// Whether the context has just been lost.
    pub(super) fn notice_loss(&mut self) -> bool {
        let is_lost = self.context.sheet.as_ref().is_some_and(|sheet| sheet.gl.is_context_lost());
        if is_lost {
            self.reconnect();
        }
        is_lost
    }

    /// Asks for a new context, since a browser may never give an evicted one back. Chips keep their last frame.
    pub(super) fn reconnect(&mut self) {
        let context = &mut self.context;
        context.sheet = None;
        if self.page.now() - context.connected_at > HEALTHY {
            context.retries = 0;
        }
        if context.retries < MAX_RETRIES {
            self.page.after(f64::from(250 << context.retries), &self.page.on_retry);
            context.retries += 1;
        }
        self.programs.forget();
        self.pictures.forget();
        self.queue_run();
    }

    pub(super) fn retry(&mut self) {
        if self.context.connect(&self.page) { self.refresh() } else { self.reconnect() }
    }
}
