//! Carries out a machine's steps, in loops that the compiler turns into vector instructions.

use super::Input;
use super::fuse::fusible;
use super::graph::Action;
use super::schedule::{Machine, Step};
use crate::glsl::scalar::{Op, every_op};

/// Pixels a step.
pub const LANES: usize = Mask::BITS as usize;
/// One number for each pixel.
pub type Lanes = [f32; LANES];

/// One bit for each pixel.
type Mask = u128;

/// Floats, ints or bools.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Register([u32; LANES]);

pub trait Textures {
    /// One channel of a texture, at u, v and a bias or a level.
    fn sample(&self, slot: usize, channel: usize, at: [&Lanes; 3], is_level: bool) -> Lanes;
    fn size(&self, slot: usize) -> [u32; 2];
}

/// A machine with its uniforms set.
#[derive(Clone)]
pub struct Run<'a> {
    machine: &'a Machine,
    registers: Vec<Register>,
    /// For each depth, the pixels that wait for the end of its block.
    waiting: Vec<Mask>,
    /// The scalar operations of all the pixels of the last draw.
    pub work: u64,
}

impl Machine {
    pub fn start(&self, value_of: impl Fn(Input) -> f32) -> Run<'_> {
        let mut values = vec![0; self.nodes];
        for &(id, node) in &self.fixed {
            let [a, b, c] = node.inputs.map(|input| values[input as usize]);
            values[id as usize] = match node.action {
                Action::Constant(bits) => bits,
                Action::Input(index) => value_of(self.inputs[index as usize]).to_bits(),
                Action::Op(op) => op.apply(a, b),
                Action::Select if a != 0 => b,
                _ => c,
            };
        }
        let mut registers = vec![Register([0; LANES]); self.registers];
        self.broadcasts.iter().for_each(|&(id, register)| registers[register].0 = [values[id as usize]; LANES]);
        Run { machine: self, registers, waiting: vec![0; self.depth + 1], work: 0 }
    }
}

impl Run<'_> {
    #[inline]
    pub fn set(&mut self, input: Input, values: &Lanes) {
        if let Some((_, register)) = self.machine.varying.iter().find(|(own, _)| *own == input) {
            self.registers[*register].0 = values.map(f32::to_bits);
        }
    }

    /// Red, green, blue and alpha.
    pub fn draw(&mut self, textures: &impl Textures) -> [Lanes; 4] {
        self.work = execute(&self.machine.steps, &mut self.registers, &mut self.waiting, textures);
        self.machine.outputs.map(|register| self.registers[register].0.map(f32::from_bits))
    }
}

/// A plain `while` stays quick where nothing is optimised, as in a proc-macro.
macro_rules! lanes {
    ($lane:ident => $step:expr) => {{
        let mut $lane = 0;
        while $lane < LANES {
            $step;
            $lane += 1;
        }
    }};
}

#[cfg_attr(
    feature = "fast",
    multiversion::multiversion(targets("x86_64+avx512f+avx512dq", "x86_64+avx2", "x86_64+sse4.1"))
)]
fn execute<T: Textures>(steps: &[Step], registers: &mut [Register], waiting: &mut [Mask], textures: &T) -> u64 {
    let (mut active, mut at) = (Mask::MAX, 0);
    // The work is added up at each jump, for the steps since the last.
    let (mut work, mut since) = (0, 0);
    let spent_before = |at: usize| steps.get(at).or(steps.last()).map_or(0, |step| step.spent);
    while let Some(&Step { action, inputs, target, spent }) = steps.get(at) {
        at += 1;
        match action {
            Action::Repeat => {
                work += (spent - since) * u64::from(active.count_ones());
                (at, since) = (target, spent_before(target));
            }
            Action::Leave(depth) | Action::LeaveUnless(depth) | Action::Close(depth) => {
                work += (spent - since) * u64::from(active.count_ones());
                let staying = match action {
                    Action::LeaveUnless(_) => active & mask_of(&registers[inputs[0]].0),
                    Action::Close(_) => active | std::mem::take(&mut waiting[depth as usize]),
                    _ => 0,
                };
                waiting[depth as usize] |= active & !staying;
                active = staying;
                at = if active == 0 { target } else { at };
                since = spent_before(at);
            }
            Action::Scatter(_) => lanes!(lane => if active >> lane & 1 == 1 {
                let [value, offset] = [0, 1].map(|input| registers[inputs[input]].0[lane]);
                registers[target + offset as usize].0[lane] = value;
            }),
            _ => compute(action, inputs, target, registers, active, textures),
        }
    }
    work + (spent_before(at) - since) * LANES as u64
}

#[inline(always)]
fn mask_of(flags: &[u32; LANES]) -> Mask {
    let word = |flags: &[u32]| (0..32).fold(0, |word, bit| word | (flags[bit] << bit));
    flags.chunks_exact(32).rev().fold(0, |mask, flags| mask << 32 | Mask::from(word(flags)))
}

#[inline(always)]
fn compute(
    action: Action,
    inputs: [usize; 3],
    target: usize,
    all: &mut [Register],
    active: Mask,
    textures: &impl Textures,
) {
    let (below, rest) = all.split_at_mut(target);
    let ([Register(out)], above) = rest.split_at_mut(1) else { unreachable!("one was split off") };
    let read = |register: usize| if register < target { &below[register].0 } else { &above[register - target - 1].0 };
    match action {
        Action::Op(op) => {
            let (a, b) = (read(inputs[0]), read(inputs[1]));
            // An arm for each, so that each gets a loop of its own.
            macro_rules! loops {
                ($($name:ident)*) => {
                    match op {
                        $(Op::$name => lanes!(lane => out[lane] = Op::$name.apply(a[lane], b[lane])),)*
                    }
                };
            }
            every_op!(loops);
        }
        Action::Pair { first, second, is_swapped } => {
            let (a, b, c) = (read(inputs[0]), read(inputs[1]), read(inputs[2]));
            macro_rules! loops {
                ([$($first:ident)*] $seconds:tt) => {
                    match first {
                        $(Op::$first => loops!($first $seconds),)*
                        _ => unreachable!("{first:?} does not come first"),
                    }
                };
                ($first:ident [$($second:ident)*]) => {
                    match (second, is_swapped) {
                        $((Op::$second, false) => {
                            lanes!(lane => out[lane] = Op::$second.apply(Op::$first.apply(a[lane], b[lane]), c[lane]))
                        }
                        (Op::$second, true) => {
                            lanes!(lane => out[lane] = Op::$second.apply(c[lane], Op::$first.apply(a[lane], b[lane])))
                        })*
                        _ => unreachable!("{second:?} does not come second"),
                    }
                };
            }
            fusible!(loops);
        }
        Action::Select => {
            let (condition, accept, reject) = (read(inputs[0]), read(inputs[1]), read(inputs[2]));
            lanes!(lane => {
                let (accept, reject) = (accept[lane], reject[lane]);
                out[lane] = if condition[lane] != 0 { accept } else { reject }
            });
        }
        Action::Size { slot, axis } => {
            let (side, levels) = (textures.size(slot.into())[usize::from(axis)], read(inputs[0]));
            lanes!(lane => out[lane] = side.wrapping_shr(levels[lane]).max(1));
        }
        Action::Slope(axis) => {
            let (values, bit) = (read(inputs[0]), 1 << axis);
            lanes!(lane => out[lane] = Op::Subtract.apply(values[lane | bit], values[lane & !bit]));
        }
        Action::Sample { slot, channel, is_level } => {
            let at = [read(inputs[0]), read(inputs[1]), read(inputs[2])].map(|own| own.map(f32::from_bits));
            *out = textures.sample(slot.into(), channel.into(), at.each_ref(), is_level).map(f32::to_bits);
        }
        Action::Load(_) => *out = *read(inputs[1]),
        Action::Gather(_) => {
            let offsets = read(inputs[0]);
            lanes!(lane => out[lane] = read(inputs[1] + offsets[lane] as usize)[lane]);
        }
        Action::Store(_) if active == Mask::MAX => *out = *read(inputs[0]),
        Action::Store(_) => {
            for (word, (out, new)) in out.chunks_exact_mut(32).zip(read(inputs[0]).chunks_exact(32)).enumerate() {
                let active = (active >> (32 * word)) as u32;
                for bit in 0..32 {
                    let takes = if active & (1 << bit) != 0 { u32::MAX } else { 0 };
                    out[bit] = (new[bit] & takes) | (out[bit] & !takes);
                }
            }
        }
        _ => unreachable!("{action:?} is no step that computes"),
    }
}
