//! What to tell someone who has just generated components for the first time.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use badge_presets::Preset;

use super::destination::Destination;
use crate::emit::Target;
use crate::paths;

pub fn of(destination @ Destination { target, folder, app, .. }: &Destination, presets: &[Preset]) -> Option<String> {
    if !matches!(target, Target::Next | Target::React) {
        return None;
    }
    let module = slashed(&import_path(destination).join("badge"));
    // The user's own presets come after those that the file includes.
    let mut steps = format!(
        "Wrote {}. In a page:\n\n  import {{ Badge }} from {module:?};\n\n  <Badge preset=\"{}\" label=\"New\">Something worth a look</Badge>",
        slashed(folder),
        presets.last()?.name(),
    );
    if destination.must_import_stylesheet() {
        steps += &format!("\n\nAnd in pages/_app:\n\n  import {:?};", module + ".css");
    }
    let inside_app = paths::folder_from(app, folder);
    let is_unseen = inside_app.starts_with("..") || inside_app.iter().any(|part| part == "node_modules");
    if *target == Target::Next && (is_unseen || is_ignored(folder)) {
        let from_root = Path::new(if app.join("src/app").is_dir() { "../.." } else { ".." }).join(inside_app);
        steps += &format!(
            "\n\nTailwind will not look in this folder by itself. Add to app/globals.css:\n\n  @source {:?};",
            slashed(&from_root)
        );
    }
    Some(steps)
}

/// The folder, as a page names it.
fn import_path(destination @ Destination { target, folder, app, .. }: &Destination) -> PathBuf {
    let first_of = |names: &[&str]| names.iter().map(|name| app.join(name)).find(|path| path.is_dir());
    let router = first_of(&["src/app", "app"]).or_else(|| (*target == Target::Next).then(|| app.join("app")));
    let Some(router) = router else {
        let pages = first_of(&["src/pages", "pages"]).filter(|_| destination.must_import_stylesheet());
        let path = paths::folder_from(&pages.or_else(|| first_of(&["src"])).unwrap_or(app.clone()), folder);
        return if path.starts_with("..") { path } else { Path::new(".").join(path) };
    };
    // create-next-app points `@/` at the folder that holds the router's.
    let aliased = paths::folder_from(router.parent().unwrap_or(app), folder);
    if aliased.starts_with("..") { paths::folder_from(&router, folder) } else { Path::new("@").join(aliased) }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").trim_end_matches('/').to_owned()
}

fn is_ignored(folder: &Path) -> bool {
    let in_repository = paths::real(folder).ancestors().any(|folder| folder.join(".git").exists());
    let mut check = Command::new("git");
    check.args(["check-ignore", "--quiet", "--no-index", "badge.tsx"]).current_dir(folder).stderr(Stdio::null());
    in_repository && check.status().is_ok_and(|status| status.success())
}
