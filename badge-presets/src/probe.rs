//! A material's pixels: the evaluator, with its inputs set through the interface.

use crate::evaluator::{Input, LANES, Lanes, Machine, Run, Textures};
use crate::glsl::tree::Program;
use crate::material::interface::Interface;

/// A material, ready to draw any points of any moments.
pub struct Probe {
    machine: Machine,
    resolution: usize,
    /// The inputs for [`Points`].
    varying: Vec<Input>,
    /// The seed's global and the time's.
    moment: [usize; 2],
    /// The globals of the hover and of the pointer.
    answers: [usize; 2],
    /// Each param's global and default.
    params: Vec<(usize, Vec<f32>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The chip, in device pixels.
    pub size: [u32; 2],
    pub seed: f32,
    pub time: f32,
    /// In shares of the chip from its bottom left. With one, it is fully hovered.
    pub pointer: Option<[f32; 2]>,
}

impl Frame {
    /// A 28 px chip at 2x, under a short word.
    pub const CHIP: [u32; 2] = [96, 56];
    /// Under the shortest word, and a long one.
    pub const OTHER_CHIPS: [[u32; 2]; 2] = [[56, 56], [240, 56]];
}

/// x and y in device pixels from the bottom left. For a probe that scatters, then the seed and the time.
pub type Points<'a> = &'a [Lanes];

#[derive(Clone)]
pub struct Brush<'a> {
    varying: &'a [Input],
    run: Run<'a>,
    in_blocks: bool,
}

impl Probe {
    /// If it `scatters`, each point has a moment of its own. Otherwise what all share is worked out once.
    pub(crate) fn new(program: &Program, interface: &Interface, scatters: bool) -> Self {
        let moment = [Interface::SEED, Interface::TIME].map(|uniform| uniform.global(program));
        let place = [0, 1].map(|component| Input { global: Program::FRAG_COORD, component });
        let own_moment = moment.iter().filter(|_| scatters).map(|&global| Input { global, component: 0 });
        let varying: Vec<Input> = place.into_iter().chain(own_moment).collect();
        Self {
            machine: Machine::new(program, &varying, &interface.texture_globals(program)),
            resolution: Interface::RESOLUTION.global(program),
            varying,
            moment,
            answers: [Interface::HOVER, Interface::POINTER].map(|uniform| uniform.global(program)),
            params: interface.params.iter().map(|param| (param.global(program), param.default.clone())).collect(),
        }
    }

    /// Then it draws each four lanes as a block of 2 x 2 pixels, whatever points it is given.
    pub fn takes_derivatives(&self) -> bool {
        self.machine.takes_derivatives()
    }

    pub fn brush(&self, frame: Frame) -> Brush<'_> {
        self.brush_with(frame, |_, _| None)
    }

    /// `given` has the number for the param of an index and one of its components, or leaves it its default.
    pub(crate) fn brush_with(&self, frame: Frame, given: impl Fn(usize, usize) -> Option<f32>) -> Brush<'_> {
        let param = |global: usize, component: usize| {
            let index = self.params.iter().position(|(own, _)| *own == global)?;
            let default = self.params[index].1[component];
            Some(given(index, component).unwrap_or(default))
        };
        let run = self.machine.start(|Input { global, component }| match global {
            Program::FRAG_COORD => [0.0, 0.0, 0.5, 1.0][component],
            _ if global == self.resolution => frame.size[component] as f32,
            _ if global == self.moment[0] => frame.seed,
            _ if global == self.moment[1] => frame.time,
            _ if global == self.answers[0] => frame.pointer.map_or(0.0, |_| 1.0),
            _ if global == self.answers[1] => frame
                .pointer
                .map_or(0.0, |shares| shares[component] * frame.size[component] as f32 / frame.size[1] as f32),
            _ => param(global, component).unwrap_or(0.0),
        });
        Brush { varying: &self.varying, run, in_blocks: self.takes_derivatives() }
    }
}

impl Brush<'_> {
    /// The shader's own red, green, blue and alpha, unclamped.
    pub fn draw(&mut self, points: Points<'_>, textures: &impl Textures) -> [Lanes; 4] {
        if !self.in_blocks {
            return self.draw_lanes(points, textures);
        }
        // Each point takes four lanes: the block of pixels that it lies in.
        let mut colors = [[0.0; LANES]; 4];
        for first in (0..LANES).step_by(LANES / 4) {
            let spread = |(axis, values): (usize, &Lanes)| -> Lanes {
                std::array::from_fn(|lane| match values[first + lane / 4] {
                    place if axis < 2 => place + ((lane >> axis & 1) as f32 - (place as u32 & 1) as f32),
                    moment => moment,
                })
            };
            let blocks = self.draw_lanes(&points.iter().enumerate().map(spread).collect::<Vec<_>>(), textures);
            for point in first..first + LANES / 4 {
                let [x, y] = [0, 1].map(|axis| points[axis][point] as usize & 1);
                (0..4).for_each(|channel| colors[channel][point] = blocks[channel][4 * (point - first) + 2 * y + x]);
            }
        }
        colors
    }

    /// The scalar operations of the mean pixel, in the last draw.
    pub(crate) fn work(&self) -> u64 {
        self.run.work / LANES as u64
    }

    fn draw_lanes(&mut self, points: Points<'_>, textures: &impl Textures) -> [Lanes; 4] {
        self.varying.iter().zip(points).for_each(|(input, values)| self.run.set(*input, values));
        self.run.draw(textures)
    }
}
