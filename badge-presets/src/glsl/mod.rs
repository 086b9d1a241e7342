//! GLSL ES, for whatever purpose.
//!
//! `preprocess`, `lex`, `parse` and `syntax` read it, and `check` builds the `tree`, which `passes` rewrite. They take
//! 1.00 and 3.00 alike, and `version` tells which a tree needs.
//! `print` and `lower` turn what `main` reaches into text and naga IR. `scalar` says what each operation computes.

pub mod builtins;
mod check;
pub mod constant;
mod fault;
mod lex;
pub mod limits;
mod link;
mod lower;
mod parse;
pub mod passes;
pub mod preprocess;
mod print;
pub mod scalar;
mod syntax;
pub mod tree;
mod version;
mod work;

pub use check::{Checker, Input, Whole};
pub use fault::{Fault, Topic};
pub use lex::is_reserved;
pub use link::Linked;
pub use lower::{Bindings, Rows, lower};
pub use print::{Dialect, Style, lacks, print};
pub use version::needs_es300;
pub use work::of_main as work;
