//! Runs a checked program on the CPU, many pixels a step.
//!
//! `trace` turns the tree into a `graph` of typed scalar operations, with calls inlined and loops kept. `schedule`
//! drops what is unused, lets `fuse` join operations, and gives each step its registers and one of the `kernels`.
//! `run` carries the steps out, with a mask for the pixels that a branch or a loop still holds.

mod fuse;
mod graph;
mod kernels;
mod run;
mod schedule;
mod trace;

pub use run::{LANES, Lanes, Run, Textures};
pub use schedule::Machine;

use crate::glsl::tree::Program;

/// One number of a uniform or of `gl_FragCoord`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    pub global: usize,
    pub component: usize,
}

impl Machine {
    /// Inputs that are not `varying` are the same for all pixels. A texture's slot is its place in `textures`.
    pub fn new(program: &Program, varying: &[Input], textures: &[usize]) -> Self {
        let (graph, color) = trace::trace(program, varying, textures);
        schedule::schedule(graph, color)
    }
}
