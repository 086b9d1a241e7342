//! How the folder differs from what `gen` would write, and mending that.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use badge_presets::{Diagnostic, Project};
use rayon::prelude::*;

use super::destination::Destination;
use crate::emit::File;
use crate::output::{self, Found, Mark, Origin};
use crate::report::{self, Failure, Result, say};

pub struct Plan {
    writes: Vec<Write>,
    /// The shader files of presets that are gone, and whether each has been edited.
    stale: Vec<(PathBuf, bool)>,
    /// Files that are right as they are.
    current: usize,
}

struct Write {
    path: PathBuf,
    text: String,
    mark: Mark,
    is_new: bool,
    /// Why it takes `--force`.
    objection: Option<Diagnostic>,
}

impl Plan {
    pub fn new(files: Vec<File>, destination: &Destination, project: &Project) -> Result<Self> {
        let listed: HashSet<&str> = project.listed_names().collect();
        let mut plan = Self { writes: Vec::new(), stale: stale(&files, destination, &listed)?, current: 0 };
        for File { name, text, preset } in files {
            let path = destination.folder.join(name);
            let mark =
                Mark { origin: destination.origin.clone(), preset: preset.filter(|name| listed.contains(&**name)) };
            let found = Found::at(&path)?;
            let objection = objection(&found, destination)
                .map(|(problem, help)| Diagnostic::unplaced(format!("{} {problem}", path.display()), help));
            let is_mark_true = |old: &Mark| match &old.origin {
                own if destination.is_own(own) => old.preset == mark.preset,
                Origin::Unstated => true,
                // Two presets files may share a folder and a preset, and must not take turns to claim its file.
                other => objection.is_some() || destination.path_of(other).is_some_and(|path| path.is_file()),
            };
            if found.matches(&path, &text) && found.mark().is_some_and(is_mark_true) {
                plan.current += 1;
            } else {
                plan.writes.push(Write { path, text, mark, is_new: matches!(found, Found::Nothing), objection });
            }
        }
        Ok(plan)
    }

    pub fn is_first_run(&self) -> bool {
        self.current == 0 && self.writes.iter().all(|write| write.is_new)
    }

    pub fn check(&self) -> Result {
        let outdated = self.writes.iter().map(|write| {
            let problem = if write.is_new { "is missing" } else { "is out of date" };
            let plain = || Diagnostic::unplaced(format!("{} {problem}", write.path.display()), "run `badgekit gen`");
            write.objection.clone().unwrap_or_else(plain)
        });
        Failure::unless_empty(outdated.chain(self.stale.iter().map(stale_fault)).collect())
    }

    pub fn carry_out(&self, inputs: &[PathBuf], force: bool) -> Result {
        let (edited, removable): (Vec<_>, Vec<_>) = self.stale.iter().partition(|(_, is_edited)| *is_edited);
        let paths = self.writes.iter().map(|write| &write.path).chain(removable.iter().map(|(path, _)| path));
        output::protect_inputs(paths.map(PathBuf::as_path), inputs)?;
        if !force {
            Failure::unless_empty(self.writes.iter().filter_map(|write| write.objection.clone()).collect())?;
        }
        // These go first: where names ignore case, a renamed preset's old file is also its new one.
        for (path, _) in removable {
            fs::remove_file(path).map_err(|error| Failure::cannot_write(path, &error))?;
            say(&format!("Removed {}, whose preset is gone.", path.display()))?;
        }
        report::warn(&edited.into_iter().map(|stale| stale_fault(stale).warning()).collect::<Vec<_>>());
        let texts: Vec<String> =
            self.writes.par_iter().map(|write| output::stamp(&write.path, &write.text, &write.mark)).collect();
        output::write_all(self.writes.iter().zip(&texts).map(|(write, text)| (write.path.as_path(), text.as_bytes())))
    }
}

fn objection(found: &Found, destination: &Destination) -> Option<(String, &'static str)> {
    const NAME_IT: &str = "restore its presets file or name it with `--presets`; `badgekit gen --force` replaces it";
    let origin = match found {
        Found::Nothing => return None,
        Found::Foreign => {
            let help = "choose another `--out`, or replace it with `badgekit gen --force`";
            return Some(("was not written by badgekit".into(), help));
        }
        Found::Edited(_) => {
            return Some(("has been edited since badgekit wrote it".into(), "`badgekit gen --force` replaces it"));
        }
        Found::Generated(mark, _) => &mark.origin,
    };
    let is_built_ins = destination.origin == Origin::BuiltIns;
    let replacement = if is_built_ins { "the built-ins" } else { "another file's presets" };
    match origin {
        _ if destination.is_own(origin) => None,
        Origin::File(path) if is_built_ins || destination.is_origin_guessed => {
            let name = path.file_name().unwrap_or_default().display();
            Some((format!("was made from a presets file ({name}), and would be replaced by {replacement}"), NAME_IT))
        }
        Origin::Unstated if is_built_ins => {
            Some((format!("may have been made from a presets file, and would be replaced by {replacement}"), NAME_IT))
        }
        _ => None,
    }
}

/// Files of the target's kind that this presets file gave to a preset that it no longer lists.
fn stale(files: &[File], destination: &Destination, listed: &HashSet<&str>) -> Result<Vec<(PathBuf, bool)>> {
    let Some(ending) = files.iter().find_map(|file| file.name.strip_prefix(file.preset.as_ref()?)) else {
        return Ok(Vec::new());
    };
    let written: HashSet<&OsStr> = files.iter().map(|file| file.name.as_ref()).collect();
    let mut stale = Vec::new();
    for entry in fs::read_dir(destination.folder.join(".")).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), destination.folder.join(entry.file_name()));
        let preset = name.to_str().and_then(|name| name.strip_suffix(ending)).filter(|preset| !listed.contains(preset));
        if preset.is_none() || written.contains(&*name) || !path.is_file() {
            continue;
        }
        // A copy under another name is someone's own.
        let found = Found::at(&path)?;
        if found.mark().is_some_and(|mark| mark.preset.as_deref() == preset && destination.is_own(&mark.origin)) {
            stale.push((path, matches!(found, Found::Edited(_))));
        }
    }
    stale.sort();
    Ok(stale)
}

fn stale_fault((path, is_edited): &(PathBuf, bool)) -> Diagnostic {
    let help = match is_edited {
        true => "it has been edited, so it stays: delete it, or delete its `badgekit checksum` line to keep it",
        false => "run `badgekit gen`, which removes it",
    };
    Diagnostic::unplaced(format!("{} is stale: its preset is gone", path.display()), help)
}
