//! Puts a function of simpler steps in place of each operation that a dialect lacks.

use rustc_hash::FxHashMap;

use super::each_function;
use crate::glsl::builtins::{Action, Builtin};
use crate::glsl::tree::{
    Expr, ExprKind, Function, Known, Operator, Program, Shape, Statement, Storage, Type, Variable, Visit,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    /// Constructors that convert or drop parts, that make a matrix from anything but columns, or that make a struct.
    Constructors,
    /// `texture2DProj`.
    Projections,
    /// Both, and `mod`, `==` on matrices and structs, and `lessThan` and its kin on constants, which
    /// glslang's HLSL reader folds to one bool.
    Everything,
}

pub fn spell_out(program: &mut Program, what: Spell) {
    let mut helpers: FxHashMap<(String, Type, Vec<Type>), usize> = FxHashMap::default();
    each_function(program, |function, program| {
        function.statements_mut().rewrite(&mut |expr| {
            let Some(name) = helper_name(expr, what, program) else { return };
            let key = (name.clone(), expr.ty, expr.kind.operands().iter().map(|operand| operand.ty).collect());
            let id = *helpers.entry(key).or_insert_with(|| {
                let function = helper(&name, expr, program);
                program.add_function(function)
            });
            *expr = program.call(id, expr.kind.operands_mut().iter_mut().map(Expr::take).collect());
        });
    });
}

fn helper_name(expr: &Expr, what: Spell, program: &Program) -> Option<String> {
    let operands = expr.kind.operands();
    match &expr.kind {
        ExprKind::Builtin(Builtin { name, action: Action::TextureProj, .. }, _) if what != Spell::Constructors => {
            Some((*name).into())
        }
        _ if what == Spell::Projections => None,
        ExprKind::Construct(_) if expr.ty.array.is_some() => None,
        ExprKind::Construct(_) => (!is_plain(expr.ty, operands)).then(|| format!("to_{}", program.describe(expr.ty))),
        _ if what == Spell::Constructors => None,
        ExprKind::Builtin(Builtin { name, action: Action::Mod, .. }, _) => Some((*name).into()),
        ExprKind::Builtin(Builtin { name, action: Action::Compare(_), .. }, _) if expr.known == Known::Constant => {
            Some((*name).into())
        }
        ExprKind::Binary(operator @ (Operator::Equal | Operator::NotEqual), _)
            if !program.parts_of(operands[0].ty).is_empty() =>
        {
            Some(if *operator == Operator::Equal { "same" } else { "different" }.into())
        }
        _ => None,
    }
}

fn is_plain(ty: Type, arguments: &[Expr]) -> bool {
    let count = |ty: Type| ty.components().map_or(0, |(_, count)| count);
    let given: usize = arguments.iter().map(|argument| count(argument.ty)).sum();
    let is_alike = arguments.iter().all(|argument| argument.ty.scalar() == ty.scalar() && !argument.ty.is_matrix());
    match ty.shape {
        Shape::Struct(_) => false,
        Shape::Matrix(_, rows) => arguments.iter().all(|argument| argument.ty == Type::floats(rows)),
        _ => (is_alike && (given == 1 || given == count(ty))) || (given == 1 && ty.is_scalar()),
    }
}

fn helper(name: &str, expr: &Expr, program: &Program) -> Function {
    let parameters = expr.kind.operands().iter().map(|operand| Variable::new("value", operand.ty, Storage::Plain));
    let mut function = Function::new(name, expr.ty, parameters.collect());
    let given: Vec<Expr> = (0..function.arity).map(|id| function.local(id)).collect();
    let mut body = Vec::new();
    let result = match (&expr.kind, &given[..]) {
        (ExprKind::Construct(_), _) if expr.ty.components().is_some() => constructed(expr.ty, &given),
        (ExprKind::Construct(_), _) => {
            let whole = function.declare("whole", expr.ty, None, &mut body);
            body.extend(
                given.into_iter().enumerate().map(|(field, value)| program.part(whole.clone(), field).set(value)),
            );
            whole
        }
        (ExprKind::Builtin(Builtin { name, action: Action::Compare(_), .. }, _), _) => Expr::builtin(name, given),
        (ExprKind::Binary(Operator::Equal, _), [a, b]) => same(a, b, program),
        (ExprKind::Binary(..), [a, b]) => same(a, b, program).not(),
        (_, [picture, place, bias @ ..]) if picture.ty == Type::SAMPLER => {
            let depth = place.clone().swizzle(&[program.size_of(place.ty) as u8 - 1]);
            let flat = place.clone().swizzle(&[0, 1]).with(Operator::Divide, depth);
            Expr::builtin("texture2D", [&[picture.clone(), flat], bias].concat())
        }
        (_, [a, b]) => {
            let whole = Expr::builtin("floor", vec![a.clone().with(Operator::Divide, b.clone())]);
            a.clone().with(Operator::Subtract, b.clone().with(Operator::Multiply, whole))
        }
        _ => unreachable!("`helper_name` names no other"),
    };
    body.push(Statement::Return(Some(result)));
    function.body = Some(body);
    function
}

fn scalars_of(value: Expr) -> Vec<Expr> {
    match value.ty.element() {
        Some((_, count)) => (0..count as usize).flat_map(|index| scalars_of(value.clone().element(index))).collect(),
        None => vec![value],
    }
}

fn constructed(ty: Type, arguments: &[Expr]) -> Expr {
    let scalar = Type::vector(ty.scalar().expect("it is no struct"), 1);
    let of = |ty: Type, parts: Vec<Expr>| match &parts[..] {
        [only] if only.ty == ty => only.clone(),
        _ => Expr::construct(ty, parts),
    };
    let given: Vec<Expr> = arguments.iter().cloned().flat_map(scalars_of).map(|part| of(scalar, vec![part])).collect();
    let [zero, one] = [0.0, 1.0].map(|number| Expr::floats(&[number]));
    let cells: Vec<Expr> =
        ty.arrange(arguments, &given.iter().collect::<Vec<_>>(), &zero, &one).into_iter().cloned().collect();
    match ty.shape {
        Shape::Matrix(_, size) => {
            of(ty, cells.chunks(size.into()).map(|column| of(Type::floats(size), column.into())).collect())
        }
        _ => of(ty, cells),
    }
}

fn same(a: &Expr, b: &Expr, program: &Program) -> Expr {
    let parts = 0..program.parts_of(a.ty).len();
    let each = parts.map(|index| same(&program.part(a.clone(), index), &program.part(b.clone(), index), program));
    all_of(&each.collect::<Vec<_>>()).unwrap_or_else(|| a.clone().with(Operator::Equal, b.clone()))
}

/// In halves, so that a long array makes no deep tree.
fn all_of(conditions: &[Expr]) -> Option<Expr> {
    match conditions.split_at(conditions.len() / 2) {
        ([], rest) => rest.first().cloned(),
        (first, second) => Some(all_of(first)?.with(Operator::And, all_of(second)?)),
    }
}
