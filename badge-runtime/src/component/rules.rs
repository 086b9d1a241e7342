//! Gets the components' stylesheet into the page, with no step for the app to take.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::html::InnerHtmlValue;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, Node, ShadowRoot};

use crate::style;

/// So many chips of a response each carry a copy, which compresses to next to nothing.
const ALWAYS: usize = 16;

/// A chip's share of the server's HTML. It counts the chips of its response as they are written, since `Suspense`
/// builds its children several times and drops all but the last.
#[derive(Clone, Default)]
pub(super) struct Served(Arc<AtomicUsize>);

impl Served {
    pub fn new() -> Self {
        let of_this_owner = || {
            let served: Self = use_context().unwrap_or_default();
            provide_context(served.clone());
            served
        };
        let root = std::iter::successors(Owner::current(), Owner::parent).last();
        root.map_or_else(Self::default, |root| root.with(of_this_owner))
    }
}

impl InnerHtmlValue for Served {
    type AsyncOutput = Self;
    type State = ();
    type Cloneable = Self;
    type CloneableOwned = Self;

    /// A browser matches every element against each copy, so a long page has few.
    /// One would not do: it may stand in a fallback, which the stream later replaces.
    fn to_html(self, html: &mut String) {
        let number = self.0.fetch_add(1, Ordering::Relaxed) + 1;
        if number <= ALWAYS || number.is_power_of_two() {
            html.extend(["<style>", style::CSS, "</style>"]);
        }
    }

    fn html_len(&self) -> usize {
        0
    }

    fn to_template(_: &mut String) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Element) {}

    fn build(self, _: &Element) {}

    fn rebuild(self, _: &mut ()) {}

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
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
