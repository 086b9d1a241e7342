//! The `badgekit` command.

use std::process::ExitCode;

use badgekit::{cli::Cli, commands, report};
use clap::Parser;

/// The compiler makes many small trees on every core, which glibc's allocator is slow at, and musl's slower.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match commands::run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report::print(&failure);
            ExitCode::FAILURE
        }
    }
}
