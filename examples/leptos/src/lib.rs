//! Twenty badges on one WebGL context.

use badge_runtime::{Badge, BadgeHandle, Preset, Settings, Tone, badge_preset, badge_registry};
use badge_runtime::{configure_badges, use_badge_settings};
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
fn Switch(is_on: RwSignal<bool>, children: Children) -> impl IntoView {
    view! { <label><input type="checkbox" bind:checked=is_on />{children()}</label> }
}

#[component]
fn App() -> impl IntoView {
    let settings = use_badge_settings();
    let pause = move |event| configure_badges(Settings { paused: event_target_checked(&event), ..settings.get() });
    let [shown, light, hot] = [true, false, false].map(RwSignal::new);
    let tone = Signal::derive(move || if light.get() { Tone::Light } else { Tone::Dark });
    let heat = move |badge: &BadgeHandle| {
        badge.set_param("heat", &[if hot.get() { 0.3 } else { 0.1 }]).expect("the preset declares `heat`");
    };
    let from_file = move || {
        let presets = BadgePreset::ALL.into_iter().cycle().take(19);
        presets.map(|preset| view! { <Badge preset label="New" tone>{preset.to_string()}</Badge> }).collect_view()
    };
    view! {
        <main>
            <h1>"badgekit in Leptos"</h1>
            <p>
                <label><input type="checkbox" prop:checked=move || settings.get().paused on:change=pause />"Pause"</label>
                <Switch is_on=shown>"Show"</Switch>
                <Switch is_on=light>"Light pills"</Switch>
                <Switch is_on=hot>"More heat"</Switch>
            </p>
            <Show when=move || shown.get()>
                <p>
                    <Badge preset=EMBER label="Hot" href="#ember" tone inputs=Box::new(heat)>"Declared inline"</Badge>
                    {from_file}
                </p>
            </Show>
        </main>
    }
}

#[wasm_bindgen(start)]
fn start() {
    mount_to_body(App);
}
