//! Rewrites of a checked program, one a file. Each leaves a tree that the checker would take.

mod budget;
mod clear;
mod enclose;
mod fix_indices;
mod fold;
mod forward;
mod hoist;
mod hold_arrays;
mod inline;
mod level_reads;
mod merge;
mod prune;
mod sequence;
mod sink;
mod spell_out;
mod split_array;
mod substitute;
#[cfg(test)]
mod tests;
mod thread;
mod unused_locals;
mod upright;

pub use budget::budget;
pub use clear::clear_variables;
pub use enclose::{Entry, enclose};
pub use fix_indices::fix_indices;
pub use fold::fold;
pub use forward::forward;
pub use hoist::hoist;
pub use hold_arrays::hold_arrays;
pub use inline::inline;
pub use level_reads::level_reads;
pub use merge::merge;
pub use prune::prune;
pub use sequence::{Sequence, sequence};
pub use sink::sink_declarations;
pub use spell_out::{Spell, spell_out};
pub use split_array::split_array;
pub use substitute::substitute;
pub use thread::thread_globals;
pub use unused_locals::drop_unused_locals;
pub use upright::upright;

use super::link::Linked;
use super::tree::{Function, Program};

/// Changes each function that `main` reaches, callees first.
pub fn each_function(program: &mut Program, mut change: impl FnMut(&mut Function, &mut Program)) {
    for id in Linked::new(program).functions {
        program.edit(id, &mut change);
    }
}
