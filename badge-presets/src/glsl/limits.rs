//! What keeps a shader within every browser, and its check quick.

/// WebGL1's own.
pub const NAME_LENGTH: usize = 256;
/// Brackets of any kind inside one another.
pub const BRACKET_DEPTH: usize = 48;
/// In a statement, or in one element of an array.
pub const STATEMENT_TOKENS: usize = 2000;
/// `else` branches in one piece of code.
pub const BRANCHES: usize = 1000;
/// Statements and operators inside one another. Chromium refuses 256.
pub const TREE_DEPTH: usize = 128;
pub const CALL_DEPTH: usize = 32;
pub const PARAMETERS: usize = 64;
/// Numbers held by all of a shader's variables.
pub const STORAGE: usize = 65_536;
/// Chromium gives one variable 64 KiB, in which each number of an array takes as much room as a vec4.
pub const VARIABLE_VECTORS: usize = 4096;
/// The most turns that a loop is run for, to prove that it ends.
pub const LOOP_TURNS: u32 = 10_000;
/// Scalar operations a pixel. Loops that may take more stop when they have.
pub const BUDGET: u64 = 8_000_000;
/// Scalar operations with calls multiplied out, and each loop counted once.
pub const INLINED: u64 = 2_000_000;
/// Tokens that the preprocessor reads or makes.
pub const EXPANDED_TOKENS: usize = 1_000_000;
pub const MACRO_DEPTH: usize = 64;
pub const INCLUDE_DEPTH: usize = 32;
