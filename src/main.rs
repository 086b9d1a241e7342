//! The `badgekit` command.

use std::process::ExitCode;

use badgekit::{cli::Cli, commands, report};
use clap::Parser;

fn main() -> ExitCode {
    match commands::run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report::print(&failure);
            ExitCode::FAILURE
        }
    }
}
