//! The editor's one write: a draft into the presets file.

use std::fs;
use std::sync::PoisonError;

use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::desk;
use super::edit::Draft;
use super::state::{self, State};
use crate::output;
use crate::report::{Failure, Result};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Deserialize)]
pub struct Save {
    draft: Draft,
    /// The stamp of the file that the page has laid the draft over, and found no clash with.
    seen: String,
}

pub fn save(state: &State, Save { draft, seen }: Save) -> Result<Value> {
    let _turn = state.saving.lock().unwrap_or_else(PoisonError::into_inner);
    let (path, project) = (state.input.path(), state.input.read());
    let meanwhile =
        || Failure::new(format!("{} has just changed, so nothing was saved", path.display()), "look again, and save");
    Failure::unless_empty(state::compile(&project).diagnostics)?;
    if state::stamp(&project) != seen {
        return Err(meanwhile());
    }
    let mut desk = desk(state, &project, &draft)?;
    let rest = desk.rest();
    desk.apply(&draft.edit)?;
    if desk.rest() != rest {
        let message = format!("`{}` is mixed up with other tables, so nothing was saved", draft.name);
        return Err(Failure::new(message, "move its tables next to one another"));
    }
    let saved = desk.project();
    let mut outcome = state::compile(&saved);
    Failure::unless_empty(std::mem::take(&mut outcome.diagnostics))?;
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(Failure::new(format!("{} is read-only", path.display()), "make it writable, or copy the TOML"));
    }

    // Compiling takes a while, so this is the last thing before the write.
    let now = fs::read_to_string(path).ok();
    if now.as_deref().map(|text| text.trim_start_matches(BYTE_ORDER_MARK)) != project.text() {
        return Err(meanwhile());
    }
    let mark = if now.is_some_and(|text| text.starts_with(BYTE_ORDER_MARK)) { BYTE_ORDER_MARK } else { "" };
    output::write_all([(path, [mark, desk.text()].concat().as_bytes())])?;
    state.update(saved, outcome);
    Ok(json!({}))
}
