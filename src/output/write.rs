//! Writing files: whole or not at all, and never over an input.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::is_same_file;
use tempfile::NamedTempFile;

use crate::report::{Failure, Result};

/// Fails if any of `outputs` is one of `inputs`, by whatever name or link.
pub fn protect_inputs<'a>(outputs: impl IntoIterator<Item = &'a Path>, inputs: &[PathBuf]) -> Result {
    let is_input = |output: &&Path| inputs.iter().any(|input| is_same_file(input, output).unwrap_or(false));
    outputs.into_iter().filter(|output| output.is_file()).find(is_input).map_or(Ok(()), |output| {
        let message = format!("{} is an input of this command, so it is not overwritten", output.display());
        Err(Failure::new(message, "choose another `--out`"))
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
