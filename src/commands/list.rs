//! `badgekit list`.

use badge_presets::options::Suits;
use badge_presets::{Preset, Project, Request};

use crate::cli::List;
use crate::input;
use crate::report::{Result, say};

pub fn run(arguments: &List) -> Result {
    let project = if arguments.built_in { Project::default() } else { arguments.source.find().read() };
    let presets = input::accepted(input::compile(&project, &Request::default()))?.presets;
    let width = presets.iter().map(|preset| preset.name().len()).max().unwrap_or(0);
    let line = |preset: &Preset| {
        let suits = preset.spec().options.suits.map_or("", |suits| match suits {
            Suits::Word => " (for a word)",
            Suits::Surface => " (for a surface)",
            Suits::Both => " (for a word or a surface)",
        });
        format!("{:width$}  {}{suits}", preset.name(), preset.description().unwrap_or_default()).trim_end().to_owned()
    };
    let lines: Vec<String> = presets.iter().map(line).collect();
    say(&lines.join("\n"))
}
