//! Checked presets to the files of a target. A target is one file here, and its templates.

mod next;
mod rust;
mod sharing;
mod typescript;

use std::path::{Path, PathBuf};

use badge_presets::Preset;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value};

use crate::output::MARK;
use crate::report::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// React components for Next.js with Tailwind v4
    Next,
    /// A Rust module for badge-runtime, with no proc-macro
    Rust,
}

pub struct File {
    pub name: String,
    /// Holds [`MARK`].
    pub text: String,
}

impl File {
    /// A file in a language with `//` comments.
    fn with_header(name: impl Into<String>, body: &str) -> Self {
        let text = format!("// Generated: edit the presets and run `badgekit gen`. {MARK}\n{body}");
        Self { name: name.into(), text }
    }
}

impl Target {
    pub fn emit(self, presets: &[Preset]) -> Result<Vec<File>> {
        match self {
            Self::Next => Ok(next::emit(presets)),
            Self::Rust => Ok(rust::emit(presets)),
        }
    }

    pub fn default_folder(self) -> PathBuf {
        match self {
            Self::Rust => "src",
            _ if Path::new("src/app").is_dir() => "src/components/badge",
            _ => "components/badge",
        }
        .into()
    }

    /// What to tell someone who has just generated into `folder` for the first time.
    pub fn first_steps(self, folder: &Path, presets: &[Preset]) -> Option<String> {
        (self == Self::Next).then(|| next::first_steps(folder, presets))
    }
}

/// Statements stand on `//%` lines, so that a template can be a working source file too.
pub fn render(template: &str, context: Value) -> String {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().line_statement_prefix("//%").keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect("the syntax is valid"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("tailwind", |css: &str| css.replace(", ", ",").replace(' ', "_"));
    environment.render_str(template, context).expect("the templates are valid")
}
