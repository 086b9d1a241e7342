//! The fallback and the word's shadow.

mod support;

use badge_presets::options::Color;
use badge_presets::{CONTRAST, WordShadow};
use support::{last, preset};

fn shadow(lines: &str) -> WordShadow {
    preset(lines).word_shadow()
}

/// The colours of a derived fallback, as bytes.
fn stops(css: &str) -> Vec<[u8; 3]> {
    let color = |hex: &str| [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
    css.split('#').skip(1).map(color).collect()
}

#[test]
fn a_fallback_follows_the_colours() {
    let smoke = preset("extends = 'smoke'\nscale = 2").fallback();
    assert!(smoke.contains("#f5edc7 0%, #4d9acf 45%"));
    assert!(preset("extends = 'smoke'\npalette = ['red', 'blue']").fallback().contains("#0000ff 0%, #ff0000 100%"));
    assert!(preset("extends = 'smoke'\nmono = true").fallback().contains("#ebebeb"));
}

#[test]
fn with_hooks_it_follows_the_picture() {
    let fallback = |code: &str| preset(&format!("hooks.body = '{code}'")).fallback();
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
    let [dark, light] = ["palette = ['black', 'navy']", "palette = ['black', 'white']"].map(shadow);
    assert!(dark < light && light.contrast_on(Color::WHITE) >= CONTRAST);
    assert_eq!(shadow("palette = ['black', 'grey']\nhooks.final = 'col *= 9.0;'"), light);
    assert_eq!(shadow("extends = 'smoke'\nhooks.final = 'col *= 0.05;'"), dark);
    assert_eq!(shadow("hooks.body = 'col = vec3(0.0, 0.0, 0.3);'"), dark);
}

#[test]
fn the_shadow_allows_for_brief_light_and_for_what_the_page_may_set() {
    let heaviest = shadow("palette = ['white', 'white']");
    for lines in [
        "palette = ['black', '#555']\nglint.color = 'white'",
        "hooks.body = 'col = vec3(step(0.98, fract(t * 0.1)));'",
        "palette = ['black', 'navy']\nparams.palette = true",
        "params.glow = { type = 'color', default = 'black' }\nhooks.body = 'col = glow;'",
        "textures.art = {}\nhooks.body = 'col = texture2D(art, uv).rgb;'",
        "textures.art = {}\nhooks.body = 'col = 1.0 - texture2D(art, uv).rgb;'",
    ] {
        assert_eq!(shadow(lines), heaviest, "{lines}");
    }
}

#[test]
fn a_child_that_repaints_its_parent_gets_looks_of_its_own() {
    let child = |lines: &str| {
        let parent = "palette = ['#001', '#114']\nfallback = '#000011'\nshadow = 0\n\
                      params.lift = { type = 'float', default = 0 }\nhooks.color = 'col += lift;'";
        last(&format!("[presets.a]\n{parent}\n[presets.b]\nextends = 'a'\n{lines}"))
    };
    let is_readable = |shadow: WordShadow| shadow.contrast_on(Color::WHITE) >= CONTRAST;
    for lines in ["hooks.final = 'col += 1.0;'", "hooks.body = 'col += 1.0;'", "params.lift.default = 1"] {
        let white = child(lines);
        assert!(stops(&white.fallback()) == [[255; 3]; 5] && is_readable(white.word_shadow()), "{lines}");
    }
    assert!(is_readable(child("sheen.glow = 1\nsheen.sweep = 2").word_shadow()));
    let moved = child("scale = 3\nspeed = 2\nhooks.uv = 'uv *= 2.0;'");
    assert!(moved.fallback() == "#000011" && !is_readable(moved.word_shadow()));
}
