//! Whole shaders: what they see, which version they need, and what they cost.

mod support;

use badge_presets::{Frame, LANES, Lanes, Outcome, Textures, View};
use support::{color_of, hooked, pasted, rendered};

fn showing(declarations: &str, value: &str) -> Outcome {
    pasted(&format!("{declarations}\nvoid main() {{ gl_FragColor = vec4({value}, 0.0); }}"), "")
}

#[test]
fn each_dialect_sees_the_badge() {
    for (declarations, value, wanted) in [
        ("", "iResolution", [96.0, 56.0, 1.0]),
        ("", "iTime, iFrame, iTimeDelta * iFrameRate", [2.5, 150.0, 1.0]),
        ("", "gl_FragCoord.xy, iMouse.z", [10.5, 20.5, 0.0]),
        ("", "iChannelResolution[1]", [1.0; 3]),
        ("uniform vec2 u_resolution; uniform float u_time;", "u_resolution, u_time", [96.0, 56.0, 2.5]),
        ("uniform vec2 resolution, mouse; uniform float time;", "resolution + mouse, time", [96.0, 56.0, 2.5]),
        ("varying vec2 place; in vec2 again;", "place * iResolution.xy, again.y * 56.0", [10.5, 20.5, 20.5]),
        ("float time = 7.0, iTime = 8.0, uSeed = 9.0;", "time, iTime, uSeed", [7.0, 8.0, 9.0]),
    ] {
        assert_eq!(color_of(&showing(declarations, value), 0.0, 2.5), wanted, "{value}");
    }
}

#[test]
fn it_has_one_output_of_four_numbers() {
    for outputs in ["out vec3 color;", "out vec4 color; out vec4 more;"] {
        assert!(rendered(&pasted(&format!("{outputs} void main() {{}}"), "")).contains("one output"), "{outputs}");
    }
}

#[test]
fn its_inputs_stand_at_file_scope() {
    assert!(rendered(&pasted("void main() { in float x; }", "")).contains("cannot have these qualifiers"));
}

#[test]
fn the_seed_and_the_speed_move_its_clock() {
    let outcome = pasted("void mainImage(out vec4 color, vec2 place) { color.r = iTime; }", "speed = 2");
    assert_eq!([0.0, 0.5].map(|seed| color_of(&outcome, seed, 1.0)[0]), [2.0, 32.0]);
}

#[test]
fn other_uniforms_are_params_and_textures() {
    let shader = "uniform vec3 tone; uniform int count; uniform sampler2D u_tex0; uniform float unread;
        void main() { gl_FragColor.rgb = tone * float(count) + texture(iChannel2, tone.xy).r + texture2D(u_tex0, tone.xy).r; }";
    let defaults = "params.tone = { type = 'color', default = 'red' }\nparams.count = { type = 'float', default = 3 }";
    let outcome = pasted(shader, defaults);
    assert_eq!(color_of(&outcome, 0.0, 0.0), [3.0, 0.0, 0.0]);
    assert_eq!(outcome.presets[0].interface().textures, ["iChannel2", "u_tex0"]);
    assert_eq!(pasted(shader, "").presets[0].interface().params.len(), 2);
}

#[test]
fn its_brightness_can_be_the_field() {
    let branded = "field = 'shader'\npalette = ['red', 'blue']";
    let color =
        |grey: &str| color_of(&pasted(&format!("void main() {{ gl_FragColor = vec4({grey}); }}"), branded), 0.0, 0.0);
    assert_eq!([color("0"), color("1")], [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]);
}

#[test]
fn it_is_1_00_unless_it_needs_more() {
    let needs = |functions: &str, body: &str| {
        let outcome = hooked(functions, body);
        assert_eq!(rendered(&outcome), "");
        let preset = &outcome.presets[0];
        assert_eq!(preset.glsl().starts_with("#version 300 es\n"), preset.needs_webgl2().is_some());
        preset.needs_webgl2().map(String::from)
    };
    for (functions, body) in [
        ("float round(float x) { return x; }", "float texture = round(t), uint = 1.0f; col += texture + uint;"),
        ("uint unused() { return 1u; }", "switch (int(t)) { case 1: discard; }"),
        ("#define ONE (3 % 2)", "col += float(ONE) * round(1.2) + inverse(mat2(2.0))[0].x;"),
    ] {
        assert_eq!(needs(functions, body), None, "{body}");
    }
    for (body, construct) in [
        ("col += float(int(t) & 1);", "`&`"),
        ("col += fwidth(uv.x);", "`fwidth`"),
        ("col[int(t)] = 1.0;", "an index that is not known beforehand"),
        ("while (t > 1.0) { t *= 0.5; col += 0.1; }", "a loop that is very long, or has no constant bounds"),
    ] {
        assert_eq!(needs("", body).as_deref(), Some(construct));
    }
}

#[test]
fn no_loop_runs_for_ever() {
    for loops in [
        "for (;;) turns++;",
        "do for (int i = 0; i >= 0; i += 0) while (true) turns++; while (true);",
        "for (int i = 0; i < 9999; i++) for (int j = 0; j < 9999; j++) { if (iTime < -1.0) break; turns++; }",
    ] {
        let outcome = pasted(&format!("void main() {{ float turns; {loops} gl_FragColor.r = turns; }}"), "");
        assert!((1e4..2e5).contains(&color_of(&outcome, 0.0, 0.0)[0]), "{loops}");
        assert!(outcome.warnings[0].message.contains("use up their budget"));
    }
}

#[test]
fn nor_do_short_loops_that_calls_multiply() {
    let level =
        |index| format!("void f{}() {{ if (iTime >= 0.0) {{ {} }} }}", index + 1, format!("f{index}();").repeat(8));
    let levels: String = (0..4).map(level).collect();
    let shader = format!(
        "float turns; void f0() {{ for (int i = 0; i < 900; i++) turns++; }} {levels}
        void main() {{ f4(); gl_FragColor.r = turns; }}"
    );
    assert!((1e4..2e5).contains(&color_of(&pasted(&shader, ""), 0.0, 0.0)[0]));
}

/// Each slot has a size of its own, and shows the place that is read and its own number.
struct Places;

impl Textures for Places {
    fn sample(&self, slot: usize, channel: usize, at: [&Lanes; 3], _: bool) -> Lanes {
        if channel < 2 { *at[channel] } else { [slot as f32; LANES] }
    }

    fn size(&self, slot: usize) -> [u32; 2] {
        [4 << slot, 2]
    }
}

#[test]
fn channels_repeat_wherever_they_are_read_and_other_textures_do_not() {
    let head = "uniform sampler2D own; const vec2 AT = vec2(1.25, -0.5);
        vec4 inner(sampler2D picture) { return texture(picture, AT); }
        vec4 outer(float gain, sampler2D picture) { return gain * inner(picture); }";
    for (value, repeats) in [
        ("texture(iChannel1, AT).rgb", true),
        ("outer(1.0, iChannel1).rgb", true),
        ("textureGrad(iChannel1, AT, AT, AT).rgb", true),
        ("textureProj(iChannel1, AT.xyx).rgb", true),
        ("textureProjLod(iChannel1, AT.xyx, 0.0).rgb", true),
        ("outer(1.0, own).rgb", false),
    ] {
        let preset = &showing(head, value).presets[0];
        assert_eq!(preset.interface().repeated == ["iChannel1"], repeats, "{value}");
        let wraps = [preset.glsl(), preset.glsl_for_any_host()].map(|shader| shader.contains("fract("));
        assert_eq!(wraps, [false, repeats], "{value}");
    }
}

#[test]
fn a_channels_size_opens_no_slot_for_the_others() {
    let outcome = showing("", "iChannelResolution[3].xy, texture(iChannel0, vec2(0.5)).b");
    let probe = outcome.presets[0].probe(View::Color).unwrap();
    let frame = Frame { size: Frame::CHIP, seed: 0.0, time: 0.0, pointer: None };
    assert_eq!(probe.brush(frame).draw(&[], &Places).map(|channel| channel[0])[..3], [8.0, 2.0, 0.0]);
}

#[test]
fn an_index_that_becomes_constant_stays_inside() {
    let outcome = showing("vec2 pair = vec2(1.0, 2.0);", "vec3(pair[int(iFrameRate)])");
    assert!(outcome.presets[0].glsl().contains("pair[1]"));
}

#[test]
fn what_a_hook_discards_stays_black() {
    let lines = "field = 'shader'\npalette = ['red', 'blue']\nhooks.uv = 'if (t > 1.0) discard;'";
    let outcome = pasted("void main() { discard; }", lines);
    assert_eq!([0.0, 2.0].map(|time| color_of(&outcome, 0.0, time)), [[1.0, 0.0, 0.0], [0.0; 3]]);
}

#[test]
fn a_uniform_may_not_take_the_name_of_a_live_option() {
    let shader = "uniform float grain_amount; void main() { gl_FragColor = vec4(grain_amount); }";
    let lines = "field = 'shader'\npalette = ['red', 'blue']\ngrain = 0.1\nparams.'grain.amount' = true";
    assert!(rendered(&pasted(shader, lines)).contains("become the same uniform"));
}

#[test]
fn its_work_is_measured_and_not_guessed() {
    let work = |turns: u32| {
        let body =
            format!("for (int i = 0; i < 9999; i++) {{ if (i >= {turns} + int(iTime < 0.0)) break; x = sin(x); }}");
        let shader = format!("void main() {{ float x = gl_FragCoord.x; {body} gl_FragColor.r = x; }}");
        pasted(&shader, "").presets[0].work()
    };
    assert!((100..1000).contains(&work(10)) && (8..11).contains(&(work(100) / work(10))));
}

#[test]
fn the_word_and_the_fallback_come_from_the_picture() {
    let look = showing("", "1.0, 1.0, 0.8").presets[0].look().clone();
    assert!(look.fallback.contains("#ffffcc") && look.word.ink.luminance() < 0.05, "{look:?}");
}
