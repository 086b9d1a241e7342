//! The `badgekit` command, run as users run it.

mod check;
mod docs;
mod export;
mod generate;
mod golden;
mod ownership;
mod places;
mod preview;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SHADERS: &str = "components/badge/badge-shaders.ts";
const TARGETS: [&str; 12] =
    ["next", "react", "rust", "element", "shadcn", "glsl", "glsl300", "wgsl", "hlsl", "three", "godot", "textmode"];
const SEA: &str = "[presets.sea]\npalette = ['navy', 'teal']\n";

/// An empty folder to run in.
struct Folder(tempfile::TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        // The search for a presets file ends here.
        folder.write(".git/HEAD", "");
        folder
    }

    fn with_presets(toml: &str) -> Self {
        let folder = Self::new();
        folder.write("presets.toml", toml);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments)
    }

    fn run_from(&self, subfolder: &str, arguments: &str) -> Run {
        fs::create_dir_all(self.path(subfolder)).unwrap();
        run_in(&self.path(subfolder), arguments)
    }

    fn names_in(&self, subfolder: &str) -> Vec<String> {
        let names = fs::read_dir(self.path(subfolder)).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).filter(|name| name != ".git").collect();
        names.sort();
        names
    }

    /// Runs a command that must succeed, and gives its stdout.
    fn ok(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
        run.stdout
    }

    /// Runs a command that must exit with 1, and gives its stderr.
    fn fails(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 1, "{arguments}: {}", run.stderr);
        run.stderr
    }
}

fn run_in(folder: &Path, arguments: &str) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_badgekit"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[test]
fn init_starts_a_file_that_works_and_never_replaces_one() {
    let folder = Folder::new();
    folder.ok("init");
    assert_eq!(
        folder.ok("list").lines().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["smoke", "satin", "blur", "lagoon"]
    );
    folder.write("presets.toml", "# mine");
    assert!(folder.fails("init").contains("--force"));
    assert_eq!(folder.read("presets.toml"), "# mine");
    assert!(folder.ok("list --built-in").contains("Cream smoke on navy"));
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in ["", "gen --target nope", "gen --check --force", "nope"] {
        assert_eq!(Folder::new().run(arguments).status, 2, "{arguments}");
    }
}

#[test]
fn the_generated_files_in_this_repository_are_fresh() {
    for (folder, arguments) in
        [("examples/nextjs", "gen --check"), (".", "gen --check --target rust --out badge-runtime/src")]
    {
        assert_eq!(run_in(&Path::new(ROOT).join(folder), arguments).stderr, "", "run scripts/regenerate");
    }
    let built_ins = fs::read_to_string(Path::new(ROOT).join("presets.toml")).unwrap();
    assert!(built_ins == badge_presets::BUILT_INS, "run scripts/regenerate");
}

/// Git on Windows checks a link out as a line of text.
#[test]
fn the_repository_holds_no_symlink() {
    let files = Command::new("git").args(["ls-files", "--stage"]).current_dir(ROOT).output().unwrap().stdout;
    let files = String::from_utf8(files).unwrap();
    assert!(files.contains("\tpresets.toml") && !files.lines().any(|line| line.starts_with("120000")));
}
