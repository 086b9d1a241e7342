//! Writing files: whole or not at all, and never over someone's work.

use std::fs;
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::report::{Failure, Result};

/// What a generated file holds in place of its checksum until [`stamp`] fills it in.
pub const MARK: &str = "badgekit checksum 0000000000000000";
const MARK_LABEL: &str = "badgekit checksum ";

/// Fills in the file's [`MARK`], by which a later run can tell that nobody has edited it.
pub fn stamp(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    text.replacen(MARK, &format!("{MARK_LABEL}{:016x}", hasher.finish()), 1)
}

/// How a file on disk compares with what badgekit would write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Missing,
    Current,
    /// badgekit wrote it, and nobody has touched it.
    Outdated,
    Edited,
    Foreign,
}

pub fn state_of(path: &Path, wanted: &str) -> Result<State> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(State::Missing),
        Err(error) => {
            return Err(Failure::new(
                format!("cannot read {}: {error}", path.display()),
                "move it away, or choose another `--out`",
            ));
        }
    };
    // Git converts line endings on checkout, which is no edit.
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mark = text.find(MARK_LABEL).and_then(|start| text.get(start..start + MARK.len()));
    Ok(match mark {
        _ if text == wanted => State::Current,
        Some(mark) if stamp(&text.replacen(mark, MARK, 1)) == text => State::Outdated,
        Some(_) => State::Edited,
        None => State::Foreign,
    })
}

/// Every file is written beside its place before any is moved in, so a failure leaves all the old ones.
pub fn write_all<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Result {
    let staged =
        files.into_iter().map(|(path, bytes)| stage(path, bytes).map_err(|error| Failure::cannot_write(path, &error)));
    for (temporary, path) in staged.collect::<Result<Vec<_>>>()? {
        temporary.persist(&path).map_err(|error| Failure::cannot_write(&path, &error.error))?;
    }
    Ok(())
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<(tempfile::TempPath, PathBuf)> {
    // Through a symlink, not over it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // `File::create_new` follows the umask, where tempfile's own files are private.
    let mut file: NamedTempFile =
        tempfile::Builder::new().prefix(".badgekit-").make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Ok(existing) = fs::metadata(&path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    Ok((file.into_temp_path(), path))
}
