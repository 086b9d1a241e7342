#![allow(dead_code, reason = "each test file uses its own share")]

use badge_presets::{Outcome, Preset, Project, Request, Style};

pub fn compile(toml: &str) -> Outcome {
    Project::default().compile(&Request { overlay: Some(toml.into()), style: Style::Readable, only: None })
}

pub fn rendered(outcome: &Outcome) -> String {
    outcome.diagnostics.iter().map(|fault| fault.render(false)).collect::<Vec<_>>().join("\n\n")
}

/// The last preset of `toml`, which must have no fault.
pub fn last(toml: &str) -> Preset {
    let mut outcome = compile(toml);
    assert!(outcome.diagnostics.is_empty(), "{toml}\n{}", rendered(&outcome));
    outcome.presets.pop().unwrap()
}

/// One preset from the lines of its table.
pub fn preset(lines: &str) -> Preset {
    last(&format!("[presets.test]\n{lines}"))
}

pub fn hooked(functions: &str, body: &str) -> Outcome {
    compile(&format!("[presets.test]\nhooks.functions = '''{functions}'''\nhooks.body = '''{body}'''"))
}
