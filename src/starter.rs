//! The text of a new presets file.

use std::path::Path;

use badge_presets::Project;
use minijinja::{Value, context};

use crate::emit::Template;
use crate::{app, schema};

/// How many of the built-ins the example includes.
const INCLUDED: usize = 3;

pub fn with_example(path: &Path, has_schema: bool) -> String {
    let built_ins: Vec<_> = Project::built_in_names().take(INCLUDED).collect();
    written(path, context! { built_ins, schema => has_schema.then_some(schema::FILE) })
}

pub fn empty(path: &Path) -> String {
    written(path, context! { built_ins => Vec::<Value>::new(), schema => false })
}

/// The app is the folder that the command runs in, wherever the file goes.
fn written(path: &Path, parts: Value) -> String {
    let (app, target) = (Path::new(""), app::first_target(Path::new("")));
    let out = crate::paths::folder_from(path.parent().unwrap_or(app), app).join(app::default_folder(app, target));
    Template::new(include_str!("../templates/init/presets.toml.jinja")).render(context! {
        target => target.name(),
        out => serde_json::json!(out.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")).to_string(),
        ..parts
    })
}
