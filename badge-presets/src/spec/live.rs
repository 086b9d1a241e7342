//! Options that each badge may set: `params.OPTION = true`.

use super::options::{GROUPS, Kind, OPTIONS, Opt};
use crate::diagnostic::Diagnostic;
use crate::key;
use crate::node::Entry;
use crate::source::Span;
use crate::suggest::closest;

#[derive(Clone, Debug)]
pub(crate) struct LiveOption {
    /// As it was typed, which is what the page sets.
    pub name: String,
    pub option: &'static Opt,
    pub declared: Span,
}

/// Each name that `params` takes for an option: its key, and for a group's main number the group's name too.
pub fn live_names() -> impl Iterator<Item = (&'static str, &'static Opt)> {
    let is_in_shader = |option: &&Opt| option.key != key!(shadow);
    let held =
        OPTIONS.iter().filter(|option| matches!(option.kind, Kind::Number | Kind::Pair | Kind::Range | Kind::Color));
    held.filter(is_in_shader).flat_map(|option| {
        let group = GROUPS.iter().find(|group| group.shorthand == Some(option.key));
        group.map(|group| group.name).into_iter().chain([option.key]).map(move |name| (name, option))
    })
}

pub(super) fn option_named(name: &str) -> Option<&'static Opt> {
    live_names().find(|(own, _)| *own == name).map(|(_, option)| option)
}

/// `params.grain.amount = true` means `params."grain.amount" = true`.
pub(super) fn flattened(entry: &Entry) -> Vec<Entry> {
    let is_group = GROUPS.iter().any(|group| group.name == entry.key);
    let are_flags =
        |members: &&[Entry]| !members.is_empty() && members.iter().all(|each| each.node.as_flag().is_some());
    let dotted = |member: &Entry| Entry { key: format!("{}.{}", entry.key, member.key), ..member.clone() };
    let members = entry.node.as_table().filter(|_| is_group).filter(are_flags);
    members.map_or_else(|| vec![entry.clone()], |members| members.iter().map(dotted).collect())
}

pub(super) fn read(entry: &Entry) -> Result<LiveOption, Diagnostic> {
    let name = entry.key.clone();
    if let Some(option) = option_named(&name) {
        return Ok(LiveOption { name, option, declared: entry.key_span.clone() });
    }
    let is_option = OPTIONS.iter().any(|option| option.key == name || option.group() == Some(&name));
    let help = match closest(&name, live_names().map(|(name, _)| name)) {
        _ if is_option => {
            "a badge can set one number, pair or colour of the shader, such as `params.\"glint.rate\"`".into()
        }
        Some(meant) => format!("did you mean `{meant}`?"),
        None => r#"name an option, or declare a param of your own with `{ type = "float", default = 0.5 }`"#.into(),
    };
    Err(entry.fault(format!("`{name}` is no option that a badge can set"), help))
}
