//! Source texts, places in them, and the one loader that reads files.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A presets file or a hook file.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Source {
    /// How messages name it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').to_owned();
        Arc::new(Self { name: name.into(), text })
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        Span { source: Arc::clone(self), range }
    }
}

/// A range of bytes in a source.
#[derive(Clone, Debug)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The line and column where it starts, both from 1.
    pub fn position(&self) -> (usize, usize) {
        let before = &self.source.text[..self.range.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }
}

/// Reads files and remembers every path it tried, so that a missing file can be watched too.
#[derive(Clone, Default)]
pub(crate) struct Loader {
    pub files: Vec<PathBuf>,
    loaded: rustc_hash::FxHashMap<PathBuf, Result<Arc<Source>, String>>,
}

impl Loader {
    /// The error says why the file cannot be used.
    pub fn load(&mut self, path: &Path, max_bytes: usize) -> Result<Arc<Source>, String> {
        let entry = self.loaded.entry(path.to_owned()).or_insert_with(|| {
            self.files.push(path.to_owned());
            read(path, max_bytes)
        });
        entry.clone()
    }

    /// Whether every file still holds what was read.
    pub fn is_current(&self) -> bool {
        self.loaded.iter().all(|(path, seen)| *seen == read(path, crate::limits::PRESETS_BYTES))
    }
}

fn read(path: &Path, max_bytes: usize) -> Result<Arc<Source>, String> {
    let mut text = String::new();
    let mut file = File::open(path).map_err(|error| error.to_string())?.take(max_bytes as u64 + 1);
    match file.read_to_string(&mut text) {
        _ if file.limit() == 0 => Err(format!("it is over the limit of {} KiB; split it", max_bytes / 1024)),
        Ok(_) => Ok(Source::new(path.display().to_string(), &text)),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            Err("it is not UTF-8 (perhaps UTF-16 or a legacy encoding); save it as UTF-8".into())
        }
        Err(error) => Err(error.to_string()),
    }
}
