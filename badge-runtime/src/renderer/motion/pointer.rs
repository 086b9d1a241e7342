//! Hover and the pointer.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlCanvasElement, PointerEvent};

use crate::renderer::interface::HOVER_SECONDS;

const EVENTS: [&str; 5] = ["pointerenter", "pointermove", "pointerleave", "focusin", "focusout"];

#[derive(Default)]
pub(super) struct Pointer {
    /// It is eased, in 0..1.
    pub hover: f32,
    /// In shares of the canvas, from its bottom left.
    pub place: [f32; 2],
    progress: f32,
    listener: Option<Listener>,
}

#[derive(Default)]
struct Heard {
    /// In the viewport.
    over: Cell<Option<[f64; 2]>>,
    is_focused: Cell<bool>,
    /// A pointer was on it first, and has not yet told where.
    is_resting: Cell<bool>,
}

struct Listener {
    area: Element,
    heard: Rc<Heard>,
    note: Closure<dyn Fn(Event)>,
}

impl Pointer {
    /// Nothing else changes what it shows, so a badge that holds still keeps its picture.
    pub fn advance(&mut self, seconds: f64, canvas: &HtmlCanvasElement) {
        // By its first frame, the canvas is in its place.
        let heard = &self.listener.get_or_insert_with(|| Listener::round(canvas)).heard;
        let (over, is_held) = (heard.over.get(), heard.is_focused.get() || heard.is_resting.get());
        if let Some([x, y]) = over {
            let own = canvas.get_bounding_client_rect();
            let shares = [(x - own.left()) / own.width().max(1.0), (own.bottom() - y) / own.height().max(1.0)];
            self.place = shares.map(|share| share as f32);
        } else if is_held {
            self.place = self.place.map(|share| if self.progress > 0.0 { share + (0.5 - share) / 4.0 } else { 0.5 });
        }
        let step = if over.is_some() || is_held { seconds } else { -seconds } / HOVER_SECONDS;
        self.progress = (self.progress + step as f32).clamp(0.0, 1.0);
        self.hover = self.progress * self.progress * (3.0 - 2.0 * self.progress);
    }
}

impl Heard {
    fn so_far(area: &Element) -> Self {
        let is = |selector: &str| area.matches(selector).unwrap_or(false);
        let is_focused = is(":focus-visible") || area.query_selector(":focus-visible").is_ok_and(|own| own.is_some());
        // After a touch, `:hover` stays, and no event ends it.
        let mouse = web_sys::window().and_then(|window| window.match_media("(hover: hover)").ok()?);
        let is_resting = is(":hover") && mouse.is_some_and(|mouse| mouse.matches());
        Self { over: Cell::default(), is_focused: is_focused.into(), is_resting: is_resting.into() }
    }
}

impl Listener {
    /// On the component round a canvas, or the link or button round that.
    fn round(canvas: &HtmlCanvasElement) -> Self {
        let widened = |inner: Element, selector: &str| inner.closest(selector).ok().flatten().unwrap_or(inner);
        let area = ["[data-hover-area]", "a[href], button"].into_iter().fold(canvas.clone().into(), widened);
        let heard = Rc::new(Heard::so_far(&area));
        let own = Rc::clone(&heard);
        let note = Closure::new(move |event: Event| {
            let kind = event.type_();
            // A checked cast would miss the events of a canvas in a frame.
            if kind.starts_with("pointer") {
                let pointer: &PointerEvent = event.unchecked_ref();
                own.over.set((kind != "pointerleave").then(|| [pointer.client_x().into(), pointer.client_y().into()]));
                own.is_resting.set(false);
            } else {
                let is_shown = event.composed_path().get(0).unchecked_into::<Element>().matches(":focus-visible");
                own.is_focused.set(kind == "focusin" && is_shown.unwrap_or(false));
            }
        });
        for kind in EVENTS {
            let _ = area.add_event_listener_with_callback(kind, note.as_ref().unchecked_ref());
        }
        Self { area, heard, note }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        for kind in EVENTS {
            let _ = self.area.remove_event_listener_with_callback(kind, self.note.as_ref().unchecked_ref());
        }
    }
}
