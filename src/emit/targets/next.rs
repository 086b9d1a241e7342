//! The `next` target: shaders, renderer and components.

use std::path::{Component, Path};
use std::process::{Command, Stdio};

use badge_presets::Preset;

use crate::emit::{File, Template, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let context = context::module(presets);
    let renderer = Template::new(include_str!("../../../templates/next/badge-renderer.ts")).render(context.clone());
    let shaders = Template::new(include_str!("../../../templates/next/badge-shaders.ts.jinja")).render(context.clone());
    let components = Template::new(include_str!("../../../templates/next/badge.tsx")).render(context);
    Ok(vec![
        File::with_header("badge-shaders.ts", &shaders),
        File::with_header("badge-renderer.ts", &renderer),
        File::with_header("badge.tsx", &components),
    ])
}

pub fn first_steps(folder: &Path, presets: &[Preset]) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = folder.strip_prefix(&here).unwrap_or(folder);
    let path = relative.to_string_lossy().replace('\\', "/");
    let path = path.trim_start_matches("./").trim_end_matches('/');
    let is_inside = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let has_src = Path::new("src/app").is_dir();
    // create-next-app points `@/` at src/ if there is one, and else at the project.
    let module = match path.strip_prefix("src/") {
        Some(rest) if has_src => format!("@/{rest}"),
        _ if is_inside && !has_src => format!("@/{path}"),
        _ => from_app(path, has_src),
    };
    let mut steps = format!(
        "Wrote {path}. In a page:\n\n  import {{ Badge }} from {:?};\n\n  <Badge preset=\"{}\" label=\"New\">Something worth a look</Badge>",
        format!("{module}/badge"),
        presets[0].name(),
    );
    if !is_inside || path.contains("node_modules") || is_ignored_by_git(folder) {
        let source = from_app(path, has_src);
        steps += &format!(
            "\n\nTailwind will not look in this folder by itself. Add to app/globals.css:\n\n  @source {source:?};"
        );
    }
    steps
}

fn from_app(path: &str, has_src: bool) -> String {
    if Path::new(path).is_absolute() {
        path.into()
    } else {
        format!("{}{path}", if has_src { "../../" } else { "../" })
    }
}

fn is_ignored_by_git(folder: &Path) -> bool {
    let here = std::env::current_dir().unwrap_or_default();
    let in_repository = here.ancestors().any(|folder| folder.join(".git").exists());
    let mut check = Command::new("git");
    check.args(["check-ignore", "--quiet", "--no-index", "--"]).arg(folder.join("badge.tsx")).stderr(Stdio::null());
    in_repository && check.status().is_ok_and(|status| status.success())
}
