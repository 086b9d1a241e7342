//! Where Godot's shading language falls short of GLSL: what can be written another way, and what is refused.

use naga::MathFunction as Math;

use super::Printer;
use super::expression::{PREFIX, TERNARY};
use crate::glsl::builtins::Action;
use crate::glsl::link::Linked;
use crate::glsl::tree::{
    Expr, ExprKind, Operator, Scalar, Shape, Sign, Statement, Storage, Type, Visit, each_statement,
};

pub fn lacks(linked: &Linked<'_>) -> Option<String> {
    let program = linked.program;
    let array = linked.globals.iter().map(|&id| &program.globals[id].variable).find(|global| global.ty.array.is_some());
    let mut found = (!linked.structs.is_empty()).then_some("a struct").or(array.map(|array| match array.storage {
        Storage::Uniform => "an index into an array of uniforms that is not a plain number",
        _ => "an array at file scope",
    }));
    for function in linked.functions.iter().map(|id| &program.functions[*id]) {
        let types = function.locals.iter().map(|local| local.ty).chain([function.result]);
        found = found.or_else(|| types.filter_map(lacking_type).next()).or(function.result.array.and(Some(ARRAY)));
        function.statements().walk(&mut |expr| found = found.or_else(|| lacking(expr).or(lacking_type(expr.ty))));
        each_statement(function.statements(), &mut |statement| {
            found = found
                .or(matches!(statement, Statement::Declare(_, Some(init)) if init.ty.array.is_some()).then_some(ARRAY));
        });
    }
    found.map(String::from)
}

const ARRAY: &str = "an array as a value";

fn lacking_type(ty: Type) -> Option<&'static str> {
    match ty.shape {
        Shape::Vector(Scalar::Uint, _) => Some("`uint`"),
        Shape::Matrix(columns, rows) if columns != rows => Some("a matrix that is not square"),
        _ => None,
    }
}

fn lacking(expr: &Expr) -> Option<&'static str> {
    let operands = expr.kind.operands();
    let mixes_matrix = || operands.iter().any(|side| side.ty.is_matrix()) && operands[0].ty != operands[1].ty;
    Some(match &expr.kind {
        ExprKind::Call(..) if operands.iter().any(|argument| argument.ty.array.is_some()) => "an array as an argument",
        ExprKind::Construct(_) | ExprKind::Assign(..) if expr.ty.array.is_some() => ARRAY,
        ExprKind::Binary(..) if operands[0].ty.array.is_some() => ARRAY,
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
            Action::TextureLod | Action::TextureSize => "`textureLod`, `textureSize` or `texelFetch`",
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
            // It takes no number beside a vector here.
            ExprKind::Binary(operator, _) | ExprKind::Assign(Some(operator), _)
                if operator.is_integral() && expr.kind.operands().iter().any(|side| side.ty != expr.ty) =>
            {
                let mut widened = expr.clone();
                for side in widened.kind.operands_mut().iter_mut().filter(|side| side.ty != expr.ty) {
                    *side = Expr::construct(expr.ty, vec![side.take()]);
                }
                self.full_expression(&widened);
            }
            // It takes the `min` of two ints for a float.
            ExprKind::Builtin(builtin, arguments) if expr.ty.is_whole() => {
                self.type_name(expr.ty);
                self.out.push('(');
                self.call(builtin.name, arguments);
                self.out.push(')');
            }
            // It cannot read one of these inside another.
            ExprKind::Ternary(parts) => self.ternary(&parts[..], TERNARY + 1),
            _ => return false,
        }
        true
    }
}
