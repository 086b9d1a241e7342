//! What each target writes, as files to read in a review. `scripts/regenerate` rewrites them.

use crate::{Folder, TARGETS};

#[test]
fn every_target_has_a_golden_file() {
    let folder = Folder::with_presets(include_str!("../fixtures/golden.toml"));
    for target in TARGETS {
        folder.ok(&format!("gen --target {target} --out {target}"));
        let show = |name: String| format!("==> {name} <==\n{}", folder.read(&format!("{target}/{name}")));
        insta::assert_snapshot!(
            target,
            folder.names_in(target).into_iter().map(show).collect::<Vec<_>>().join("\n"),
            target
        );
    }
    let offered = folder.run("gen --target none").stderr;
    assert!(offered.contains(&format!("[possible values: {}]", TARGETS.join(", "))), "a new target needs one too");
}
