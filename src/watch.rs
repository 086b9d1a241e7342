//! Compiles again whenever a file that was read changes. `dev` and `gen --watch` share it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use badge_presets::{Outcome, Project, Request};
use notify::{RecursiveMode, Watcher};

use crate::cli::Input;
use crate::report::{Failure, Result};

/// Editors save in several steps, and the file is not whole until they stop.
const QUIET: Duration = Duration::from_millis(15);

/// Calls `changed` now and after each change. It returns only if watching fails.
pub fn forever(input: &Input, request: &Request, mut changed: impl FnMut(Project, Outcome)) -> Result {
    let cannot_watch = |error: notify::Error| {
        Failure::new(format!("cannot watch for changes: {error}"), "close other watchers, or raise the system's limit")
    };
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
    let mut folders = BTreeSet::new();
    loop {
        let project = input.project();
        let outcome = project.compile(request);
        let files: Vec<PathBuf> = outcome.files.iter().chain([&input.path()]).flat_map(|file| names_of(file)).collect();
        // Folders, since an editor may replace a file, and a missing one may yet appear.
        let mut is_newly_watched = false;
        for folder in files.iter().filter_map(|file| file.ancestors().skip(1).find(|folder| folder.is_dir())) {
            watcher.watch(folder, RecursiveMode::NonRecursive).map_err(cannot_watch)?;
            is_newly_watched |= folders.insert(folder.to_owned());
        }
        if is_newly_watched && !project.is_current() {
            continue;
        }
        changed(project, outcome);

        let matters = |event: notify::Result<notify::Event>| {
            event.is_ok_and(|event| {
                !event.kind.is_access()
                    && event.paths.iter().any(|path| files.iter().any(|file| file.starts_with(path)))
            })
        };
        if !events.iter().any(matters) {
            return Ok(());
        }
        std::thread::sleep(QUIET);
        events.try_iter().for_each(drop);
    }
}

/// The file as it is named and, through any links, where it really is.
fn names_of(file: &Path) -> Vec<PathBuf> {
    let named = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let in_real_folder = named
        .ancestors()
        .skip(1)
        .find_map(|folder| Some(folder.canonicalize().ok()?.join(named.strip_prefix(folder).ok()?)));
    in_real_folder.into_iter().chain(file.canonicalize().ok()).collect()
}
