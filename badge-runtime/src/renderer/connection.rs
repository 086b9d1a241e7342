//! Keeping a painter, and getting another when its context is lost.

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::painter::{Painter, shared_context};
use super::watcher::Watcher;

const MAX_RETRIES: u32 = 6;
/// A context that lasts this many milliseconds earns a fresh set of retries.
const HEALTHY: f64 = 10_000.0;

#[derive(Default)]
pub struct Connection {
    /// There is none between a lost context and the next.
    pub painter: Option<Painter>,
    /// Firefox reads the whole sheet back for each copy, so there the chips copy from one 2D copy of it.
    pub relay: Option<HtmlCanvasElement>,
    opened_at: f64,
    retries: u32,
}

impl Connection {
    pub fn open(&mut self, page: &Watcher) -> Option<()> {
        self.opened_at = page.now();
        let painter = Painter::new(shared_context(&page.window, &page.new_canvas()?)?)?;
        painter.sheet.add_event_listener_with_callback("webglcontextlost", &page.on_run).ok()?;
        let is_firefox = JsString::from(page.window.navigator().user_agent().ok()?).includes("Gecko/", 0);
        (self.painter, self.relay) = (Some(painter), page.new_canvas().filter(|_| is_firefox));
        Some(())
    }

    /// Asks for a new context, since a browser may never give an evicted one back. Chips keep their last frame.
    pub fn retry_later(&mut self, page: &Watcher) {
        self.painter = None;
        if page.now() - self.opened_at > HEALTHY {
            self.retries = 0;
        }
        if self.retries < MAX_RETRIES {
            page.after(f64::from(250 << self.retries), &page.on_retry);
            self.retries += 1;
        }
    }
}

/// What the chips copy from.
pub fn relayed<'a>(
    sheet: &'a HtmlCanvasElement,
    relay: Option<&'a HtmlCanvasElement>,
) -> Option<&'a HtmlCanvasElement> {
    let Some(relay) = relay else { return Some(sheet) };
    relay.set_width(sheet.width());
    relay.set_height(sheet.height());
    let context: CanvasRenderingContext2d = relay.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_canvas_element(sheet, 0.0, 0.0).ok().map(|()| relay)
}
