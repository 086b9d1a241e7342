//! `badgekit gen`.

mod destination;
mod first_steps;
mod plan;

use badge_presets::{Outcome, Project, Request, Style};

use crate::cli::Gen;
use crate::emit::Target;
use crate::input::{self, Input};
use crate::report::{self, Result, say};
use destination::Destination;
use plan::Plan;

pub fn run(arguments: &Gen) -> Result {
    let input = arguments.source.find();
    let compile = |project: &Project| {
        let usual = destination::named_target(arguments, project).map_or(Style::Compact, Target::style);
        let style = if arguments.readable { Style::Readable } else { usual };
        input::compile(project, &Request { only: arguments.only.names(), style, overlay: None })
    };
    if !arguments.watch {
        let project = input.read();
        return generate(arguments, &input, &project, compile(&project));
    }
    crate::watch::forever(&input, compile, |project, outcome| {
        let written = generate(arguments, &input, &project, outcome);
        if let Err(failure) = written.and_then(|()| say("Up to date. Watching for changes.")) {
            report::print(&failure);
        }
    })
}

fn generate(arguments: &Gen, input: &Input, project: &Project, outcome: Outcome) -> Result {
    let Outcome { presets, files: inputs, .. } = input::accepted(outcome)?;
    let destination = Destination::new(arguments, input, project);
    let plan = Plan::new(destination.files(&presets)?, &destination, project)?;
    if arguments.check {
        return plan.check();
    }
    plan.carry_out(&inputs, arguments.force)?;
    match first_steps::of(&destination, &presets).filter(|_| plan.is_first_run()) {
        Some(steps) => say(&steps),
        None => Ok(()),
    }
}
