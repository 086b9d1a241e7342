//! Where HLSL spells things otherwise than GLSL.
//!
//! A GLSL matrix is printed with its columns as HLSL's rows, so indices and constructors stay, and products swap sides.

use naga::{DerivativeAxis as Axis, MathFunction as Math};

use super::Printer;
use super::expression::{POSTFIX, PREFIX};
use crate::glsl::builtins::{Action, Builtin};
use crate::glsl::link::Linked;
use crate::glsl::tree::{Expr, ExprKind, Known, Operator, Scalar, Shape, Type};

const MATRICES: [[&str; 3]; 3] =
    [["float2x2", "float2x3", "float2x4"], ["float3x2", "float3x3", "float3x4"], ["float4x2", "float4x3", "float4x4"]];

pub(super) fn lacks(linked: &Linked<'_>) -> Option<String> {
    let returns_array = |id: &usize| linked.program.functions[*id].result.array.is_some();
    linked.functions.iter().any(returns_array).then(|| "a function that returns an array".into())
}

pub(super) fn keyword(ty: Type) -> &'static str {
    match ty.shape {
        Shape::Sampler => "Texture2D",
        Shape::Vector(Scalar::Bool, width) => ["bool", "bool2", "bool3", "bool4"][usize::from(width) - 1],
        Shape::Vector(Scalar::Int, width) => ["int", "int2", "int3", "int4"][usize::from(width) - 1],
        Shape::Vector(Scalar::Float, width) => ["float", "float2", "float3", "float4"][usize::from(width) - 1],
        Shape::Vector(Scalar::Uint, width) => ["uint", "uint2", "uint3", "uint4"][usize::from(width) - 1],
        Shape::Matrix(columns, rows) => MATRICES[usize::from(columns) - 2][usize::from(rows) - 2],
        Shape::Void | Shape::Struct(_) => "void",
    }
}

fn is_product(sides: &[Expr]) -> bool {
    sides.iter().any(|side| side.ty.is_matrix()) && !sides.iter().any(|side| side.ty.is_scalar())
}

impl Printer<'_> {
    /// Writes the expression if HLSL has a form of its own for it, and tells whether it has.
    pub(super) fn hlsl_expression(&mut self, expr: &Expr) -> bool {
        let operands = expr.kind.operands();
        match (&expr.kind, operands) {
            (ExprKind::Construct(_), _) if expr.ty.array.is_some() => {
                let start = self.out.len();
                self.call("", operands);
                self.out.replace_range(start..=start, "{");
                self.out.replace_range(self.out.len() - 1.., "}");
            }
            (ExprKind::Construct(_), [only]) => self.cast(expr.ty, |printer| printer.expression(only, POSTFIX)),
            (ExprKind::Binary(Operator::Multiply, _), [a, b]) if is_product(operands) => self.call("mul", [b, a]),
            (ExprKind::Assign(Some(Operator::Multiply), _), [a, b]) if is_product(operands) => {
                self.expression(a, PREFIX);
                self.call(" = mul", [b, a]);
            }
            (ExprKind::Binary(Operator::Xor, _), _) => self.enclosed("", operands, "!="),
            (ExprKind::Binary(Operator::Equal, _), [a, _]) if !a.ty.is_scalar() => self.enclosed("all", operands, "=="),
            (ExprKind::Binary(Operator::NotEqual, _), [a, _]) if !a.ty.is_scalar() => {
                self.enclosed("any", operands, "!=")
            }
            // WebGL clamps an index that runs out of range.
            (ExprKind::Index(_), [whole, index]) if index.known > Known::Constant => {
                let last = whole.ty.element().map_or(0, |(_, length)| length - 1);
                self.expression(whole, POSTFIX);
                self.call(
                    "[clamp",
                    [index, &Expr::constant(index.ty, &[0.0]), &Expr::constant(index.ty, &[last.into()])],
                );
                self.out.push(']');
            }
            (ExprKind::Builtin(builtin, _), _) if builtin.action != Action::Texture => {
                self.hlsl_builtin(builtin, operands, expr.ty)
            }
            _ => return false,
        }
        true
    }

    fn hlsl_builtin(&mut self, builtin: &Builtin, arguments: &[Expr], result: Type) {
        if let Some(of_vectors) = builtin.along_x(arguments) {
            return self.expression(&of_vectors, POSTFIX);
        }
        let name = match builtin.action {
            Action::Compare(operator) => return self.enclosed("", arguments, operator.symbol()),
            Action::MatrixCompMult => return self.enclosed("", arguments, "*"),
            Action::Not => return self.cast(result, |printer| printer.call("!", arguments)),
            // It gives ints.
            Action::Math(Math::Sign) => return self.cast(result, |printer| printer.call("sign", arguments)),
            Action::Math(Math::Refract) => return self.call("refract", arguments),
            Action::TextureLod => return self.call("readLevel", arguments),
            Action::TextureSize => return self.call("sizeOfLevel", arguments),
            Action::Math(Math::Round) => "round",
            Action::Bits(Scalar::Float) => "asfloat",
            Action::Bits(Scalar::Uint) => "asuint",
            Action::Bits(_) => "asint",
            Action::Derivative(Axis::X) => "ddx",
            Action::Derivative(Axis::Y) => "ddy",
            Action::Math(Math::Mix) => "lerp",
            Action::Math(Math::Fract) => "frac",
            Action::Math(Math::InverseSqrt) => "rsqrt",
            Action::Math(Math::Atan) if arguments.len() == 2 => "atan2",
            _ => builtin.name,
        };
        // Given a number and a vector, a compiler may pick the overload for numbers.
        let widened = |argument: &Expr| match argument.ty.is_scalar() && !result.is_scalar() {
            true => Expr::construct(result, vec![argument.clone()]),
            false => argument.clone(),
        };
        self.call(name, &arguments.iter().map(widened).collect::<Vec<_>>());
    }

    fn cast(&mut self, ty: Type, value: impl FnOnce(&mut Self)) {
        self.out.extend(["((", keyword(ty), ")"]);
        value(self);
        self.out.push(')');
    }

    fn enclosed(&mut self, function: &str, sides: &[Expr], symbol: &str) {
        self.out.extend([function, "("]);
        self.infix(sides, [PREFIX; 2], symbol, "");
        self.out.push(')');
    }
}
