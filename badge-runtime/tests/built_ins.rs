//! The generated registry of built-ins, on a native target.

use badge_presets::{Preset, Project, Request};
use badge_runtime::presets::{self, BadgePreset};
use badge_runtime::{Settings, configure_badges, style};

#[test]
fn it_matches_presets_toml() {
    let compiled = Project::default().compile(&Request::default()).presets;
    let held = BadgePreset::ALL.map(|preset| (preset.name, preset.glsl.into(), style::look(&preset)));
    let look = |preset: &Preset| preset.look().properties().map(|(name, value)| format!("{name}:{value};")).concat();
    let wanted: Vec<_> = compiled.iter().map(|preset| (preset.name(), preset.glsl(), look(preset))).collect();
    assert!(wanted == held, "run scripts/regenerate");
}

#[test]
fn names_go_both_ways() {
    for preset in BadgePreset::ALL {
        assert_eq!(preset.to_string().parse(), Ok(preset));
    }
    assert_eq!("nope".parse::<BadgePreset>().unwrap_err().to_string(), "there is no preset `nope`");
}

#[test]
fn a_server_can_use_it() {
    configure_badges(Settings::default());
    assert!(style::canvas(&presets::SMOKE).contains(presets::SMOKE.fallback));
}

#[test]
fn without_macros_it_builds_no_compiler() {
    let tree = std::process::Command::new(env!("CARGO"))
        .args(["tree", "-p", "badge-runtime", "-e", "normal,build"])
        .output()
        .unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    assert!(tree.contains("web-sys") && !tree.contains("naga") && !tree.contains("glsl-lang"));
}
