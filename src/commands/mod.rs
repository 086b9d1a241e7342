//! One file a command.

mod generate;
mod init;
mod list;

use std::path::{Path, PathBuf};

use badge_presets::{Outcome, Preset, Project, Request};

use crate::cli::{Command, Input};
use crate::report::{Failure, Result};

pub const DEFAULT_PRESETS: &str = "presets.toml";

pub fn run(command: Command) -> Result {
    match command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
    }
}

impl Input {
    pub fn path(&self) -> PathBuf {
        self.presets.clone().unwrap_or_else(|| DEFAULT_PRESETS.into())
    }

    pub fn project(&self) -> Project {
        // A dangling link counts as a file, so that it is reported and not passed over.
        let has_file = self.presets.is_some() || Path::new(DEFAULT_PRESETS).symlink_metadata().is_ok();
        if has_file { Project::read(&self.path()) } else { Project::default() }
    }

    pub fn compile(&self, request: &Request) -> Result<Vec<Preset>> {
        presets_of(self.project().compile(request))
    }
}

pub fn presets_of(outcome: Outcome) -> Result<Vec<Preset>> {
    Failure::unless_empty(outcome.diagnostics).map(|()| outcome.presets)
}
