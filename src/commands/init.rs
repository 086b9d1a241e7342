//! `badgekit init`.

use badge_presets::Diagnostic;

use crate::cli::Init;
use crate::output::{self, Found};
use crate::report::{self, Failure, Result, say};
use crate::{schema, starter};

pub fn run(arguments: &Init) -> Result {
    let path = &arguments.presets;
    if !arguments.force && path.symlink_metadata().is_ok() {
        return Err(Failure::new(
            format!("{} already exists", path.display()),
            "edit it, or replace it with `badgekit init --force`",
        ));
    }
    let schema_path = path.with_file_name(schema::FILE);
    let writes_schema =
        schema_path != *path && matches!(Found::at(&schema_path), Ok(Found::Nothing | Found::Generated(..)));
    let (text, schema) = (starter::with_example(path, writes_schema), schema::file());
    let files = [Some((path.as_path(), text.as_bytes())), writes_schema.then_some((&schema_path, schema.as_bytes()))];
    output::write_all(files.into_iter().flatten())?;

    if !writes_schema {
        let message = format!("{} is not as badgekit wrote it, so it is left alone", schema_path.display());
        let help = "for help in your editor, save `badgekit schema` to a file, and name that in a `#:schema` line";
        report::warn(&[Diagnostic::unplaced(message, help).warning()]);
    }
    let also = if writes_schema { format!(", and {} for your editor", schema::FILE) } else { String::new() };
    say(&format!(
        "Wrote {}{also}.\nNext: `badgekit dev` shows it live, and `badgekit gen` writes the code.",
        path.display()
    ))
}
