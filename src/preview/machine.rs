//! Runs a graph on a tile of pixels a step, in loops that the compiler turns into vector instructions.

use badge_presets::scalar::Op;
use multiversion::multiversion;

use super::graph::{Graph, Id, Node};
use super::texture::Texture;

/// A tile is this high, which keeps GL's 2 x 2 blocks whole for choosing mipmaps.
pub const BAND_ROWS: usize = 8;
const TILE_WIDTH: usize = 16;
const LANES: usize = TILE_WIDTH * BAND_ROWS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes([f32; LANES]);

pub struct Machine {
    /// The nodes that are the same for every pixel, which run once a frame.
    fixed: Vec<(Id, Node)>,
    /// Each fixed node that the steps read, and its register.
    broadcasts: Vec<(Id, usize)>,
    /// Nodes whose inputs are registers, each with the register that it writes.
    steps: Vec<(Node, usize)>,
    outputs: [usize; 3],
    nodes: usize,
    registers: usize,
}

impl Machine {
    pub fn new(graph: &Graph, outputs: [Id; 3]) -> Self {
        let nodes = &graph.nodes;
        let mut last_use = vec![None; nodes.len()];
        outputs.iter().for_each(|&id| last_use[id] = Some(usize::MAX));
        for (id, node) in nodes.iter().enumerate().rev() {
            if last_use[id].is_some() {
                node.inputs().iter().for_each(|&input| last_use[input] = last_use[input].or(Some(id)));
            }
        }
        let mut machine = Self {
            fixed: Vec::new(),
            broadcasts: Vec::new(),
            steps: Vec::new(),
            outputs,
            nodes: nodes.len(),
            registers: 0,
        };
        let (mut varies, mut homes, mut free) = (vec![false; nodes.len()], vec![None; nodes.len()], Vec::new());
        for (id, &node) in nodes.iter().enumerate().filter(|(id, _)| last_use[*id].is_some()) {
            varies[id] = matches!(node, Node::Coordinate(_) | Node::Sample { .. })
                || node.inputs().iter().any(|&input| varies[input]);
            if !varies[id] {
                machine.fixed.push((id, node));
                continue;
            }
            let mut home = |input: Id| machine.home(input, &mut homes);
            let step = match node {
                Node::Op(op, inputs) => Node::Op(op, inputs.map(home)),
                Node::Select(inputs) => Node::Select(inputs.map(home)),
                Node::Sample { texture, channel, at } => Node::Sample { texture, channel, at: at.map(&mut home) },
                other => other,
            };
            // Reusing registers keeps them in the nearest cache.
            let register = free.pop().unwrap_or_else(|| machine.new_register());
            machine.steps.push((step, *homes[id].insert(register)));
            for &input in node.inputs().iter().filter(|&&input| varies[input] && last_use[input] == Some(id)) {
                free.extend(homes[input].take());
            }
        }
        machine.outputs = outputs.map(|output| machine.home(output, &mut homes));
        machine
    }

    fn new_register(&mut self) -> usize {
        self.registers += 1;
        self.registers - 1
    }

    /// A fixed node gets a register of its own when it is first read.
    fn home(&mut self, id: Id, homes: &mut [Option<usize>]) -> usize {
        *homes[id].get_or_insert_with(|| {
            let register = self.new_register();
            self.broadcasts.push((id, register));
            register
        })
    }

    /// `spacing` is the distance between samples, in device pixels.
    pub fn prepare<'a>(&'a self, uniforms: &[f32], spacing: [f32; 2], textures: &'a [Texture]) -> Run<'a> {
        let mut values = vec![0.0; self.nodes];
        for &(id, node) in &self.fixed {
            values[id] = match node {
                Node::Constant(bits) => f32::from_bits(bits),
                Node::Uniform(index) => uniforms[index],
                Node::Op(op, [a, b]) => op.apply(values[a], values[b]),
                Node::Select([condition, accept, reject]) => {
                    values[if values[condition] != 0.0 { accept } else { reject }]
                }
                Node::Coordinate(_) | Node::Sample { .. } => unreachable!("these vary"),
            };
        }
        Run { machine: self, values, spacing, textures }
    }
}

/// A machine with one frame's uniforms.
pub struct Run<'a> {
    machine: &'a Machine,
    values: Vec<f32>,
    spacing: [f32; 2],
    textures: &'a [Texture],
}

impl Run<'_> {
    pub fn registers(&self) -> Vec<Lanes> {
        let mut registers = vec![Lanes([0.0; LANES]); self.machine.registers];
        self.machine.broadcasts.iter().for_each(|&(id, register)| registers[register].0.fill(self.values[id]));
        registers
    }

    /// Fills `rows`, which run from the top down to the GL row `bottom`.
    pub fn band<T>(
        &self,
        registers: &mut [Lanes],
        bottom: usize,
        width: usize,
        rows: &mut [T],
        store: impl Fn(f32) -> T,
    ) {
        for left in (0..width).step_by(TILE_WIDTH) {
            tile(self, registers, [left, bottom]);
            let [red, green, blue] = self.machine.outputs.map(|output| registers[output].0.chunks_exact(TILE_WIDTH));
            for (row, ((red, green), blue)) in rows.rchunks_mut(3 * width).zip(red.zip(green).zip(blue)) {
                for (pixel, x) in row[3 * left..].chunks_exact_mut(3).zip(0..TILE_WIDTH) {
                    (pixel[0], pixel[1], pixel[2]) = (store(red[x]), store(green[x]), store(blue[x]));
                }
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))]
fn tile(run: &Run<'_>, registers: &mut [Lanes], corner: [usize; 2]) {
    for &(step, target) in &run.machine.steps {
        // No step writes a register that it reads.
        let (below, rest) = registers.split_at_mut(target);
        let ([Lanes(out)], above) = rest.split_at_mut(1) else { unreachable!("one was split off") };
        let read =
            |register: usize| if register < target { &below[register].0 } else { &above[register - target - 1].0 };
        match step {
            Node::Op(op, [a, b]) => {
                let (a, b) = (read(a), read(b));
                // An arm for each cheap operation, so that each gets a loop of its own.
                macro_rules! loops {
                    ($($name:ident)*) => {
                        match op {
                            $(Op::$name => for lane in 0..LANES { out[lane] = Op::$name.apply(a[lane], b[lane]) },)*
                            _ => for lane in 0..LANES { out[lane] = op.apply(a[lane], b[lane]) },
                        }
                    };
                }
                loops!(Add Subtract Multiply Divide Min Max Less LessEqual Equal Abs Floor Trunc Sqrt);
            }
            Node::Select(inputs) => {
                let [condition, accept, reject] = inputs.map(read);
                for lane in 0..LANES {
                    out[lane] = if condition[lane] != 0.0 { accept[lane] } else { reject[lane] };
                }
            }
            Node::Coordinate(axis) => {
                for (lane, out) in out.iter_mut().enumerate() {
                    *out = ((corner[axis] + [lane % TILE_WIDTH, lane / TILE_WIDTH][axis]) as f32 + 0.5)
                        * run.spacing[axis];
                }
            }
            Node::Sample { texture, channel, at } => {
                let [u, v, bias] = at.map(read);
                for (lane, out) in out.iter_mut().enumerate() {
                    let slope = |stride: usize| [u, v].map(|axis| axis[lane | stride] - axis[lane & !stride]);
                    *out = run.textures[texture].sample(
                        channel,
                        [u[lane], v[lane]],
                        [slope(1), slope(TILE_WIDTH)],
                        bias[lane],
                    );
                }
            }
            Node::Constant(_) | Node::Uniform(_) => unreachable!("these are fixed"),
        }
    }
}
