//! Watching the page: sizes, visibility, zoom and motion preferences.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, DomRect, Event, HtmlCanvasElement, IntersectionObserver,
    IntersectionObserverEntry, MediaQueryList, Performance, ResizeObserver, ResizeObserverBoxOptions,
    ResizeObserverEntry, ResizeObserverOptions, ResizeObserverSize, Window,
};

use super::Renderer;
use super::badge::Badge;

#[wasm_bindgen]
extern "C" {
    /// Rust's own float formatting would add 10 kB.
    #[wasm_bindgen(js_name = String)]
    pub fn number_text(number: f64) -> String;

    #[wasm_bindgen(thread_local_v2, js_namespace = ResizeObserverEntry, js_name = prototype)]
    static ENTRY: JsValue;
}

/// In CSS pixels.
#[derive(Clone, Copy)]
pub struct CanvasBox {
    pub css: [f64; 2],
    /// At a fractional place, it covers a device pixel more or less than its size says.
    snapped: [f64; 2],
}

impl CanvasBox {
    fn of(entry: &ResizeObserverEntry, place: &DomRect, ratio: f64) -> Option<Self> {
        let content = entry.content_rect();
        let css @ [width, height] = [content.width(), content.height()];
        let reported = Some(entry.device_pixel_content_box_size()).filter(|sizes| !sizes.is_undefined());
        let reported = reported.map(|sizes| sizes.get(0).unchecked_into::<ResizeObserverSize>());
        let at = |density: f64| {
            let [across, up] = reported.as_ref().map(|size| [size.inline_size(), size.block_size()])?;
            let is_near = (across - width * density).abs() <= 1.0 && (up - height * density).abs() <= 1.0;
            is_near.then_some([across / density, up / density])
        };
        let snap =
            |start: f64, side: f64| (((start + side) * ratio + 0.5).floor() - (start * ratio + 0.5).floor()) / ratio;
        // An emulated screen snaps to CSS pixels. Safari reports nothing.
        let snapped = at(ratio).or_else(|| at(1.0)).unwrap_or([snap(place.left(), width), snap(place.top(), height)]);
        (width > 0.0 && height > 0.0).then_some(Self { css, snapped })
    }

    pub fn pixels(self, ratio: f64) -> [u32; 2] {
        self.snapped.map(|side| ((side * ratio + 0.5) as u32).max(1))
    }
}

/// Every callback is made once, for the life of the page, so a badge owns no closure to leak.
pub struct Watcher {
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
    pub on_retry: Function,
    on_wiped: Function,
}

pub fn callback(action: fn(&mut Renderer, JsValue)) -> Function {
    let run = move |argument: JsValue| super::with(|renderer| action(renderer, argument)).unwrap_or_default();
    Closure::<dyn FnMut(JsValue)>::new(run).into_js_value().unchecked_into()
}

impl Watcher {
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
            on_frame: callback(|renderer, now| renderer.frame(now.as_f64().unwrap_or_default())),
            on_retry: callback(|renderer, _| renderer.retry()),
            // A reset of the GPU wipes 2D canvases too. Until the next picture, the fallback shows.
            on_wiped: callback(|renderer, event| {
                let badge = renderer.badge_on(&event.unchecked_into::<Event>().target().into());
                let Some(Badge { id, canvas, preset, .. }) = badge else { return };
                let _ =
                    (canvas.remove_attribute("data-live"), canvas.style().set_property("background", preset.fallback));
                let id = *id;
                renderer.touch(id);
            }),
            window,
        };
        page.reduced_motion.add_event_listener_with_callback("change", &page.on_run).ok()?;
        page.document.add_event_listener_with_callback("visibilitychange", &page.on_run).ok()?;
        let on_print = callback(|renderer, _| renderer.paint_for_print());
        page.window.add_event_listener_with_callback("beforeprint", &on_print).ok()?;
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
        let options = ResizeObserverOptions::new();
        if ENTRY.with(|entry| JsValue::from_str("devicePixelContentBoxSize").js_in(entry)) {
            options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        }
        self.sizes.observe_with_options(canvas, &options);
        self.sight.observe(canvas);
        let _ = canvas.add_event_listener_with_callback("contextrestored", &self.on_wiped);
    }

    pub fn unobserve(&self, canvas: &HtmlCanvasElement) {
        self.sizes.unobserve(canvas);
        self.sight.unobserve(canvas);
        let _ = canvas.remove_event_listener_with_callback("contextrestored", &self.on_wiped);
    }
}

impl Renderer {
    fn resized(&mut self, entries: JsValue) {
        let number = |value: Result<JsValue, JsValue>| value.ok().and_then(|value| value.as_f64()).unwrap_or_default();
        let (width, height) = (number(self.page.window.inner_width()), number(self.page.window.inner_height()));
        let ratio = self.page.window.device_pixel_ratio();
        for entry in entries.unchecked_into::<Array>().iter().map(ResizeObserverEntry::unchecked_from_js) {
            let Some(badge) = self.badge_on(&entry.target()) else { continue };
            let place = badge.canvas.get_bounding_client_rect();
            let is_new = std::mem::replace(&mut badge.measured, CanvasBox::of(&entry, &place, ratio)).is_none();
            badge.is_stale = true;
            // Intersections are reported after the first paint, which would show the fallback for a frame.
            if is_new
                && badge.measured.is_some()
                && place.bottom() > 0.0
                && place.right() > 0.0
                && place.top() < height
                && place.left() < width
            {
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
