//! Constants. WGSL works out every constant expression when it compiles, and refuses one that is not finite, where
//! GLSL lets it pass. So finite ones are folded here, and any other gets an operand that WGSL cannot see through.

use naga::{Expression, Literal};

use super::Value;
use super::body::Body;
use super::place::Operand;
use crate::glsl::constant::value_of;
use crate::glsl::tree::{Expr, Operator, Scalar, Type};

impl Body<'_, '_> {
    pub fn folded(&mut self, expr: &Expr) -> Option<Value> {
        expr.ty.components()?;
        let values = value_of(expr, self.lowering.program, self.variables)?;
        values.iter().all(|value| value.is_finite()).then(|| self.constant(expr.ty, &values))
    }

    pub fn constant(&mut self, ty: Type, components: &[f64]) -> Value {
        let components = components.iter().map(|value| self.scalar_constant(ty.scalar(), *value)).collect();
        self.assemble(ty, components)
    }

    fn scalar_constant(&mut self, kind: Option<Scalar>, value: f64) -> Value {
        let literal = match kind {
            Some(Scalar::Bool) => Literal::Bool(value != 0.0),
            Some(Scalar::Int) => Literal::I32(value as i32),
            Some(Scalar::Uint) => Literal::U32(value as u32),
            // The digits that naga writes for the largest float lie just above it.
            _ if (value as f32).abs() == f32::MAX => {
                let [half, two] = [value / 2.0, 2.0].map(|number| self.scalar_constant(kind, number));
                return self.plain(Operator::Multiply, half, two);
            }
            _ => Literal::F32(value as f32),
        };
        self.add(Expression::Literal(literal))
    }

    /// Whether both are constants, and the first lies below the second.
    pub fn are_rising(&self, ends: &[Expr]) -> bool {
        let [low, high] = [0, 1].map(|end| value_of(&ends[end], self.lowering.program, self.variables));
        low.zip(high)
            .is_some_and(|(low, high)| low.iter().zip(high).all(|(low, high)| *low < high && (high - low) < 1e38))
    }

    /// Sends the first through a variable if all are constants to WGSL.
    pub fn defer_if_constant(&mut self, operands: &mut [(Value, Type)]) {
        if operands.iter().all(|(value, _)| self.is_constant(*value)) {
            let (value, ty) = &mut operands[0];
            let variable = self.variable(None, *ty);
            self.store(variable, *value);
            *value = self.load(Operand::Pointer(variable));
        }
    }

    /// naga writes a named value as a `let`, which is no constant.
    fn is_constant(&self, value: Value) -> bool {
        let all = |values: &[Value]| values.iter().all(|value| self.is_constant(*value));
        match self.function.expressions[value] {
            _ if self.function.named_expressions.contains_key(&value) => false,
            Expression::Literal(_) | Expression::ZeroValue(_) => true,
            Expression::Compose { ref components, .. } => all(components),
            Expression::Splat { value: one, .. }
            | Expression::Swizzle { vector: one, .. }
            | Expression::AccessIndex { base: one, .. }
            | Expression::Unary { expr: one, .. }
            | Expression::As { expr: one, .. }
            | Expression::Relational { argument: one, .. } => all(&[one]),
            Expression::Access { base: a, index: b } | Expression::Binary { left: a, right: b, .. } => all(&[a, b]),
            Expression::Select { condition, accept, reject } => all(&[condition, accept, reject]),
            Expression::Math { arg, arg1, arg2, .. } => all(&[arg]) && all(arg1.as_slice()) && all(arg2.as_slice()),
            _ => false,
        }
    }
}
