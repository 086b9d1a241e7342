//! What the inputs of a pasted shader mean, by the names that the sites which publish shaders give them.

use super::interface::Interface;
use crate::glsl::tree::{Expr, Operator, Program, Scalar, Storage, Type, Variable};

/// Shadertoy declares these for its shaders.
pub(super) const GIVEN: &str = "
    uniform vec3 iResolution, iChannelResolution[4];
    uniform float iTime, iGlobalTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
    uniform int iFrame;
    uniform vec4 iMouse, iDate;
    uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;";

const FRAME_RATE: f32 = 60.0;

/// What the shader sees of the badge. Each sets them before it runs.
#[derive(Clone)]
pub(super) struct Scene {
    /// As `gl_FragCoord`.
    pub coord: Expr,
    pub clock: Expr,
}

impl Scene {
    pub fn declare(program: &mut Program) -> Self {
        let [coord, clock] = [("coord", 4), ("clock", 1)].map(|(name, width)| {
            let id = program.add_global(Variable::new(name, Type::floats(width), Storage::Plain));
            program.global(id)
        });
        Self { coord, clock }
    }

    /// The value of a uniform that badgekit gives, as wide as any shader declares it.
    pub fn uniform(&self, name: &str, program: &Program) -> Option<Expr> {
        let resolution = program.global(Interface::RESOLUTION.global(program));
        Some(match name {
            "iTime" | "iGlobalTime" | "u_time" | "time" => self.clock.clone(),
            "iResolution" | "u_resolution" | "resolution" => {
                Expr::construct(Type::floats(3), vec![resolution, Expr::floats(&[1.0])])
            }
            "iMouse" | "u_mouse" | "mouse" => {
                let pointer = program.global(Interface::POINTER.global(program));
                let pixels = pointer.with(Operator::Multiply, resolution.clone().swizzle(&[1]));
                // GLSL Sandbox counts in shares. No button is ever down.
                let place = if name == "mouse" { pixels.with(Operator::Divide, resolution) } else { pixels };
                Expr::construct(Type::floats(4), vec![place, Expr::floats(&[0.0; 2])])
            }
            "iFrame" | "u_frame" => {
                Expr::builtin("floor", vec![self.clock.clone().with(Operator::Multiply, Expr::floats(&[FRAME_RATE]))])
            }
            "iTimeDelta" | "u_delta" => Expr::floats(&[1.0 / FRAME_RATE]),
            "iFrameRate" => Expr::floats(&[FRAME_RATE]),
            "iSampleRate" => Expr::floats(&[44_100.0]),
            // The real date would make one moment look different each day.
            "iDate" | "u_date" => {
                Expr::construct(Type::floats(4), vec![Expr::floats(&[2000.0, 0.0, 1.0]), self.clock.clone()])
            }
            "surfaceSize" => resolution.clone().with(Operator::Divide, resolution.swizzle(&[1])),
            "iChannelTime" => Expr::construct(Type { array: Some(4), ..Type::FLOAT }, vec![self.clock.clone(); 4]),
            _ => return None,
        })
    }

    /// A `vec2` from the vertex shader is the place on the picture, in 0..1. GLSL Sandbox counts from the middle.
    pub fn varying(&self, name: &str, program: &Program) -> Expr {
        let (place, resolution) =
            (self.coord.clone().swizzle(&[0, 1]), program.global(Interface::RESOLUTION.global(program)));
        if name != "surfacePosition" {
            return place.with(Operator::Divide, resolution);
        }
        let middle = resolution.clone().with(Operator::Multiply, Expr::floats(&[0.5]));
        place.with(Operator::Subtract, middle).with(Operator::Divide, resolution.swizzle(&[1]))
    }
}

/// The textures whose sizes a uniform holds.
pub(super) fn measured_by(name: &str) -> Vec<String> {
    match name.strip_suffix("Resolution") {
        Some("iChannel") => (0..4).map(|index| format!("iChannel{index}")).collect(),
        texture => texture.into_iter().map(String::from).collect(),
    }
}

/// In pixels, with a 1 after them.
pub(super) fn size_of(texture: Expr) -> Expr {
    let size = Expr::builtin("textureSize", vec![texture, Expr::constant(Type::vector(Scalar::Int, 1), &[0.0])]);
    Expr::construct(Type::floats(3), vec![size, Expr::floats(&[1.0])])
}

/// Whether a sampler of this name repeats past its edges.
pub(super) fn repeats(name: &str) -> bool {
    name.starts_with("iChannel")
}

/// Whether a sampler of this name holds an earlier frame, or another pass.
pub(super) fn is_pass(name: &str) -> bool {
    ["backbuffer", "bb"].contains(&name)
        || ["u_buffer", "u_doubleBuffer", "u_pyramid", "u_scene"].iter().any(|start| name.starts_with(start))
}
