//! The page's controls, as a preset that extends the chosen one.

use std::collections::BTreeMap;

use badge_presets::options::{GROUPS, OPTIONS};
use badge_presets::{Project, Request, key, limits};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::report::Failure;

/// The options and groups that get controls, in the order shown.
pub const CONTROLLED: [&str; 8] =
    [key!(palette), key!(field), key!(scale), key!(warp), key!(speed), key!(grain), key!(glint), key!(sheen)];

#[derive(Deserialize)]
pub struct Tweak {
    preset: String,
    /// By dotted key. A group's own name turns its stage on or off.
    changes: BTreeMap<String, Value>,
}

/// Only these keys are taken, so a request can never name a hook file.
pub fn is_controlled(key: &str) -> bool {
    let is_known = OPTIONS.iter().any(|option| option.key == key) || GROUPS.iter().any(|group| group.name == key);
    is_known && key.split('.').next().is_some_and(|first| CONTROLLED.contains(&first))
}

/// The TOML to copy, and the material that it gives.
pub fn compile(tweak: &Tweak, project: &Project) -> Result<Value, String> {
    let name = free_name(&tweak.preset, project);
    let mut toml = format!("[presets.{name}]\nextends = {}\n", json!(tweak.preset));
    for (key, value) in &tweak.changes {
        let text = toml_value(value).filter(|_| is_controlled(key)).ok_or_else(|| format!("`{key}` has no control"))?;
        // Setting any option of a stage turns it on, and TOML allows no `a = true` beside `a.b`.
        let has_options =
            tweak.changes.keys().any(|other| other.split_once('.').is_some_and(|(group, _)| group == key));
        let is_in_removed_stage =
            key.split_once('.').is_some_and(|(group, _)| tweak.changes.get(group) == Some(&json!(false)));
        if !(is_in_removed_stage || has_options && *value == json!(true)) {
            toml += &format!("{key} = {text}\n");
        }
    }
    let outcome = project.compile(&Request { overlay: Some(toml.as_str().into()), ..Request::default() });
    let preset = outcome.presets.first().ok_or_else(|| Failure(outcome.diagnostics.clone()).render(false))?;
    Ok(json!({ "toml": toml, "material": super::state::view(preset) }))
}

fn free_name(parent: &str, project: &Project) -> String {
    let stem: String = parent
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter))
        .take(limits::NAME_LENGTH - 12)
        .collect();
    let numbered = |number: usize| {
        format!(
            "{}-tuned{}",
            stem.trim_end_matches(['-', '_']),
            if number > 1 { number.to_string() } else { String::new() }
        )
    };
    (1..).map(numbered).find(|name| !project.declares(name)).expect("the numbers never run out")
}

fn toml_value(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => {
            Some(format!("[{}]", items.iter().map(toml_value).collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Value::Null | Value::Object(_) => None,
        scalar => Some(scalar.to_string()),
    }
}
