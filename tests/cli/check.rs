//! `badgekit check`.

use serde_json::Value;

use crate::Folder;

fn report(folder: &Folder) -> (i32, Value) {
    let run = folder.run("check --format json");
    (run.status, serde_json::from_str(&run.stdout).unwrap())
}

#[test]
fn no_built_in_has_a_finding() {
    let text = Folder::new().ok("check --strict");
    assert!(text.lines().count() > 20 && !text.contains("warning"));
}

#[test]
fn each_finding_has_a_preset_that_triggers_it_and_names_its_option() {
    let folder = Folder::with_presets(include_str!("../fixtures/findings.toml"));
    let (status, report) = report(&folder);
    assert_eq!(status, 1);
    for (preset, line) in report["presets"].as_array().unwrap().iter().zip(folder.ok("list").lines()) {
        let is_wanted = |finding: &Value| {
            finding["kind"] == preset["name"] && finding["option"] == line.split_whitespace().nth(1).unwrap()
        };
        assert!(preset["findings"].as_array().unwrap().iter().any(is_wanted), "{preset}");
    }
    assert!(folder.ok("check --only still").contains("warning[still]"));
    folder.fails("check --only still --strict");
}

#[test]
fn neither_an_empty_texture_nor_a_shadow_that_was_set_for_you_is_a_finding() {
    for lines in ["mask = { texture = 'logo' }", "hooks.final = 'col += edge(sdCircle(uv - 0.5, 0.3));'"] {
        Folder::with_presets(&format!("[presets.a]\nextends = 'blur'\n{lines}")).ok("check --strict");
    }
    let still = Folder::with_presets("[presets.a]\nextends = 'blur'\nspeed = 0.01\nmask = { texture = 'logo' }");
    assert!(still.ok("check").contains("warning[still]"));
}

#[test]
fn faults_in_the_file_are_in_the_json_too() {
    let (status, report) = report(&Folder::with_presets("[presets.a]\npalette = ['red', 'blu']"));
    assert_eq!((status, &report["errors"][0]["location"]), (1, &Value::from("presets.toml:2:19")));
}

#[test]
fn what_does_nothing_is_a_warning_that_only_strict_fails_on() {
    let folder = Folder::with_presets("[presets.a]\nextends = 'smoke'\ntextures.art = {}");
    for command in ["gen", "gen --check", "list", "check", "render --out a.png"] {
        let run = folder.run(command);
        assert!(run.status == 0 && run.stderr.starts_with("warning: nothing reads the texture `art`"), "{command}");
    }
    assert_eq!(report(&folder).1["warnings"][0]["location"], "presets.toml:3:10");
    folder.fails("check --strict");
}

#[test]
fn it_says_which_version_a_preset_needs_and_what_it_costs() {
    let folder = Folder::with_presets(include_str!("../fixtures/pasted.toml"));
    assert!(folder.ok("check").contains("`newer-bits` needs WebGL2, for "));
    for preset in report(&folder).1["presets"].as_array().unwrap() {
        let is_newer = preset["name"].as_str().unwrap().starts_with("newer");
        assert_eq!(preset["version"], if is_newer { "3.00" } else { "1.00" });
    }
    let [few, many] = [10, 110].map(|turns| {
        let body = format!("for (int i = 0; i < {turns}; i++) c.r = sin(c.r + p.x);");
        let folder =
            Folder::with_presets(&format!("presets.a.shader = 'void mainImage(out vec4 c, vec2 p) {{ {body} }}'"));
        report(&folder).1["presets"][0].clone()
    });
    let [few, work] = [&few, &many].map(|preset| preset["operationsPerPixel"].as_f64().unwrap());
    // A sine counts as twelve, and the sum, the test and the step of the loop as a few more.
    assert!((1300.0..2000.0).contains(&(work - few)), "{few} and {work}");
    assert!((many["billionsPerSecond"]["chip"].as_f64().unwrap() - work * 96.0 * 56.0 * 30.0 / 1e9).abs() < 1e-9);
}
