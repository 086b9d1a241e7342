//! GLSL ES 1.00, for whatever purpose.
//!
//! `lex`, `parse` and `syntax` read it, and `check` applies WebGL1's rules and builds the `tree`. `passes` rewrite that.
//! `print` and `lower` turn what `main` reaches into text and naga IR. `scalar` says what each operation computes.

mod builtins;
mod check;
pub mod constant;
mod fault;
mod lex;
mod limits;
mod link;
mod lower;
mod parse;
pub mod passes;
mod print;
pub mod scalar;
mod syntax;
pub mod tree;
mod work;

pub use check::Checker;
pub use fault::{Fault, Topic};
pub use lex::is_reserved;
pub use link::Linked;
pub use lower::{Bindings, Rows, lower};
pub use print::{Dialect, Style, godot_lacks, print};
pub use work::of_main as work;
