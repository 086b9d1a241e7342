//! Where Godot's shading language falls short of GLSL: what can be written another way, and what is refused.

use naga::MathFunction as Math;

use super::Printer;
use super::expression::{PREFIX, TERNARY};
use crate::glsl::builtins::Action;
use crate::glsl::link::Linked;
use crate::glsl::tree::{Expr, ExprKind, Operator, Scalar, Sign, Storage, Type, Visit};

/// The first construct that Godot 3 lacks, and that no pass writes another way.
pub fn lacks(linked: &Linked<'_>) -> Option<&'static str> {
    let program = linked.program;
    let array = linked.globals.iter().map(|&id| &program.globals[id].variable).find(|global| global.ty.array.is_some());
    let mut found = (!linked.structs.is_empty()).then_some("a struct").or(array.map(|array| match array.storage {
        Storage::Uniform => "an index into an array of uniforms that is not a plain number",
        _ => "an array at file scope",
    }));
    for &id in &linked.functions {
        program.functions[id].statements().walk(&mut |expr| found = found.or_else(|| lacking(expr)));
    }
    found
}

fn lacking(expr: &Expr) -> Option<&'static str> {
    let operands = expr.kind.operands();
    let mixes_matrix = || operands.iter().any(|side| side.ty.is_matrix()) && operands[0].ty != operands[1].ty;
    Some(match &expr.kind {
        ExprKind::Call(..) if operands.iter().any(|argument| argument.ty.array.is_some()) => "an array as an argument",
        ExprKind::Index(_) if matches!(operands[1].kind, ExprKind::Literal(_)) => return None,
        ExprKind::Index(_) if operands[0].ty.array.is_none() => "a vector or matrix index that is not a plain number",
        ExprKind::Increment { target, .. } if !target.ty.is_scalar() => "`++` or `--` on a vector or matrix",
        ExprKind::Unary(Sign::Plus | Sign::Minus, operand) if operand.ty.is_matrix() => "a sign before a matrix",
        ExprKind::Binary(Operator::Add | Operator::Subtract | Operator::Divide, _)
        | ExprKind::Assign(Some(Operator::Add | Operator::Subtract | Operator::Divide), _)
            if mixes_matrix() =>
        {
            "`+`, `-` or `/` between a matrix and a number"
        }
        ExprKind::Builtin(builtin, _) => match builtin.action {
            Action::TextureProj => "`texture2DProj`",
            Action::Math(Math::Reflect | Math::Refract) if expr.ty != Type::floats(3) => {
                "`reflect` or `refract` on anything but a vec3"
            }
            Action::Math(Math::Dot | Math::Length | Math::Distance | Math::Normalize | Math::FaceForward)
                if operands[0].ty.is_scalar() =>
            {
                "`dot`, `length`, `distance`, `normalize` or `faceforward` on a float"
            }
            _ => return None,
        },
        _ => return None,
    })
}

impl Printer<'_> {
    /// Godot 3 passes on six digits of a float, which would spoil the hash. The sum of two such floats is exact.
    pub(super) fn godot_float(&mut self, value: f32) {
        let six_digits = |value: f32| format!("{value:.5e}").parse::<f32>().expect("a float reads back");
        let high = six_digits(value);
        self.out +=
            &if high == value { format!("{value:?}") } else { format!("({high:?} + {:?})", six_digits(value - high)) };
    }

    /// Writes the expression if Godot 3 would misread its usual form, and tells whether it has.
    pub(super) fn godot_expression(&mut self, expr: &Expr) -> bool {
        match &expr.kind {
            // It turns `a - -b` into `a--b`, so a sign becomes an operator on zero.
            ExprKind::Unary(sign @ (Sign::Plus | Sign::Minus), operand) => {
                let zero = if expr.ty.scalar() == Some(Scalar::Int) { "(0" } else { "(0.0" };
                self.out.extend([zero, if *sign == Sign::Minus { " - " } else { " + " }]);
                self.expression(operand, PREFIX);
                self.out.push(')');
            }
            ExprKind::Binary(Operator::Xor, sides) => self.infix(&sides[..], [PREFIX; 2], "!=", ""),
            // It cannot read one of these inside another.
            ExprKind::Ternary(parts) => self.ternary(&parts[..], TERNARY + 1),
            _ => return false,
        }
        true
    }
}
