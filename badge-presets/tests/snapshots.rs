//! A TOML file in, its shader or its diagnostics out. To add a test, add a file.

mod support;

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use badge_presets::{Dialect, Frame, Project, Request, Style, View};

fn each_file(pattern: &str, test: impl FnMut(&Path)) {
    // Among globs that run at once, insta blames a failure on whichever began last.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    insta::glob!(pattern, test);
}

#[test]
fn faults() {
    each_file("faults/*.toml", |path| {
        let outcome = Project::read(path).compile(&Request::default());
        assert!(outcome.presets.is_empty());
        assert!(outcome.diagnostics.iter().all(|fault| !fault.help.is_empty()), "every fault has a remedy");
        let folder = format!("{}/", path.parent().unwrap().display());
        insta::assert_snapshot!(support::rendered(&outcome).replace(&folder, ""));
    });
}

#[test]
fn warnings() {
    each_file("warnings/*.toml", |path| {
        let outcome = Project::read(path).compile(&Request::default());
        assert_eq!(support::rendered(&outcome), "");
        let warnings: Vec<String> = outcome.warnings.iter().map(|warning| warning.render(false)).collect();
        insta::assert_snapshot!(warnings.join("\n\n").replace(&format!("{}/", path.parent().unwrap().display()), ""));
    });
}

#[test]
fn shaders() {
    each_file("shaders/*.toml", |path| {
        let outcome = Project::read(path).compile(&Request { style: Style::Readable, ..Request::default() });
        assert_eq!(support::rendered(&outcome), "");
        let preset = &outcome.presets[0];
        insta::assert_snapshot!(format!(
            "{}\n{}\n\n{}",
            preset.look().fallback,
            preset.look().word.text_shadow(),
            preset.glsl()
        ));
    });
}

/// Generated files hold colours that come from these pixels, so no processor's vector instructions may change a bit.
#[test]
fn pixels() {
    let presets = Project::default().compile(&Request::default()).presets;
    let lines = presets.iter().map(|preset| {
        let frame = Frame { size: Frame::CHIP, seed: 0.3, time: 7.0, pointer: None };
        let places = [0.7, 0.4].map(|step| std::array::from_fn(|lane| lane as f32 * step));
        let colors = preset.probe(View::Color).unwrap().brush(frame).draw(&places, &support::NoTextures);
        let sum = colors.as_flattened().iter().fold(0_u32, |sum, value| sum.wrapping_mul(31) ^ value.to_bits());
        format!("{sum:08x} {}", preset.name())
    });
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn dialects() {
    let outcome = support::compile(include_str!("dialects.toml"));
    assert_eq!(support::rendered(&outcome), "");
    let texts = outcome.presets.iter().flat_map(|preset| {
        [Dialect::Hlsl, Dialect::Godot].map(|dialect| match preset.portable(dialect) {
            Ok(pieces) => format!("// {} in {dialect:?}\n{}", preset.name(), pieces.concat()),
            Err(lack) => format!("// {} not in {dialect:?}: {lack}\n", preset.name()),
        })
    });
    insta::assert_snapshot!(texts.collect::<Vec<_>>().join("\n"));
}
