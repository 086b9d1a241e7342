//! Operators. naga wants equal shapes on both sides, and does little with matrices and structs.

use naga::{BinaryOperator as Binary, Expression, Literal, RelationalFunction, UnaryOperator};

use super::Value;
use super::body::Body;
use crate::glsl::tree::{Operator, Scalar, Sign, Type};

impl Body<'_, '_> {
    pub fn unary(&mut self, sign: Sign, expr: Value, ty: Type) -> Value {
        match sign {
            Sign::Plus => expr,
            Sign::Not => self.add(Expression::Unary { op: UnaryOperator::LogicalNot, expr }),
            Sign::Complement => self.add(Expression::Unary { op: UnaryOperator::BitwiseNot, expr }),
            Sign::Minus if ty.scalar() == Some(Scalar::Uint) => {
                let zero = self.zero(ty);
                self.binary(Operator::Subtract, [(zero, ty), (expr, ty)])
            }
            Sign::Minus if ty.is_matrix() => {
                let minus_one = self.constant(Type::FLOAT, &[-1.0]);
                self.plain(Operator::Multiply, expr, minus_one)
            }
            Sign::Minus => self.add(Expression::Unary { op: UnaryOperator::Negate, expr }),
        }
    }

    pub fn binary(&mut self, operator: Operator, mut sides: [(Value, Type); 2]) -> Value {
        if operator.is_arithmetic() || operator.is_integral() {
            // WGSL also refuses a constant zero below any int, and a constant shift of 32 or more.
            let judges_right = matches!(operator, Operator::Divide | Operator::Remainder) || operator.is_shift();
            let is_plain_number = matches!(
                self.function.expressions[sides[1].0],
                Expression::Literal(Literal::I32(1..32) | Literal::U32(1..32))
            );
            let first = usize::from(judges_right && sides[1].1.is_whole() && !is_plain_number);
            self.defer_if_constant(&mut sides[first..]);
        }
        if operator.is_shift() && sides[1].1.scalar() == Some(Scalar::Int) {
            sides[1].0 = self.add(Expression::As { expr: sides[1].0, target: naga::Scalar::U32 });
        }
        let [(left, a), (right, b)] = sides;
        match operator {
            Operator::Equal => self.equal(left, right, a),
            Operator::NotEqual if !a.is_scalar() => {
                let equal = self.equal(left, right, a);
                self.unary(Sign::Not, equal, Type::BOOL)
            }
            Operator::Multiply => self.plain(operator, left, right),
            _ if a.is_matrix() || b.is_matrix() => self.by_columns(operator, sides),
            _ => {
                let (left, right) = (self.widen(sides[0], b), self.widen(sides[1], a));
                self.plain(operator, left, right)
            }
        }
    }

    /// Component by component, where one side or both are matrices.
    pub fn by_columns(&mut self, operator: Operator, sides: [(Value, Type); 2]) -> Value {
        let matrix = if sides[0].1.is_matrix() { sides[0].1 } else { sides[1].1 };
        let (column, count) = matrix.element().expect("a matrix has columns");
        let columns = (0..count as usize).map(|index| {
            let sides =
                sides.map(|(value, ty)| if ty.is_matrix() { (self.part(value, index), column) } else { (value, ty) });
            self.binary(operator, sides)
        });
        let columns = columns.collect();
        self.compose(matrix, columns)
    }

    fn equal(&mut self, left: Value, right: Value, ty: Type) -> Value {
        let parts = self.lowering.program.parts_of(ty);
        if parts.is_empty() {
            let argument = self.plain(Operator::Equal, left, right);
            let fun = RelationalFunction::All;
            return if ty.is_scalar() { argument } else { self.add(Expression::Relational { fun, argument }) };
        }
        let mut all = None;
        for (index, ty) in parts.into_iter().enumerate() {
            let (left, right) = (self.part(left, index), self.part(right, index));
            let equal = self.equal(left, right, ty);
            all = Some(all.map_or(equal, |all| self.plain(Operator::And, all, equal)));
        }
        all.expect("no struct is empty")
    }

    /// Operands whose shapes naga takes as they are.
    pub fn plain(&mut self, operator: Operator, left: Value, right: Value) -> Value {
        let op = match operator {
            Operator::Add => Binary::Add,
            Operator::Subtract => Binary::Subtract,
            Operator::Multiply => Binary::Multiply,
            Operator::Divide => Binary::Divide,
            Operator::Less => Binary::Less,
            Operator::LessEqual => Binary::LessEqual,
            Operator::Greater => Binary::Greater,
            Operator::GreaterEqual => Binary::GreaterEqual,
            Operator::Equal => Binary::Equal,
            Operator::NotEqual | Operator::Xor => Binary::NotEqual,
            Operator::And => Binary::LogicalAnd,
            Operator::Or => Binary::LogicalOr,
            Operator::Remainder => Binary::Modulo,
            Operator::BitAnd => Binary::And,
            Operator::BitXor => Binary::ExclusiveOr,
            Operator::BitOr => Binary::InclusiveOr,
            Operator::ShiftLeft => Binary::ShiftLeft,
            Operator::ShiftRight => Binary::ShiftRight,
        };
        self.add(Expression::Binary { op, left, right })
    }
}
