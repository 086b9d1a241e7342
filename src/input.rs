//! Which presets file a command reads, and compiling it.

use std::path::{Path, PathBuf};

use badge_presets::{Diagnostic, Outcome, Project, Request, suggest};
use clap::ValueEnum;

use crate::emit::Target;
use crate::report::{self, Failure, Result};

pub const DEFAULT_PRESETS: &str = "presets.toml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// By `--presets`.
    Named(PathBuf),
    /// In a folder above this one.
    Above(PathBuf),
    /// `./presets.toml`, or while there is none, the built-ins.
    Here,
}

/// A dangling link counts, so that it is reported and not passed over.
fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

impl Input {
    /// Looks upward as far as the repository's root, and says so if that is where the file is.
    pub fn find(named: Option<&Path>) -> Self {
        if let Some(path) = named {
            return Self::Named(path.to_owned());
        }
        let mut folder = PathBuf::new();
        for _ in std::env::current_dir().unwrap_or_default().ancestors().skip(1) {
            if is_present(&folder.join(DEFAULT_PRESETS)) || is_present(&folder.join(".git")) {
                break;
            }
            folder.push("..");
        }
        let path = folder.join(DEFAULT_PRESETS);
        if folder.as_os_str().is_empty() || !is_present(&path) {
            return Self::Here;
        }
        report::note(&format!("Using {}", path.display()));
        Self::Above(path)
    }

    /// Where the file is, or would be.
    pub fn path(&self) -> &Path {
        match self {
            Self::Named(path) | Self::Above(path) => path,
            Self::Here => Path::new(DEFAULT_PRESETS),
        }
    }

    pub fn read(&self) -> Project {
        if *self == Self::Here && !is_present(self.path()) { Project::default() } else { Project::read(self.path()) }
    }
}

/// The target that `[gen]` names.
pub fn target_of(project: &Project) -> std::result::Result<Option<Target>, Diagnostic> {
    let Some((name, span)) = project.settings().and_then(|settings| settings.target.as_ref()) else { return Ok(None) };
    Target::from_str(name.trim(), true).map(Some).map_err(|_| {
        let names: Vec<String> = Target::value_variants().iter().map(|target| target.name()).collect();
        let help = suggest(name, names.iter().map(String::as_str));
        Diagnostic::new(span.clone(), format!("there is no target `{name}`"), help)
    })
}

/// Adds what only the CLI can judge to the compiler's faults.
pub fn compile(project: &Project, request: &Request) -> Outcome {
    let mut outcome = project.compile(request);
    if let Err(fault) = target_of(project) {
        outcome.presets.clear();
        outcome.diagnostics.push(fault);
    }
    outcome
}

/// Prints the warnings, and fails on any fault.
pub fn accepted(mut outcome: Outcome) -> Result<Outcome> {
    report::warn(&outcome.warnings);
    Failure::unless_empty(std::mem::take(&mut outcome.diagnostics)).map(|()| outcome)
}
