//! The fallback and the word's ink and shadow.

mod support;

use badge_presets::options::Color;
use badge_presets::{CONTRAST, Word};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{last, preset};

fn word(lines: &str) -> Word {
    preset(lines).look().word
}

fn is_readable_on_white(word: Word) -> bool {
    word.contrast_on(Color::WHITE) >= CONTRAST
}

/// The colours of a derived fallback, as bytes.
fn stops(css: &str) -> Vec<[u8; 3]> {
    let color = |hex: &str| [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
    css.split('#').skip(1).map(color).collect()
}

#[test]
fn a_fallback_follows_the_colours() {
    let smoke = preset("extends = 'smoke'\nscale = 2").look().fallback.clone();
    assert!(smoke.contains("#f5edc7 0%, #4d9acf 45%"));
    assert!(
        preset("extends = 'smoke'\npalette = ['red', 'blue']").look().fallback.contains("#0000ff 0%, #ff0000 100%")
    );
    assert!(preset("extends = 'smoke'\nmono = true").look().fallback.contains("#ebebeb"));
}

#[test]
fn with_hooks_it_follows_the_picture() {
    let fallback = |code: &str| preset(&format!("hooks.body = '{code}'")).look().fallback.clone();
    assert_eq!(stops(&fallback("col = vec3(1.0, 0.4, 0.0);")), [[255, 102, 0]; 5]);
    for (code, start) in [
        ("uv.y", "linear-gradient(0deg"),
        ("uv.x / aspect", "linear-gradient(90deg"),
        ("(uv.x + uv.y) / 2.7", "linear-gradient(45deg"),
        ("(1.0 + uv.x - uv.y) / 2.7", "linear-gradient(135deg"),
        ("length(uv / vec2(aspect, 1.0) - 0.5) * 1.4", "radial-gradient("),
    ] {
        let css = fallback(&format!("col.b = {code};"));
        assert!(css.starts_with(start) && stops(&css).is_sorted() && stops(&css)[4][2] > 200, "{css}");
    }
    assert_eq!(stops(&fallback("col.g = min(t, 1.0);"))[0], [0, 255, 0], "a fade-in is not typical");
}

#[test]
fn a_darker_material_gets_a_lighter_shadow() {
    let [dark, light] = ["palette = ['black', 'navy']", "palette = ['black', 'white']"].map(word);
    assert!(dark.opacity < 0.1 && is_readable_on_white(light));
    assert!(is_readable_on_white(word("palette = ['black', 'grey']\nhooks.final = 'col *= 9.0;'")));
    assert_eq!(word("extends = 'smoke'\nhooks.final = 'col *= 0.05;'").opacity, dark.opacity);
    assert_eq!(word("hooks.body = 'col = vec3(0.0, 0.0, 0.3);'").opacity, dark.opacity);
}

#[test]
fn a_light_material_gets_dark_ink_unless_ink_says_otherwise() {
    const PALE: &str = "palette = ['#fde68a', 'white']";
    let is_dark = |lines: &str| word(lines).ink.luminance() < 0.02;
    assert!(is_dark(PALE) && word(PALE).opacity < 0.1 && is_dark("extends = 'smoke'\nink = 'dark'"));
    let forced = word(&format!("{PALE}\nink = 'light'"));
    assert!(forced.ink == Color::WHITE && is_readable_on_white(forced));
    assert_eq!(preset(PALE).look().white_word, forced);
    assert!(["smoke", "satin", "blur"].iter().all(|name| !is_dark(&format!("extends = '{name}'"))));
}

#[test]
fn the_shadow_has_the_materials_hue() {
    for (palette, channel) in [("'maroon', 'orangered'", 0), ("'darkgreen', 'lime'", 1), ("'navy', 'dodgerblue'", 2)] {
        let Color(shadow) = word(&format!("palette = [{palette}]\nink = 'light'")).shadow;
        assert!((0..3).all(|other| other == channel || shadow[channel] > 2.0 * shadow[other]), "{shadow:?}");
    }
}

#[test]
fn the_shadow_allows_for_brief_light_and_for_what_the_page_may_set() {
    for lines in [
        "hooks.body = 'col = vec3(step(0.98, fract(t * 0.1)));'",
        "params.glow = { type = 'color', default = 'black' }\nhooks.body = 'col = glow;'",
        "textures.art = {}\nhooks.body = 'col = texture2D(art, uv).rgb;'",
        "textures.art = {}\nhooks.body = 'col = 1.0 - texture2D(art, uv).rgb;'",
    ] {
        let grounds = [Color::WHITE, Color::default()];
        assert!(grounds.iter().all(|ground| word(lines).contrast_on(*ground) >= CONTRAST), "{lines}");
    }
    let open = preset("palette = ['black', 'navy']\nparams.palette = true");
    assert!(open.look().word.opacity < 0.1 && is_readable_on_white(open.look().white_word));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_flat_colour_gets_a_readable_word(color: [u8; 3], ink in "auto|light|dark") {
        let color = color.map(|byte| f32::from(byte) / 255.0);
        let word = word(&format!("palette = [{color:?}, {color:?}]\nink = '{ink}'"));
        prop_assert!(word.contrast_on(Color(color)) >= CONTRAST, "{word:?}");
    }
}

#[test]
fn a_child_that_repaints_its_parent_gets_looks_of_its_own() {
    let child = |lines: &str| {
        let parent = "palette = ['#001', '#114']\nfallback = '#000011'\nshadow = 0\n\
                      params.lift = { type = 'float', default = 0 }\nhooks.color = 'col += lift;'";
        last(&format!("[presets.a]\n{parent}\n[presets.b]\nextends = 'a'\n{lines}"))
    };
    for lines in ["hooks.final = 'col += 1.0;'", "hooks.body = 'col += 1.0;'", "params.lift.default = 1"] {
        let white = child(lines);
        assert!(stops(&white.look().fallback) == [[255; 3]; 5] && is_readable_on_white(white.look().word), "{lines}");
    }
    assert!(is_readable_on_white(child("sheen.glow = 1\nsheen.sweep = 2").look().word));
    let moved = child("scale = 3\nspeed = 2\nhooks.uv = 'uv *= 2.0;'");
    assert!(moved.look().fallback == "#000011" && !is_readable_on_white(moved.look().word));
}
