//! The limits on input, as docs/limits.md states them.

pub const PRESETS_BYTES: usize = 16 * 1024 * 1024;
pub const HOOK_BYTES: usize = 64 * 1024;
pub const NAME_LENGTH: usize = 48;
pub const TEXT_LENGTH: usize = 4096;
/// Faults printed in full by one run; the rest are counted.
pub const FAULTS_SHOWN: usize = 200;
/// WebGL1 promises 16 uniform vectors to a fragment shader, and the renderer takes up to four.
pub const PARAM_VECTORS: usize = 12;
/// WebGL1 promises 8 texture units.
pub const TEXTURES: usize = 8;

/// Brackets of any kind inside one another.
pub const BRACKET_DEPTH: usize = 48;
pub const STATEMENT_TOKENS: usize = 2000;
/// `if` and `for` statements in one hook.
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
