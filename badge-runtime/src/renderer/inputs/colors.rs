//! CSS colours, as a badge's own canvas would see them.

use js_sys::{Function, RegExp};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlCanvasElement, MutationObserver, MutationObserverInit, ShadowRoot};

use crate::Param;
use crate::renderer::watcher::callback;
use crate::renderer::{Renderer, complain};

thread_local! {
    /// It holds the elements that it observes only weakly.
    static THEME: Option<MutationObserver> = watch_themes(&callback(Renderer::theme_changed));
}

pub struct Colors {
    texts: Vec<String>,
    param: &'static Param,
    pub follows_theme: bool,
    is_current: bool,
}

impl Colors {
    pub fn new(colors: &[&str], param: &'static Param) -> Option<Self> {
        let themed = RegExp::new(r"var\(|light-dark\(|currentcolor", "i");
        let is_color = |color: &&str| web_sys::css::supports_with_value("color", color).unwrap_or(false);
        colors.iter().all(is_color).then(|| Self {
            texts: colors.iter().map(|color| (*color).to_owned()).collect(),
            param,
            follows_theme: colors.iter().any(|color| themed.test(color)),
            is_current: false,
        })
    }

    /// It is due again, if it follows the theme.
    pub fn expire(&mut self) {
        self.is_current &= !self.follows_theme;
    }

    pub fn refresh(&mut self, values: &mut Vec<f32>, canvas: &HtmlCanvasElement) {
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        if self.follows_theme {
            THEME.with(|observer| observer.iter().for_each(|observer| observe_ancestors(observer, canvas)));
        }
        let width = usize::from(self.param.width);
        let mut channels = spread(self.param.default, width * self.texts.len(), width);
        for (text, own) in self.texts.iter().zip(channels.chunks_mut(width)) {
            match channels_of(text, canvas) {
                Some(read) => own.copy_from_slice(&read[..width]),
                None => complain(&["badgekit: `", text, "` is ignored, since it is not a known CSS colour."].concat()),
            }
        }
        *values = spread(&channels, self.param.default.len(), width);
    }
}

/// The channels of two or more colours as `length` channels, evenly from the first colour to the last.
pub fn spread(channels: &[f32], length: usize, width: usize) -> Vec<f32> {
    if channels.len() == length {
        return channels.to_vec();
    }
    let channel = |index: usize| {
        let at = (index / width * (channels.len() / width - 1)) as f32 / (length / width - 1) as f32;
        let [from, to] = [at.floor(), at.ceil()].map(|color| &channels[width * color as usize..][..width]);
        let (less, more) = (from.get(3).unwrap_or(&1.0) * (1.0 - at.fract()), to.get(3).unwrap_or(&1.0) * at.fract());
        match index % width {
            3 => less + more,
            // Each counts by its alpha, so that what is transparent darkens nothing.
            which => from[which] + (to[which] - from[which]) * more / (less + more).max(1e-6),
        }
    };
    (0..length).map(channel).collect()
}

/// In sRGB, with alpha. It reads no pixels, which some browsers scramble.
fn channels_of(color: &str, canvas: &HtmlCanvasElement) -> Option<[f32; 4]> {
    let (style, computed) = (canvas.style(), web_sys::window()?.get_computed_style(canvas).ok()??);
    let own = style.css_text();
    // A canvas neither uses nor inherits this property. `color-mix` makes the answer `color(srgb …)`, if it is valid.
    let read_with = |value: Option<&str>| {
        style.set_css_text(&own);
        // Under a transition of the page's, the canvas would still report the colour that it had before.
        style.set_property_with_priority("transition", "none", "important").ok()?;
        value.map(|value| style.set_property_with_priority("flood-color", value, "important"));
        computed.get_property_value("flood-color").ok()
    };
    let read = read_with(Some(&["color-mix(in srgb, ", color, ", ", color, ")"].concat()));
    // Or the way back would start a transition.
    read_with(None);
    style.set_css_text(&own);
    let read = read?;
    let mut numbers = read.strip_prefix("color(srgb ")?.split(' ').map(js_sys::parse_float);
    Some(
        // A `/` stands before the alpha.
        [numbers.next()?, numbers.next()?, numbers.next()?, numbers.nth(1).unwrap_or(1.0)]
            .map(|number| if number > 0.0 { number.min(1.0) as f32 } else { 0.0 }),
    )
}

fn watch_themes(on_change: &Function) -> Option<MutationObserver> {
    let window = web_sys::window()?;
    let scheme = window.match_media("(prefers-color-scheme: dark)").ok()??;
    scheme.add_event_listener_with_callback("change", on_change).ok()?;
    // A colour that an ancestor fades to is there only at the end.
    window.add_event_listener_with_callback("transitionend", on_change).ok()?;
    MutationObserver::new(on_change).ok()
}

fn ancestors(element: &Element) -> impl Iterator<Item = Element> {
    let parent_of = |node: &Element| {
        let host = || Some(node.parent_node()?.dyn_into::<ShadowRoot>().ok()?.host());
        node.assigned_slot().map(Element::from).or_else(|| node.parent_element()).or_else(host)
    };
    std::iter::successors(parent_of(element), parent_of)
}

fn observe_ancestors(observer: &MutationObserver, element: &Element) {
    let options = MutationObserverInit::new();
    options.set_attributes(true);
    for ancestor in ancestors(element) {
        let _ = observer.observe_with_options(&ancestor, &options);
    }
}

impl Renderer {
    /// `cause` is an event, or a list of mutations.
    fn theme_changed(&mut self, cause: JsValue) {
        let faded = cause.dyn_ref::<Event>().and_then(|event| event.target()?.dyn_into::<Element>().ok());
        for badge in self.badges.iter_mut().flatten() {
            let is_under = |faded: &Element| ancestors(&badge.canvas).any(|ancestor| ancestor == *faded);
            if let Some(inputs) = &mut badge.inputs
                && inputs.follows_theme()
                && faded.as_ref().is_none_or(is_under)
            {
                inputs.note_theme_change();
                badge.is_stale = true;
            }
        }
        self.queue_run();
    }
}
