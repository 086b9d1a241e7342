//! The cases of components.test.js, as Leptos components.

use badge_runtime::{Badge, BadgeChip, BadgeSurface, Options, Size, SurfaceMode, Tone};
use leptos::prelude::*;
use serde::Deserialize;

badge_runtime::badge_registry!("../../fixtures/components.toml");

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Case {
    preset: String,
    label: String,
    /// A chip alone has none.
    text: Option<String>,
    size: String,
    tone: String,
    class: Option<String>,
    href: Option<String>,
    palette: Vec<String>,
    /// Only a surface has one.
    mode: Option<String>,
    is_moving: bool,
    has_icon: bool,
    is_in_link: bool,
}

fn badge(
    Case { preset, label, text, size, tone, class, href, palette, mode, is_moving, has_icon, .. }: Case,
) -> AnyView {
    let preset: BadgePreset = preset.parse().expect("the fixture has the preset");
    let size = [Size::Small, Size::Large].into_iter().find(|own| own.name() == size).unwrap_or_default();
    let tone = [Tone::Light, Tone::Auto].into_iter().find(|own| own.name() == tone).unwrap_or_default();
    let options = Options { seed: Some(0.3), time: Some(2.0), paused: !is_moving, ..Options::default() };
    if let Some(name) = mode {
        let mode = if name == "border" { SurfaceMode::Border } else { SurfaceMode::Fill };
        return view! { <BadgeSurface preset mode options palette class><button>{label}</button></BadgeSurface> }
            .into_any();
    }
    let icon = move || {
        has_icon.then(|| view! { <svg width="12" height="12"><circle cx="6" cy="6" r="6" fill="currentColor" /></svg> })
    };
    match (text, href) {
        (None, _) => {
            view! { <BadgeChip preset size options palette class>{icon()}{if has_icon { format!(" {label}") } else { label }}</BadgeChip> }
                .into_any()
        }
        (Some(text), _) if text.is_empty() => view! { <Badge preset label size options /> }.into_any(),
        (Some(text), _) if has_icon => view! { <Badge preset label icon options>{text}</Badge> }.into_any(),
        (Some(text), Some(href)) => {
            view! { <Badge preset label size tone options class href>{text}</Badge> }.into_any()
        }
        (Some(text), None) => view! { <Badge preset label size tone options palette class>{text}</Badge> }.into_any(),
    }
}

pub fn page(cases: &str) -> impl IntoView + use<> {
    let row = |case: Case| match case.is_in_link {
        true => view! { <p><a href="#">{badge(case)}</a></p> }.into_any(),
        false if case.mode.is_some() => badge(case),
        false => view! { <p>{badge(case)}</p> }.into_any(),
    };
    serde_json::from_str::<Vec<Case>>(cases).expect("the cases are JSON").into_iter().map(row).collect_view()
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(parent: leptos::web_sys::HtmlElement, cases: String) {
    leptos::mount::hydrate_from(parent, move || page(&cases)).forget();
}
