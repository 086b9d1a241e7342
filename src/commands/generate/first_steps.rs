//! What to tell someone who has just generated components for the first time.

use std::path::Path;
use std::process::{Command, Stdio};

use badge_presets::Preset;

use super::destination::Destination;
use crate::emit::Target;
use crate::paths;

pub fn of(Destination { target, folder, app, .. }: &Destination, presets: &[Preset]) -> Option<String> {
    if *target != Target::Next {
        return None;
    }
    let slashed = |path: &Path| path.to_string_lossy().replace('\\', "/").trim_end_matches('/').to_owned();
    let has_src = app.join("src/app").is_dir();
    // create-next-app points `@/` at src/ if there is one, and else at the project.
    let sources = app.join(if has_src { "src" } else { "" });
    let (aliased, from_pages) =
        (paths::folder_from(&sources, folder), paths::folder_from(&sources.join("app"), folder));
    let module = if aliased.starts_with("..") { from_pages.clone() } else { Path::new("@").join(aliased) };
    let mut steps = format!(
        "Wrote {}. In a page:\n\n  import {{ Badge }} from {:?};\n\n  <Badge preset=\"{}\" label=\"New\">Something worth a look</Badge>",
        slashed(folder),
        slashed(&module.join("badge")),
        presets[0].name(),
    );
    let inside_app = paths::folder_from(app, folder);
    if inside_app.starts_with("..") || inside_app.iter().any(|part| part == "node_modules") || is_ignored(folder) {
        let from_root = Path::new(if has_src { "../.." } else { ".." }).join(inside_app);
        steps += &format!(
            "\n\nTailwind will not look in this folder by itself. Add to app/globals.css:\n\n  @source {:?};",
            slashed(&from_root)
        );
    }
    Some(steps)
}

fn is_ignored(folder: &Path) -> bool {
    let in_repository = paths::real(folder).ancestors().any(|folder| folder.join(".git").exists());
    let mut check = Command::new("git");
    check.args(["check-ignore", "--quiet", "--no-index", "badge.tsx"]).current_dir(folder).stderr(Stdio::null());
    in_repository && check.status().is_ok_and(|status| status.success())
}
