//! GLSL ES 1.00: `lex` and `parse` read it, `check` applies WebGL1's rules and builds the `tree`,
//! and `print` and `lower` turn what `main` reaches into compact text and naga IR.

mod builtins;
mod check;
mod lex;
mod link;
mod lower;
mod parse;
mod print;
mod tree;

use std::ops::Range;

pub use check::Checker;
pub use lex::is_reserved;
pub use link::Linked;
pub use lower::{Rows, lower};
pub use print::portable::{Dialect, print as print_portable};
pub use print::{Style, print};
pub use tree::{Storage, Type};

/// A fault at a range of the piece of GLSL being checked.
#[derive(Clone, Debug)]
pub struct Fault {
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
}

impl Fault {
    fn new(range: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { range, message: message.into(), help: help.into() }
    }

    /// Stops a statement over a name whose declaration has been reported already.
    fn follow_on() -> Self {
        Self::new(0..0, "", "")
    }
}
