//! Checked presets to the files of a target. A target is one file in `targets/`, and its templates.

mod context;
mod sharing;
mod targets;
mod template;

use std::path::{Path, PathBuf};

use badge_presets::{Diagnostic, Preset};
use rayon::prelude::*;

use crate::output::MARK;
use crate::report::{Failure, Result};
pub use targets::Target;
pub use template::{Template, built};

pub struct File {
    pub name: String,
    /// Holds [`MARK`].
    pub text: String,
}

impl File {
    /// A file in a language with `//` comments.
    fn with_header(name: impl Into<String>, body: &str) -> Self {
        Self { name: name.into(), text: format!("{}\n{body}", header()) }
    }
}

fn header() -> String {
    format!("// Generated: edit the presets and run `badgekit gen`. {MARK}")
}

/// A file for each preset, or else every refusal.
fn file_each(
    presets: &[Preset],
    write: impl Fn(&Preset) -> std::result::Result<File, Diagnostic> + Sync,
) -> Result<Vec<File>> {
    let (files, refusals) = presets
        .par_iter()
        .partition_map(|preset| write(preset).map_or_else(rayon::iter::Either::Right, rayon::iter::Either::Left));
    Failure::unless_empty(refusals).map(|()| files)
}

fn refusal(preset: &Preset, host: &str, construct: impl std::fmt::Display) -> Diagnostic {
    let message = format!("`{}` uses what {host} cannot express: {construct}", preset.name());
    Diagnostic::new(
        preset.span().clone(),
        message,
        "write that part of its hooks another way, or choose other presets with `--only`",
    )
}

impl Target {
    pub fn default_folder(self) -> PathBuf {
        match self {
            Self::Rust => "src",
            _ if Path::new("src/app").is_dir() => "src/components/badge",
            _ => "components/badge",
        }
        .into()
    }

    /// What to tell someone who has just generated into `folder` for the first time.
    pub fn first_steps(self, folder: &Path, presets: &[Preset]) -> Option<String> {
        (self == Self::Next).then(|| targets::next::first_steps(folder, presets))
    }
}
