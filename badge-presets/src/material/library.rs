//! Our own GLSL, checked once: the head, which hooks may call, and the stages, which only `main` does.

use std::ops::Range;
use std::sync::LazyLock;

use super::interface::Interface;
use crate::glsl::Checker;
use crate::glsl::preprocess::Preprocessor;
use crate::glsl::tree::Program;
use crate::spec::options::Hash;

macro_rules! glsl {
    ($($path:literal)*) => {
        &[$(include_str!(concat!("../../glsl/", $path, ".glsl"))),*]
    };
}

const HEAD: &[&str] = glsl!("head/chip" "head/noise" "head/color" "head/shapes");
const STAGES: &[&str] = glsl!(
    "fields/warp" "fields/brushed" "fields/cells" "fields/caustics" "fields/silk" "fields/dunes" "fields/mesh"
    "fields/contour" "fields/foil" "fields/dots" "fields/shader" "stages/chip" "stages/position" "stages/stretch" "stages/stipple"
    "stages/ramp" "stages/tint" "stages/hill" "stages/sheen" "stages/glint" "stages/film" "stages/mono" "stages/dither"
);

pub(super) struct Library {
    /// Hooks go on from a clone of it.
    pub checker: Checker,
    pub stages: Range<usize>,
}

impl Library {
    pub fn with(hash: Hash) -> &'static Self {
        static PORTABLE: LazyLock<Library> = LazyLock::new(|| Library::new(glsl!("head/portable")));
        static CLASSIC: LazyLock<Library> = LazyLock::new(|| Library::new(glsl!("head/classic")));
        if hash == Hash::Classic { &CLASSIC } else { &PORTABLE }
    }

    /// With the rest of the language's built-ins, which only users' code calls. All else keeps its number.
    pub fn complete(hash: Hash) -> &'static Self {
        static PORTABLE: LazyLock<Library> = LazyLock::new(|| Library::with(Hash::Portable).completed());
        static CLASSIC: LazyLock<Library> = LazyLock::new(|| Library::with(Hash::Classic).completed());
        if hash == Hash::Classic { &CLASSIC } else { &PORTABLE }
    }

    fn completed(&self) -> Self {
        let mut checker = self.checker.clone();
        let code = Preprocessor::new("300", true).run(0, &glsl!("language/es300")[0]).expect("its macros are valid");
        checker.standard(&code.text).expect("the built-ins are valid");
        Self { checker, stages: self.stages.clone() }
    }

    fn new(hash: &[&str]) -> Self {
        let mut checker = Checker::new();
        Interface::UNIFORMS.iter().for_each(|uniform| checker.input(uniform.variable()));
        checker.unit(&[hash, HEAD].concat().concat()).expect("the head is valid");
        let first = checker.program().functions.len();
        checker.begin_module();
        checker.unit(&STAGES.concat()).expect("the stages are valid");
        checker.end_module();
        Self { stages: first..checker.program().functions.len(), checker }
    }

    pub fn program(&self) -> &Program {
        self.checker.program()
    }

    pub fn function(&self, name: &str) -> usize {
        let id = self.program().functions.iter().position(|function| function.name == name);
        id.unwrap_or_else(|| panic!("the library has no `{name}`"))
    }
}
