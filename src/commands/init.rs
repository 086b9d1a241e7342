//! `badgekit init`.

use badge_presets::Project;
use minijinja::context;

use crate::cli::Init;
use crate::emit::Template;
use crate::output;
use crate::report::{Failure, Result, say};

/// How many of the built-ins a new file includes.
const INCLUDED: usize = 3;
const SCHEMA: &str = "badgekit.schema.json";

pub fn run(arguments: &Init) -> Result {
    let path = &arguments.presets;
    if !arguments.force && path.symlink_metadata().is_ok() {
        return Err(Failure::new(
            format!("{} already exists", path.display()),
            "edit it, or replace it with `badgekit init --force`",
        ));
    }
    let built_ins: Vec<&str> = Project::built_in_names().take(INCLUDED).collect();
    let text = Template::new(include_str!("../../templates/init/presets.toml.jinja"))
        .render(context! { built_ins, schema => SCHEMA });
    let schema = format!("{:#}\n", crate::schema::schema());
    output::write_all([(path.as_path(), text.as_bytes()), (&path.with_file_name(SCHEMA), schema.as_bytes())])?;
    say(&format!("Wrote {}, and {SCHEMA} for your editor. Next: badgekit gen", path.display()))
}
