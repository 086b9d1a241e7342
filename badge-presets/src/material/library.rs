//! Our own GLSL, checked once: the head, which hooks may call, and the stages, which only `main` does.

use std::ops::Range;
use std::sync::LazyLock;

use super::interface::Interface;
use crate::glsl::Checker;
use crate::glsl::preprocess::Preprocessor;
use crate::glsl::tree::Program;
use crate::spec::Spec;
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
    "stages/hover" "stages/mask" "stages/modes" "stages/alpha"
);

pub(super) struct Library {
    /// Hooks go on from a clone of it.
    pub checker: Checker,
    pub stages: Range<usize>,
}

/// The library for each hash. Where they differ, the program of the first is the start of the second's.
#[derive(Clone, Copy)]
pub(super) struct Libraries([&'static Library; 2]);

impl Libraries {
    pub fn of(spec: &Spec) -> Self {
        static BOTH: LazyLock<Library> = LazyLock::new(|| {
            let Library { checker, stages } = Library::complete(Hash::Portable);
            let mut checker = checker.clone();
            checker.forget(0..stages.start);
            Library::after(checker, glsl!("head/classic"))
        });
        let hash = spec.options.hash;
        match spec.with_layers().iter().any(|each| each.options.hash != hash) {
            true => Self([Library::complete(Hash::Portable), &BOTH]),
            false => Self([if spec.has_code() { Library::complete(hash) } else { Library::with(hash) }; 2]),
        }
    }

    pub fn with(self, hash: Hash) -> &'static Library {
        self.0[hash as usize]
    }

    /// The one whose program holds all.
    pub fn largest(self) -> &'static Library {
        self.0[1]
    }

    pub fn is_stage(self, function: usize) -> bool {
        self.0.iter().any(|library| library.stages.contains(&function))
    }
}

impl Library {
    pub fn with(hash: Hash) -> &'static Self {
        static PORTABLE: LazyLock<Library> = LazyLock::new(|| Library::new(glsl!("head/portable")));
        static CLASSIC: LazyLock<Library> = LazyLock::new(|| Library::new(glsl!("head/classic")));
        if hash == Hash::Classic { &CLASSIC } else { &PORTABLE }
    }

    /// With the rest of the language's built-ins, which only users' code calls. All else keeps its number.
    fn complete(hash: Hash) -> &'static Self {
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
        for uniform in Interface::UNIFORMS.iter().chain(&Interface::ON_DEMAND) {
            checker.input(uniform.variable());
        }
        Self::after(checker, hash)
    }

    fn after(mut checker: Checker, hash: &[&str]) -> Self {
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
        let id = self.program().functions.iter().rposition(|function| function.name == name);
        id.unwrap_or_else(|| panic!("the library has no `{name}`"))
    }
}

/// Starts to check the usual library on another core, so that it is ready when the first preset needs it.
#[cfg(feature = "fast")]
pub(crate) fn prepare_library() {
    static STARTED: std::sync::Once = std::sync::Once::new();
    STARTED.call_once(|| rayon::spawn(|| _ = Library::with(Hash::Portable)));
}
