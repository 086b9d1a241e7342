//! Joins two operations into one step where only the second reads the first. A step's time goes to memory, not maths.

use super::graph::{Action, Graph, Id, Node};
use crate::glsl::scalar::Op;

/// Calls `$each!` with the operations that may come first, and those that may come second.
macro_rules! fusible {
    ($each:ident) => {
        $each!([Add Subtract Multiply Floor Max Divide] [Add Subtract Multiply Min Max])
    };
}
pub(super) use fusible;

macro_rules! lists {
    ([$($first:ident)*] [$($second:ident)*]) => {
        (&[$(Op::$first),*], &[$(Op::$second),*])
    };
}
const FUSIBLE: (&[Op], &[Op]) = fusible!(lists);

/// Each rounds as it did, so the picture keeps its bits. The first of a pair is no longer live.
pub(super) fn fuse(graph: &mut Graph, is_live: &mut [bool], outputs: [Id; 4]) {
    let mut readers = vec![0_u32; graph.nodes.len()];
    let live = graph.nodes.iter().zip(&*is_live).filter(|(_, is_live)| **is_live);
    live.flat_map(|(node, _)| node.inputs()).chain(&outputs).for_each(|input| readers[*input as usize] += 1);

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
            let (own, is_swapped) = (inputs[side] as usize, side == 1);
            let Node { action: Action::Op(first), inputs: [a, b, _] } = graph.nodes[own] else { return None };
            let is_free = readers[own] == 1 && own > last_jump && !graph.is_fixed[own] && FUSIBLE.0.contains(&first);
            is_free.then_some((
                own,
                Node { action: Action::Pair { first, second, is_swapped }, inputs: [a, b, inputs[1 - side]] },
            ))
        };
        if let Some((first, node)) = fused(0).or_else(|| fused(1)) {
            (is_live[first], graph.nodes[id]) = (false, node);
        }
    }
}
