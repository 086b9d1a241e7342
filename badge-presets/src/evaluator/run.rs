//! Carries out a machine's steps, and keeps track of the pixels that each applies to.

use super::Input;
use super::graph::Action;
use super::schedule::{Machine, Step};

/// Pixels a step.
pub const LANES: usize = Mask::BITS as usize;
/// One number for each pixel.
pub type Lanes = [f32; LANES];

/// One bit for each pixel.
type Mask = u128;

/// Floats, or the bits of ints or bools.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Register(Lanes);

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
        let mut registers = vec![Register([0.0; LANES]); self.registers];
        self.broadcasts
            .iter()
            .for_each(|&(id, register)| registers[register].0 = [f32::from_bits(values[id as usize]); LANES]);
        Run { machine: self, registers, waiting: vec![0; self.depth + 1], work: 0 }
    }
}

impl Run<'_> {
    #[inline]
    pub fn set(&mut self, input: Input, values: &Lanes) {
        if let Some((_, register)) = self.machine.varying.iter().find(|(own, _)| *own == input) {
            self.registers[*register].0 = *values;
        }
    }

    /// Red, green, blue and alpha.
    pub fn draw(&mut self, textures: &impl Textures) -> [Lanes; 4] {
        self.work = execute(&self.machine.steps, &mut self.registers, &mut self.waiting, textures);
        self.machine.outputs.map(|register| self.registers[register].0)
    }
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
    while let Some(step) = steps.get(at) {
        at += 1;
        let (inputs, target) =
            ([step.inputs[0] as usize, step.inputs[1] as usize, step.inputs[2] as usize], step.target as usize);
        if let Some(kernel) = step.kernel {
            let (out, read) = split(registers, target);
            kernel(out, read(inputs[0]), read(inputs[1]), read(inputs[2]));
            continue;
        }
        let Step { action, spent, .. } = *step;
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
            Action::Scatter(_) => {
                for lane in (0..LANES).filter(|lane| active >> lane & 1 == 1) {
                    let [value, offset] = [0, 1].map(|input| registers[inputs[input]].0[lane]);
                    registers[target + offset.to_bits() as usize].0[lane] = value;
                }
            }
            _ => compute(action, inputs, target, registers, active, textures),
        }
    }
    work + (spent_before(at) - since) * LANES as u64
}

#[inline(always)]
fn mask_of(flags: &Lanes) -> Mask {
    let mut mask = 0;
    for (word, flags) in flags.as_chunks::<32>().0.iter().enumerate() {
        let mut bits = 0;
        for (bit, flag) in flags.iter().enumerate() {
            bits |= flag.to_bits() << bit;
        }
        mask |= Mask::from(bits) << (32 * word);
    }
    mask
}

/// One register to write, and a way to read the others.
#[inline(always)]
fn split<'a>(all: &'a mut [Register], target: usize) -> (&'a mut Lanes, impl Fn(usize) -> &'a Lanes) {
    let (below, [Register(out), above @ ..]) = all.split_at_mut(target) else { unreachable!("it is a register") };
    let (below, above) = (&*below, &*above);
    (out, move |register| if register < target { &below[register].0 } else { &above[register - target - 1].0 })
}

/// The steps that need more than their own lane of three registers.
#[inline(always)]
fn compute(
    action: Action,
    inputs: [usize; 3],
    target: usize,
    all: &mut [Register],
    active: Mask,
    textures: &impl Textures,
) {
    let (out, read) = split(all, target);
    let first = read(inputs[0]);
    match action {
        Action::Size { slot, axis } => {
            let side = textures.size(slot.into())[usize::from(axis)];
            *out = first.map(|level| f32::from_bits(side.wrapping_shr(level.to_bits()).max(1)));
        }
        Action::Slope(axis) => *out = std::array::from_fn(|lane| first[lane | 1 << axis] - first[lane & !(1 << axis)]),
        Action::Sample { slot, channel, is_level } => {
            *out = textures.sample(slot.into(), channel.into(), inputs.map(read), is_level);
        }
        Action::Gather(_) => *out = std::array::from_fn(|lane| read(inputs[1] + first[lane].to_bits() as usize)[lane]),
        Action::Store(_) if active == Mask::MAX => *out = *first,
        Action::Store(_) => {
            let words = out.as_chunks_mut::<32>().0.iter_mut().zip(first.as_chunks::<32>().0);
            for (word, (out, new)) in words.enumerate() {
                let active = (active >> (32 * word)) as u32;
                for bit in 0..32 {
                    let takes = if active & (1 << bit) != 0 { u32::MAX } else { 0 };
                    out[bit] = f32::from_bits((new[bit].to_bits() & takes) | (out[bit].to_bits() & !takes));
                }
            }
        }
        _ => unreachable!("{action:?} is no step that computes"),
    }
}
