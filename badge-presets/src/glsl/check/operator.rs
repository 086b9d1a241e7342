//! Operators, and the types that they take.

use std::ops::Range;

use glsl_lang::ast::{self, AssignmentOpData, BinaryOpData, UnaryOpData};

use super::expression::{float_advice, node};
use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::tree::{Expr, ExprKind, Operator, Scalar, Shape, Sign, Type};

impl Checker {
    pub(super) fn unary(&mut self, operator: &ast::UnaryOp, operand: &ast::Expr, range: Range<usize>) -> Checked<Expr> {
        let (sign, operand) = match operator.content {
            UnaryOpData::Inc => return self.increment(Operator::Add, false, operand, range),
            UnaryOpData::Dec => return self.increment(Operator::Subtract, false, operand, range),
            UnaryOpData::Not => (Sign::Not, self.expect(operand, Type::BOOL)?),
            UnaryOpData::Add => (Sign::Plus, self.numeric(operand)?),
            UnaryOpData::Minus => (Sign::Minus, self.numeric(operand)?),
            UnaryOpData::Complement => match self.numeric(operand)? {
                whole if whole.ty.is_whole() => (Sign::Complement, whole),
                other => return Err(self.mismatch(&other, Type::INT)),
            },
        };
        let ty = operand.ty;
        Ok(node(ExprKind::Unary(sign, Box::new(operand)), ty, range))
    }

    pub(super) fn increment(
        &mut self,
        operator: Operator,
        postfix: bool,
        target: &ast::Expr,
        range: Range<usize>,
    ) -> Checked<Expr> {
        let target = self.numeric(target)?;
        self.write_to(&target)?;
        let ty = target.ty;
        Ok(node(ExprKind::Increment { operator, postfix, target: Box::new(target) }, ty, range))
    }

    fn numeric(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        match self.expression(expr)? {
            checked if checked.ty.is_numeric() => Ok(checked),
            checked => fault(
                expr,
                format!("expected a number, found `{}`", self.describe(checked.ty)),
                "use a float or int here",
            ),
        }
    }

    pub(super) fn binary(
        &mut self,
        written: &ast::BinaryOp,
        left: &ast::Expr,
        right: &ast::Expr,
        range: Range<usize>,
    ) -> Checked<Expr> {
        let operator = match written.content {
            BinaryOpData::Add => Operator::Add,
            BinaryOpData::Sub => Operator::Subtract,
            BinaryOpData::Mult => Operator::Multiply,
            BinaryOpData::Div => Operator::Divide,
            BinaryOpData::Lt => Operator::Less,
            BinaryOpData::Lte => Operator::LessEqual,
            BinaryOpData::Gt => Operator::Greater,
            BinaryOpData::Gte => Operator::GreaterEqual,
            BinaryOpData::Equal => Operator::Equal,
            BinaryOpData::NonEqual => Operator::NotEqual,
            BinaryOpData::And => Operator::And,
            BinaryOpData::Xor => Operator::Xor,
            BinaryOpData::Or => Operator::Or,
            BinaryOpData::Mod => Operator::Remainder,
            BinaryOpData::BitAnd => Operator::BitAnd,
            BinaryOpData::BitXor => Operator::BitXor,
            BinaryOpData::BitOr => Operator::BitOr,
            BinaryOpData::LShift => Operator::ShiftLeft,
            BinaryOpData::RShift => Operator::ShiftRight,
        };
        let sides = [self.expression(left)?, self.expression(right)?];
        let ty = self.result_of(operator, &sides, range_of(written))?;
        Ok(node(ExprKind::Binary(operator, Box::new(sides)), ty, range))
    }

    pub(super) fn assignment(
        &mut self,
        written: &ast::AssignmentOp,
        target: &ast::Expr,
        value: &ast::Expr,
        range: Range<usize>,
    ) -> Checked<Expr> {
        let operator = match written.content {
            AssignmentOpData::Equal => None,
            AssignmentOpData::Add => Some(Operator::Add),
            AssignmentOpData::Sub => Some(Operator::Subtract),
            AssignmentOpData::Mult => Some(Operator::Multiply),
            AssignmentOpData::Div => Some(Operator::Divide),
            AssignmentOpData::Mod => Some(Operator::Remainder),
            AssignmentOpData::And => Some(Operator::BitAnd),
            AssignmentOpData::Xor => Some(Operator::BitXor),
            AssignmentOpData::Or => Some(Operator::BitOr),
            AssignmentOpData::LShift => Some(Operator::ShiftLeft),
            AssignmentOpData::RShift => Some(Operator::ShiftRight),
        };
        let sides = [self.expression(target)?, self.expression(value)?];
        self.write_to(&sides[0])?;
        let ty = sides[0].ty;
        if ty == Type::SAMPLER {
            return fault(target, "a sampler cannot be assigned to", "pass it as an argument");
        }
        let assigned =
            operator.map_or(Ok(sides[1].ty), |operator| self.result_of(operator, &sides, range_of(written)))?;
        if assigned != ty {
            return Err(self.mismatch(&sides[1], ty));
        }
        Ok(node(ExprKind::Assign(operator, Box::new(sides)), ty, range))
    }

    pub(super) fn ternary(
        &mut self,
        condition: &ast::Expr,
        accept: &ast::Expr,
        reject: &ast::Expr,
        range: Range<usize>,
    ) -> Checked<Expr> {
        let (condition, accept, reject) =
            (self.expect(condition, Type::BOOL)?, self.expression(accept)?, self.expression(reject)?);
        let ty = accept.ty;
        if ty.components().is_none() {
            return Err(Fault::new(
                range,
                format!("`? :` cannot choose a `{}` in WebGL2", self.describe(ty)),
                "use `if` and `else`",
            ));
        }
        if ty != reject.ty {
            return Err(if ty == Type::INT { self.mismatch(&accept, reject.ty) } else { self.mismatch(&reject, ty) });
        }
        Ok(node(ExprKind::Ternary(Box::new([condition, accept, reject])), ty, range))
    }

    pub(super) fn comma(&mut self, first: &ast::Expr, second: &ast::Expr, range: Range<usize>) -> Checked<Expr> {
        let sides = [self.expression(first)?, self.expression(second)?];
        if let Some(side) = sides.iter().find(|side| side.ty == Type::SAMPLER || self.program.has_array(side.ty)) {
            return Err(Fault::new(
                side.range.clone(),
                "a sampler or array in a comma expression is not supported",
                "use it on its own",
            ));
        }
        let ty = sides[1].ty;
        Ok(node(ExprKind::Comma(Box::new(sides)), ty, range))
    }

    fn result_of(&self, operator: Operator, sides: &[Expr; 2], range: Range<usize>) -> Checked<Type> {
        let [left, right] = sides;
        let (a, b) = (left.ty, right.ty);
        let compares = |allowed: bool| (a == b && allowed).then_some(Type::BOOL);
        let result = match operator {
            _ if operator.is_arithmetic() => arithmetic(operator, a, b),
            _ if operator.is_shift() => {
                let fits = b.is_scalar() || self.program.size_of(a) == self.program.size_of(b);
                (a.is_whole() && b.is_whole() && fits).then_some(a)
            }
            _ if operator.is_integral() => arithmetic(operator, a, b).filter(|ty| ty.is_whole()),
            Operator::Equal | Operator::NotEqual => compares(!matches!(a.shape, Shape::Void | Shape::Sampler)),
            Operator::And | Operator::Xor | Operator::Or => compares(a == Type::BOOL),
            _ => compares(a.is_scalar() && a.is_numeric()),
        };
        let divides_ints =
            matches!(operator, Operator::Divide | Operator::Remainder) && result.is_some_and(Type::is_whole);
        if divides_ints && self.whole.is_none() && self.value_of(right).is_some_and(|divisor| divisor.contains(&0.0)) {
            return Err(Fault::new(right.range.clone(), "this divides an int by zero", "divide by another number"));
        }
        result.ok_or_else(|| {
            let message =
                format!("`{}` cannot join `{}` and `{}`", operator.symbol(), self.describe(a), self.describe(b));
            let mixes_with_float =
                |int: &&Expr| int.ty == Type::INT && [a, b].iter().any(|ty| ty.scalar() == Some(Scalar::Float));
            match sides.iter().find(mixes_with_float) {
                _ if operator.is_integral() && !(a.is_whole() && b.is_whole()) => {
                    Fault::new(range, message, "it takes ints; for the remainder of floats, write `mod(a, b)`")
                }
                Some(int) => Fault::new(int.range.clone(), message, float_advice(int)),
                None if a != b => Fault::new(
                    range,
                    message,
                    "give both sides one type, with a constructor such as `vec3(…)` or a swizzle such as `.xy`",
                ),
                None => Fault::new(
                    range,
                    message,
                    "arithmetic takes numbers, `<` single numbers (for vectors, use `lessThan`), and `&&` single bools",
                ),
            }
        })
    }
}

fn arithmetic(operator: Operator, a: Type, b: Type) -> Option<Type> {
    if !a.is_numeric() || a.scalar() != b.scalar() {
        return None;
    }
    match (a.shape, b.shape) {
        _ if b.is_scalar() => Some(a),
        _ if a.is_scalar() => Some(b),
        _ if operator != Operator::Multiply => (a == b).then_some(a),
        (Shape::Matrix(inner, rows), Shape::Matrix(columns, height)) => {
            (inner == height).then_some(Shape::Matrix(columns, rows).into())
        }
        (Shape::Matrix(inner, outer), Shape::Vector(_, width))
        | (Shape::Vector(_, width), Shape::Matrix(outer, inner)) => (inner == width).then_some(Type::floats(outer)),
        _ => (a == b).then_some(a),
    }
}
