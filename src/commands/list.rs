//! `badgekit list`.

use badge_presets::{Project, Request};

use crate::cli::List;
use crate::input;
use crate::report::{Result, say};

pub fn run(arguments: &List) -> Result {
    let project = if arguments.built_in { Project::default() } else { arguments.source.find().read() };
    let presets = input::accepted(input::compile(&project, &Request::default()))?.presets;
    let width = presets.iter().map(|preset| preset.name().len()).max().unwrap_or(0);
    let line = |name: &str, description: &str| format!("{name:width$}  {description}").trim_end().to_owned();
    let lines: Vec<String> =
        presets.iter().map(|preset| line(preset.name(), preset.description().unwrap_or_default())).collect();
    say(&lines.join("\n"))
}
