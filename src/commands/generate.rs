//! `badgekit gen`.

use std::path::{Path, PathBuf};

use badge_presets::{Diagnostic, Preset, Request, Style};

use crate::cli::Gen;
use crate::output::{self, State};
use crate::report::{Failure, Result, say};

pub fn run(arguments: &Gen) -> Result {
    let only = arguments.only.as_ref().map(|names| names.iter().map(|name| name.trim().to_owned()).collect());
    let style = if arguments.readable { Style::Readable } else { arguments.target.style() };
    let request = Request { only, style, overlay: None };
    if !arguments.watch {
        return write(arguments, &arguments.input.compile(&request)?);
    }
    crate::watch::forever(&arguments.input, &request, |_, outcome| {
        let written = super::presets_of(outcome).and_then(|presets| write(arguments, &presets));
        if let Err(failure) = written.and_then(|()| say("Up to date. Watching for changes.")) {
            crate::report::print(&failure);
        }
    })
}

fn write(arguments: &Gen, presets: &[Preset]) -> Result {
    let folder = arguments.out.clone().unwrap_or_else(|| arguments.target.default_folder());
    let mut changed: Vec<(PathBuf, String, State)> = Vec::new();
    let files = arguments.target.emit(presets)?;
    let count = files.len();
    for file in files {
        let (path, text) = (folder.join(file.name), output::stamp(&file.text));
        match output::state_of(&path, &text)? {
            State::Current => {}
            state => changed.push((path, text, state)),
        }
    }
    Failure::unless_empty(changed.iter().filter_map(|(path, _, state)| objection(arguments, path, *state)).collect())?;
    output::write_all(changed.iter().map(|(path, text, _)| (path.as_path(), text.as_bytes())))?;

    let is_first_run = changed.iter().filter(|(.., state)| *state == State::Missing).count() == count;
    match arguments.target.first_steps(&folder, presets).filter(|_| is_first_run) {
        Some(steps) => say(&steps),
        None => Ok(()),
    }
}

fn objection(arguments: &Gen, path: &Path, state: State) -> Option<Diagnostic> {
    let (problem, help) = match state {
        _ if arguments.force => return None,
        State::Edited => (
            "has been edited since badgekit wrote it",
            "`badgekit gen --force` replaces it. If a formatter did this, add the folder to its ignore list (such as .prettierignore)",
        ),
        State::Foreign => {
            ("was not written by badgekit", "choose another `--out`, or replace it with `badgekit gen --force`")
        }
        State::Missing if arguments.check => ("is missing", "run `badgekit gen`"),
        State::Outdated if arguments.check => ("is out of date", "run `badgekit gen`"),
        _ => return None,
    };
    Some(Diagnostic::unplaced(format!("{} {problem}", path.display()), help))
}
