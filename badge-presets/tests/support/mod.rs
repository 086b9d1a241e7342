#![allow(dead_code, reason = "each test file uses its own share")]

use badge_presets::{Frame, LANES, Lanes, Outcome, Preset, Project, Request, Style, Textures, View};

pub fn compile(toml: &str) -> Outcome {
    Project::default().compile(&Request { overlay: Some(toml.into()), style: Style::Readable, only: None })
}

pub fn rendered(outcome: &Outcome) -> String {
    outcome.diagnostics.iter().map(|fault| fault.render(false)).collect::<Vec<_>>().join("\n\n")
}

/// The last preset of `toml`, which must have no fault.
pub fn last(toml: &str) -> Preset {
    let mut outcome = compile(toml);
    assert!(outcome.diagnostics.is_empty(), "{toml}\n{}", rendered(&outcome));
    outcome.presets.pop().unwrap()
}

/// One preset from the lines of its table.
pub fn preset(lines: &str) -> Preset {
    last(&format!("[presets.test]\n{lines}"))
}

pub fn hooked(functions: &str, body: &str) -> Outcome {
    compile(&format!("[presets.test]\nhooks.functions = '''{functions}'''\nhooks.body = '''{body}'''"))
}

/// A preset of this whole shader, and of more lines of its table.
pub fn pasted(shader: &str, lines: &str) -> Outcome {
    compile(&format!("[presets.test]\nshader = '''{shader}'''\n{lines}"))
}

pub struct NoTextures;

impl Textures for NoTextures {
    fn sample(&self, _: usize, _: usize, _: [&Lanes; 3], _: bool) -> Lanes {
        [0.0; LANES]
    }

    fn size(&self, _: usize) -> [u32; 2] {
        [1, 1]
    }
}

/// Of the pixel at 10.5, 20.5 in a chip of 96 x 56.
pub fn color_of(outcome: &Outcome, seed: f32, time: f32) -> [f32; 3] {
    let [r, g, b, _] = pixel_of(outcome, Frame { size: [96, 56], seed, time, pointer: None });
    [r, g, b]
}

/// The same pixel, premultiplied.
pub fn pixel_of(outcome: &Outcome, frame: Frame) -> [f32; 4] {
    assert_eq!(rendered(outcome), "");
    let probe = outcome.presets.last().unwrap().probe(View::Color).unwrap();
    probe.brush(frame).draw(&[[10.5; LANES], [20.5; LANES]], &NoTextures).map(|channel| channel[0])
}
