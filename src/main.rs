//! The `badgekit` command.

mod cli;
mod commands;
mod dev;
mod emit;
mod findings;
mod output;
mod preview;
mod report;
mod schema;
mod watch;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::run(cli::Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report::print(&failure);
            ExitCode::FAILURE
        }
    }
}
