//! Which presets file a command reads, and where `gen` writes.

use std::fs;

use crate::{Folder, SEA, SHADERS};

#[test]
fn every_command_finds_the_file_above_and_says_so() {
    let folder = Folder::with_presets(SEA);
    for command in ["gen", "gen --check", "list", "check --format json", "render sea --out sea.png"] {
        let run = folder.run_from("app/deep", command);
        assert_eq!(
            (run.status, run.stderr.replace('\\', "/").as_str()),
            (0, "Using ../../presets.toml\n"),
            "{command}"
        );
    }
    assert_eq!(folder.names_in("app/deep"), ["sea.png"]);
    folder.ok("gen --check");
}

#[test]
fn the_search_takes_the_nearest_file_and_stops_at_the_repositorys_root() {
    let folder = Folder::with_presets(SEA);
    folder.write("web/presets.toml", "include = ['lava']");
    assert!(folder.run_from("web/app", "list").stdout.starts_with("lava"));
    // In a worktree or a submodule, `.git` is a file.
    folder.write("other/.git", "gitdir: elsewhere");
    for subfolder in ["other", "other/app"] {
        let run = folder.run_from(subfolder, "list");
        assert!(run.stdout.starts_with("smoke") && run.stderr.is_empty());
    }
}

#[test]
fn the_file_says_what_gen_writes_and_flags_override_it() {
    let folder = Folder::new();
    folder.write("web/presets.toml", format!("[gen]\ntarget = 'WGSL'\nout = 'gpu'\n{SEA}"));
    assert_eq!(folder.run_from("web/app", "gen").status, 0);
    for flags in ["--check", "--target glsl", "--out here", "--target rust"] {
        folder.ok(&format!("gen --presets web/presets.toml {flags}"));
    }
    assert_eq!(folder.names_in("web/gpu"), ["sea.frag", "sea.wgsl"]);
    assert_eq!(
        (folder.names_in("here"), folder.names_in("web/src")),
        (vec!["sea.wgsl".into()], vec!["presets.rs".into()])
    );
}

#[test]
fn a_slip_under_gen_is_named_by_every_command() {
    for (line, complaint) in [("target = 'nxt'", "did you mean `next`?"), ("outt = 'a'", "`out`?"), ("out = 1", "text")]
    {
        let folder = Folder::with_presets(&format!("[gen]\n{line}\n{SEA}"));
        for command in ["gen --target glsl", "list", "check", "render --out a.png"] {
            let said = folder.fails(command);
            assert!(said.contains(complaint) && said.contains("presets.toml:2:"), "{said}");
        }
        assert_eq!(folder.names_in(""), ["presets.toml"]);
    }
}

#[test]
fn init_writes_the_settings_that_suit_the_app() {
    for (marker, init, written) in [
        ("package.json", "init", SHADERS),
        ("src/app/page.tsx", "init", "src/components/badge/badge.tsx"),
        ("Cargo.toml", "init", "src/presets.rs"),
        ("package.json", "init --presets theme/presets.toml", SHADERS),
    ] {
        let folder = Folder::new();
        folder.write(marker, "");
        assert!(folder.ok(init).contains("Next: `badgekit dev`"));
        assert_eq!(folder.run_from("theme", "gen").status, 0);
        assert!(folder.path(written).is_file(), "{marker}");
    }
}

#[test]
fn a_clone_in_another_place_is_up_to_date() {
    let folder = Folder::new();
    folder.write("one/thème \"#\"/badges.toml", SEA);
    let run = |clone: &str, flags: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_badgekit"));
        command.args(["gen", "--target", "shadcn", "--presets", "thème \"#\"/badges.toml"]).args(flags);
        assert!(command.current_dir(folder.path(clone)).status().unwrap().success());
    };
    run("one", &[]);
    fs::rename(folder.path("one"), folder.path("two")).unwrap();
    run("two", &["--check"]);
    serde_json::from_str::<serde_json::Value>(&folder.read("two/components/badge/shader-badge.json")).unwrap();
}

#[test]
fn with_no_target_a_react_app_without_tailwind_4_gets_the_stylesheet() {
    for (dependencies, installed, is_react) in [
        (r#""react": "18""#, None, true),
        (r#""react": "19", "tailwindcss": "^3.4.1""#, None, true),
        (r#""react": "19", "tailwindcss": "catalog:""#, Some("3.4.19"), true),
        (r#""react": "19", "tailwindcss": "^4""#, None, false),
        (r#""react": "19", "tailwindcss": "latest""#, Some("4.1.0"), false),
        (r#""react": "19", "tailwindcss": "^4""#, Some("4.0.3"), true),
        (r#""react": "19", "@tailwindcss/vite": "latest""#, None, false),
        (r#""vue": "3""#, None, false),
    ] {
        for commands in [&["gen"][..], &["init", "gen"]] {
            let folder = Folder::new();
            folder.write("web/package.json", format!("\u{feff}{{ \"devDependencies\": {{ {dependencies} }} }}"));
            if let Some(version) = installed {
                folder.write("node_modules/tailwindcss/package.json", format!(r#"{{ "version": "{version}" }}"#));
            }
            commands.iter().for_each(|command| assert_eq!(folder.run_from("web", command).status, 0));
            assert_eq!(folder.path("web/components/badge/badge.css").exists(), is_react, "{dependencies}");
        }
    }
}

#[test]
fn so_does_one_whose_tailwind_has_a_prefix() {
    for (import, is_react) in [("@import 'tailwindcss' prefix(tw);", true), ("@import 'tailwindcss';", false)] {
        let folder = Folder::new();
        folder.write("package.json", r#"{ "dependencies": { "react": "19", "tailwindcss": "^4" } }"#);
        folder.write("app/globals.css", import);
        folder.ok("gen");
        assert_eq!(folder.path("components/badge/badge.css").exists(), is_react);
    }
}

#[test]
fn a_folder_keeps_the_kind_of_components_that_it_holds() {
    for (target, manifest) in [("next", r#"{ "dependencies": { "react": "18" } }"#), ("react", "{}")] {
        let folder = Folder::new();
        folder.write("src/main.tsx", "");
        folder.ok(&format!("gen --target {target}"));
        folder.write("package.json", manifest);
        folder.ok("gen --check");
    }
}
