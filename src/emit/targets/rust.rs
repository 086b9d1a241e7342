//! The `rust` target: what `badge_registry!` expands to, as a module.

use badge_presets::{Preset, rust};

use crate::emit::File;
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    Ok(vec![File::with_header("presets.rs", &format!("\n{}\n{}", rust::enumeration(presets), rust::items(presets)))])
}
