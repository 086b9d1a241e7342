//! Checked presets to the files of a target. A target is one file in `targets/`, and its templates.

mod context;
mod sharing;
mod targets;
mod template;

use badge_presets::{Diagnostic, Preset};
use clap::ValueEnum;
use minijinja::Value;
use rayon::iter::Either;
use rayon::prelude::*;

use crate::output::MARK;
use crate::report::{Failure, Result};
pub use context::lead;
pub use targets::Target;
pub use targets::element::empty_module;
pub use targets::react;
pub use template::Template;

const ADVICE: &str = "Generated: edit the presets and run `badgekit gen`.";

pub struct File {
    pub name: String,
    /// Holds [`MARK`].
    pub text: String,
    /// Set where the file holds just this preset, and has its name.
    pub preset: Option<String>,
}

impl File {
    fn new(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), text, preset: None }
    }

    /// A file in a language with `//` comments.
    fn with_header(name: impl Into<String>, body: &str) -> Self {
        Self::new(name, format!("{}\n{body}", header()))
    }

    /// The badge's rules, and each preset's look under `selector`, in which NAME stands for its name.
    fn stylesheet(name: &str, selector: &str, context: &Value) -> Self {
        let body = Template::new(include_str!("../../templates/shared/looks.css.jinja"));
        // The mark runs to the end of its line.
        Self::new(
            name,
            format!("/* {ADVICE} {MARK}\n */\n{}", body.render(minijinja::context! { selector, ..context.clone() })),
        )
    }
}

fn header() -> String {
    format!("// {ADVICE} {MARK}")
}

/// A file for each preset, or else every refusal.
fn file_each(
    presets: &[Preset],
    write: impl Fn(&Preset) -> std::result::Result<File, Diagnostic> + Sync,
) -> Result<Vec<File>> {
    let (files, refusals) = presets.par_iter().partition_map(|preset| match write(preset) {
        Ok(file) => Either::Left(File { preset: Some(preset.name().into()), ..file }),
        Err(refusal) => Either::Right(refusal),
    });
    Failure::unless_empty(refusals).map(|()| files)
}

fn refusal(preset: &Preset, host: &str, construct: impl std::fmt::Display) -> Diagnostic {
    let message = format!("`{}` uses what {host} cannot express: {construct}", preset.name());
    Diagnostic::new(
        preset.span().clone(),
        message,
        "write that part of its GLSL another way, or choose other presets with `--only`",
    )
}

impl Target {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no target is hidden").get_name().into()
    }
}
