//! Joins operations into one step where only the last reads the others. A step's time goes to memory, not maths.

use super::graph::{Action, Graph, Id, Node};
use crate::glsl::scalar::Op;

/// Calls `$each!` with the operations that may come first, those that may come second, and those of the second whose
/// operands cannot change places.
macro_rules! fusible {
    ($each:ident) => {
        $each!(
            [Add Subtract Multiply Divide Max Floor Fract Square]
            [Add Subtract Multiply Min Max Floor Fract Square]
            [Subtract Min Max]
        )
    };
}
pub(super) use fusible;

macro_rules! lists {
    ([$($first:ident)*] [$($second:ident)*] $ordered:tt) => {
        (&[$(Op::$first),*], &[$(Op::$second),*])
    };
}
const FUSIBLE: (&[Op], &[Op]) = fusible!(lists);

/// Each rounds as it did, so the picture keeps its bits. What has joined a later node is no longer live.
pub(super) fn fuse(graph: &mut Graph, is_live: &mut [bool], outputs: [Id; 4]) {
    const SHARED: Id = Id::MAX;
    let mut readers: Vec<Option<Id>> = vec![None; graph.nodes.len()];
    for (node, id) in graph.nodes.iter().zip(0..).filter(|(_, id)| is_live[*id as usize]) {
        for input in node.inputs() {
            let reader = &mut readers[*input as usize];
            *reader = Some(if reader.is_none_or(|known| known == id) { id } else { SHARED });
        }
    }
    outputs.iter().for_each(|output| readers[*output as usize] = Some(SHARED));

    // No operation moves past a jump, or it could run more often.
    let mut last_jump = 0;
    for id in 0..graph.nodes.len() {
        let Node { action, inputs } = graph.nodes[id];
        last_jump = if action.is_control() { id } else { last_jump };
        let Action::Op(second) = action else { continue };
        if !is_live[id] || graph.is_fixed[id] || !FUSIBLE.1.contains(&second) {
            continue;
        }
        let fused = |side: usize| {
            let (own, other) = (inputs[side] as usize, inputs[1 - side]);
            let is_free = readers[own] != Some(SHARED) && own > last_jump && !graph.is_fixed[own];
            is_free
                .then(|| joined(graph.nodes[own], second, side, Some(other).filter(|other| *other != own as Id)))?
                .map(|node| (own, node))
        };
        if let Some((first, node)) = fused(0).or_else(|| fused(1)) {
            (is_live[first], graph.nodes[id]) = (false, node);
        }
    }
}

/// `earlier` is the operand on one `side` of `second`, and `other` is on the other side, if that is a different one.
fn joined(earlier: Node, second: Op, side: usize, other: Option<Id>) -> Option<Node> {
    const STRETCH: Action = Action::Pair { first: Op::Subtract, second: Op::Multiply, is_swapped: false };
    let [a, b, c] = earlier.inputs;
    let other = other.or(matches!(second, Op::Floor | Op::Fract | Op::Square).then_some(a))?;
    match earlier.action {
        Action::Op(first) if FUSIBLE.0.contains(&first) => {
            Some(Node { action: Action::Pair { first, second, is_swapped: side == 1 }, inputs: [a, b, other] })
        }
        STRETCH if second == Op::Add && other == b => Some(Node { action: Action::Mix, inputs: [b, a, c] }),
        _ => None,
    }
}
