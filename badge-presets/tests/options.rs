//! What options mean, alone and through `extends`.

mod support;

use badge_presets::options::{GROUPS, Kind, OPTIONS, Opt};
use badge_presets::{Frame, Project, Request, SHADER, live_names};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{compile, last, pixel_of, preset};

const PALETTE: &str = "palette = ['navy', 'teal', 'gold']\n";

fn same_shader(a: &str, b: &str) {
    assert_eq!(preset(a).glsl(), preset(b).glsl(), "{a}\n{b}");
}

/// A valid value at `share` of the way through what the option accepts.
fn value(option: &Opt, share: f32) -> String {
    let [min, max] = option.bounds;
    let between = |min: f32, max: f32| (min + (max - min) * share).clamp(min, max);
    let color = format!("[{share:?}, 0.5, 0.25]");
    match option.kind {
        Kind::Number => format!("{:?}", between(min, max)),
        Kind::Pair => format!("[{:?}, {max:?}]", between(min, max)),
        Kind::Range => format!("[{:?}, 0.99]", share * 0.9),
        Kind::Color => color,
        Kind::Colors(_, most) => format!("[{}]", vec![color; most.min(3)].join(", ")),
        Kind::Stops => format!("[0, {:?}, 1]", between(0.1, 0.9)),
        Kind::Choice(choices) => {
            // That field needs a shader, and pasted.rs has it.
            let choices: Vec<_> = choices.iter().filter(|choice| **choice != SHADER).collect();
            format!("{:?}", choices[((share * choices.len() as f32) as usize).min(choices.len() - 1)])
        }
        Kind::Flag => (share > 0.5).to_string(),
        Kind::Name => format!("'picture{}'", (share * 9.0) as u8),
        Kind::Text => format!("'rgb({} 0 0)'", (share * 255.0) as u8),
    }
}

#[test]
fn every_option_changes_the_output() {
    for option in OPTIONS {
        let output = |share| {
            let palette = if option.key == "palette" { "" } else { PALETTE };
            let layer = if option.key == "mode" { "extends = 'smoke'\n[[presets.test.layers]]\n" } else { "" };
            let preset = preset(&format!("{layer}{palette}{} = {}", option.key, value(option, share)));
            (preset.glsl(), preset.look().clone(), preset.description().map(String::from), preset.spec().options.suits)
        };
        assert_ne!(output(0.25), output(0.95), "{}", option.key);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_combination_compiles(shares in prop::collection::vec(prop::option::weighted(0.15, prop_oneof![Just(0.0), Just(1.0), 0_f32..1.0]), OPTIONS.len())) {
        let lines = OPTIONS.iter().zip(shares).filter_map(|(option, share)| Some(format!("{} = {}\n", option.key, value(option, share?))));
        let toml = format!("[presets.parent]\n{PALETTE}[presets.child]\nextends = 'parent'\n{}", lines.collect::<String>());
        prop_assert!(last(&toml).glsl().contains("gl_FragColor"));
    }

    #[test]
    fn damaged_toml_gives_presets_or_placed_faults(edits in prop::collection::vec((any::<prop::sample::Index>(), "[\\[\\]{}\"'=.,#\\\\ \na0é-]{0,2}", 0_usize..6), 1..4)) {
        let mut letters: Vec<char> = include_str!("shaders/hooks.toml").chars().collect();
        for (index, inserted, removed) in edits {
            let start = index.index(letters.len());
            letters.splice(start..(start + removed).min(letters.len()), inserted.chars());
        }
        let outcome = compile(&letters.into_iter().collect::<String>());
        prop_assert_eq!(outcome.presets.is_empty(), support::rendered(&outcome).contains("error"));
    }
}

#[test]
fn only_what_a_preset_uses_reaches_its_shader() {
    let plain = preset(PALETTE).glsl();
    for word in ["hash", "speck", "Slope", "rotate", "exp(", "sin(", "vein", "aspect"] {
        assert!(!plain.contains(word), "{word}");
    }
    for group in GROUPS.iter().filter(|group| group.optional) {
        let on = format!("{PALETTE}{} = true", group.name);
        assert_ne!(preset(&on).glsl(), plain);
        assert_eq!(
            last(&format!("[presets.a]\n{on}\n[presets.b]\nextends = 'a'\n{} = false", group.name)).glsl(),
            plain
        );
    }
}

#[test]
fn a_live_option_starts_with_the_picture_of_a_fixed_one_and_takes_a_uniform() {
    let frame = Frame { size: [96, 56], seed: 0.3, time: 1.7, pointer: Some([0.2, 0.4]) };
    for (name, option) in live_names() {
        let lines = format!("[presets.a]\n{PALETTE}{} = {}\n", option.key, value(option, 0.25));
        let [fixed, live] =
            [String::new(), format!("params.{name} = true")].map(|more| compile(&(lines.clone() + &more)));
        assert!(live.warnings.is_empty(), "{name}");
        assert!(live.presets[0].glsl().contains(&format!(" u_{};", name.replace('.', "_"))), "{name}");
        let [fixed, live] = [fixed, live].map(|outcome| pixel_of(&outcome, frame));
        assert!(fixed.iter().zip(live).all(|(a, b)| (a - b).abs() < 2e-3), "{name}: {fixed:?} {live:?}");
    }
}

#[test]
fn a_child_may_close_a_live_option_or_give_it_another_start() {
    let child =
        |lines: &str| last(&format!("[presets.a]\n{PALETTE}params.scale = true\n[presets.b]\nextends = 'a'\n{lines}"));
    assert_eq!(child("params.scale = false").glsl(), preset(PALETTE).glsl());
    assert_eq!(child("scale = 3").interface().params[0].default, [3.0; 2]);
}

#[test]
fn tables_merge_and_true_means_defaults() {
    same_shader("extends = 'blur'\ngrain = 0.3", "extends = 'blur'\ngrain = { amount = 0.3, mode = 'film' }");
    let toml = "[presets.a]\nextends = 'smoke'\nglint.rate = 2\n[presets.b]\nextends = 'a'\nglint = true";
    assert_eq!(last(toml).glsl(), preset("extends = 'smoke'").glsl());
}

#[test]
fn a_child_may_give_a_param_only_a_new_default() {
    assert_eq!(preset("extends = 'engraved'\nparams.depth.default = 0.25").interface().params[0].default, [0.25]);
}

#[test]
fn a_bare_speed_multiplies_the_inherited_one() {
    let toml = "[presets.a]\nextends = 'smoke'\nspeed = 2\n[presets.b]\nextends = 'a'\nspeed = 1.5";
    assert_eq!(last(toml).glsl(), preset("extends = 'smoke'\nspeed.rate = 3").glsl());
}

#[test]
fn a_presets_own_name_means_the_built_in() {
    assert_eq!(last("[presets.smoke]\nextends = 'smoke'").glsl(), preset("extends = 'smoke'").glsl());
    let shadowed = "[presets.smoke]\npalette = ['red', 'blue']\n[presets.b]\nextends = 'aurora'";
    assert_eq!(last(shadowed).glsl(), preset("extends = 'aurora'").glsl(), "built-ins keep their own parents");
}

#[test]
fn spellings_of_one_preset_give_one_shader() {
    let clean = "palette = ['#ff0000', '#008080']\nscale = [2.0, 2.0]\nspeed = { drift = [0.0, 1.0] }";
    for other in [
        "palette = ['RED', ' Teal ']\nscale = 2\nspeed.drift = [-0.0, 1]",
        "scale = 0x2 # é\r\npalette = [[1, 0, 0], 'rgb(0, 128, 128)']\r\n[presets.test.speed]\r\ndrift = [0, 1e0]",
        "palette = ['#F00F', 'hsl(180 100% 25.1%)']\nscale = +2\n'speed' = { 'drift' = [0, 1] }",
    ] {
        same_shader(clean, other);
    }
    same_shader(
        "extends = 'blur'\nblend = 'OKLab'\ngrain.mode = 'STIPPLE'",
        "extends = 'blur'\nblend = 'oklab'\ngrain.mode = 'stipple'",
    );
    assert_eq!(last(&format!("\u{feff}[presets.a]\n{clean}")).glsl(), preset(clean).glsl());
}

#[test]
fn a_long_chain_of_parents_resolves() {
    let links: String = (0..20_000).map(|index| format!("[presets.p{index}]\nextends = 'p{}'\n", index + 1)).collect();
    let request = Request {
        overlay: Some(format!("{links}[presets.p20000]\n{PALETTE}").into()),
        only: Some(vec!["p0".into()]),
        ..Request::default()
    };
    assert_eq!(Project::default().compile(&request).presets.len(), 1);
}
