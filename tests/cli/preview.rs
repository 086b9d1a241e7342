//! `badgekit render`.

use image::AnimationDecoder;
use image::codecs::{gif::GifDecoder, png::PngDecoder};

use crate::Folder;

fn picture(folder: &Folder, arguments: &str) -> image::RgbImage {
    assert_eq!(folder.ok(&format!("render {arguments} --out out.png")), "");
    image::open(folder.path("out.png")).unwrap().to_rgb8()
}

#[test]
fn it_draws_the_right_way_up_at_any_size() {
    let folder = Folder::with_presets("presets.a.hooks.body = 'col = vec3(gl_FragCoord.xy / uResolution, uSeed * t);'");
    let drawn = picture(&folder, "a --size 51x17 --seed 0.1 --time 2");
    assert_eq!((drawn.dimensions(), drawn[(0, 0)].0, drawn[(50, 16)].0), ((51, 17), [3, 248, 51], [253, 8, 51]));
    let tall = picture(&folder, "a --size 3000x255");
    assert!(
        tall.enumerate_pixels().all(|(_, y, pixel)| u32::from(pixel[1]).abs_diff(254 - y) <= 1),
        "bands are in order"
    );
    assert!(picture(&folder, "").width() > 160, "a sheet has a name beside each chip");
}

#[test]
fn a_shadertoy_channel_repeats_with_no_seam_and_a_hooks_texture_is_clamped() {
    let folder = Folder::with_presets(
        "presets.a.shader = 'void main() { gl_FragColor = texture(iChannel0, gl_FragCoord.xy / 64.0 - 0.25); }'
        presets.b = { textures.iChannel0 = {}, hooks.body = 'col = texture(iChannel0, uv / 64.0 - 0.25).rgb;' }",
    );
    image::GrayImage::from_raw(2, 1, vec![255, 0]).unwrap().save(folder.path("in.png")).unwrap();
    let [repeated, clamped] =
        ["a", "b"].map(|preset| picture(&folder, &format!("{preset} --size 32x2 --texture iChannel0=in.png")));
    assert!((0..32).all(|x| repeated[(x, 0)][0].abs_diff(8 * x as u8 + 4) <= 1), "{repeated:?}");
    assert!(clamped.iter().all(|channel| *channel == 255));
}

#[test]
fn animations_have_frames_that_differ() {
    let folder = Folder::new();
    let read = |name: &str| {
        folder.ok(&format!("render smoke --duration 0.4 --out {name}"));
        std::io::Cursor::new(std::fs::read(folder.path(name)).unwrap())
    };
    let gif = GifDecoder::new(read("a.GIF")).unwrap().into_frames();
    for frames in [gif, PngDecoder::new(read("a.apng")).unwrap().apng().unwrap().into_frames()] {
        let frames = frames.collect_frames().unwrap();
        assert!(frames.len() == 10 && frames[0].buffer() != frames[9].buffer());
    }
}

#[test]
fn each_view_shows_its_value() {
    let folder =
        Folder::with_presets("presets.a = { palette = ['red', 'blue'], hooks.final = 'col.r = sqrt(uv.x - 1.0);' }");
    for preset in ["a", "smoke"] {
        let field = picture(&folder, &format!("{preset} --view field"));
        assert!(
            field.pixels().all(|pixel| pixel[0] == pixel[2]) && field.pixels().any(|pixel| *pixel != field[(0, 0)])
        );
    }
    assert_ne!(picture(&folder, "a --view warp"), picture(&folder, "a --view field"));
    let normal = picture(&folder, "satin --view normal");
    let leans =
        |axis: usize| [110, 145].map(|level| normal.pixels().any(|pixel| (pixel[axis] < level) == (level < 128)));
    assert!(normal.pixels().all(|pixel| pixel[2] > 200) && [leans(0), leans(1)] == [[true; 2]; 2]);
    let nan = picture(&folder, "a --view nan");
    assert!(nan[(0, 0)].0 == [255, 0, 255] && nan[(95, 0)][0] < 100);
    assert!(folder.fails("render a --view normal --out out.png").contains("`sheen`"));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("smoke --size 4000000000x4000000000 --out a.png", "too large"),
        ("smoke --size 4000x4000 --duration 600 --out a.gif", "too large"),
        ("smoke --out a.jpg", ".png, .svg, .webp, .gif or .apng"),
        ("smoke --texture mask=a.png --out a.png", "no texture `mask`"),
        ("engraved --texture sticker=none.png --out a.png", "cannot read none.png"),
    ] {
        assert!(folder.fails(&format!("render {arguments}")).contains(cause), "{arguments}");
    }
    assert!(!folder.path("a.png").exists());
}

#[test]
fn the_corners_of_the_language_mean_what_they_should() {
    let folder = Folder::with_presets(concat!(
        include_str!("../fixtures/meaning.toml"),
        include_str!("../../badge-presets/tests/dialects.toml")
    ));
    let names = folder.run("list").stdout;
    assert!(names.lines().count() > 10);
    for name in names.lines() {
        assert_eq!(folder.run(&format!("render {name} --time 0.7 --out out.png")).status, 0);
        let drawn = image::open(folder.path("out.png")).unwrap().to_rgb8();
        assert!(drawn.pixels().all(|pixel| pixel.0 == [0, 255, 0]), "{name}: {:?}", drawn[(0, 0)]);
    }
}

#[test]
fn each_pixel_takes_its_own_way_through_branches_loops_and_calls() {
    let code = "
        hooks.functions = '''
        int root(int n) { for (int i = 0; i < 20; i++) { if (i * i > n) return i - 1; } return -1; }'''
        hooks.body = '''
        int x = int(gl_FragCoord.x), odd = 0, list[4];
        for (int i = 0; i < 50; i++) {
          if (i >= x) break;
          if (i / 2 * 2 == i) continue;
          for (int j = 0; j < 4; j++) if (j <= i) list[3 - j] += 1;
          odd++;
        }
        col = vec3(root(x), odd, list[0]) / 255.0;'''";
    let drawn = picture(&Folder::with_presets(&format!("[presets.a]{code}")), "a --size 70x3");
    for (x, _, pixel) in drawn.enumerate_pixels() {
        assert_eq!(pixel.0.map(u32::from), [x.isqrt(), x.min(50) / 2, (x.min(50) / 2).saturating_sub(1)]);
    }
}

#[test]
fn it_keeps_alpha_and_takes_a_pointer() {
    let folder = Folder::with_presets("[presets.a]\nhooks.body = 'col = vec3(hover, pointer.y, 1.0); alpha = 0.4;'");
    for (flags, wanted) in [("", [0, 0, 255, 102]), ("--pointer 0.2,1", [255, 255, 255, 102])] {
        folder.ok(&format!("render a --out a.png {flags}"));
        assert_eq!(image::open(folder.path("a.png")).unwrap().to_rgba8()[(0, 0)].0, wanted);
    }
}
