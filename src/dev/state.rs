//! The last good presets file and the latest error, as the page reads them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use badge_presets::{Outcome, Preset, Project, Request};
use serde_json::{Value, json};

use crate::input::{self, Input};
use crate::report::Failure;
use crate::{app, paths};

/// How long a request waits for a change, before the page has to ask again.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct State {
    pub input: Input,
    /// Saves take turns.
    pub saving: Mutex<()>,
    latest: Mutex<Latest>,
    changed: Condvar,
    built_ins: Value,
}

#[derive(Default)]
struct Latest {
    /// A time, so that it also differs from those of an earlier run. Empty until the first compile.
    version: String,
    error: Option<String>,
    project: Arc<Project>,
    presets: Value,
}

/// A file that has no presets yet is one to add to.
pub fn compile(project: &Project) -> Outcome {
    let any =
        project.listed_names().next().is_none().then(|| Project::built_in_names().take(1).map(Into::into).collect());
    input::compile(project, &Request { only: any, ..Request::default() })
}

/// It differs when the file's text does.
pub fn stamp(project: &Project) -> String {
    let mut hasher = DefaultHasher::new();
    project.text().hash(&mut hasher);
    hasher.finish().to_string()
}

/// `Entry` in templates/dev/model.ts.
fn entry(preset: &Preset) -> Value {
    json!({ "name": preset.name(), "description": preset.description(), "id": preset.id().to_string() })
}

impl State {
    pub fn new(input: Input) -> Self {
        let built_ins = compile(&Project::default()).presets.iter().map(entry).collect();
        let latest = Mutex::new(Latest { presets: json!([]), ..Latest::default() });
        Self { input, saving: Mutex::default(), latest, changed: Condvar::new(), built_ins }
    }

    fn lock(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A failed compile leaves the last good presets in place.
    pub fn update(&self, project: Project, outcome: Outcome) -> Option<Failure> {
        let failure = Failure::unless_empty(outcome.diagnostics).err();
        let mut latest = self.lock();
        latest.version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string();
        latest.error = failure.as_ref().map(|failure| failure.render(false));
        if failure.is_none() {
            latest.presets = outcome.presets.iter().filter(|each| project.declares(each.name())).map(entry).collect();
            latest.project = Arc::new(project);
        }
        self.changed.notify_all();
        failure
    }

    /// `State` in templates/dev/model.ts, as soon as its version is another than `seen`.
    pub fn after(&self, seen: &str) -> Value {
        let waited = self.changed.wait_timeout_while(self.lock(), PATIENCE, |latest| latest.version == seen);
        let (latest, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let target = input::target_of(&latest.project).ok().flatten().unwrap_or_else(|| app::first_target("".as_ref()));
        json!({
            "version": latest.version,
            "error": latest.error,
            "file": self.input.path().display().to_string(),
            "place": paths::in_real_folder(self.input.path()).display().to_string(),
            "target": target.name(),
            "presets": latest.presets,
            "builtIns": self.built_ins,
        })
    }

    pub fn project(&self) -> Arc<Project> {
        Arc::clone(&self.lock().project)
    }
}
