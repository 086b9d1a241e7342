//! Whatever the check accepts, naga validates and every printer prints. The input is `functions@body`.
#![no_main]

use badge_presets::{Dialect, Project, Request, Rows};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((functions, body)) = text.split_once('@').filter(|_| !text.contains('\'')) else { return };
    let toml = format!("[presets.a]\ntextures.mask = {{}}\nhooks.functions = '''{functions}'''\nhooks.body = '''{body}'''");
    let outcome = Project::default().compile(&Request { overlay: Some(toml), ..Request::default() });
    for fault in &outcome.diagnostics {
        assert!(!fault.render(false).starts_with("error: naga refuses"), "{}", fault.message);
    }
    for preset in &outcome.presets {
        drop((preset.ir(Rows::Down), preset.portable(Dialect::Godot), preset.portable(Dialect::Es300).unwrap()));
    }
});
