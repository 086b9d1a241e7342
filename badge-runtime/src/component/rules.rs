//! Gets the components' stylesheet into the page, with no step for the app to take.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, Node, ShadowRoot};

use crate::style;

/// So many chips of a response each carry a copy, which compresses to next to nothing.
const ALWAYS: usize = 16;

/// The chips of one response so far.
#[derive(Clone, Default)]
struct Count(Arc<AtomicUsize>);

/// A chip's share of the server's HTML. A browser matches every element against each copy, so a long page has few.
/// One would not do: `Suspense` renders chips that it then drops, and any run as long again holds a power of two.
pub(super) fn served() -> String {
    let root = std::iter::successors(Owner::current(), Owner::parent).last();
    let count = root.map_or_else(Count::default, |root| root.with(count_of_this_owner));
    let number = count.0.fetch_add(1, Ordering::Relaxed) + 1;
    if number <= ALWAYS || number.is_power_of_two() { format!("<style>{}</style>", style::CSS) } else { String::new() }
}

fn count_of_this_owner() -> Count {
    let count: Count = use_context().unwrap_or_default();
    provide_context(count.clone());
    count
}

/// Once for each document or shadow root.
pub(super) fn add_round(canvas: &HtmlCanvasElement) -> Option<()> {
    const OURS: &str = "style[data-badgekit-rules]";
    let page = canvas.owner_document()?;
    let (parent, found): (Node, _) = match canvas.get_root_node().dyn_into::<ShadowRoot>() {
        Ok(root) => (root.clone().into(), root.query_selector(OURS)),
        Err(_) => (page.head()?.into(), page.head()?.query_selector(OURS)),
    };
    if found.ok()?.is_none() {
        let rules = page.create_element("style").ok()?;
        rules.set_attribute("data-badgekit-rules", "").ok()?;
        rules.set_text_content(Some(style::CSS));
        parent.append_child(&rules).ok()?;
    }
    Some(())
}
