//! The `rust` target: what `badge_registry!` expands to, as a module.

use badge_presets::{Preset, rust};

use super::File;

pub fn emit(presets: &[Preset]) -> Vec<File> {
    vec![File::with_header("presets.rs", &format!("\n{}\n{}", rust::enumeration(presets), rust::items(presets)))]
}
