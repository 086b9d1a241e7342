//! The Leptos components.

mod rules;

use leptos::either::Either;
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::renderer::complain;
use crate::{
    BadgeHandle, Options, Preset, Settings, Size, SurfaceMode, Tone, badge_settings, on_badge_settings, register_badge,
    register_surface, style,
};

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
    /// Two or more CSS colours, for a preset with `params.palette = true`. None leaves its own.
    #[prop(into, optional)]
    palette: Signal<Vec<String>>,
    /// Sets params and textures: `inputs=Box::new(move |badge| { … })`.
    #[prop(optional)]
    inputs: Option<Inputs>,
    #[prop(optional)] size: Size,
    #[prop(into, optional)] class: MaybeProp<String>,
    /// `Badge` sets it, since hover is then the pill's.
    #[prop(optional)]
    is_in_pill: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <span
            data-badgekit="chip"
            data-size=size.name()
            data-hover-area=!is_in_pill
            class=move || class.get()
            style=look(preset, palette)
        >
            {material(preset, options, palette, inputs, register_badge)}
            <bdi>{children()}</bdi>
        </span>
    }
}

/// Any box, with a material as its fill or its border.
#[component]
pub fn BadgeSurface(
    #[prop(into)] preset: Preset,
    #[prop(optional)] mode: SurfaceMode,
    #[prop(into, optional)] options: Signal<Options>,
    #[prop(into, optional)] palette: Signal<Vec<String>>,
    #[prop(optional)] inputs: Option<Inputs>,
    #[prop(into, optional)] class: MaybeProp<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div data-badgekit-surface data-hover-area class=move || class.get() style=look(preset, palette)>
            <span data-badgekit-ground=mode.name()>{material(preset, options, palette, inputs, register_surface)}</span>
            {children.map(|children| children())}
        </div>
    }
}

/// A pill with a chip and a sentence. With `href` it is a link.
#[component]
pub fn Badge(
    #[prop(into)] preset: Preset,
    /// The short word on the chip.
    #[prop(into)]
    label: Signal<String>,
    /// It stands before the word.
    #[prop(into, optional)]
    icon: Option<ViewFn>,
    #[prop(into, optional)] href: Option<String>,
    #[prop(into, optional)] options: Signal<Options>,
    #[prop(into, optional)] palette: Signal<Vec<String>>,
    #[prop(optional)] inputs: Option<Inputs>,
    #[prop(optional)] size: Size,
    #[prop(into, optional)] tone: Signal<Tone>,
    #[prop(into, optional)] class: MaybeProp<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let inputs = inputs.unwrap_or_else(|| Box::new(|_| ()));
    let content = view! {
        <BadgeChip preset options palette inputs size is_in_pill=true>{icon.map(|icon| (icon.run(), " "))}{label}</BadgeChip>
        " "
        <span data-badgekit="sentence">{children.map(|children| children())}</span>
    };
    let pill = view! {
        <{..} data-badgekit="pill" data-hover-area="" data-size=size.name() data-tone=move || tone.get().name() class=move || class.get() />
    };
    match href {
        Some(href) => Either::Left(view! { <a {..pill} href=href>{content}</a> }),
        None => Either::Right(view! { <span {..pill}>{content}</span> }),
    }
}

/// The canvas.
fn material(
    preset: Preset,
    options: Signal<Options>,
    palette: Signal<Vec<String>>,
    inputs: Option<Inputs>,
    register: fn(&HtmlCanvasElement, &Preset, Options) -> Option<BadgeHandle>,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    // Effects run only in the browser, and this one owns the handle, so the badge goes with the component.
    let inputs = inputs.map(std::sync::Arc::new);
    Effect::new(move || {
        let Some(canvas) = canvas.get() else { return };
        rules::add_round(&canvas);
        let Some(handle) = register(&canvas, &preset, options.get_untracked()) else { return };
        let handle = StoredValue::new_local(handle);
        Effect::new(move |last: Option<Options>| {
            let options = options.get();
            // An unchanged `time` must not wind the clock back.
            let time = options.time.filter(|_| last.is_none_or(|last| last.time != options.time));
            handle.with_value(|handle| handle.update(Options { time, ..options }));
            options
        });
        Effect::new(move |last: Option<()>| {
            if last.is_some() | !palette.read().is_empty() {
                handle.with_value(|handle| set_palette(handle, &preset, &texts(&palette.read())));
            }
        });
        if let Some(inputs) = inputs.clone() {
            Effect::new(move || handle.with_value(|handle| inputs(handle)));
        }
    });
    leptos::html::canvas().node_ref(canvas).aria_hidden("true").inner_html(rules::Served::new())
}

fn look(preset: Preset, palette: Signal<Vec<String>>) -> impl Fn() -> String + Clone {
    move || style::look(&preset) + &style::palette(&preset, &texts(&palette.read()))
}

fn texts(colors: &[String]) -> Vec<&str> {
    colors.iter().map(String::as_str).collect()
}

fn set_palette(handle: &BadgeHandle, preset: &Preset, colors: &[&str]) {
    let own = preset.params.first().map_or(&[][..], |param| param.default);
    let result =
        if colors.is_empty() { handle.set_param("palette", own) } else { handle.set_colors("palette", colors) };
    if result.is_err() {
        complain("badgekit: a palette is ignored. It takes two or more CSS colours, and `params.palette = true`.");
    }
}
