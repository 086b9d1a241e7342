//! Compiles again whenever a file that was read changes. `dev` and `gen --watch` share it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use badge_presets::{Outcome, Project};
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use crate::input::Input;
use crate::paths;
use crate::report::{Failure, Result};

/// Editors save in several steps, and the file is not whole until they stop.
const QUIET: Duration = Duration::from_millis(15);

/// Calls `changed` now and after each change. It returns only if watching fails.
pub fn forever(
    input: &Input,
    compile: impl Fn(&Project) -> Outcome,
    mut changed: impl FnMut(Project, Outcome),
) -> Result {
    let cannot_watch = |error: notify::Error| {
        Failure::new(format!("cannot watch for changes: {error}"), "close other watchers, or raise the system's limit")
    };
    let (sender, events) = mpsc::channel();
    let watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
    let mut folders = Folders { watcher, watched: BTreeSet::new() };
    loop {
        let project = input.read();
        let outcome = compile(&project);
        let read = outcome.files.iter().map(PathBuf::as_path).chain([input.path()]);
        let files: Vec<PathBuf> = read.flat_map(|file| [paths::in_real_folder(file), paths::real(file)]).collect();
        if folders.follow(&files).map_err(cannot_watch)? && !project.is_current() {
            continue;
        }
        changed(project, outcome);

        let mut matters = |event: Event| {
            folders.notice(&event);
            let is_read = |path: &PathBuf| files.iter().any(|file| file.starts_with(path));
            event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_read)
        };
        if !events.iter().flatten().any(&mut matters) {
            return Ok(());
        }
        std::thread::sleep(QUIET);
        events.try_iter().flatten().for_each(|event| folders.notice(&event));
    }
}

/// Folders, since an editor may replace a file, and a missing one may yet appear.
struct Folders<W> {
    watcher: W,
    watched: BTreeSet<PathBuf>,
}

impl<W: Watcher> Folders<W> {
    /// Watches just the folders of `files`, each once. Tells whether any is new.
    fn follow(&mut self, files: &[PathBuf]) -> notify::Result<bool> {
        let nearest = files.iter().filter_map(|file| file.ancestors().skip(1).find(|folder| folder.is_dir()));
        let wanted: BTreeSet<&Path> = nearest.collect();
        self.forget(|folder| !wanted.contains(folder));
        let known = self.watched.len();
        for folder in wanted {
            if self.watched.insert(folder.to_owned()) {
                self.watcher.watch(folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(self.watched.len() > known)
    }

    /// A folder that takes another's place, as on a change of branch, needs a watch of its own.
    fn notice(&mut self, event: &Event) {
        if matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))) {
            self.forget(|folder| event.paths.iter().any(|path| folder.starts_with(path)));
        }
    }

    fn forget(&mut self, is_done: impl Fn(&Path) -> bool) {
        let (done, kept) = std::mem::take(&mut self.watched).into_iter().partition(|folder| is_done(folder));
        self.watched = kept;
        for folder in &done {
            // It fails only where the system has dropped the watch already.
            let _ = self.watcher.unwatch(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Log(Vec<(&'static str, PathBuf)>);

    impl Watcher for Log {
        fn new<F: notify::EventHandler>(_: F, _: notify::Config) -> notify::Result<Self> {
            Ok(Self::default())
        }

        fn watch(&mut self, path: &Path, _: RecursiveMode) -> notify::Result<()> {
            self.0.push(("watch", path.into()));
            Ok(())
        }

        fn unwatch(&mut self, path: &Path) -> notify::Result<()> {
            self.0.push(("unwatch", path.into()));
            Ok(())
        }

        fn kind() -> notify::WatcherKind {
            notify::WatcherKind::NullWatcher
        }
    }

    #[test]
    fn each_folder_is_watched_once_and_only_while_it_is_needed() {
        let (root, src) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let files = [root.join("a"), root.join("missing/b"), src.join("c")];
        let mut folders = Folders { watcher: Log::default(), watched: BTreeSet::new() };
        let news = [3, 3, 3, 2].map(|count| folders.follow(&files[..count]).unwrap());
        assert_eq!(news, [true, false, false, false]);
        assert_eq!(folders.watcher.0, [("watch", root.into()), ("watch", src.clone()), ("unwatch", src)]);
    }
}
