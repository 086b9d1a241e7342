//! Paths that hold from any folder.

use std::path::{Path, PathBuf};

/// The absolute path with links resolved, as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    let named = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let resolved = |part: &Path| Some(part.canonicalize().ok()?.join(named.strip_prefix(part).ok()?));
    named.ancestors().find_map(resolved).unwrap_or(named)
}

/// The file in its real folder, which is a link still if it is one.
pub fn in_real_folder(file: &Path) -> PathBuf {
    real(file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default())
}

pub fn folder_from(start: &Path, folder: &Path) -> PathBuf {
    pathdiff::diff_paths(real(folder), real(start)).unwrap_or_else(|| real(folder))
}

pub fn file_from(start: &Path, file: &Path) -> PathBuf {
    folder_from(start, file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default())
}
