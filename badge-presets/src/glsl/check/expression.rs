//! Expressions: names, members, indices, and the rule that types match exactly.

use std::ops::Range;

use glsl_lang::ast::{self, ExprData};

use super::scope::Symbol;
use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::tree::{Expr, ExprKind, Known, Operator, Scalar, Shape, Storage, Type, Variable};
use crate::glsl::version::of_expression;
use crate::suggest::suggest;

pub(super) fn node(kind: ExprKind, ty: Type, range: Range<usize>) -> Expr {
    Expr { range, ..Expr::new(kind, ty) }
}

impl Checker {
    pub(super) fn expression(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let range = range_of(expr);
        let checked = self.nested(1, range.clone(), |checker| match &expr.content {
            ExprData::FloatConst(value) => Ok(node(ExprKind::Literal((*value).into()), Type::FLOAT, range)),
            ExprData::IntConst(value) => Ok(Expr { range, ..Expr::constant(Type::INT, &[(*value).into()]) }),
            ExprData::UIntConst(value) => {
                Ok(node(ExprKind::Literal((*value).into()), Type::vector(Scalar::Uint, 1), range))
            }
            ExprData::BoolConst(value) => Ok(node(ExprKind::Literal((*value).into()), Type::BOOL, range)),
            ExprData::Variable(name) => checker.name(name),
            ExprData::Unary(operator, operand) => checker.unary(operator, operand, range),
            ExprData::PostInc(target) => checker.increment(Operator::Add, true, target, range),
            ExprData::PostDec(target) => checker.increment(Operator::Subtract, true, target, range),
            ExprData::Binary(operator, left, right) => checker.binary(operator, left, right, range),
            ExprData::Assignment(target, operator, value) => checker.assignment(operator, target, value, range),
            ExprData::Ternary(condition, accept, reject) => checker.ternary(condition, accept, reject, range),
            ExprData::Comma(first, second) => checker.comma(first, second, range),
            ExprData::FunCall(callee, arguments) => checker.call(callee, arguments, range),
            ExprData::Dot(base, member) => checker.member(base, member, range),
            ExprData::Bracket(base, index) => checker.index(base, index, range),
            ExprData::DoubleConst(_) => unreachable!("the lexer knows no doubles"),
        });
        checked.map(|expr| self.in_older_form(expr))
    }

    /// A constant such as `1 << 3` is no reason to need 3.00.
    fn in_older_form(&self, expr: Expr) -> Expr {
        let is_operation = matches!(expr.kind, ExprKind::Unary(..) | ExprKind::Binary(..) | ExprKind::Builtin(..));
        let is_newer = is_operation && expr.known == Known::Constant && of_expression(&expr, &self.program).is_some();
        let value = is_newer.then(|| self.value_of(&expr)).flatten().filter(|all| all.iter().all(|x| x.is_finite()));
        value.map(|value| Expr { range: expr.range.clone(), ..Expr::constant(expr.ty, &value) }).unwrap_or(expr)
    }

    pub(super) fn expect(&mut self, expr: &ast::Expr, wanted: Type) -> Checked<Expr> {
        let expr = self.expression(expr)?;
        if expr.ty == wanted { Ok(expr) } else { Err(self.mismatch(&expr, wanted)) }
    }

    pub(super) fn mismatch(&self, expr: &Expr, wanted: Type) -> Fault {
        let name = self.describe(wanted);
        let help = match (expr.ty.components(), wanted.components()) {
            (Some((Scalar::Int, 1)), Some((Scalar::Float, 1))) => float_advice(expr),
            (Some((_, 1)), Some((Scalar::Bool, 1))) => "compare it with something, as in `x > 0.0`".into(),
            (Some((_, has)), Some((_, needs))) if has > needs && !expr.ty.is_matrix() => {
                format!("pick {needs} of its components: `.{}`", &"xyzw"[..needs])
            }
            (Some((_, has)), Some((_, needs))) if 1 < has && has < needs => {
                format!("add the missing components: `{name}(…, 0.0)`")
            }
            (Some(_), Some(_)) => format!("GLSL converts nothing by itself; write `{name}(…)`"),
            _ => format!("give a `{name}` here"),
        };
        Fault::new(expr.range.clone(), format!("expected `{name}`, found `{}`", self.describe(expr.ty)), help)
    }

    fn name(&self, name: &ast::Identifier) -> Checked<Expr> {
        let range = range_of(name);
        let outer = self.function.outer_symbol(&name.0);
        let symbol = match (self.scopes.in_blocks(&name.0), &outer) {
            (Some(local), _) => local.clone(),
            (None, Some(_)) if matches!(self.scopes.in_module(&name.0), Some(Symbol::Global(_))) => {
                let message = format!("`{}` is both given to this code and your global", name.0);
                return fault(name, message, "rename the global");
            }
            (None, Some(outer)) => outer.clone(),
            (None, None) => self.scopes.find(&name.0).ok_or_else(|| self.undeclared(&name.0, range.clone()))?,
        };
        let (kind, variable) = match symbol {
            Symbol::Local(id) => (ExprKind::Local(id), &self.function.locals[id]),
            Symbol::Global(id) => (ExprKind::Global(id), &self.program.globals[id].variable),
            Symbol::Broken => return Err(Fault::follow_on()),
            Symbol::Type(_) | Symbol::Functions(_) => {
                return fault(name, format!("`{}` is not a value", name.0), "call it, with its arguments in `( )`");
            }
        };
        let known = match variable.storage {
            // A global's first value cannot read them.
            Storage::FragCoord | Storage::FragColor if self.scopes.at_file_scope() => Known::WithEffects,
            storage => storage.known(),
        };
        Ok(Expr { kind, ty: variable.ty, known, range })
    }

    fn member(&mut self, base: &ast::Expr, member: &ast::Identifier, range: Range<usize>) -> Checked<Expr> {
        let base = self.expression(base)?;
        match (base.ty.shape, base.ty.array) {
            (Shape::Struct(id), None) => {
                let fields = &self.program.structs[id].fields;
                let Some(field) = fields.iter().position(|(name, _)| *name == member.0) else {
                    let help = suggest(&member.0, fields.iter().take(64).map(|(name, _)| name.as_str()));
                    return fault(member, format!("`{}` has no field `{}`", self.describe(base.ty), member.0), help);
                };
                Ok(node(ExprKind::Field(Box::new(base), field), fields[field].1, range))
            }
            (Shape::Vector(scalar, width @ 2..), None) => {
                let sets = ["xyzw", "rgba", "stpq"].map(|set| &set[..width.into()]);
                let picks = sets.iter().find_map(|set| {
                    member.0.chars().map(|letter| Some(set.find(letter)? as u8)).collect::<Option<Vec<u8>>>()
                });
                let Some(picks) = picks.filter(|picks| picks.len() <= 4) else {
                    let help = format!("use up to four letters from one of `{}`", sets.join("`, `"));
                    return fault(member, format!("a `{}` has no `.{}`", self.describe(base.ty), member.0), help);
                };
                let ty = Type::vector(scalar, picks.len() as u8);
                Ok(node(ExprKind::Swizzle(Box::new(base), picks), ty, range))
            }
            _ => fault(
                member,
                format!("a `{}` has no `.{}`", self.describe(base.ty), member.0),
                "only vectors and structs have members; repeat a number with `vec3(x)`",
            ),
        }
    }

    fn index(&mut self, base: &ast::Expr, index: &ast::Expr, range: Range<usize>) -> Checked<Expr> {
        let base = self.expression(base)?;
        let Some((element, length)) = base.ty.element() else {
            return Err(Fault::new(
                base.range,
                format!("a `{}` cannot be indexed", self.describe(base.ty)),
                "only arrays, vectors and matrices can",
            ));
        };
        let index = self.expression(index)?;
        if !index.ty.is_scalar() || !index.ty.is_whole() {
            return Err(self.mismatch(&index, Type::INT));
        }
        if let Some(value) = self.value_of(&index).filter(|value| !(0.0..f64::from(length)).contains(&value[0])) {
            return Err(Fault::new(
                index.range,
                format!("the index {} is out of range", value[0]),
                format!("use 0 to {}", length - 1),
            ));
        }
        Ok(node(ExprKind::Index(Box::new([base, index])), element, range))
    }

    /// Checks that `target` can be written to, and notes that it is.
    pub(super) fn write_to(&mut self, target: &Expr) -> Checked<()> {
        let refuse = |message: String, help: &str| Err(Fault::new(target.range.clone(), message, help));
        let variable: &mut Variable = match &target.kind {
            ExprKind::Local(id) => &mut self.function.locals[*id],
            ExprKind::Global(id) => &mut self.program.globals[*id].variable,
            ExprKind::Swizzle(_, picks) if (1..picks.len()).any(|i| picks[..i].contains(&picks[i])) => {
                return refuse("this writes one component twice".into(), "name each component once");
            }
            ExprKind::Swizzle(..) | ExprKind::Field(..) | ExprKind::Index(_) => {
                return self.write_to(&target.kind.operands()[0]);
            }
            _ => return refuse("this cannot be assigned to".into(), "use a variable here"),
        };
        let what = match variable.storage {
            Storage::Const | Storage::ConstIn => "a constant",
            Storage::Uniform | Storage::FragCoord => "set from outside",
            _ => {
                variable.assigned = true;
                return Ok(());
            }
        };
        refuse(
            format!("`{}` is {what}, and cannot be changed", variable.name),
            "copy it into a variable, and change that",
        )
    }
}

/// How to make a float of an int.
pub(super) fn float_advice(int: &Expr) -> String {
    match (&int.kind, int.kind.operands()) {
        (ExprKind::Literal(value), _) => format!("write `{value}.0`"),
        (ExprKind::Unary(crate::glsl::tree::Sign::Minus, _), [Expr { kind: ExprKind::Literal(value), .. }]) => {
            format!("write `-{value}.0`")
        }
        _ => "GLSL converts nothing by itself; write `float(…)`".into(),
    }
}
