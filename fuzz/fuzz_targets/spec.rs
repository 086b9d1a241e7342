//! Any text gives presets or faults, and every fault can be shown.
#![no_main]

use badge_presets::{Project, Request};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Hook files and includes would send it to the disk.
    if text.contains("file") || text.contains("#include") {
        return;
    }
    let outcome = Project::default().compile(&Request { overlay: Some(text.into()), ..Request::default() });
    assert_ne!(outcome.presets.is_empty(), outcome.diagnostics.is_empty());
    outcome.diagnostics.iter().for_each(|fault| drop(fault.render(false)));
    outcome.presets.iter().for_each(|preset| drop(badge_presets::rust::expression(preset)));
});
