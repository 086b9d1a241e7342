//! A TOML file in, its shader or its diagnostics out. To add a test, add a file.

mod support;

use badge_presets::{Project, Request, Style};

#[test]
fn faults() {
    insta::glob!("faults/*.toml", |path| {
        let outcome = Project::read(path).compile(&Request::default());
        assert!(outcome.presets.is_empty());
        assert!(outcome.diagnostics.iter().all(|fault| !fault.help.is_empty()), "every fault has a remedy");
        let folder = format!("{}/", path.parent().unwrap().display());
        insta::assert_snapshot!(support::rendered(&outcome).replace(&folder, ""));
    });
}

#[test]
fn warnings() {
    insta::glob!("warnings/*.toml", |path| {
        let outcome = Project::read(path).compile(&Request::default());
        assert_eq!(support::rendered(&outcome), "");
        let warnings: Vec<String> = outcome.warnings.iter().map(|warning| warning.render(false)).collect();
        insta::assert_snapshot!(warnings.join("\n\n").replace(&format!("{}/", path.parent().unwrap().display()), ""));
    });
}

#[test]
fn shaders() {
    insta::glob!("shaders/*.toml", |path| {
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
