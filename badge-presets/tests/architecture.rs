//! The shape that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use badge_presets::Interface;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    let mut files: Vec<_> = entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect();
    files.sort();
    files
}

/// For each module at the top of a crate, the others that it names.
fn imports(sources: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let modules: Vec<PathBuf> = fs::read_dir(sources).unwrap().map(|entry| entry.unwrap().path()).collect();
    let names: Vec<String> = modules.iter().map(|path| stem(path)).filter(|name| name != "lib").collect();
    let used = |path: &Path| {
        let text: String = files_in(path).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
        let first_words =
            paths.map(|path| path.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next());
        first_words.flatten().map(String::from).filter(|name| names.contains(name) && *name != stem(path)).collect()
    };
    modules.iter().map(|path| (stem(path), used(path))).collect()
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    for sources in ["src", "../src"] {
        let mut left = imports(&Path::new(CRATE).join(sources));
        assert!(left.values().any(|used| used.len() > 3));
        while let Some(leaf) = left.keys().find(|name| left[*name].iter().all(|used| !left.contains_key(used))).cloned()
        {
            left.remove(&leaf);
        }
        assert!(left.is_empty(), "{left:?}");
    }
}

#[test]
fn glsl_knows_nothing_of_badges_and_the_spec_nothing_of_glsl() {
    let imports = imports(&Path::new(CRATE).join("src"));
    assert_eq!(Vec::from_iter(&imports["glsl"]), ["suggest"]);
    assert_eq!(Vec::from_iter(&imports["evaluator"]), ["glsl"]);
    assert!(!imports["spec"].contains("glsl"));
    for file in files_in(&Path::new(CRATE).join("src/glsl")) {
        let text = fs::read_to_string(&file).unwrap().to_lowercase();
        assert!(["badge", "hook", "preset", "chip", "useed"].iter().all(|word| !text.contains(word)), "{file:?}");
    }
}

#[test]
fn the_stages_are_plain_glsl() {
    let read = |path: &str| {
        files_in(&Path::new(CRATE).join("glsl").join(path)).into_iter().map(|file| fs::read_to_string(file).unwrap())
    };
    let uniforms = Interface::UNIFORMS
        .map(|uniform| format!("uniform {} {};\n", ["float", "vec2"][uniform.width - 1], uniform.name));
    let folder = tempfile::tempdir().unwrap();
    for hash in ["portable", "classic"] {
        let head: String = [hash, "chip", "noise", "color", "shapes"]
            .iter()
            .flat_map(|name| read(&format!("head/{name}.glsl")))
            .collect();
        // Each by itself, so that none leans on another.
        for (index, stage) in read("fields").chain(read("stages")).enumerate() {
            assert!(!stage.contains('#'));
            let shader =
                format!("#version 100\nprecision highp float;\n{}{head}{stage}void main() {{}}", uniforms.concat());
            fs::write(folder.path().join(format!("{hash}{index}.frag")), shader).unwrap();
        }
    }
    let output = Command::new("glslangValidator").args(files_in(folder.path())).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
