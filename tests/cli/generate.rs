use crate::{Folder, SEA, SHADERS, TARGETS};

const COMPONENT: &str = "components/badge/badge.tsx";

#[test]
fn with_no_file_it_writes_the_built_ins_with_the_head_once() {
    let (folder, other) = (Folder::new(), Folder::new());
    assert!(folder.ok("gen").contains(r#"import { Badge } from "@/components/badge/badge";"#));
    other.ok("gen");
    assert_eq!(folder.names_in("components/badge"), ["badge-renderer.ts", "badge-shaders.ts", "badge.tsx"]);
    assert_eq!(folder.read(SHADERS), other.read(SHADERS));
    for shared in ["precision highp float", "float fbm(", "float hash("] {
        assert_eq!(folder.read(SHADERS).matches(shared).count(), 1, "{shared}");
    }
}

#[test]
fn it_follows_the_apps_layout() {
    let folder = Folder::new();
    folder.write("src/app/page.tsx", "");
    assert!(!folder.ok("gen").contains("@source"));
    assert!(folder.path("src").join(COMPONENT).exists());
    std::fs::remove_dir_all(folder.path(".git")).unwrap();
    std::process::Command::new("git").args(["init", "--quiet"]).current_dir(folder.path("")).status().unwrap();
    folder.write(".gitignore", "generated");
    assert!(folder.ok("gen --out src/generated").contains(r#"@source "../../src/generated";"#));
}

#[test]
fn only_picks_from_the_file_and_the_built_ins() {
    let folder = Folder::with_presets(&format!("include = ['blur']\n{SEA}"));
    folder.ok("gen --only lava,sea --readable");
    let shaders = folder.read(SHADERS);
    assert!(shaders.contains("\"lava\",") && shaders.contains("\"sea\",") && !shaders.contains("\"blur\""));
    assert!(shaders.contains("\n  vec2 uv = pixel / uResolution.y;\n"));
    assert!(folder.fails("gen --only sae").contains("did you mean `sea`?"));
}

#[test]
fn check_tells_stale_from_fresh_and_writes_nothing() {
    let folder = Folder::with_presets(SEA);
    assert!(folder.fails("gen --check").contains("is missing"));
    assert!(!folder.path("components").exists());
    folder.ok("gen");
    assert_eq!(folder.ok("gen --check"), "");
    folder.write("presets.toml", SEA.replace("teal", "gold"));
    assert!(folder.fails("gen --check").contains("badge-shaders.ts is out of date"));
}

#[test]
fn unchanged_files_are_left_alone_even_with_crlf() {
    let folder = Folder::with_presets(SEA);
    folder.ok("gen");
    for name in [SHADERS, COMPONENT] {
        folder.write(name, folder.read(name).replace('\n', "\r\n"));
    }
    folder.ok("gen --check");
    folder.write("presets.toml", SEA.replace("teal", "gold"));
    assert_eq!(folder.ok("gen"), "");
    assert!(folder.read(COMPONENT).contains('\r') && folder.read(SHADERS).contains("#ffd700"));
}

#[test]
fn edited_and_foreign_files_need_force() {
    for (edit, message) in [
        ((|text| text + "// mine\n") as fn(String) -> String, "has been edited"),
        (|_| "mine".into(), "was not written by badgekit"),
    ] {
        let folder = Folder::with_presets(SEA);
        folder.ok("gen");
        let (shaders, edited) = (folder.read(SHADERS), edit(folder.read(COMPONENT)));
        folder.write(COMPONENT, &edited);
        folder.write("presets.toml", SEA.replace("teal", "gold"));
        let complaint = folder.fails("gen");
        assert!(complaint.contains(message) && complaint.contains("--force"));
        assert_eq!((folder.read(SHADERS), folder.read(COMPONENT)), (shaders, edited));
        folder.ok("gen --force");
        folder.ok("gen --check");
    }
}

#[test]
fn faults_come_all_at_once_and_touch_nothing() {
    let folder = Folder::with_presets("[presets.a]\npalete = ['red', 'blue']\nscale = 0\nhooks.final = 'col = 1;'");
    let complaint = folder.fails("gen");
    for part in ["presets.toml:2:1", "did you mean `palette`?", "presets.toml:3:9", "presets.toml:4:22"] {
        assert!(complaint.contains(part), "{part}\n{complaint}");
    }
    assert!(!complaint.contains('\u{1b}'), "no colours in a pipe");
    assert_eq!(folder.names_in(""), ["presets.toml"]);
}

#[test]
fn unusable_files_name_their_cause() {
    let folder = Folder::new();
    assert!(folder.fails("gen --presets nope.toml").contains("cannot read nope.toml"));
    let utf16: Vec<u8> = format!("\u{feff}{SEA}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content, cause) in [
        (utf16, "UTF-16"),
        (SEA.replace('\n', "\r").into(), "carriage return"),
        (format!("```toml\n{SEA}```").into(), "Markdown"),
        (Vec::new(), "has no presets"),
        (vec![b'#'; 17 << 20], "over the limit"),
    ] {
        folder.write("presets.toml", content);
        assert!(folder.fails("gen").contains(cause), "{cause}");
    }
}

#[test]
fn a_hook_file_reads_the_same_however_it_was_saved() {
    let shaders = ["col *= 0.5;\n", "\u{feff}// été\r\ncol *= .50;\r\n"].map(|code| {
        let folder = Folder::new();
        folder.write("thème/presets.toml", format!("{SEA}hooks.final = {{ file = 'é.glsl' }}"));
        folder.write("thème/é.glsl", code);
        folder.ok("gen --presets thème/presets.toml");
        folder.read(SHADERS)
    });
    assert_eq!(shaders[0], shaders[1]);
}

/// A limit on file size stands in for a full disk: the renderer is too large, and the shaders before it are not.
#[cfg(unix)]
#[test]
fn a_failed_or_killed_write_leaves_every_file_whole() {
    for on_overflow in ["trap '' XFSZ", ":"] {
        let folder = Folder::with_presets(SEA);
        folder.ok("gen");
        let before = folder.read(SHADERS);
        folder.write("presets.toml", format!("{SEA}params.palette = true"));
        let script = format!("{on_overflow}; ulimit -c 0; ulimit -f 16; exec \"$0\" gen");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_badgekit")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert!(!output.status.success());
        assert_eq!(folder.read(SHADERS), before);
        folder.ok("gen");
    }
}

#[test]
fn watch_follows_an_included_file_through_an_error() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = Folder::with_presets(&format!("{SEA}hooks.final = {{ file = 'final.glsl' }}"));
    folder.write("final.glsl", "#include \"glsl/sea.glsl\"");
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_badgekit"));
    command.args(["gen", "--watch"]).current_dir(folder.path("")).stdin(Stdio::null());
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("cannot read glsl/sea.glsl")));
    for number in [".125", ".375", ".625", ".875"] {
        // As a change of branch does it.
        if number == ".625" {
            std::fs::remove_dir_all(folder.path("glsl")).unwrap();
        }
        folder.write("glsl/sea.glsl", format!("col *= {number};"));
        assert!(lines.any(|line| line.contains("Up to date") && folder.read(SHADERS).contains(number)));
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn every_target_knows_its_own_files_again() {
    let folder = Folder::with_presets(include_str!("../fixtures/hosts.toml"));
    for target in TARGETS {
        for flags in ["--only class", "", "--check"] {
            folder.ok(&format!("gen --target {target} --out {target} {flags}"));
        }
    }
}

#[test]
fn a_file_of_format_1_still_generates() {
    let folder = Folder::with_presets(include_str!("../fixtures/format-1.toml"));
    for target in TARGETS {
        let run = folder.run(&format!("gen --target {target} --out {target}"));
        assert_eq!(run.status, 0, "{}", run.stderr);
    }
    assert_eq!(folder.run("list").stdout.lines().count(), 6);
    // The mean colours of each third, as that release's shaders have them.
    for (name, thirds) in [
        ("smoke", [[182, 203, 198], [212, 221, 201], [138, 175, 187]]),
        ("engraved", [[135, 102, 47], [225, 195, 126], [232, 204, 135]]),
        ("all-options", [[87, 121, 96], [51, 74, 65], [54, 75, 64]]),
        ("short_forms", [[78, 89, 96], [114, 138, 143], [115, 135, 142]]),
        ("inputs", [[190, 154, 84], [192, 153, 82], [191, 152, 84]]),
    ] {
        assert_eq!(folder.run(&format!("render {name} --size 96x56 --seed 0.25 --time 1.5 --out a.png")).status, 0);
        let drawn = image::open(folder.path("a.png")).unwrap().to_rgb8();
        for (at, wanted) in (0..).zip(thirds.as_flattened()) {
            let third = drawn.enumerate_pixels().filter(|(x, ..)| x / 32 == at / 3);
            let mean = third.map(|(.., pixel)| u32::from(pixel[at as usize % 3])).sum::<u32>() / (32 * 56);
            assert!(mean.abs_diff(*wanted) <= 1, "{name}: {mean} for {wanted}");
        }
    }
}

#[test]
fn every_target_keeps_the_credit_and_the_opening_comment() {
    let folder = Folder::with_presets(include_str!("../fixtures/pasted.toml"));
    for target in TARGETS {
        folder.ok(&format!("gen --target {target} --out {target} --only toy-branded"));
        let text: String =
            folder.names_in(target).iter().map(|name| folder.read(&format!("{target}/{name}"))).collect();
        assert!(
            ["Ünïcode", "The opening comment", "Licence: MIT"].iter().all(|words| text.contains(words)),
            "{target}"
        );
    }
}
