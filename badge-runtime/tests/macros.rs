//! The macros, from the outside.

use std::fs;
use std::path::Path;
use std::process::Command;

use badge_presets::{Project, Request};
use badge_runtime::{Preset, badge_preset, badge_registry, presets};

badge_registry!("tests/awkward.toml");

#[test]
fn a_name_gives_the_built_in() {
    const SMOKE: Preset = badge_preset!("smoke");
    assert_eq!(SMOKE, presets::SMOKE);
}

#[test]
fn inline_options_give_the_same_shader_as_toml() {
    const INLINE: Preset = badge_preset! {
        extends = "lava", name = "ember", scale = [1, 2.], glint = true,
        speed = { drift = [-0.1, 1e-2] },
        params.glow = { type = "color", default = "#f0f" },
        hooks.final = r#"
            // "é" \ text
            col += glow;"#,
    };
    let toml = "[presets.ember]\nextends = 'lava'\nscale = [1, 2]\nglint = true\nspeed.drift = [-0.1, 0.01]\n\
                params.glow = { type = 'color', default = '#f0f' }\nhooks.final = 'col += glow;'";
    let compiled =
        &Project::default().compile(&Request { overlay: Some(toml.into()), ..Request::default() }).presets[0];
    assert_eq!((INLINE.name, INLINE.glsl, INLINE.id), ("ember", compiled.glsl().as_str(), compiled.id()));
    assert_eq!(INLINE.params[0].default, [1.0, 0.0, 1.0]);
}

#[test]
fn inline_layers_and_live_options_give_the_same_shader_as_toml() {
    const INLINE: Preset = badge_preset! {
        name = "own", extends = "blur", hover = true, params."speed.drift" = true, params.grain.amount = true,
        layers = [{ extends = "veil", layers = [{ extends = "gold", mode = "screen", mask = { range = [0, 0.5] } }] }],
    };
    let toml = "[presets.own]\nextends = 'blur'\nhover = true\nparams = { 'speed.drift' = true, 'grain.amount' = true }\n\
                layers = [{ extends = 'veil', layers = [{ extends = 'gold', mode = 'screen', mask.range = [0, 0.5] }] }]";
    let compiled = Project::default().compile(&Request { overlay: Some(toml.into()), ..Request::default() });
    assert_eq!(INLINE.glsl, compiled.presets[0].glsl());
    assert!(INLINE.motion.is_some_and(|motion| motion.answers && motion.leads.len() == 2));
}

#[test]
fn a_registry_takes_names_that_mean_something_to_rust() {
    assert_eq!(
        BadgePreset::ALL.map(|preset| preset.to_string()),
        ["lava", "class", "deep-sea", "err", "target", "constructor"]
    );
    assert_eq!("deep-sea".parse(), Ok(BadgePreset::DeepSea));
}

#[test]
fn each_fault_is_one_error_on_its_token() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

/// A real workspace, checked from another folder.
#[test]
fn editing_any_file_that_was_read_rebuilds() {
    let root = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let runtime = env!("CARGO_MANIFEST_DIR");
    write("Cargo.toml", "[workspace]\nmembers = ['app']\nresolver = '3'\n[profile.dev]\ndebug = false");
    write("Cargo.lock", &fs::read_to_string(Path::new(runtime).join("../Cargo.lock")).unwrap());
    write(
        "app/Cargo.toml",
        &format!(
            "[package]\nname = 'app'\nedition = '2024'\n[dependencies]\nbadge-runtime = {{ path = {runtime:?}, features = ['macros'] }}"
        ),
    );
    write(
        "app/src/main.rs",
        r#"badge_runtime::badge_registry!("presets.toml");
        fn main() { print!("{} {}", BadgePreset::Own.glsl, badge_runtime::badge_preset!("own").glsl); }"#,
    );
    let run = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--offline", "--manifest-path"]).arg(root.path().join("Cargo.toml"));
        // trybuild's folder already holds these dependencies.
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild"));
        let output = cargo.current_dir(std::env::temp_dir()).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let presets =
        |color: &str| format!("[presets.own]\npalette = ['red', '{color}']\nhooks.final = {{ file = 'final.glsl' }}");

    write("app/final.glsl", "#include \"glsl/own.glsl\"");
    write("app/presets.toml", &presets("blue"));
    write("app/glsl/own.glsl", "col *= 0.125;");
    assert!(run().contains("*=.125"));
    write("app/glsl/own.glsl", "\ncol *= 2;");
    let failed = run();
    assert!(
        failed.contains("glsl/own.glsl:2:8: ") && failed.contains("write `2.0`") && !failed.contains("error[E"),
        "{failed}"
    );
    write("app/glsl/own.glsl", "col *= 0.375;");
    assert!(run().contains("*=.375"));
    write("app/presets.toml", &presets("bleu"));
    assert!(run().contains("error: presets.toml:2:19: `bleu` is not a colour"));
    write("app/presets.toml", &presets("lime"));
    assert!(run().matches("vec3(0.,1.,0.)").count() == 2);
}
