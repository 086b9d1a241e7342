//! Twenty badges on one WebGL context.

use badge_runtime::{Badge, BadgeHandle, Options, Preset, badge_preset, badge_registry};
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

badge_registry!("presets.toml");

const EMBER: Preset = badge_preset! {
    name = "ember",
    extends = "lava",
    scale = [1.0, 2.0],
    glint = true,
    params.heat = { type = "float", default = 0.1 },
    hooks.field = "f += heat;",
};

#[component]
fn App() -> impl IntoView {
    let (paused, set_paused) = signal(false);
    let (shown, set_shown) = signal(true);
    let options = Signal::derive(move || Options { paused: paused.get(), ..Options::default() });
    let heat = move |badge: &BadgeHandle| {
        badge.set_param("heat", &[if paused.get() { 0.0 } else { 0.2 }]).expect("the preset declares `heat`");
    };
    let from_file = move || {
        let presets = BadgePreset::ALL.into_iter().cycle().take(19);
        presets.map(|preset| view! { <Badge preset label="New" options>{preset.to_string()}</Badge> }).collect_view()
    };
    view! {
        <h1>"badgekit in Leptos"</h1>
        <p>
            <button on:click=move |_| set_paused.update(|paused| *paused = !*paused)>"Pause or play"</button>
            <button on:click=move |_| set_shown.update(|shown| *shown = !*shown)>"Hide or show"</button>
        </p>
        <Show when=move || shown.get()>
            <main>
                <Badge preset=EMBER label="Hot" href="#ember" options inputs=Box::new(heat)>"Declared inline"</Badge>
                {from_file}
            </main>
        </Show>
    }
}

#[wasm_bindgen(start)]
fn start() {
    mount_to_body(App);
}
