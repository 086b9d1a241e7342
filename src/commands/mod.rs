//! One file a command.

mod check;
mod generate;
mod init;
mod list;
mod render;

use std::path::{Path, PathBuf};

use badge_presets::{Outcome, Preset, Project, Request};

use clap::CommandFactory;

use crate::cli::{Cli, Command, Input};
use crate::report::{Failure, Result, say};

pub const DEFAULT_PRESETS: &str = "presets.toml";

pub fn run(command: Command) -> Result {
    match command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Dev(arguments) => crate::dev::run(&arguments),
        Command::Schema => say(&format!("{:#}", crate::schema::schema())),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "badgekit", &mut script);
            say(&String::from_utf8_lossy(&script))
        }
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
