//! Which names work in every target.

use super::hooks::HookKind;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::node::Entry;

/// Rust's registry needs the first two; Windows has no files by the others.
pub const TAKEN_NAMES: &[&str] = &["all", "self", "con", "prn", "aux", "nul"];

/// What is left of a name once targets have changed its case and separators.
pub(super) fn folded(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

pub(super) fn is_words(name: &str, separators: &[char]) -> bool {
    name.len() <= limits::NAME_LENGTH
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.split(separators).all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub(super) fn check_preset(entry: &Entry) -> Result<(), Diagnostic> {
    let name = entry.key.as_str();
    let help = if !is_words(name, &['-', '_']) {
        format!(
            "start with a letter, then use up to {} ASCII letters, digits and single `-` or `_`, as in `deep-sea`",
            limits::NAME_LENGTH
        )
    } else if TAKEN_NAMES.contains(&folded(name).as_str()) {
        format!("some targets reserve it; try `my-{name}`")
    } else {
        return Ok(());
    };
    Err(entry.fault(format!("`{name}` cannot name a preset"), help))
}

/// Params and textures are GLSL variables.
pub(super) fn check_variable(entry: &Entry, is_reserved: fn(&str) -> bool) -> Result<(), Diagnostic> {
    let name = entry.key.as_str();
    let help = if !is_words(name, &['_']) {
        format!(
            "start with a letter, then use up to {} ASCII letters, digits and single `_`, as in `glow_size`",
            limits::NAME_LENGTH
        )
    } else if HookKind::VARIABLES.contains(&name) {
        format!("hooks already have a `{name}`; try `my_{name}`")
    } else if is_reserved(name) {
        format!("GLSL reserves it; try `my_{name}`")
    } else {
        return Ok(());
    };
    Err(entry.fault(format!("`{name}` cannot name a param or texture"), help))
}
