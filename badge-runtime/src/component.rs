//! The Leptos components.

use leptos::either::Either;
use leptos::html::Canvas;
use leptos::prelude::*;

use crate::{BadgeHandle, Options, Preset, Settings, Size, badge_settings, on_badge_settings, register_badge, style};

/// Runs with the live badge, and again whenever a signal that it reads changes.
type Inputs = Box<dyn Fn(&BadgeHandle) + Send + Sync>;

/// The page's settings, as a signal that follows `configure_badges`.
pub fn use_badge_settings() -> ReadSignal<Settings> {
    let (settings, set_settings) = signal(badge_settings());
    // It runs only in the browser, and owns the listener.
    Effect::new(move || {
        set_settings.set(badge_settings());
        StoredValue::new_local(on_badge_settings(move |next| set_settings.set(next)));
    });
    settings
}

/// A word on a live material. The word sets its width.
#[component]
pub fn BadgeChip(
    #[prop(into)] preset: Preset,
    /// Changing these does not register the badge again.
    #[prop(into, optional)]
    options: Signal<Options>,
    /// Sets params and textures: `inputs=Box::new(move |badge| { … })`.
    #[prop(optional)]
    inputs: Option<Inputs>,
    #[prop(optional)] size: Size,
    children: Children,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    // Effects run only in the browser, and this one owns the handle, so the badge goes with the component.
    let inputs = inputs.map(std::sync::Arc::new);
    Effect::new(move || {
        let handle = canvas.get().and_then(|canvas| register_badge(&canvas, &preset, options.get_untracked()));
        let Some(handle) = handle else { return };
        let handle = StoredValue::new_local(handle);
        Effect::new(move |last: Option<Options>| {
            let options = options.get();
            // An unchanged `time` must not wind the clock back.
            let time = options.time.filter(|_| last.is_none_or(|last| last.time != options.time));
            handle.with_value(|handle| handle.update(Options { time, ..options }));
            options
        });
        if let Some(inputs) = inputs.clone() {
            Effect::new(move || handle.with_value(|handle| inputs(handle)));
        }
    });
    view! {
        <span style=style::chip(&preset, size)>
            <canvas node_ref=canvas aria-hidden="true" style=style::canvas(&preset)></canvas>
            <bdi>{children()}</bdi>
        </span>
    }
}

/// A black pill with a chip and a sentence. With `href` it is a link.
#[component]
pub fn Badge(
    #[prop(into)] preset: Preset,
    /// The short word on the chip.
    #[prop(into)]
    label: Signal<String>,
    #[prop(into, optional)] href: Option<String>,
    #[prop(into, optional)] options: Signal<Options>,
    #[prop(optional)] inputs: Option<Inputs>,
    #[prop(optional)] size: Size,
    children: Children,
) -> impl IntoView {
    let inputs = inputs.unwrap_or_else(|| Box::new(|_| ()));
    let content = view! {
        <BadgeChip preset options inputs size>{label}</BadgeChip>
        " "
        <span style=style::SENTENCE>{children()}</span>
    };
    match href {
        Some(href) => Either::Left(view! { <a href=href style=style::pill(size)>{content}</a> }),
        None => Either::Right(view! { <span style=style::pill(size)>{content}</span> }),
    }
}
