//! Which version of the language a program needs.

use super::builtins;
use super::link::Linked;
use super::tree::{
    Expr, ExprKind, Known, Operator, Program, Scalar, Shape, Sign, Statement, Type, Visit, each_statement,
};

/// The first thing in it that 1.00 with its Appendix A, and so WebGL1, lacks.
pub fn needs_es300(linked: &Linked<'_>) -> Option<String> {
    let (program, mut found) = (linked.program, None);
    let mut note = |lack: Option<String>| found = found.take().or(lack);
    let as_value = |ty: Type| program.has_array(ty).then(|| ARRAY.into());
    for field in linked.structs.iter().flat_map(|id| &program.structs[*id].fields) {
        note(of_type(field.1));
    }
    for init in linked.globals.iter().filter_map(|id| program.globals[*id].init.as_ref()) {
        note(as_value(init.ty));
        init.walk(&mut |expr| note(of_expression(expr, program)));
    }
    for function in linked.functions.iter().map(|id| &program.functions[*id]) {
        note(as_value(function.result).or_else(|| of_type(function.result)));
        function.locals.iter().for_each(|local| note(of_type(local.ty)));
        function.statements().walk(&mut |expr| note(of_expression(expr, program)));
        each_statement(function.statements(), &mut |statement| match statement {
            Statement::Repeat(_) => note(Some("a loop that is very long, or has no constant bounds".into())),
            Statement::Declare(_, Some(init)) => note(as_value(init.ty)),
            _ => {}
        });
    }
    found
}

const ARRAY: &str = "an array as a value";

fn of_type(ty: Type) -> Option<String> {
    let is_newer = match ty.shape {
        Shape::Vector(scalar, _) => scalar == Scalar::Uint,
        Shape::Matrix(columns, rows) => columns != rows,
        _ => false,
    };
    is_newer.then(|| format!("`{}`", ty.keyword().unwrap_or_default()))
}

/// Without its operands.
pub(super) fn of_expression(expr: &Expr, program: &Program) -> Option<String> {
    match &expr.kind {
        ExprKind::Binary(operator, _) | ExprKind::Assign(Some(operator), _) if operator.is_integral() => {
            Some(format!("`{}`", operator.symbol()))
        }
        ExprKind::Unary(Sign::Complement, _) => Some("`~`".into()),
        ExprKind::Builtin(builtin, _) if builtin.is_newer => {
            let has_older_form = builtins::named(builtin.name).any(|other| !other.is_newer);
            Some(format!("`{}`{}", builtin.name, if has_older_form { " of ints" } else { "" }))
        }
        ExprKind::Index(sides) if sides[1].known > Known::PerTurn => {
            Some("an index that is not known beforehand".into())
        }
        ExprKind::Assign(..) | ExprKind::Construct(_) if program.has_array(expr.ty) => Some(ARRAY.into()),
        ExprKind::Binary(Operator::Equal | Operator::NotEqual, sides) if program.has_array(sides[0].ty) => {
            Some(ARRAY.into())
        }
        _ => of_type(expr.ty),
    }
}
