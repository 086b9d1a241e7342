//! A checked preset: the only thing that emitters take.

use std::hash::Hasher;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::glsl::limits::BUDGET;
use crate::glsl::{Dialect, Rows, Style};
use crate::look::{Look, effort};
use crate::material::coarse::{self, Pass};
use crate::material::interface::Interface;
use crate::material::{self, Material, Part, View};
use crate::probe::Probe;
use crate::source::Span;
use crate::spec::Spec;

/// A preset whose shader has passed the WebGL check and naga's validator.
#[derive(Debug)]
pub struct Preset {
    name: String,
    span: Span,
    spec: Arc<Spec>,
    interface: Interface,
    needs_webgl2: Option<String>,
    pieces: Vec<String>,
    style: Style,
    look: Look,
    work: u64,
}

/// Two shaders, each cut at its top-level declarations.
#[derive(Debug)]
pub struct CoarsePasses {
    /// The least height at which to draw the first.
    pub rows: u32,
    pub first: Vec<String>,
    pub second: Vec<String>,
}

impl Preset {
    pub(crate) fn new(
        name: &str,
        span: &Span,
        spec: Arc<Spec>,
        style: Style,
    ) -> Result<(Self, Vec<Part>), Vec<Diagnostic>> {
        let placed = |fault: Diagnostic| Diagnostic { span: fault.span.or_else(|| Some(span.clone())), ..fault };
        let mut material = Material::new(&spec, View::Color, Pass::Whole, style)
            .map_err(|faults| faults.into_iter().map(placed).collect::<Vec<_>>())?;
        material::ir(&material.program, &material.interface, Rows::Up).map_err(|fault| vec![placed(fault)])?;
        let probe = Probe::new(&material.program, &material.interface, true);
        let is_measured = spec.with_layers().iter().any(|each| each.has_shader()) || material.budget.is_some();
        let work = if is_measured { effort::work(&material, &probe) } else { material.most_work };
        if effort::runs_out(&material, work) {
            let message = format!("the loops of `{name}` use up their budget on some pixels, and are cut short there");
            let help =
                format!("a pixel may take {BUDGET} operations; look for a loop that never ends, or use fewer turns");
            material
                .parts
                .push(Part { warning: Diagnostic::new(span.clone(), message, help).warning(), is_used: false });
        }
        let look = Look::of(&spec, &material.interface, &probe, work);
        let pieces = material.pieces(&spec, style);
        let Material { interface, needs_webgl2, .. } = material;
        let (name, span) = (name.to_owned(), span.clone());
        let preset = Self { name, span, spec, interface, needs_webgl2, pieces, style, look, work };
        Ok((preset, material.parts))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is declared.
    pub fn span(&self) -> &Span {
        &self.span
    }

    pub fn description(&self) -> Option<&str> {
        self.spec.options.description.as_ref().map(|line| &*line.0)
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn interface(&self) -> &Interface {
        &self.interface
    }

    /// What it has that GLSL ES 1.00 lacks. Its shader is then in 3.00.
    pub fn needs_webgl2(&self) -> Option<&str> {
        self.needs_webgl2.as_deref()
    }

    /// Its `credit`, and its shader's opening comment, as lines of `//`.
    pub fn notice(&self) -> String {
        material::notice(&self.spec)
    }

    /// The fragment shader of our renderers. It takes textures premultiplied, and leaves repeating to the sampler.
    pub fn glsl(&self) -> String {
        self.pieces.concat()
    }

    /// [`Self::glsl`] cut at each top-level declaration, so that emitters can store shared ones once.
    pub fn pieces(&self) -> &[String] {
        &self.pieces
    }

    /// The fragment shader for a host that uploads textures as they are, and clamps them.
    pub fn glsl_for_any_host(&self) -> String {
        match self.interface.textures.is_empty() {
            true => self.glsl(),
            false => self.for_any_host().printed(&self.spec, Style::Readable).concat(),
        }
    }

    /// The two passes that draw a large surface for less, where the material has them.
    pub fn coarse_passes(&self) -> Option<CoarsePasses> {
        let pieces = |pass| self.material(View::Color, pass, self.style).pieces(&self.spec, self.style);
        coarse::rows(&self.spec, &self.interface).map(|rows| CoarsePasses {
            rows,
            first: pieces(Pass::First),
            second: pieces(Pass::Second),
        })
    }

    /// Whether a surface may show more or less of its field. A hill, or a user's code, is composed for the whole box.
    pub fn is_endless(&self) -> bool {
        self.spec.with_layers().iter().all(|each| each.last_code().is_none() && !each.options.hill.on)
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Scalar operations a pixel, counted from its text, or measured where that would mislead.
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
        material::ir(&self.for_any_host().program, &self.interface, rows).expect("a checked preset is valid")
    }

    /// Declarations that end with `vec4 badgeColor(vec2 pixel, vec2 resolution, float time, float seed)`.
    /// The error names a construct that the dialect cannot express.
    pub fn portable(&self, dialect: Dialect) -> Result<Vec<String>, String> {
        let declarations = material::portable(self.for_any_host().program, &self.interface, dialect)?;
        Ok(Some(self.notice()).filter(|notice| !notice.is_empty()).into_iter().chain(declarations).collect())
    }

    /// For drawing it on the CPU. The error names what the view needs.
    pub fn probe(&self, view: View) -> Result<Probe, &'static str> {
        let program = || self.material(view, Pass::Whole, Style::Readable).program;
        view.lack(&self.spec).map_or_else(|| Ok(Probe::new(&program(), &self.interface, false)), Err)
    }

    fn for_any_host(&self) -> Material {
        let mut material = self.material(View::Color, Pass::Whole, Style::Readable);
        material::repeat_in_shader(&mut material.program, &self.interface);
        material
    }

    /// It is built anew, so that thousands of presets stay small in memory.
    fn material(&self, view: View, pass: Pass, style: Style) -> Material {
        Material::new(&self.spec, view, pass, style).expect("a checked preset builds")
    }
}
