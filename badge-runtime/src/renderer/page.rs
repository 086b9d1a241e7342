//! What the page tells the renderer: sizes, visibility, zoom and motion preferences.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, Event, HtmlCanvasElement, IntersectionObserver, IntersectionObserverEntry,
    MediaQueryList, Performance, ResizeObserver, ResizeObserverEntry, Window,
};

use super::Renderer;

#[wasm_bindgen]
extern "C" {
    /// Rust's own float formatting would add 10 kB.
    #[wasm_bindgen(js_name = String)]
    fn number_text(number: f64) -> String;
}

/// Every callback is made once, for the life of the page, so a badge owns no closure to leak.
pub struct Page {
    pub window: Window,
    pub document: Document,
    performance: Performance,
    sizes: ResizeObserver,
    sight: IntersectionObserver,
    reduced_motion: MediaQueryList,
    first_pixel_ratio: f64,
    on_zoom: Function,
    pub on_run: Function,
    pub on_wake: Function,
    pub on_frame: Function,
    pub on_lost: Function,
    pub on_retry: Function,
    pub on_image: Function,
}

fn callback(action: fn(&mut Renderer, JsValue)) -> Function {
    let run = move |argument: JsValue| super::with(|renderer| action(renderer, argument)).unwrap_or_default();
    Closure::<dyn FnMut(JsValue)>::new(run).into_js_value().unchecked_into()
}

impl Page {
    pub fn start() -> Option<Self> {
        let window = web_sys::window()?;
        let page = Self {
            document: window.document()?,
            performance: window.performance()?,
            sizes: ResizeObserver::new(&callback(Renderer::resized)).ok()?,
            sight: IntersectionObserver::new(&callback(Renderer::sighted)).ok()?,
            reduced_motion: window.match_media("(prefers-reduced-motion: reduce)").ok()??,
            first_pixel_ratio: window.device_pixel_ratio(),
            on_zoom: callback(|renderer, _| {
                renderer.page.watch_pixel_ratio();
                renderer.refresh();
            }),
            on_run: callback(|renderer, _| renderer.run()),
            on_wake: callback(|renderer, _| renderer.request_frame()),
            on_frame: callback(|renderer, now| renderer.tick(now.as_f64().unwrap_or_default())),
            on_lost: callback(|renderer, _| {
                renderer.notice_loss();
            }),
            on_retry: callback(|renderer, _| renderer.retry()),
            on_image: callback(|renderer, event| {
                renderer.pictures.reload(&event.unchecked_into::<Event>().target().into());
                renderer.refresh();
            }),
            window,
        };
        page.reduced_motion.add_event_listener_with_callback("change", &page.on_run).ok()?;
        page.document.add_event_listener_with_callback("visibilitychange", &page.on_run).ok()?;
        page.watch_pixel_ratio();
        Some(page)
    }

    /// Zooming, or moving to another screen, resizes nothing in CSS pixels.
    fn watch_pixel_ratio(&self) -> Option<()> {
        let query = ["(resolution: ", &number_text(self.window.device_pixel_ratio()), "dppx)"].concat();
        let once = AddEventListenerOptions::new();
        once.set_once(true);
        let list = self.window.match_media(&query).ok()??;
        list.add_event_listener_with_callback_and_add_event_listener_options("change", &self.on_zoom, &once).ok()
    }

    /// Denser than 2x costs much and shows little, unless someone has zoomed in to look.
    pub fn pixel_ratio(&self) -> f64 {
        let ratio = self.window.device_pixel_ratio();
        if ratio > self.first_pixel_ratio { ratio } else { ratio.min(2.0) }
    }

    pub fn wants_stillness(&self) -> bool {
        self.document.hidden() || self.reduced_motion.matches()
    }

    pub fn now(&self) -> f64 {
        self.performance.now()
    }

    pub fn after(&self, milliseconds: f64, callback: &Function) -> i32 {
        self.window.set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds as i32).unwrap_or(0)
    }

    pub fn new_canvas(&self) -> Option<HtmlCanvasElement> {
        Some(self.document.create_element("canvas").ok()?.unchecked_into())
    }

    pub fn observe(&self, canvas: &HtmlCanvasElement) {
        self.sizes.observe(canvas);
        self.sight.observe(canvas);
    }

    pub fn unobserve(&self, canvas: &HtmlCanvasElement) {
        self.sizes.unobserve(canvas);
        self.sight.unobserve(canvas);
    }
}

impl Renderer {
    fn resized(&mut self, entries: JsValue) {
        let number = |value: Result<JsValue, JsValue>| value.ok().and_then(|value| value.as_f64()).unwrap_or_default();
        let (width, height) = (number(self.page.window.inner_width()), number(self.page.window.inner_height()));
        for entry in entries.unchecked_into::<Array>().iter().map(ResizeObserverEntry::unchecked_from_js) {
            let Some(badge) = self.badge_on(&entry.target()) else { continue };
            let (content, place) = (entry.content_rect(), badge.canvas.get_bounding_client_rect());
            let is_new = badge.size.replace([content.width(), content.height()]).is_none();
            badge.stale = true;
            // Intersections are reported after the first paint, which would show the fallback for a frame.
            if is_new && place.bottom() > 0.0 && place.right() > 0.0 && place.top() < height && place.left() < width {
                let slot = badge.id.slot;
                self.set_visible(slot, true);
            }
        }
        self.queue_run();
    }

    fn sighted(&mut self, entries: JsValue) {
        for entry in entries.unchecked_into::<Array>().iter().map(IntersectionObserverEntry::unchecked_from_js) {
            if let Some(slot) = self.badge_on(&entry.target()).map(|badge| badge.id.slot) {
                self.set_visible(slot, entry.is_intersecting());
            }
        }
        self.queue_run();
    }
}
