//! `badgekit render --label`, and the formats. tests/browser/export.test.js holds them against the browser's badge.

use std::io::Cursor;
use std::process::Command;
use std::time::Duration;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, Frame, RgbaImage};

use crate::Folder;

fn frames(folder: &Folder, arguments: &str, format: &str) -> Vec<Frame> {
    folder.ok(&format!("render {arguments} --out a.{format}"));
    let bytes = Cursor::new(std::fs::read(folder.path(&format!("a.{format}"))).unwrap());
    let frames = match format {
        "gif" => GifDecoder::new(bytes).unwrap().into_frames(),
        "webp" => WebPDecoder::new(bytes).unwrap().into_frames(),
        _ => PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames(),
    };
    frames.collect_frames().unwrap()
}

/// The mean difference of a channel, over black.
fn difference(a: &RgbaImage, b: &RgbaImage) -> f32 {
    let shown = |pixel: &image::Rgba<u8>, at: usize| f32::from(pixel[at]) * f32::from(pixel[3]) / 255.0;
    let pairs = a.pixels().zip(b.pixels());
    pairs.flat_map(|(a, b)| (0..3).map(|at| (shown(a, at) - shown(b, at)).abs())).sum::<f32>() / (a.len() as f32 * 0.75)
}

#[test]
fn every_animation_loops_with_no_seam() {
    let folder =
        Folder::with_presets("[presets.star]\npalette = ['#123', '#234']\nglint = { rate = 1, color = 'white' }");
    for (arguments, seconds) in [
        ("smoke --label New", 4.0),
        ("mist --label Beta --text Soon --seed 0.4 --duration 2", 2.0),
        ("satin --time 9.3 --duration 1.2", 1.2),
        ("star --time 0.03", 3.0),
        ("veil --scale 1 --duration 8", 8.0),
    ] {
        for format in ["gif", "apng", "webp"] {
            let frames = frames(&folder, arguments, format);
            let step = |at: usize| difference(frames[at].buffer(), frames[(at + 1) % frames.len()].buffer());
            let mut steps: Vec<f32> = (0..frames.len()).map(step).collect();
            let seam = steps.pop().unwrap();
            steps.sort_by(f32::total_cmp);
            let median = steps[steps.len() / 2];
            assert!(median > 0.0 && seam <= 1.5 * median, "{arguments} as {format}: {seam} against {median}");
            assert_eq!(
                frames.iter().map(|frame| Duration::from(frame.delay())).sum::<Duration>().as_secs_f32(),
                seconds
            );
        }
    }
}

#[test]
fn the_shortest_animation_has_one_frame() {
    let folder = Folder::new();
    for format in ["gif", "apng", "webp"] {
        for subject in ["smoke", "smoke --label New"] {
            assert_eq!(frames(&folder, &format!("{subject} --duration 0"), format).len(), 1, "{subject} as {format}");
        }
    }
}

#[test]
fn no_step_inside_the_loop_is_a_jump() {
    let folder = Folder::with_presets("[presets.rise]\nhooks.body = 'col = vec3(0.4 + t / 8.0);'");
    let levels: Vec<_> =
        frames(&folder, "rise --size 2x2", "apng").iter().map(|each| each.buffer()[(0, 0)][0]).collect();
    assert_eq!((levels[0], levels[25]), (102, 134), "it keeps to the clock until it fades");
    assert!(levels.array_windows().all(|&[a, b]| a.abs_diff(b) <= 5), "{levels:?}");
}

#[test]
fn each_format_shows_the_same_badge_on_a_clear_ground() {
    let folder = Folder::new();
    for arguments in ["blur --label New --text Hello", "veil --label 1500+ --tone light --scale 1.25"] {
        let exact = frames(&folder, arguments, "apng");
        for format in ["gif", "webp"] {
            let frames = frames(&folder, arguments, format);
            for quarter in [0, 1] {
                let [own, exact] = [&frames, &exact].map(|all| all[quarter * all.len() / 4].buffer());
                assert!(own[(0, 0)][3] == 0 && own[(own.width() / 2, 4)][3] == 255, "{arguments} as {format}");
                assert!(difference(own, exact) < 6.0, "{arguments} as {format}: {}", difference(own, exact));
            }
        }
    }
}

#[test]
fn a_badge_keeps_to_its_size() {
    let folder = Folder::new();
    for (preset, most) in [("mist", 100), ("gold", 100), ("veil", 100), ("smoke", 250), ("halftone", 250)] {
        for (label, format) in [("New", "svg"), ("New", "webp"), ("Experimental", "svg"), ("Experimental", "webp")] {
            folder.ok(&format!("render {preset} --label {label} --text Available-from-today --out a.{format}"));
            let bytes = folder.path(&format!("a.{format}")).metadata().unwrap().len();
            assert!(bytes <= most * 1000, "{preset} with {label} as {format}: {bytes}");
        }
    }
}

#[test]
fn any_number_of_cores_gives_the_same_file() {
    let folder = Folder::new();
    for name in ["a.svg", "a.webp", "a.gif"] {
        let [one, five] = ["1", "5"].map(|threads| {
            let mut render = Command::new(env!("CARGO_BIN_EXE_badgekit"));
            render.args(["render", "lava", "--label", "Hot", "--duration", "1", "--out", name]);
            assert!(render.env("RAYON_NUM_THREADS", threads).current_dir(folder.path("")).status().unwrap().success());
            std::fs::read(folder.path(name)).unwrap()
        });
        assert!(one == five, "{name}");
    }
}

#[test]
fn what_cannot_be_lettered_is_refused() {
    let folder = Folder::new();
    folder.write("notes.ttf", "no font");
    folder.write("cut.woff2", "wOF2\0\0");
    folder.write("font.png", "");
    let long = format!("--label a --text {} --out a.png", "w".repeat(900));
    for (arguments, cause) in [
        ("--label 新 --out a.png", "no glyph for '新' (U+65B0)"),
        ("--label New --text Go🚀 --out a.svg", "(U+1F680)"),
        ("--label a\u{1}b --out a.svg", "(U+0001)"),
        ("--label= --out a.png", "the label is empty"),
        ("--label New --font notes.ttf --out a.png", "cannot read notes.ttf as a font"),
        ("--label New --font cut.woff2 --out a.png", "damaged"),
        ("--label New --font font.png --out font.png", "is an input"),
        ("--label New --tone auto --out a.png", "only an .svg"),
        (&long, "shorten the words"),
    ] {
        assert!(folder.fails(&format!("render smoke {arguments}")).contains(cause), "{arguments}");
    }
    for idle in ["smoke --text Hi", "smoke --tone light", "--label New", "smoke --label New --size 9x9"] {
        assert_eq!(folder.run(&format!("render {idle} --out a.png")).status, 2, "{idle}");
    }
    assert_eq!(folder.names_in(""), ["cut.woff2", "font.png", "notes.ttf"]);
}
