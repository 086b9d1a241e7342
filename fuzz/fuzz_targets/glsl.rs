//! Whatever the check accepts, naga validates and every printer prints or refuses.
//! The input is `functions@body`, or else a whole shader. Both go through the preprocessor.
#![no_main]

use badge_presets::{Dialect, Project, Request, Rows, View};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // An include would send it to the disk.
    if text.contains('\'') || text.contains("include") {
        return;
    }
    let toml = match text.split_once('@') {
        Some((functions, body)) => format!("[presets.a]\ntextures.mask = {{}}\nhooks.functions = '''{functions}'''\nhooks.body = '''{body}'''"),
        None => format!("[presets.a]\nshader = '''{text}'''"),
    };
    let outcome = Project::default().compile(&Request { overlay: Some(toml.into()), ..Request::default() });
    for fault in &outcome.diagnostics {
        assert!(!fault.render(false).starts_with("error: naga refuses"), "{}", fault.message);
    }
    for preset in &outcome.presets {
        drop((preset.ir(Rows::Down), preset.portable(Dialect::Godot), preset.probe(View::Color).unwrap()));
        drop((preset.portable(Dialect::Es300).unwrap(), preset.portable(Dialect::Hlsl)));
    }
});
