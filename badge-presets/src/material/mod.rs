//! A spec's program: the library, its inputs, its hooks, and a `main` that calls the stages that it needs.

mod advice;
mod channels;
pub(crate) mod clock;
pub(crate) mod coarse;
mod coat;
mod code;
mod dialects;
mod habits;
mod hooks;
mod inputs;
pub mod interface;
mod layers;
mod library;
mod main_function;
mod notice;
mod pasted;
mod portable;
mod premultiplied;
mod sources;
mod stages;
mod waste;

pub(crate) use channels::repeat_in_shader;
pub(crate) use notice::notice;
pub(crate) use portable::{ir, portable};
pub(crate) use waste::Part;

use crate::diagnostic::Diagnostic;
use crate::glsl::tree::{ExprKind, Function, Program, Visit};
use crate::glsl::{self, Dialect, Linked, Style, passes};
use crate::spec::Spec;
use crate::spec::options::{Color, Options};
use coarse::Pass;
use interface::Interface;
#[cfg(feature = "fast")]
pub(crate) use library::prepare_library;
use library::{Libraries, Library};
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
            _ if spec.in_place_of_stages().is_some() => Some("the stages, which `hooks.body` or `shader` replaces"),
            Self::Normal if !sheen.on || sheen.specular == 0.0 => Some("`sheen` with a `specular` above 0"),
            _ => None,
        }
    }
}

/// Operations a pixel, at the very most, up to which a program needs no budget.
const LIGHT: u64 = 200_000;

pub(crate) struct Material {
    pub program: Program,
    pub interface: Interface,
    /// Scalar operations a pixel, with every branch and every turn.
    pub most_work: u64,
    /// The global that its loops draw on, if they might run long.
    pub budget: Option<usize>,
    /// What it has that WebGL1 lacks.
    pub needs_webgl2: Option<String>,
    pub parts: Vec<Part>,
}

impl Material {
    /// Faults in users' code carry their place; those of the shader as a whole carry none.
    pub fn new(spec: &Spec, view: View, pass: Pass, style: Style) -> Result<Self, Vec<Diagnostic>> {
        let (libraries, mut interface) = (Libraries::of(spec), inputs::gathered(spec).map_err(|fault| vec![fault])?);
        let (mut program, coats) = code::checked(spec, &mut interface, libraries)?;
        if pass == Pass::Second {
            Interface::declare_coarse(&mut program);
        }
        let mut main = Main::new(&coats[0], &interface, &program);
        let is_translucent = layers::write(&mut main, &coats, view, pass);

        let mut main = main.finish();
        let shared = shared_fields(&main, &program);
        // Arguments first, so that each constant is one before it is put in.
        passes::fold(&mut main, &program);
        passes::inline(&mut main, &program, |id| libraries.is_stage(id) && !shared.contains(&id));
        passes::fold(&mut main, &program);
        passes::prune(&mut main, &program);
        passes::sink_declarations(&mut main, &program);
        if style == Style::Compact {
            passes::forward(&mut main, &program);
        }
        passes::drop_unused_locals(&mut main);
        program.main = program.add_function(main);
        let linked = Linked::new(&program);
        let parts = coats.into_iter().enumerate().flat_map(|(index, coat)| {
            waste::parts(coat.spec, &coat.hooks, index > 0, &linked).into_iter().chain(coat.hooks.warnings)
        });
        let parts = parts.collect();
        if spec.has_code() && !spec.layers.is_empty() {
            passes::merge(&mut program);
        }

        let work = glsl::work(&program).map_err(|fault| vec![Diagnostic::unplaced(fault.message, fault.help)])?;
        let budget = (work.most > LIGHT).then(|| passes::budget(&mut program));
        let linked = Linked::new(&program);
        let needs_webgl2 = spec.has_code().then(|| glsl::needs_es300(&linked)).flatten();
        interface.is_translucent = is_translucent;
        interface.narrow_to(&linked);
        inputs::fit_webgl1(&interface).map_err(|fault| vec![fault])?;
        Ok(Self { program, interface, most_work: work.most, budget, needs_webgl2, parts })
    }

    /// The shader that our renderers draw, cut at each top-level declaration.
    pub fn pieces(&mut self, spec: &Spec, style: Style) -> Vec<String> {
        if !self.interface.textures.is_empty() {
            premultiplied::divide_alpha_out(&mut self.program, Library::with(spec.options.hash));
        }
        self.printed(spec, style)
    }

    /// For a host that uploads textures as they are.
    pub fn printed(&mut self, spec: &Spec, style: Style) -> Vec<String> {
        let dialect = if self.needs_webgl2.is_some() { Dialect::WebGl2 } else { Dialect::WebGl1 };
        if dialect == Dialect::WebGl2 {
            let globals = Linked::new(&self.program).globals;
            let first = passes::hoist(&mut self.program, globals);
            self.program.edit(self.program.main, |main, _| drop(main.statements_mut().splice(..0, first)));
        }
        let mut pieces = glsl::print(&Linked::new(&self.program), dialect, style);
        // `#version` must come first.
        let at = usize::from(dialect == Dialect::WebGl2);
        pieces.splice(at..at, Some(notice(spec)).filter(|notice| !notice.is_empty()));
        pieces
    }
}

/// The fields that more than one coat has. They are the largest stages, so they stay functions.
fn shared_fields(main: &Function, program: &Program) -> Vec<usize> {
    let mut fields = Vec::new();
    main.statements().walk(&mut |expr| match expr.kind {
        ExprKind::Call(id, _) if program.functions[id].name.ends_with("Field") => fields.push(id),
        _ => {}
    });
    fields.iter().copied().filter(|id| fields.iter().filter(|other| *other == id).count() > 1).collect()
}

/// A colour of the palette as it looks in the finished picture.
pub(crate) fn finished(color: Color, options: &Options) -> Color {
    let library = Library::with(options.hash);
    let grey = || library.program().call(library.function("mono"), vec![color.to_expr()]);
    let channels = options.mono.then(|| glsl::constant::worked_out(&grey(), library.program(), &[])).flatten();
    channels.map_or(color, |channels| Color([0, 1, 2].map(|channel| channels[channel] as f32)))
}
