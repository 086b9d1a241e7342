//! One file a command.

mod check;
mod generate;
mod init;
mod list;
mod render;

use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::report::{Result, say};

pub fn run(command: Command) -> Result {
    match command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Dev(arguments) => crate::dev::run(&arguments.source.find(), arguments.port),
        Command::Schema => say(crate::schema::file().trim_end()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "badgekit", &mut script);
            say(&String::from_utf8_lossy(&script))
        }
    }
}
