//! A shader as scalar operations with no control flow. Constants fold and repeats merge as it is built.

use std::collections::HashMap;

use badge_presets::scalar::{Op, Scalars};

/// An index into [`Graph::nodes`]. A node refers only to earlier ones.
pub type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// The bits of an `f32`.
    Constant(u32),
    /// A float of the uniform block.
    Uniform(usize),
    /// The pixel's x or y.
    Coordinate(usize),
    Op(Op, [Id; 2]),
    Select([Id; 3]),
    /// One channel of a texture, at `[u, v, bias]`.
    Sample {
        texture: usize,
        channel: usize,
        at: [Id; 3],
    },
}

impl Node {
    pub fn inputs(&self) -> &[Id] {
        match self {
            Self::Op(_, two) => two,
            Self::Select(three) | Self::Sample { at: three, .. } => three,
            _ => &[],
        }
    }
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    known: HashMap<Node, Id>,
}

impl Graph {
    pub fn add(&mut self, node: Node) -> Id {
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    pub fn constant(&self, id: Id) -> Option<f32> {
        if let Node::Constant(bits) = self.nodes[id] { Some(f32::from_bits(bits)) } else { None }
    }
}

impl Scalars for Graph {
    type Value = Id;

    fn number(&mut self, number: f32) -> Id {
        self.add(Node::Constant(number.to_bits()))
    }

    fn op(&mut self, op: Op, a: Id, b: Id) -> Id {
        match (op, self.constant(a), self.constant(b)) {
            (_, Some(a), Some(b)) => self.number(op.apply(a, b)),
            (Op::Multiply | Op::Divide, _, Some(1.0)) | (Op::Add | Op::Subtract, _, Some(0.0)) => a,
            _ => self.add(Node::Op(op, [a, b])),
        }
    }

    fn select(&mut self, condition: Id, accept: Id, reject: Id) -> Id {
        match self.constant(condition) {
            Some(0.0) => reject,
            Some(_) => accept,
            None if accept == reject => accept,
            None => self.add(Node::Select([condition, accept, reject])),
        }
    }
}
