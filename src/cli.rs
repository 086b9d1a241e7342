//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::emit::Target;

const EXAMPLES: &str = "\
Examples:
  badgekit init                 start a presets.toml
  badgekit gen                  write the Next.js files to components/badge
  badgekit gen --only a,b       just two presets
  badgekit gen --check          in CI: fail if the files are out of date";

/// Turns TOML presets into live WebGL badges.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the code for a target
    Gen(Gen),
    /// Start a presets file
    Init(Init),
    /// Show the presets
    List(List),
}

#[derive(Args, Clone)]
pub struct Input {
    /// The presets file [default: ./presets.toml, or else the built-ins]
    #[arg(long, value_name = "FILE")]
    pub presets: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    pub input: Input,
    /// The folder to write to [default: components/badge, under src/ if the app has src/app; for rust, src]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Target::Next)]
    pub target: Target,
    /// Only these presets, from the file or the built-ins
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub only: Option<Vec<String>>,
    /// Write nothing, and exit with 1 if the files are out of date
    #[arg(long, conflicts_with = "force")]
    pub check: bool,
    /// Keep the GLSL's names and layout
    #[arg(long)]
    pub readable: bool,
    /// Overwrite files that badgekit did not write, or that were edited since
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Init {
    /// The file to create
    #[arg(long, value_name = "FILE", default_value = crate::commands::DEFAULT_PRESETS)]
    pub presets: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub input: Input,
    /// Show the built-ins, whatever the presets file holds
    #[arg(long, conflicts_with = "presets")]
    pub built_in: bool,
}
