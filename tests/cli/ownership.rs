//! What commands may overwrite and remove.

use std::fs;

use crate::{Folder, SEA, SHADERS};

const SCHEMA: &str = "badgekit.schema.json";
const GLSL: &str = "gen --target glsl --out out";

#[test]
fn the_built_ins_never_replace_a_presets_files_output() {
    for target in ["next", "rust", "element", "shadcn", "glsl"] {
        let folder = Folder::with_presets("[presets.smoke]\npalette = ['red', 'blue']");
        let command = format!("gen --target {target} --out out");
        folder.ok(&command);
        fs::rename(folder.path("presets.toml"), folder.path("moved.toml")).unwrap();
        let complaint = folder.fails(&command);
        assert!(complaint.contains("was made from a presets file") && complaint.contains("--force"), "{complaint}");
        fs::rename(folder.path("moved.toml"), folder.path("presets.toml")).unwrap();
        folder.ok(&format!("{command} --check"));

        fs::remove_file(folder.path("presets.toml")).unwrap();
        for flags in ["--force", "--check", "--only smoke"] {
            folder.ok(&format!("{command} {flags}"));
        }
    }
}

#[test]
fn nor_does_a_file_that_was_only_found_above() {
    let folder = Folder::with_presets("include = ['lava']\ngen.out = 'web/components/badge'");
    folder.write("web/presets.toml", SEA);
    assert_eq!(folder.run_from("web", "gen").status, 0);
    fs::remove_file(folder.path("web/presets.toml")).unwrap();
    assert!(folder.run_from("web", "gen").stderr.contains("would be replaced by another file's presets"));
    assert!(folder.read(&format!("web/{SHADERS}")).contains("\"sea\""));
}

#[test]
fn a_removed_presets_file_is_stale() {
    for (target, ending) in
        [("glsl", "frag"), ("glsl300", "frag"), ("wgsl", "wgsl"), ("hlsl", "hlsl"), ("godot", "gdshader")]
    {
        let folder = Folder::with_presets(&format!("include = ['lava']\n{SEA}[presets.old]\nextends = 'sea'"));
        let command = format!("gen --target {target} --out out");
        folder.ok(&command);
        folder.write("presets.toml", SEA);
        let complaint = folder.fails(&format!("{command} --check"));
        assert!(["lava", "old"].iter().all(|name| complaint.contains(&format!("{name}.{ending} is stale"))));
        assert_eq!(folder.ok(&command).matches("Removed").count(), 2);
        assert_eq!(folder.names_in("out"), [format!("sea.{ending}")]);
        folder.ok(&format!("{command} --check"));
    }
}

#[test]
fn other_shader_files_stay() {
    let folder = Folder::with_presets(&format!("include = ['blur', 'pool']\n{SEA}"));
    folder.write("other.toml", "include = ['silk', 'pool']");
    for flags in ["", "--only lava", "--presets other.toml", "--only sea"] {
        folder.ok(&format!("{GLSL} {flags}"));
    }
    folder.write("out/mine.frag", "void main() {}");
    folder.write("out/copy.frag", folder.read("out/sea.frag"));
    for flags in ["", "--check", "--check --presets other.toml"] {
        assert_eq!(folder.ok(&format!("{GLSL} {flags}")), "");
    }
    let names = ["blur", "copy", "lava", "mine", "pool", "sea", "silk"];
    assert_eq!(folder.names_in("out"), names.map(|name| format!("{name}.frag")));

    folder.write("out/blur.frag", folder.read("out/blur.frag") + "// mine");
    folder.write("presets.toml", format!("include = ['pool']\n{SEA}"));
    let run = folder.run(&format!("{GLSL} --force"));
    assert!(run.status == 0 && run.stderr.contains("has been edited") && folder.path("out/blur.frag").exists());
    assert!(folder.fails(&format!("{GLSL} --check")).contains("blur.frag is stale"));
}

#[test]
fn no_command_overwrites_an_input() {
    let folder = Folder::with_presets(&format!("{SEA}textures.a = {{}}\nhooks.final.file = 'sea.frag'"));
    folder.write("sea.frag", "col *= texture2D(a, uv).rgb;");
    folder.write("presets.png", SEA);
    folder.ok("render smoke --out art.png");
    let mut commands = vec![
        "gen --target glsl --out . --force",
        "render sea --texture a=art.png --out ./art.png",
        "render --presets presets.png --out presets.png",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("art.png", folder.path("link.png")).unwrap();
        commands.push("render sea --texture a=art.png --out link.png");
    }
    let contents = || ["sea.frag", "presets.png", "art.png"].map(|name| fs::read(folder.path(name)).unwrap());
    let before = contents();
    for command in commands {
        assert!(folder.fails(command).contains("is an input of this command"), "{command}");
    }
    assert!(contents() == before);
}

#[test]
fn init_renews_its_own_schema_and_leaves_any_other() {
    let folder = Folder::new();
    folder.write(SCHEMA, folder.ok("schema").replace("  ", "\t"));
    folder.ok("init");
    assert_eq!(folder.read(SCHEMA), folder.ok("schema"));

    let leaves = |name: &str| {
        folder.write(name, "{ \"mine\": 1 }");
        let run = folder.run("init --force");
        assert!(run.status == 0 && run.stderr.contains("left alone"));
        assert!(folder.read(name).contains("mine") && !folder.read("presets.toml").contains("#:schema"));
    };
    leaves(SCHEMA);
    #[cfg(unix)]
    {
        fs::remove_file(folder.path(SCHEMA)).unwrap();
        std::os::unix::fs::symlink("theirs.json", folder.path(SCHEMA)).unwrap();
        folder.run("init --force");
        assert!(folder.path(SCHEMA).is_symlink() && !folder.path("theirs.json").exists());
        leaves("theirs.json");
    }
}
