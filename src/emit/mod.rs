//! Checked presets to the files of a target. A target is one file in `targets/`, and its templates.

mod context;
mod sharing;
mod targets;
mod template;

use std::path::Path;

use badge_presets::{Diagnostic, Preset};
use clap::ValueEnum;
use rayon::iter::Either;
use rayon::prelude::*;

use crate::output::MARK;
use crate::report::{Failure, Result};
pub use targets::Target;
pub use targets::element::empty_module;
pub use template::Template;

pub struct File {
    pub name: String,
    /// Holds [`MARK`].
    pub text: String,
    /// Set where the file holds just this preset, and has its name.
    pub preset: Option<String>,
}

impl File {
    fn new(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), text, preset: None }
    }

    /// A file in a language with `//` comments.
    fn with_header(name: impl Into<String>, body: &str) -> Self {
        Self::new(name, format!("{}\n{body}", header()))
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
    let (files, refusals) = presets.par_iter().partition_map(|preset| match write(preset) {
        Ok(file) => Either::Left(File { preset: Some(preset.name().into()), ..file }),
        Err(refusal) => Either::Right(refusal),
    });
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
    /// The one that suits the app in a folder.
    pub fn for_app(app: &Path) -> Self {
        if app.join("Cargo.toml").is_file() && !app.join("package.json").exists() { Self::Rust } else { Self::Next }
    }

    pub fn default_folder(self, app: &Path) -> &'static str {
        match self {
            Self::Rust => "src",
            _ if app.join("src/app").is_dir() => "src/components/badge",
            _ => "components/badge",
        }
    }

    pub fn name(self) -> String {
        self.to_possible_value().expect("no target is hidden").get_name().into()
    }
}
