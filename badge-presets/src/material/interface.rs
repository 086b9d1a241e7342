//! How a host talks to a preset's shader: its uniforms, params and textures, their layout in a buffer, and the clock.

use super::clock::{Lead, Quickening};
use crate::glsl::Linked;
use crate::glsl::tree::{Expr, Operator, Program, Storage, Type, Variable};
use crate::spec::{ParamType, Spec};

/// A value that the renderer sets for every badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uniform {
    /// What templates and generated code call it.
    pub role: &'static str,
    pub name: &'static str,
    pub width: usize,
}

/// A value that each badge may set.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub ty: ParamType,
    /// The count of its colours, if it is the palette.
    pub length: Option<usize>,
    /// Flat: a palette has three floats a colour, or four if it is translucent.
    pub default: Vec<f32>,
}

/// A uniform that only some presets have, and that the renderer works out. Zero is always a right value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Driven {
    pub name: String,
    pub width: usize,
    pub meaning: String,
}

/// A uniform's place in the buffer that WGSL and HLSL read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub width: usize,
    /// The elements of an array lie [`Interface::STRIDE`] apart.
    pub length: Option<usize>,
    pub offset: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interface {
    /// An open palette comes first.
    pub params: Vec<Param>,
    pub textures: Vec<String>,
    /// Those of them that repeat past their edges. The others are clamped.
    pub repeated: Vec<String>,
    /// Each with its uniform.
    pub leads: Vec<(String, Lead)>,
    /// Those of [`Self::ON_DEMAND`] that it reads.
    pub demanded: Vec<Uniform>,
    /// Its colour is then premultiplied by its alpha.
    pub is_translucent: bool,
}

impl Interface {
    pub const RESOLUTION: Uniform = Uniform { role: "resolution", name: "uResolution", width: 2 };
    /// The chip's corner on the canvas.
    pub const ORIGIN: Uniform = Uniform { role: "origin", name: "uOrigin", width: 2 };
    pub const TIME: Uniform = Uniform { role: "time", name: "uTime", width: 1 };
    pub const SEED: Uniform = Uniform { role: "seed", name: "uSeed", width: 1 };
    pub const UNIFORMS: [Uniform; 4] = [Self::RESOLUTION, Self::ORIGIN, Self::TIME, Self::SEED];
    pub const HOVER: Uniform = Uniform { role: "hover", name: "uHover", width: 1 };
    pub const POINTER: Uniform = Uniform { role: "pointer", name: "uPointer", width: 2 };
    /// A surface gives the shader another height than its own, to set the size of the forms. A mask needs the real one.
    pub const OVERFLOW: Uniform = Uniform { role: "overflow", name: "uOverflow", width: 1 };
    pub const ON_DEMAND: [Uniform; 3] = [Self::HOVER, Self::POINTER, Self::OVERFLOW];
    /// The second pass of a large surface finds the first's picture on texture unit 0, at `pixel * xy + zw` of this.
    pub const COARSE_MAP: Uniform = Uniform { role: "coarse_map", name: "uCoarseMap", width: 4 };
    const COARSE_PICTURE: &str = "uCoarse";
    /// It starts the uniform of each param and texture.
    pub const PREFIX: &str = "u_";

    /// Floats lose the picture as time grows, so shader time starts over after this many seconds.
    pub const LAP: f64 = 4096.0;
    /// The seconds for which the old lap fades out over the new.
    pub const FADE: f64 = 4.0;
    /// From one badge's default seed to the next. The golden ratio keeps any number of them far apart.
    pub const SEED_STEP: f64 = 0.618034;

    /// The seconds that hover takes to come, and to go.
    pub const HOVER_SECONDS: f64 = 0.4;

    /// The height that a surface's shader is told of, as a share of the side of a square of its area.
    pub const SURFACE_UNIT: f64 = 0.6;

    pub const BUFFER_BINDING: u32 = 0;
    pub const SAMPLER_BINDING: u32 = 1;
    pub const FIRST_TEXTURE_BINDING: u32 = 2;
    pub const STRIDE: usize = 16;

    /// The uniform of a param or a texture.
    pub fn uniform_name(name: &str) -> String {
        [Self::PREFIX, &name.replace('.', "_")].concat()
    }

    /// Whether it needs to know of the pointer.
    pub fn answers(&self) -> bool {
        self.demanded.iter().any(|uniform| *uniform != Self::OVERFLOW)
    }

    pub fn driven(&self) -> Vec<Driven> {
        let demanded = self.demanded.iter().map(|&uniform| {
            let meaning = match uniform {
                Self::HOVER => "how far it is hovered, 0..1",
                Self::POINTER => "the pointer from the bottom left, in heights",
                _ => "leave it at zero",
            };
            Driven { name: uniform.name.into(), width: uniform.width, meaning: meaning.into() }
        });
        let leads = self.leads.iter().map(|(name, lead)| {
            let meaning = format!("when {} changes, add (old - new) * {} to it", self.speed_of(lead), Self::TIME.name);
            let width = lead.factors.last().map_or(1, |param| self.params[*param].ty.width());
            Driven { name: name.clone(), width, meaning }
        });
        demanded.chain(leads).collect()
    }

    fn speed_of(&self, lead: &Lead) -> String {
        let uniform = |param: usize| Self::uniform_name(&self.params[param].name);
        let fastest = match lead.hover {
            Quickening::Fixed(1.0) => None,
            Quickening::Fixed(speed) => Some(speed.to_string()),
            Quickening::Live(param) => Some(uniform(param)),
        };
        let quickening = fastest.map(|fastest| format!("mix(1, {fastest}, {})", Self::HOVER.name));
        lead.factors.iter().copied().map(uniform).chain(quickening).collect::<Vec<_>>().join(" * ")
    }

    /// The index of the param for an option, if `spec` has made it live.
    pub(super) fn live(&self, spec: &Spec, key: &str) -> Option<usize> {
        let live = spec.live.iter().find(|live| live.option.key == key)?;
        self.params.iter().position(|param| param.name == live.name)
    }

    pub(super) fn add_lead(&mut self, lead: Lead) {
        if self.leads.iter().all(|(_, known)| *known != lead) {
            self.leads.push((format!("uLead{}", self.leads.len()), lead));
        }
    }

    /// Of what the renderer works out, it keeps only what the shader reads.
    pub(super) fn narrow_to(&mut self, linked: &Linked<'_>) {
        let is_read = |name: &str| linked.globals.contains(&global_named(name, linked.program));
        self.leads.retain(|(name, _)| is_read(name));
        self.demanded = Self::ON_DEMAND.into_iter().filter(|uniform| is_read(uniform.name)).collect();
    }

    /// The uniform for one colour of an open palette, in a host that has no arrays of them.
    pub fn palette_uniform_name(index: usize) -> String {
        format!("uPalette{index}")
    }

    /// Every uniform and param, laid out by WGSL's rules, and the size of the buffer.
    pub fn layout(&self) -> (Vec<Member>, usize) {
        let fixed = Self::UNIFORMS.iter().map(|uniform| (uniform.name.to_owned(), uniform.width, None));
        let own = self.params.iter().map(|param| (Self::uniform_name(&param.name), param.ty.width(), param.length));
        let mut end: usize = 0;
        let driven = self.driven().into_iter().map(|driven| (driven.name, driven.width, None));
        let members = fixed.chain(own).chain(driven).map(|(name, width, length)| {
            let offset = end.next_multiple_of(4 * width.next_power_of_two());
            end = offset + length.map_or(4 * width, |length| length * Self::STRIDE);
            Member { name, width, length, offset }
        });
        (members.collect(), end.next_multiple_of(Self::STRIDE))
    }

    pub(super) fn declare_coarse(program: &mut Program) {
        program.add_global(Self::COARSE_MAP.variable());
        program.add_global(Variable::new(Self::COARSE_PICTURE, Type::SAMPLER, Storage::Uniform));
    }

    pub(super) fn read_coarse(pixel: &Expr, program: &Program) -> Expr {
        let [scale, offset] =
            [[0, 1], [2, 3]].map(|picks| program.global(Self::COARSE_MAP.global(program)).swizzle(&picks));
        let place = pixel.clone().with(Operator::Multiply, scale).with(Operator::Add, offset);
        Expr::builtin("texture2D", vec![program.global(global_named(Self::COARSE_PICTURE, program)), place])
    }

    /// The global of each texture.
    pub(crate) fn texture_globals(&self, program: &Program) -> Vec<usize> {
        self.textures.iter().map(|name| global_named(&Self::uniform_name(name), program)).collect()
    }
}

impl Uniform {
    pub(crate) fn global(self, program: &Program) -> usize {
        global_named(self.name, program)
    }

    pub(super) fn variable(self) -> Variable {
        Variable::new(self.name, Type::floats(self.width as u8), Storage::Uniform)
    }
}

impl Param {
    pub(crate) fn global(&self, program: &Program) -> usize {
        global_named(&Interface::uniform_name(&self.name), program)
    }

    /// By the name that hooks use.
    pub(super) fn variable(&self) -> Variable {
        let ty = Type { array: self.length.map(|length| length as u32), ..Type::floats(self.ty.width() as u8) };
        Variable::new(&self.name, ty, Storage::Uniform)
    }
}

pub(super) fn global_named(name: &str, program: &Program) -> usize {
    let is_it = |variable: &Variable| variable.storage == Storage::Uniform && variable.name == name;
    program.globals.iter().position(|global| is_it(&global.variable)).expect("the program declares its interface")
}
