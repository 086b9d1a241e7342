//! A shader as a list of scalar operations in nested blocks. Constants fold and repeats merge as it is built.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::Input;
use crate::glsl::scalar::{Op, Scalars};

/// An index into [`Graph::nodes`]. A node refers only to earlier ones.
pub type Id = u32;

/// One number of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub variable: u32,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Constant(u32),
    /// An index into [`Graph::inputs`].
    Input(u32),
    Op(Op),
    /// `second(first(a, b), c)`, or with the operands of `second` swapped.
    Pair {
        first: Op,
        second: Op,
        is_swapped: bool,
    },
    /// From its first input towards its second, by its third.
    Mix,
    Select,
    /// One channel of a texture, at u, v and a bias or a level.
    Sample {
        slot: u8,
        channel: u8,
        is_level: bool,
    },
    /// A texture's width or height, at a level.
    Size {
        slot: u8,
        axis: u8,
    },
    /// How its input changes towards the lane whose number differs in this bit.
    Slope(u8),
    Load(Cell),
    Store(Cell),
    /// Loads from as many cells further on as its input says.
    Gather(Cell),
    /// Stores its first input as many cells further on as its second says.
    Scatter(Cell),
    /// The active pixels skip to the end of the block at this depth.
    Leave(u32),
    /// Those for which its input is false do.
    LeaveUnless(u32),
    Open,
    /// The end of the block at this depth, where the pixels that left it join in again.
    Close(u32),
    /// Back to the start of the innermost block.
    Repeat,
}

impl Action {
    pub fn is_control(self) -> bool {
        matches!(self, Self::Leave(_) | Self::LeaveUnless(_) | Self::Open | Self::Close(_) | Self::Repeat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub action: Action,
    pub inputs: [Id; 3],
}

/// As one word, since tracing spends most of its time here.
impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let own = match self.action {
            Action::Constant(bits) => bits,
            Action::Op(op) => op as u32,
            _ => self.inputs[2],
        };
        hasher.write_u64(u64::from(own) << 32 ^ u64::from(self.inputs[0]) << 16 ^ u64::from(self.inputs[1]));
    }
}

impl Node {
    pub fn inputs(&self) -> &[Id] {
        &self.inputs[..match self.action {
            Action::Pair { .. } | Action::Mix | Action::Select | Action::Sample { .. } => 3,
            Action::Op(_) | Action::Scatter(_) => 2,
            Action::Store(_) | Action::Gather(_) | Action::LeaveUnless(_) | Action::Size { .. } | Action::Slope(_) => 1,
            _ => 0,
        }]
    }
}

/// The block that a value was computed in. Outside it, the value may be for other pixels, or never computed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    pub depth: u32,
    opener: Id,
}

impl Region {
    fn is_among(self, openers: &[Id]) -> bool {
        self.depth == 0 || openers.get(self.depth as usize - 1) == Some(&self.opener)
    }
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, whether it is the same for every pixel.
    pub is_fixed: Vec<bool>,
    pub inputs: Vec<Input>,
    /// The cells of each variable.
    pub sizes: Vec<u32>,
    open: Vec<Id>,
    known: FxHashMap<Node, (Id, Region)>,
}

impl Graph {
    /// With room for a built-in.
    pub fn new() -> Self {
        let mut graph = Self::default();
        graph.nodes.reserve(1024);
        graph.known.reserve(896);
        graph
    }

    pub fn push(&mut self, action: Action, inputs: [Id; 3]) -> Id {
        self.nodes.push(Node { action, inputs });
        self.is_fixed.push(false);
        self.nodes.len() as Id - 1
    }

    /// For an action whose result depends on its inputs alone.
    pub fn compute(&mut self, action: Action, inputs: [Id; 3]) -> Id {
        let node = Node { action, inputs };
        let is_fixed = !matches!(action, Action::Sample { .. } | Action::Size { .. } | Action::Slope(_))
            && node.inputs().iter().all(|&id| self.is_fixed[id as usize]);
        let new = (self.nodes.len() as Id, if is_fixed { Region::default() } else { self.region() });
        match self.known.entry(node) {
            Entry::Occupied(known) if known.get().1.is_among(&self.open) => return known.get().0,
            entry => entry.insert_entry(new),
        };
        self.nodes.push(node);
        self.is_fixed.push(is_fixed);
        new.0
    }

    pub fn input(&mut self, input: Input, varies: bool) -> Id {
        self.inputs.push(input);
        let id = self.push(Action::Input(self.inputs.len() as u32 - 1), [0; 3]);
        self.is_fixed[id as usize] = !varies;
        id
    }

    pub fn constant(&self, id: Id) -> Option<u32> {
        if let Action::Constant(bits) = self.nodes[id as usize].action { Some(bits) } else { None }
    }

    pub fn region(&self) -> Region {
        Region { depth: self.open.len() as u32, opener: self.open.last().copied().unwrap_or(0) }
    }

    pub fn is_open(&self, region: Region) -> bool {
        region.is_among(&self.open)
    }

    /// Starts a block, and gives its depth.
    pub fn open(&mut self) -> u32 {
        let opener = self.push(Action::Open, [0; 3]);
        self.open.push(opener);
        self.open.len() as u32
    }

    pub fn close(&mut self) {
        self.push(Action::Close(self.open.len() as u32), [0; 3]);
        self.open.pop();
    }
}

impl Scalars for Graph {
    type Value = Id;

    fn word(&mut self, bits: u32) -> Id {
        self.compute(Action::Constant(bits), [0; 3])
    }

    fn op(&mut self, op: Op, a: Id, b: Id) -> Id {
        const ONE: u32 = 1_f32.to_bits();
        match (op, self.constant(a), self.constant(b)) {
            (_, Some(a), Some(b)) => self.word(op.apply(a, b)),
            (Op::Multiply | Op::Divide, _, Some(ONE)) | (Op::Add | Op::Subtract | Op::IntAdd, _, Some(0)) => a,
            // With one operand, they can join more of their neighbours.
            (Op::Multiply, ..) if a == b => self.unary(Op::Square, a),
            (Op::Subtract, ..)
                if self.nodes[b as usize] == Node { action: Action::Op(Op::Floor), inputs: [a, a, 0] } =>
            {
                self.unary(Op::Fract, a)
            }
            _ => self.compute(Action::Op(op), [a, b, 0]),
        }
    }

    fn select(&mut self, condition: Id, accept: Id, reject: Id) -> Id {
        match self.constant(condition) {
            Some(0) => reject,
            Some(_) => accept,
            None if accept == reject => accept,
            None => self.compute(Action::Select, [condition, accept, reject]),
        }
    }
}
