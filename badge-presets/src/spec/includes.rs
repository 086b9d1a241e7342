//! The files that some code may include. They are read with the presets file, so that they are watched with it.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::limits;
use crate::source::{Loader, Source};

/// One that cannot be read is a fault only if the preprocessor gets to it.
#[derive(Debug, Default)]
pub(crate) struct Includes(FxHashMap<PathBuf, Result<Arc<Source>, String>>);

impl Includes {
    pub(super) fn read(code: &str, folder: &Path, loader: &mut Loader) -> Self {
        let (mut found, mut due) = (Self::default(), named_in(code, folder));
        while let Some(path) = due.pop().filter(|_| found.0.len() < limits::INCLUDES) {
            found.0.entry(path).or_insert_with_key(|path| {
                let source = loader.load(path, limits::SHADER_BYTES)?;
                due.extend(named_in(&source.text, path.parent().unwrap_or(folder)));
                Ok(source)
            });
        }
        found
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &Arc<Source>)> {
        self.0.iter().filter_map(|(path, source)| Some((path.as_path(), source.as_ref().ok()?)))
    }

    /// The path that `name` means in a file of `folder`, or why that cannot be read.
    pub fn find(&self, folder: &Path, name: &str) -> Result<PathBuf, String> {
        let path = resolved(folder, name).ok_or_else(|| format!("`{name}` is not a relative path"))?;
        match self.0.get(&path) {
            Some(Ok(_)) => Ok(path),
            Some(Err(cause)) => Err(format!("cannot read {}: {cause}", path.display())),
            None => {
                Err(format!("`{name}` is past the limit of {} includes, or not on a line of its own", limits::INCLUDES))
            }
        }
    }
}

fn named_in(code: &str, folder: &Path) -> Vec<PathBuf> {
    let name = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        resolved(folder, rest.split(['"', '<', '>']).nth(1)?)
    };
    code.split(['\n', '\r']).filter_map(name).collect()
}

/// With each `..` taken out, so that files which include one another come to the same paths.
fn resolved(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in Path::new(&name.replace('\\', "/")).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            Component::ParentDir | Component::Normal(_) => path.push(part),
            Component::Prefix(_) | Component::RootDir => return None,
        }
    }
    Some(path)
}
