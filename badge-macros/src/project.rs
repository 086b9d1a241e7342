//! The calling crate's presets file, read once for all the calls in a build.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use badge_presets::Project;

/// The working directory differs between cargo, workspaces and rust-analyzer; this does not.
pub fn crate_folder() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

pub fn default() -> Arc<Project> {
    let path = crate_folder().join("presets.toml");
    if path.exists() { at(&path) } else { Arc::new(Project::built_ins(&crate_folder())) }
}

/// rust-analyzer keeps this process alive across edits, so the files are compared on every call.
pub fn at(path: &Path) -> Arc<Project> {
    static LAST: Mutex<Option<(PathBuf, Arc<Project>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    match &*last {
        Some((known, project)) if known == path && project.is_current() => Arc::clone(project),
        _ => Arc::clone(&last.insert((path.to_owned(), Arc::new(Project::read(path)))).1),
    }
}
