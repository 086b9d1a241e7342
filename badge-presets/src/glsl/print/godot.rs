//! Where Godot's shading language falls short of GLSL: what can be written another way, and what is refused.

use naga::MathFunction as Math;

use super::Printer;
use crate::glsl::Linked;
use crate::glsl::builtins::Action;
use crate::glsl::tree::{self, Expr, ExprKind, Operator, Shape, Sign, Storage, Type};

/// The first construct that Godot 3 lacks.
pub(super) fn unsupported(linked: &Linked) -> Option<&'static str> {
    let program = &linked.program;
    let mut globals = linked.globals.iter().map(|&id| &program.globals[id]);
    let mut found = (!linked.structs.is_empty()).then_some("a struct");
    if globals.clone().any(|global| global.variable.ty.array.is_some() && global.variable.storage != Storage::Param) {
        found = found.or(Some("an array at file scope"));
    }
    let mut visit = |expr: &Expr| found = found.or_else(|| unsupported_expression(expr, linked));
    globals
        .by_ref()
        .filter(|global| !global.variable.is_literal())
        .filter_map(|global| global.init.as_ref())
        .for_each(|init| init.walk(&mut visit));
    linked.functions.iter().for_each(|&id| tree::walk(program.functions[id].statements(), &mut visit));
    found
}

fn unsupported_expression(expr: &Expr, linked: &Linked) -> Option<&'static str> {
    let operands = expr.kind.operands();
    let is_param = |expr: &Expr| matches!(expr.kind, ExprKind::Global(id) if linked.program.globals[id].variable.storage == Storage::Param);
    let mixes_matrix = || operands.iter().any(|side| side.ty.is_matrix()) && operands[0].ty != operands[1].ty;
    Some(match &expr.kind {
        ExprKind::Comma(_) => "the comma operator",
        // It drops the brackets round them.
        _ if operands
            .iter()
            .any(|operand| matches!(operand.kind, ExprKind::Assign(..) | ExprKind::Increment { .. })) =>
        {
            "an assignment, `++` or `--` inside an expression"
        }
        ExprKind::Call(..) if operands.iter().any(|argument| argument.ty.array.is_some()) => "an array as an argument",
        ExprKind::Index(_) if matches!(operands[1].kind, ExprKind::Literal(_)) => return None,
        ExprKind::Index(_) if operands[0].ty.array.is_none() => "a vector or matrix index that is not a plain number",
        ExprKind::Index(_) if is_param(&operands[0]) => "a palette index that is not a plain number",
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

    /// It turns `a - -b` into `a--b`, so a sign becomes an operator on zero. The caller closes the bracket.
    pub(super) fn open_signed(&mut self, sign: Sign, ty: Type) {
        let zero = if ty.scalar() == Type::INT.scalar() { "(0" } else { "(0.0" };
        self.out.extend([zero, if sign == Sign::Minus { " - " } else { " + " }]);
    }

    /// Its constructors neither convert nor drop parts, and its matrices take only columns. The rest get a function.
    pub(super) fn godot_constructor(&mut self, ty: Type, arguments: &[Expr]) -> Option<String> {
        let count = |ty: Type| ty.components().map_or(0, |(_, count)| count);
        let given: usize = arguments.iter().map(|argument| count(argument.ty)).sum();
        let is_alike = arguments.iter().all(|argument| argument.ty.scalar() == ty.scalar() && !argument.ty.is_matrix());
        let is_native = match ty.shape {
            Shape::Matrix(size) => arguments.iter().all(|argument| argument.ty == Type::floats(size)),
            _ => (is_alike && (given == 1 || given == count(ty))) || (given == 1 && ty.is_scalar()),
        };
        if is_native {
            return None;
        }
        let keyword = |ty: Type| ty.keyword().unwrap_or_default();
        let scalar = Type::vector(ty.scalar()?, 1);
        let parts = arguments.iter().enumerate().flat_map(|(index, argument)| {
            (0..count(argument.ty))
                .map(move |at| match argument.ty.shape {
                    Shape::Matrix(size) => format!("a{index}[{}][{}]", at / usize::from(size), at % usize::from(size)),
                    _ if argument.ty.is_scalar() => format!("a{index}"),
                    _ => format!("a{index}[{at}]"),
                })
                .map(
                    move |part| {
                        if argument.ty.scalar() == ty.scalar() { part } else { format!("{}({part})", keyword(scalar)) }
                    },
                )
        });
        let parts: Vec<String> = parts.collect();
        let cells = ty.arrange(arguments, &parts.iter().map(String::as_str).collect::<Vec<_>>(), "0.0", "1.0");
        let inside = match ty.shape {
            Shape::Matrix(size) => cells
                .chunks(size.into())
                .map(|column| format!("vec{size}({})", column.join(", ")))
                .collect::<Vec<_>>()
                .join(", "),
            _ => cells.join(", "),
        };
        let types: Vec<&str> = arguments.iter().map(|argument| keyword(argument.ty)).collect();
        let parameters: Vec<String> = types.iter().enumerate().map(|(index, ty)| format!("{ty} a{index}")).collect();
        let (result, name) = (keyword(ty), format!("{}_from_{}", keyword(ty), types.join("_")));
        let helper = format!("\n{result} {name}({}) {{\n  return {result}({inside});\n}}\n", parameters.join(", "));
        let helpers = &mut self.portable.as_mut()?.helpers;
        helpers.extend((!helpers.contains(&helper)).then_some(helper));
        Some(name)
    }
}
