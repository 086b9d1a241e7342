//! A checked preset: the only thing that emitters take.

use std::hash::Hasher;

use crate::glsl::{self, Linked};
use crate::look::fallback;
use crate::{Dialect, Param, Rows, Span, Spec, Style, WordShadow};

/// A preset whose shader has passed the WebGL1 check and naga's validator.
#[derive(Debug)]
pub struct Preset {
    name: String,
    span: Span,
    spec: Spec,
    pieces: Vec<String>,
    work: u64,
}

impl Preset {
    pub(crate) fn new(name: &str, span: Span, spec: Spec, shader: &Linked, style: Style) -> Self {
        Self { name: name.to_owned(), span, spec, pieces: glsl::print(shader, style), work: shader.work }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is declared.
    pub fn span(&self) -> &Span {
        &self.span
    }

    pub fn description(&self) -> Option<&str> {
        self.spec.text("description")
    }

    /// The options, with `extends` and defaults resolved.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The fragment shader, in GLSL ES 1.00.
    pub fn glsl(&self) -> String {
        self.pieces.concat()
    }

    /// [`Self::glsl`] cut at each top-level declaration, so that emitters can store shared ones once.
    pub fn pieces(&self) -> &[String] {
        &self.pieces
    }

    /// A value for CSS `background`.
    pub fn fallback(&self) -> String {
        fallback::css(&self.spec)
    }

    pub fn word_shadow(&self) -> WordShadow {
        WordShadow::for_spec(&self.spec)
    }

    /// Each is the uniform `u_<name>`.
    pub fn params(&self) -> &[Param] {
        &self.spec.params
    }

    /// Each is the sampler `u_<name>`.
    pub fn textures(&self) -> &[String] {
        &self.spec.textures
    }

    /// Scalar operations a pixel, with loops and calls multiplied out.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// FNV-1a of the shader: the same on every machine, and different when the picture is.
    pub fn id(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        self.pieces.iter().for_each(|piece| hasher.write(piece.as_bytes()));
        hasher.finish()
    }

    /// The shader as validated naga IR.
    pub fn ir(&self, rows: Rows) -> (naga::Module, naga::valid::ModuleInfo) {
        crate::shader::validate(&self.linked(), rows).expect("a checked preset is valid")
    }

    /// Declarations that end with `vec4 badgeColor(vec2 pixel, vec2 resolution, float time, float seed)`.
    /// The error names a construct that the dialect cannot express.
    pub fn portable(&self, dialect: Dialect) -> Result<Vec<String>, &'static str> {
        glsl::print_portable(&self.linked(), dialect)
    }

    /// It is built anew, so that thousands of presets stay small in memory.
    fn linked(&self) -> Linked {
        crate::shader::link(&self.spec).expect("a checked preset links")
    }
}
