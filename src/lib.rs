//! The `badgekit` command, as a library under `main.rs`.

mod app;
pub mod cli;
pub mod commands;
mod dev;
mod emit;
mod export;
mod findings;
mod input;
mod output;
mod paths;
mod preview;
pub mod report;
mod schema;
mod starter;
mod watch;
