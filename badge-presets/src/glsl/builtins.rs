//! The built-in functions and their overloads. Those of 3.00 that some hosts lack are GLSL, in glsl/language.

use naga::{DerivativeAxis as Axis, MathFunction as Math};

use super::scalar::Op;
use super::tree::{Expr, Operator, Scalar, Shape, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Math(Math),
    Mod,
    MatrixCompMult,
    Compare(Operator),
    Any,
    All,
    Not,
    Texture,
    TextureProj,
    TextureLod,
    TextureSize,
    /// The same bits, as another kind of number.
    Bits(Scalar),
    Derivative(Axis),
}

/// A signature is one letter a parameter, `>`, and the result:
/// `g` float or any vec, `i` int or any ivec, `u` uint or any uvec, `w` either of those, `v` any vector of numbers,
/// `e` any vector, `b` any bvec, `m` any matrix, `q` a square one (each the same throughout a call); `1` to `4` that
/// many floats; `n` an int; `N` an ivec2; `k` one number of the first argument's kind; `s` a sampler; `?` a bool.
/// As a result, `g`, `i`, `u` and `b` have the first argument's width, and `t` is its transpose.
#[derive(Debug, PartialEq)]
pub struct Builtin {
    pub name: &'static str,
    pub action: Action,
    pub signatures: &'static [&'static str],
    /// Rough scalar operations for each component of its widest operand.
    pub cost: u64,
    /// It came with 3.00, so code may still give the name a meaning of its own.
    pub is_newer: bool,
}

const fn builtin(name: &'static str, action: Action, signatures: &'static [&'static str], cost: u64) -> Builtin {
    Builtin { name, action, signatures, cost, is_newer: false }
}

const fn newer(name: &'static str, action: Action, signatures: &'static [&'static str], cost: u64) -> Builtin {
    Builtin { name, action, signatures, cost, is_newer: true }
}

const fn math(name: &'static str, function: Math, signatures: &'static [&'static str], cost: u64) -> Builtin {
    builtin(name, Action::Math(function), signatures, cost)
}

const ONE: &[&str] = &["g>g"];
const TWO: &[&str] = &["gg>g"];
const TWO_OR_FLOAT: &[&str] = &["gg>g", "g1>g"];

#[rustfmt::skip]
pub static BUILTINS: &[Builtin] = &[
    math("fract", Math::Fract, ONE, Op::Fract.cost()),
    math("floor", Math::Floor, ONE, 1),
    math("mix", Math::Mix, &["ggg>g", "gg1>g"], 3),
    math("smoothstep", Math::SmoothStep, &["ggg>g", "11g>g"], 8),
    math("clamp", Math::Clamp, &["ggg>g", "g11>g"], 2),
    math("sin", Math::Sin, ONE, Op::Sin.cost()),
    math("cos", Math::Cos, ONE, Op::Cos.cost()),
    math("exp", Math::Exp, ONE, Op::Exp2.cost()),
    math("abs", Math::Abs, ONE, 1),
    math("dot", Math::Dot, &["gg>1"], 2),
    math("min", Math::Min, TWO_OR_FLOAT, 1),
    math("max", Math::Max, TWO_OR_FLOAT, 1),
    math("pow", Math::Pow, TWO, Op::Log2.cost() + Op::Exp2.cost()),
    math("length", Math::Length, &["g>1"], 3),
    math("normalize", Math::Normalize, ONE, 4),
    math("step", Math::Step, &["gg>g", "1g>g"], 1),
    math("sqrt", Math::Sqrt, ONE, Op::Sqrt.cost()),
    math("inversesqrt", Math::InverseSqrt, ONE, 4),
    math("radians", Math::Radians, ONE, 1),
    math("degrees", Math::Degrees, ONE, 1),
    math("tan", Math::Tan, ONE, Op::Sin.cost() + Op::Cos.cost()),
    math("asin", Math::Asin, ONE, 16),
    math("acos", Math::Acos, ONE, 16),
    math("atan", Math::Atan, &["g>g", "gg>g"], Op::Atan2.cost()),
    math("log", Math::Log, ONE, Op::Log2.cost()),
    math("exp2", Math::Exp2, ONE, Op::Exp2.cost()),
    math("log2", Math::Log2, ONE, Op::Log2.cost()),
    math("sign", Math::Sign, ONE, 3),
    math("ceil", Math::Ceil, ONE, 1),
    math("distance", Math::Distance, &["gg>1"], 4),
    math("cross", Math::Cross, &["33>3"], 3),
    math("faceforward", Math::FaceForward, &["ggg>g"], 4),
    math("reflect", Math::Reflect, TWO, 4),
    math("refract", Math::Refract, &["gg1>g"], 8),
    builtin("mod", Action::Mod, TWO_OR_FLOAT, 4),
    builtin("matrixCompMult", Action::MatrixCompMult, &["mm>m"], 1),
    builtin("lessThan", Action::Compare(Operator::Less), &["vv>b"], 1),
    builtin("lessThanEqual", Action::Compare(Operator::LessEqual), &["vv>b"], 1),
    builtin("greaterThan", Action::Compare(Operator::Greater), &["vv>b"], 1),
    builtin("greaterThanEqual", Action::Compare(Operator::GreaterEqual), &["vv>b"], 1),
    builtin("equal", Action::Compare(Operator::Equal), &["ee>b"], 1),
    builtin("notEqual", Action::Compare(Operator::NotEqual), &["ee>b"], 1),
    builtin("any", Action::Any, &["b>?"], 1),
    builtin("all", Action::All, &["b>?"], 1),
    builtin("not", Action::Not, &["b>b"], 1),
    builtin("texture2D", Action::Texture, &["s2>4", "s21>4"], Op::TEXTURE_COST),
    builtin("texture2DProj", Action::TextureProj, &["s3>4", "s4>4", "s31>4", "s41>4"], Op::TEXTURE_COST + 1),
    newer("abs", Action::Math(Math::Abs), &["i>i"], 1),
    newer("sign", Action::Math(Math::Sign), &["i>i"], 3),
    newer("min", Action::Math(Math::Min), &["ww>w", "wk>w"], 1),
    newer("max", Action::Math(Math::Max), &["ww>w", "wk>w"], 1),
    newer("clamp", Action::Math(Math::Clamp), &["www>w", "wkk>w"], 2),
    newer("sinh", Action::Math(Math::Sinh), ONE, 16),
    newer("cosh", Action::Math(Math::Cosh), ONE, 16),
    newer("tanh", Action::Math(Math::Tanh), ONE, 20),
    newer("trunc", Action::Math(Math::Trunc), ONE, 1),
    newer("round", Action::Math(Math::Round), ONE, 1),
    newer("roundEven", Action::Math(Math::Round), ONE, 1),
    newer("transpose", Action::Math(Math::Transpose), &["m>t"], 1),
    newer("determinant", Action::Math(Math::Determinant), &["q>1"], 3),
    newer("floatBitsToInt", Action::Bits(Scalar::Int), &["g>i"], 1),
    newer("floatBitsToUint", Action::Bits(Scalar::Uint), &["g>u"], 1),
    newer("intBitsToFloat", Action::Bits(Scalar::Float), &["i>g"], 1),
    newer("uintBitsToFloat", Action::Bits(Scalar::Float), &["u>g"], 1),
    newer("dFdx", Action::Derivative(Axis::X), ONE, 2),
    newer("dFdy", Action::Derivative(Axis::Y), ONE, 2),
    newer("fwidth", Action::Derivative(Axis::Width), ONE, 6),
    newer("textureLod", Action::TextureLod, &["s21>4"], Op::TEXTURE_COST),
    newer("textureSize", Action::TextureSize, &["sn>N"], 2),
];

/// Those of a name, the older first.
pub fn named(name: &str) -> impl Iterator<Item = &'static Builtin> {
    let name = match name {
        "texture" => "texture2D",
        "textureProj" => "texture2DProj",
        "texture2DLodEXT" => "textureLod",
        _ => name,
    };
    BUILTINS.iter().filter(move |builtin| builtin.name == name)
}

/// The one that takes exactly these arguments, and its result.
pub fn overload(name: &str, arguments: &[Type]) -> Option<(&'static Builtin, Type)> {
    named(name).find_map(|builtin| Some((builtin, builtin.result(arguments)?)))
}

impl Builtin {
    pub fn is_geometric(&self) -> bool {
        use Math::{Distance, Dot, FaceForward, Length, Normalize, Reflect, Refract};
        matches!(self.action, Action::Math(Length | Distance | Dot | Normalize | FaceForward | Reflect | Refract))
    }

    /// A geometric function of numbers, which naga and HLSL lack, as the same function of vectors along the x axis.
    pub fn along_x(&self, arguments: &[Expr]) -> Option<Expr> {
        let widened = arguments.iter().zip(self.signatures[0].bytes()).map(|(argument, letter)| match letter {
            b'g' => Expr::construct(Type::floats(2), vec![argument.clone(), Expr::floats(&[0.0])]),
            _ => argument.clone(),
        });
        let call = (self.is_geometric() && arguments[0].ty.is_scalar())
            .then(|| Expr::builtin(self.name, widened.collect()))?;
        Some(if call.ty.is_scalar() { call } else { call.swizzle(&[0]) })
    }

    pub fn reads_texture(&self) -> bool {
        matches!(self.action, Action::Texture | Action::TextureProj | Action::TextureLod)
    }

    /// Its result follows from its arguments' values at this pixel.
    pub fn is_computed(&self) -> bool {
        !self.reads_texture() && !matches!(self.action, Action::TextureSize | Action::Derivative(_))
    }

    /// The result of the overload that takes exactly these arguments.
    pub fn result(&self, arguments: &[Type]) -> Option<Type> {
        self.signatures.iter().find_map(|signature| apply(signature.as_bytes(), arguments))
    }

    /// The overloads, for a message.
    pub fn usage(&self) -> String {
        let forms = self.signatures.iter().map(|signature| {
            let letters = signature.bytes().take_while(|letter| *letter != b'>');
            let names = letters.map(|letter| fixed(letter).and_then(Type::keyword).unwrap_or("T"));
            format!("`{}({})`", self.name, names.collect::<Vec<_>>().join(", "))
        });
        let meaning = self.signatures[0].bytes().find_map(|letter| match letter {
            b'g' => Some(", where T is float, vec2, vec3 or vec4"),
            b'v' | b'e' => Some(", where T is a vector"),
            b'b' => Some(", where T is a bvec"),
            b'm' | b'q' => Some(", where T is a matrix"),
            _ => None,
        });
        format!("write {}{}", forms.collect::<Vec<_>>().join(" or "), meaning.unwrap_or_default())
    }
}

fn fixed(letter: u8) -> Option<Type> {
    match letter {
        b'1'..=b'4' => Some(Type::floats(letter - b'0')),
        b'n' => Some(Type::INT),
        b'N' => Some(Type::vector(Scalar::Int, 2)),
        b's' => Some(Type::SAMPLER),
        b'?' => Some(Type::BOOL),
        _ => None,
    }
}

fn apply(signature: &[u8], arguments: &[Type]) -> Option<Type> {
    let [parameters @ .., _, result] = signature else { return None };
    let mut generic = None;
    let fits = |(&letter, &ty): (&u8, &Type)| match fixed(letter) {
        Some(wanted) => ty == wanted,
        None if letter == b'k' => ty.is_scalar() && ty.scalar() == arguments[0].scalar(),
        None => ty.array.is_none() && admits(letter, ty.shape) && *generic.get_or_insert(ty) == ty,
    };
    if parameters.len() != arguments.len() || !parameters.iter().zip(arguments).all(fits) {
        return None;
    }
    match (result, generic.map(|ty| ty.shape)) {
        (b'b', Some(Shape::Vector(_, width))) => Some(Type::vector(Scalar::Bool, width)),
        (b'i', Some(Shape::Vector(_, width))) => Some(Type::vector(Scalar::Int, width)),
        (b'u', Some(Shape::Vector(_, width))) => Some(Type::vector(Scalar::Uint, width)),
        (b'g', Some(Shape::Vector(_, width))) => Some(Type::floats(width)),
        (b't', Some(Shape::Matrix(columns, rows))) => Some(Shape::Matrix(rows, columns).into()),
        _ => fixed(*result).or(generic),
    }
}

fn admits(letter: u8, shape: Shape) -> bool {
    match (letter, shape) {
        (b'q', Shape::Matrix(columns, rows)) => columns == rows,
        (b'g', Shape::Vector(Scalar::Float, _))
        | (b'i' | b'w', Shape::Vector(Scalar::Int, _))
        | (b'u' | b'w', Shape::Vector(Scalar::Uint, _))
        | (b'v', Shape::Vector(Scalar::Float | Scalar::Int | Scalar::Uint, 2..))
        | (b'e', Shape::Vector(_, 2..))
        | (b'b', Shape::Vector(Scalar::Bool, 2..))
        | (b'm', Shape::Matrix(..)) => true,
        _ => false,
    }
}
