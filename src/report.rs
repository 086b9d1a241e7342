//! How a command fails, and how that is shown.

use std::io::{self, Write};
use std::path::Path;

use badge_presets::{Diagnostic, limits};

/// Every fault that the command found.
#[derive(Debug)]
pub struct Failure(pub Vec<Diagnostic>);

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(vec![Diagnostic::unplaced(message, help)])
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::new(
            format!("cannot write {}: {error}", path.display()),
            "check that the folder is writable and the disk has room",
        )
    }

    /// Fails if there is any fault.
    pub fn unless_empty(faults: Vec<Diagnostic>) -> Result {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }

    pub fn render(&self, styled: bool) -> String {
        render(&self.0, styled)
    }
}

fn render(faults: &[Diagnostic], styled: bool) -> String {
    let mut shown: Vec<String> = faults.iter().take(limits::FAULTS_SHOWN).map(|fault| fault.render(styled)).collect();
    if faults.len() > shown.len() {
        shown.push(format!("… and {} more", faults.len() - shown.len()));
    }
    shown.join("\n\n")
}

/// anstream drops the colours when stderr is no terminal, or `NO_COLOR` is set.
pub fn print(failure: &Failure) {
    note(&failure.render(true));
}

pub fn warn(warnings: &[Diagnostic]) {
    if !warnings.is_empty() {
        note(&(render(warnings, true) + "\n"));
    }
}

/// Prints to stderr, which leaves stdout to a command's result.
pub fn note(text: &str) {
    anstream::eprintln!("{text}");
}

/// Prints to stdout. A reader that has gone, as with `| head`, is no fault.
pub fn say(text: &str) -> Result {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::cannot_write(Path::new("the output"), &error))
        }
        _ => Ok(()),
    }
}
