//! What keeps a shader within every browser, and its check quick.

/// Brackets of any kind inside one another.
pub const BRACKET_DEPTH: usize = 48;
pub const STATEMENT_TOKENS: usize = 2000;
/// `if` and `for` statements in one piece of code.
pub const BRANCHES: usize = 1000;
/// Statements and operators inside one another. Chromium refuses 256.
pub const TREE_DEPTH: usize = 128;
pub const CALL_DEPTH: usize = 32;
pub const PARAMETERS: usize = 64;
/// Numbers held by all of a shader's variables.
pub const STORAGE: usize = 16_384;
pub const LOOP_TURNS: u32 = 10_000;
/// Scalar operations a pixel, with loops and calls multiplied out.
pub const WORK: u64 = 200_000;
