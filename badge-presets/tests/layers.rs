//! Layers, alpha and hover, where no browser is needed. tests/browser/layers.test.js holds the modes against CSS.

mod support;

use badge_presets::options::{MaskShape, Mode};
use badge_presets::{Dialect, Frame, Outcome, Rows};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use support::{color_of, compile, last, pixel_of, preset, rendered};

const FRAME: Frame = Frame { size: [96, 56], seed: 0.3, time: 2.0, pointer: None };

fn with_layers(base: &str, layers: &[&str]) -> Outcome {
    let layers: String = layers.iter().map(|layer| format!("\n[[presets.test.layers]]\n{layer}")).collect();
    compile(&format!("[presets.test]\n{base}{layers}"))
}

#[test]
fn any_preset_is_the_same_as_a_layer_as_it_is_alone() {
    let pasted =
        "shader = 'float x = iTime; void mainImage(out vec4 c, vec2 p) { c.rg = vec2(x / 99.0, p.x / 96.0); }'";
    let classic = "palette = ['red', 'blue']\nhash = 'classic'\nhooks.final = 'col.g = hash(uv);'";
    let built_ins = ["satin", "nebula", "engraved", "storm"].map(|name| format!("extends = '{name}'"));
    for lines in built_ins.iter().map(String::as_str).chain([pasted, classic]) {
        let alone = color_of(&with_layers(lines, &[]), 0.3, 2.0).map(|channel| channel.clamp(0.0, 1.0));
        assert_eq!(color_of(&with_layers("extends = 'nebula'", &[lines]), 0.3, 2.0), alone, "{lines}");
    }
}

#[test]
fn each_layer_keeps_its_own_names_macros_and_clock() {
    let coat = |level: &str, channel: &str| {
        format!(
            "mode = 'plus-lighter'\nhooks.functions = \"\"\"#define LEVEL {level}\nfloat held = uTime; float level() {{ return LEVEL * held; }}\"\"\"
            hooks.body = 'col.{channel} = level(); held = 9.0;'"
        )
    };
    let faster = coat("0.125", "b") + "\nspeed = 3";
    let outcome = with_layers(&(coat("0.25", "r") + "\nspeed = 0.5"), &[&coat("0.5", "g"), &faster]);
    assert_eq!(color_of(&outcome, 0.0, 2.0), [0.25, 0.5, 0.375]);
}

#[test]
fn a_speed_that_is_live_in_a_preset_and_its_layer_starts_as_the_fixed_one() {
    let [fixed, live] = ["", "params.speed = true"].map(|more| {
        let coat = format!("speed = 2\n{more}\nhooks.body = 'col.r = t / 16.0;'");
        color_of(&with_layers(&coat, &[&coat]), 0.0, 2.0)
    });
    assert_eq!([fixed, live], [[0.5, 0.0, 0.0]; 2]);
}

#[test]
fn what_layers_share_is_there_once() {
    let shared = "field = 'cells'\npalette = ['red', 'blue']\nparams.level = { type = 'float', default = 0.5 }
        hooks.functions = 'const vec2 AXIS = vec2(1, 2); struct Dot { vec2 at; }; float near(Dot a) { return dot(a.at, AXIS); }'";
    let coat =
        |channel: &str| format!("{shared}\nopacity = 0.5\nhooks.final = 'col.{channel} = level * near(Dot(uv));'");
    let preset = &with_layers(&coat("r"), &[&coat("g"), &coat("b")]).presets[0];
    assert_eq!(preset.interface().params.len(), 1);
    for declaration in ["float near", "struct Dot", "const vec2 AXIS", "vec3 cellsField", "vec4 corners"] {
        assert_eq!(preset.glsl().matches(declaration).count(), 1, "{declaration}");
    }
}

#[test]
fn each_layer_has_its_own_hash_and_structs() {
    let coat = |hash: &str, fields: &str| {
        format!(
            "hash = '{hash}'\nhooks.functions = 'struct Spot {{ {fields} vec2 at; }};'
            hooks.body = 'Spot spot; spot.at = uv; col = vec3(hash(spot.at));'"
        )
    };
    let [classic, portable] = [coat("classic", "float size;"), coat("portable", "")];
    let color = |base: &str, layers: &[&str]| color_of(&with_layers(base, layers), 0.0, 0.0);
    assert_ne!(color(&classic, &[]), color(&portable, &[]));
    for (under, over) in [(&classic, &portable), (&portable, &classic)] {
        assert!((color(under, &[over])[0] - color(over, &[])[0]).abs() < 1e-6, "{over}");
    }
}

#[test]
fn layers_are_a_list_to_extends_and_bring_their_credit() {
    assert_eq!(preset("extends = 'storm'").spec().layers.len(), 1);
    for none in ["[]", "false"] {
        assert_eq!(
            preset(&format!("extends = 'storm'\nhover = false\nlayers = {none}")).glsl(),
            preset("extends = 'midnight'").glsl()
        );
    }
    let replaced = preset("extends = 'storm'\nlayers = [{ extends = 'gold', credit = 'Ours', opacity = 0.5 }]");
    assert!(replaced.spec().layers.len() == 1 && replaced.glsl().starts_with("// Ours\n"));
    assert_eq!(last("[presets.gold]\nextends = 'smoke'\nlayers = [{ extends = 'gold' }]").spec().layers.len(), 1);
}

#[test]
fn a_chain_of_layers_past_the_limit_is_refused_at_once() {
    let link = |index: usize| {
        format!(
            "[presets.p{index}]\nextends = 'smoke'\nlayers = [{{ extends = 'p{0}' }}, {{ extends = 'p{0}' }}]\n",
            index + 1
        )
    };
    let links: Vec<String> = (0..3000).map(link).chain(["[presets.p3000]\nextends = 'smoke'\n".into()]).collect();
    assert!(rendered(&compile(&links.concat())).contains("layers nest too deeply"));
    assert!(rendered(&compile(&links.into_iter().rev().collect::<String>())).contains("has 30 layers"));
}

#[test]
fn only_what_may_show_through_is_translucent() {
    for (lines, wanted) in [
        ("palette = ['#ff000080', '#ff000080']", [0.502, 0.0, 0.0, 0.502]),
        ("palette = ['red', 'red']\nopacity = 0.25", [0.25, 0.0, 0.0, 0.25]),
        ("hooks.body = 'col = vec3(2.0); alpha *= 0.5;'", [0.5; 4]),
        ("hooks.body = 'gl_FragColor = vec4(alpha, 0.0, 0.0, 0.5);'", [1.0, 0.0, 0.0, 1.0]),
        ("hooks.body = 'float alpha = 0.5, hover = 0.25; col.r = alpha + hover;'", [0.75, 0.0, 0.0, 1.0]),
        (
            "hooks.functions = 'float alpha, pointer;'\nhooks.body = 'alpha = 0.5; col.r = alpha + pointer;'",
            [0.5, 0.0, 0.0, 1.0],
        ),
        ("params.hover = { type = 'float', default = 0.5 }\nhooks.body = 'col.r = hover;'", [0.5, 0.0, 0.0, 1.0]),
    ] {
        let outcome = with_layers(lines, &[]);
        assert_eq!(pixel_of(&outcome, FRAME), wanted, "{lines}");
        let interface = outcome.presets[0].interface();
        assert!(interface.is_translucent == (wanted[3] < 1.0) && !interface.answers(), "{lines}");
    }
}

#[test]
fn hover_lights_what_is_near_the_pointer_and_the_word_allows_for_it() {
    let [plain, lit] =
        ["", "hover.light = 1"].map(|more| with_layers(&format!("palette = ['#555', '#555']\n{more}"), &[]));
    let red = |pointer| pixel_of(&lit, Frame { pointer, ..FRAME })[0];
    assert_eq!(red(None), pixel_of(&plain, FRAME)[0]);
    assert!(red(Some([0.1, 0.4])) > 0.9 && red(Some([1.0, 0.4])) < 0.35);
    assert!(lit.presets[0].look().white_word.opacity > 0.5 + plain.presets[0].look().white_word.opacity);
}

fn layer() -> impl Strategy<Value = String> {
    let parents = select(&["smoke", "satin", "nebula", "veil", "storm", "iris", "glass"][..]);
    let more = select(&["", "hover = true", "params.opacity = true", "hash = 'classic'", "params.speed = true"][..]);
    (parents, select(Mode::NAMES), select(MaskShape::NAMES), more).prop_map(|(parent, mode, mask, more)| {
        format!("extends = '{parent}'\nmode = '{mode}'\nmask = '{mask}'\nopacity = 0.8\n{more}")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_stack_is_a_valid_colour_in_every_dialect(base in layer(), layers in prop::collection::vec(layer(), 1..4)) {
        let outcome = with_layers(&base, &layers.iter().map(String::as_str).collect::<Vec<_>>());
        let [r, g, b, alpha] = pixel_of(&outcome, FRAME);
        prop_assert!([r, g, b].iter().all(|channel| (0.0..=alpha).contains(channel)) && alpha <= 0.8);
        let preset = &outcome.presets[0];
        drop((preset.ir(Rows::Down), preset.coarse_passes()));
        prop_assert!([Dialect::Es300, Dialect::Hlsl, Dialect::Godot].iter().all(|dialect| preset.portable(*dialect).is_ok()));
    }
}
