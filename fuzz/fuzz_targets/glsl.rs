//! Whatever the check accepts, naga validates and every printer prints. The input is `functions@body`.
#![no_main]

use badge_presets::{Dialect, Project, Request, Rows, View};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((functions, body)) = text.split_once('@').filter(|_| !text.contains('\'')) else { return };
    let toml = format!("[presets.a]\ntextures.mask = {{}}\nhooks.functions = '''{functions}'''\nhooks.body = '''{body}'''");
    let outcome = Project::default().compile(&Request { overlay: Some(toml.into()), ..Request::default() });
    for fault in &outcome.diagnostics {
        assert!(!fault.render(false).starts_with("error: naga refuses"), "{}", fault.message);
    }
    for preset in &outcome.presets {
        drop((preset.ir(Rows::Down), preset.portable(Dialect::Godot), preset.probe(View::Color).unwrap()));
        drop([Dialect::Es300, Dialect::Hlsl].map(|dialect| preset.portable(dialect).unwrap()));
    }
});
