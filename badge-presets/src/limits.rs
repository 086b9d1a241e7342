//! The limits on input, as docs/limits.md states them. Those of GLSL itself are in `glsl::limits`.

pub const PRESETS_BYTES: usize = 16 * 1024 * 1024;
pub const HOOK_BYTES: usize = 64 * 1024;
/// A pasted shader, or a file that is included.
pub const SHADER_BYTES: usize = 512 * 1024;
/// The files that one hook or shader includes, directly or not.
pub const INCLUDES: usize = 1000;
/// In all, and inside one another.
pub const LAYERS: usize = 16;
pub const LAYER_DEPTH: usize = 4;
pub const NAME_LENGTH: usize = 48;
pub const TEXT_LENGTH: usize = 4096;
/// Faults printed in full by one run; the rest are counted.
pub const FAULTS_SHOWN: usize = 200;
/// WebGL1 promises 16 uniform vectors to a fragment shader, and the renderer takes up to four.
pub const PARAM_VECTORS: usize = 12;
/// WebGL1 promises 8 texture units.
pub const TEXTURES: usize = 8;
