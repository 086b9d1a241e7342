//! What kind of app a folder holds, and so what to write for it and where, when nobody has said.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::emit::Target;
use crate::emit::react::{COMPONENTS, STYLESHEET};
use crate::paths;

pub fn default_folder(app: &Path, target: Target) -> &'static str {
    const PLAIN: &str = "components/badge";
    let has_sources = app.join("src").is_dir() && !app.join("app").is_dir() && !app.join(PLAIN).is_dir();
    match target {
        Target::Rust => "src",
        _ if app.join("src/app").is_dir() || (target == Target::React && has_sources) => "src/components/badge",
        _ => PLAIN,
    }
}

/// `out` is the folder to write to, if that is known. What is there already decides, so that it never changes kind.
pub fn default_target(app: &Path, out: Option<&Path>) -> Target {
    let folders = [Target::Next, Target::React].map(|own| out.map_or(app.join(default_folder(app, own)), Into::into));
    let holds = |name: &str| folders.iter().any(|folder| folder.join(name).is_file());
    let is_react = match holds(COMPONENTS) {
        true => holds(STYLESHEET),
        false => !folders.iter().any(|folder| holds_generated_files(folder)) && needs_stylesheet(app),
    };
    if is_react { Target::React } else { Target::Next }
}

/// For a new presets file.
pub fn first_target(app: &Path) -> Target {
    if is_crate(app) { Target::Rust } else { default_target(app, None) }
}

fn is_crate(app: &Path) -> bool {
    app.join("Cargo.toml").is_file() && !app.join("package.json").exists()
}

/// Next.js then takes a stylesheet only from `pages/_app`.
pub fn has_only_the_pages_router(app: &Path) -> bool {
    let has = |name: &str| app.join(name).is_dir() || app.join("src").join(name).is_dir();
    has("pages") && !has("app") && wanted(app, "next").is_some()
}

fn holds_generated_files(folder: &Path) -> bool {
    let mut files = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    files.any(|file| crate::output::Found::at(&file.path()).is_ok_and(|found| found.mark().is_some()))
}

/// It has React, and lacks a Tailwind 4 that would know our classes.
fn needs_stylesheet(app: &Path) -> bool {
    let has_tailwind_4 = ["@tailwindcss/postcss", "@tailwindcss/vite"].iter().any(|name| wanted(app, name).is_some())
        || wanted(app, "tailwindcss").and_then(|range| major(app, "tailwindcss", &range)).is_some_and(|own| own >= 4);
    let is_too_early = installed(app, "tailwindcss").is_some_and(|version| version.starts_with("4.0."));
    wanted(app, "react").is_some() && (!has_tailwind_4 || is_too_early || has_class_prefix(app))
}

fn has_class_prefix(app: &Path) -> bool {
    let folders = [".", "app", "styles", "src", "src/app", "src/styles"].map(|folder| fs::read_dir(app.join(folder)));
    let files = folders.into_iter().flatten().flatten().flatten().map(|file| file.path());
    let sheets = files.filter(|path| path.extension().is_some_and(|ending| ending == "css"));
    let is_prefixed = |rule: &str| ["@import", "tailwindcss", "prefix("].iter().all(|word| rule.contains(word));
    sheets.flat_map(fs::read_to_string).any(|css| css.split(';').any(is_prefixed))
}

/// The nearest answer from the app's folder up to the repository's root, since a monorepo hoists packages.
fn upward<T>(app: &Path, mut look: impl FnMut(&Path) -> Option<T>) -> Option<T> {
    let start = paths::real(app);
    let count = start.ancestors().position(|folder| folder.join(".git").exists()).map_or(usize::MAX, |root| root + 1);
    start.ancestors().take(count).find_map(&mut look)
}

fn manifest(folder: &Path) -> Option<Value> {
    serde_json::from_str(fs::read_to_string(folder.join("package.json")).ok()?.trim_start_matches('\u{feff}')).ok()
}

/// The range of versions that the app's own package.json asks for.
fn wanted(app: &Path, package: &str) -> Option<String> {
    let own = upward(app, manifest)?;
    ["dependencies", "devDependencies", "peerDependencies"]
        .iter()
        .find_map(|kind| Some(own[kind][package].as_str()?.into()))
}

/// A range such as `latest` or `catalog:` names none, so the installed package tells.
fn major(app: &Path, package: &str, range: &str) -> Option<u32> {
    let first_number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    first_number(range).or_else(|| first_number(&installed(app, package)?))
}

fn installed(app: &Path, package: &str) -> Option<String> {
    upward(app, |folder| Some(manifest(&folder.join("node_modules").join(package))?["version"].as_str()?.into()))
}
