//! The last good presets and the latest error, as the page reads them.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use badge_presets::options::{GROUPS, OPTIONS};
use badge_presets::{Outcome, Preset, Project};
use serde_json::{Map, Value, json};

use super::tweak::{CONTROLLED, is_controlled};
use crate::report::Failure;

/// How long a request waits for a change, before the page has to ask again.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct State {
    latest: Mutex<Latest>,
    changed: Condvar,
}

#[derive(Default)]
struct Latest {
    /// A time, so that it also differs from those of an earlier run. Empty until the first compile.
    version: String,
    error: Option<String>,
    project: Arc<Project>,
    presets: Vec<Value>,
}

impl State {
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
            (latest.project, latest.presets) = (Arc::new(project), outcome.presets.iter().map(view).collect());
        }
        self.changed.notify_all();
        failure
    }

    /// The state as JSON, as soon as its version is another than `seen`.
    pub fn after(&self, seen: &str) -> String {
        let waited = self.changed.wait_timeout_while(self.lock(), PATIENCE, |latest| latest.version == seen);
        let (latest, _) = waited.unwrap_or_else(PoisonError::into_inner);
        json!({ "version": latest.version, "error": latest.error, "controlled": CONTROLLED, "presets": latest.presets })
            .to_string()
    }

    pub fn project(&self) -> Arc<Project> {
        Arc::clone(&self.lock().project)
    }
}

/// `Material` in templates/dev/page.ts.
pub fn view(preset: &Preset) -> Value {
    let (spec, interface, look) = (preset.spec(), preset.interface(), preset.look());
    let options = OPTIONS.iter().map(|option| (option.key, crate::schema::value(&(option.value)(&spec.options))));
    let stages =
        GROUPS.iter().filter(|group| group.optional).map(|group| (group.name, (group.is_on)(&spec.options).into()));
    let values: Map<_, _> = options
        .chain(stages)
        .filter(|(key, _)| is_controlled(key))
        .map(|(key, value)| (key.to_owned(), value))
        .collect();
    json!({
        "name": preset.name(),
        "description": preset.description(),
        "glsl": preset.glsl(),
        "fallback": look.fallback,
        "word": { "color": look.word.ink.hex(), "textShadow": look.word.text_shadow() },
        "params": interface.params.iter().map(|param| json!({ "name": param.name, "width": param.ty.width(), "defaults": param.default })).collect::<Value>(),
        "textures": interface.textures,
        "answers": interface.answers(),
        "leads": interface.leads.iter().map(|lead| crate::emit::lead(lead, interface)).collect::<Value>(),
        "work": preset.work(),
        "hasBody": spec.in_place_of_stages().is_some(),
        "values": values,
    })
}
