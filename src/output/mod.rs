//! Files on disk: which are ours and untouched, and writing them whole or not at all.

mod css_shape;
mod mark;
mod shape;
mod write;

pub use mark::{Found, MARK, Mark, Origin, stamp};
pub use write::{protect_inputs, write_all};
