//! A spec's program: the library, its inputs, its hooks, and a `main` that calls the stages that it needs.

mod advice;
pub(crate) mod coarse;
mod hooks;
pub mod interface;
mod library;
mod main_function;
mod portable;
mod premultiplied;
mod stages;
mod waste;

pub(crate) use portable::{ir, portable};
pub(crate) use waste::Part;

use crate::diagnostic::Diagnostic;
use crate::glsl::tree::Program;
use crate::glsl::{self, Dialect, Linked, Style, passes};
use crate::spec::options::{Color, Options};
use crate::spec::{HookKind, Spec};
use coarse::Pass;
use hooks::Hooks;
use interface::Interface;
use library::Library;
use main_function::{Argument, Main};

/// What the program shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Color,
    /// `f`, as grey.
    Field,
    /// The field's two helper values as red and green, and its raw value as blue.
    Warp,
    /// The surface that the sheen lights.
    Normal,
}

impl View {
    /// What a preset lacks to have this view.
    pub(crate) fn lack(self, spec: &Spec) -> Option<&'static str> {
        let sheen = &spec.options.sheen;
        match self {
            Self::Color => None,
            _ if spec.has_hook(HookKind::Body) => Some("the stages, which `hooks.body` replaces"),
            Self::Normal if !sheen.on || sheen.specular == 0.0 => Some("`sheen` with a `specular` above 0"),
            _ => None,
        }
    }
}

pub(crate) struct Material {
    pub program: Program,
    /// Scalar operations a pixel.
    pub work: u64,
    pub parts: Vec<Part>,
}

impl Material {
    /// Faults in a hook carry its place; those of the shader as a whole carry none.
    pub fn new(
        spec: &Spec,
        interface: &Interface,
        view: View,
        pass: Pass,
        style: Style,
    ) -> Result<Self, Vec<Diagnostic>> {
        let library = Library::with(spec.options.hash);
        let (mut program, hooks) = Hooks::check(spec, interface, library)?;
        if pass == Pass::Second {
            Interface::declare_coarse(&mut program);
        }
        let mut main = Main::new(library, &program);
        stages::write(&mut main, &spec.options, interface, &hooks, view, pass);

        let mut main = main.finish();
        // Arguments first, so that each constant is one before it is put in.
        passes::fold(&mut main, &program);
        passes::inline(&mut main, &program, |id| library.stages.contains(&id));
        passes::fold(&mut main, &program);
        passes::prune(&mut main, &program);
        passes::sink_declarations(&mut main, &program);
        if style == Style::Compact {
            passes::forward(&mut main, &program);
        }
        passes::drop_unused_locals(&mut main);
        program.main = program.add_function(main);

        let work = glsl::work(&program).map_err(|fault| vec![Diagnostic::unplaced(fault.message, fault.help)])?;
        let parts = waste::parts(spec, &hooks, &Linked::new(&program));
        Ok(Self { program, work, parts })
    }

    /// The shader that our renderers draw, cut at each top-level declaration.
    pub fn pieces(&mut self, spec: &Spec, style: Style) -> Vec<String> {
        if !spec.textures.is_empty() {
            premultiplied::divide_alpha_out(&mut self.program, Library::with(spec.options.hash));
        }
        glsl::print(&Linked::new(&self.program), Dialect::Es100, style)
    }
}

/// A colour of the palette as it looks in the finished picture.
pub(crate) fn finished(color: Color, options: &Options) -> Color {
    let library = Library::with(options.hash);
    let grey = || library.program().call(library.function("mono"), vec![color.to_expr()]);
    let channels = options.mono.then(|| glsl::constant::worked_out(&grey(), library.program(), &[])).flatten();
    channels.map_or(color, |channels| Color([0, 1, 2].map(|channel| channels[channel] as f32)))
}
