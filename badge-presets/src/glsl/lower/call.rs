//! Calls of declared functions and of built-ins.

use naga::{DerivativeControl, Expression, ImageQuery, MathFunction as Math, RelationalFunction, SampleLevel};

use super::body::Body;
use super::place::Operand;
use super::{Rows, Value};
use crate::glsl::builtins::{Action, Builtin};
use crate::glsl::tree::{Expr, Operator, Sign, Storage, Type};

impl Body<'_, '_> {
    /// GLSL copies `out` arguments back after the call, so each goes through a variable of its own.
    pub fn call(&mut self, id: usize, given: &[Expr]) -> Option<Value> {
        let callee = &self.lowering.program.functions[id];
        let (mut arguments, mut copies) = (Vec::with_capacity(given.len()), Vec::new());
        for (parameter, argument) in callee.parameters().iter().zip(given) {
            if !parameter.storage.is_output() {
                arguments.push(self.value(argument));
                continue;
            }
            let (place, copy) = (self.place(argument), self.variable(None, argument.ty));
            let first = if parameter.storage == Storage::InOut { self.read(&place) } else { self.zero(argument.ty) };
            self.store(copy, first);
            arguments.push(copy);
            copies.push((place, copy));
        }
        let function = self.lowering.functions[&id];
        let result = (callee.result != Type::VOID).then(|| self.add(Expression::CallResult(function)));
        self.push(naga::Statement::Call { function, arguments, result });
        for (place, copy) in copies {
            let value = self.load(Operand::Pointer(copy));
            self.write(&place, value);
        }
        result
    }

    pub fn math(&mut self, fun: Math, arguments: &[Value]) -> Value {
        self.add(Expression::Math {
            fun,
            arg: arguments[0],
            arg1: arguments.get(1).copied(),
            arg2: arguments.get(2).copied(),
            arg3: None,
        })
    }

    pub fn builtin(&mut self, builtin: &Builtin, arguments: &[Expr], result: Type) -> Value {
        if let Some(of_vectors) = builtin.along_x(arguments) {
            return self.value(&of_vectors);
        }
        let mut typed: Vec<(Value, Type)> =
            arguments.iter().map(|argument| (self.value(argument), argument.ty)).collect();
        // WGSL also judges the constant bounds of `clamp` and edges of `smoothstep` by themselves.
        let judged = match builtin.action {
            Action::Math(Math::Clamp) if !self.are_rising(&arguments[1..]) => 1..3,
            Action::Math(Math::SmoothStep) if !self.are_rising(&arguments[..2]) => 0..2,
            _ => 0..typed.len(),
        };
        self.defer_if_constant(&mut typed[judged]);
        let argument = typed[0].0;
        match builtin.action {
            Action::Math(fun) if builtin.is_geometric() => {
                self.math(fun, &typed.iter().map(|(value, _)| *value).collect::<Vec<_>>())
            }
            Action::Math(fun) => {
                let values: Vec<Value> = typed.iter().map(|&argument| self.widen(argument, result)).collect();
                self.math(if fun == Math::Atan && values.len() == 2 { Math::Atan2 } else { fun }, &values)
            }
            // naga's `%` rounds towards zero, and `mod` rounds down.
            Action::Mod => {
                let quotient = self.binary(Operator::Divide, [typed[0], typed[1]]);
                let whole = self.math(Math::Floor, &[quotient]);
                let taken = self.plain(Operator::Multiply, typed[1].0, whole);
                self.plain(Operator::Subtract, argument, taken)
            }
            Action::MatrixCompMult => self.by_columns(Operator::Multiply, [typed[0], typed[1]]),
            Action::Compare(operator) => self.plain(operator, argument, typed[1].0),
            Action::Any => self.add(Expression::Relational { fun: RelationalFunction::Any, argument }),
            Action::All => self.add(Expression::Relational { fun: RelationalFunction::All, argument }),
            Action::Not => self.unary(Sign::Not, argument, result),
            Action::Texture | Action::TextureProj => self.sample(&typed, SampleLevel::Bias),
            Action::TextureLod => self.sample(&typed, SampleLevel::Exact),
            Action::TextureSize => {
                let size = self.add(Expression::ImageQuery {
                    image: argument,
                    query: ImageQuery::Size { level: Some(typed[1].0) },
                });
                self.add(Expression::As { expr: size, target: naga::Scalar::I32 })
            }
            Action::Bits(_) => {
                let ty = self.lowering.ty(result);
                self.add(Expression::Bitcast { expr: argument, ty })
            }
            Action::Derivative(axis) => {
                self.add(Expression::Derivative { axis, ctrl: DerivativeControl::None, expr: argument })
            }
        }
    }

    fn sample(&mut self, typed: &[(Value, Type)], level: fn(Value) -> SampleLevel) -> Value {
        let (mut coordinate, ty) = typed[1];
        if let Some((_, width @ 3..)) = ty.components() {
            let sides =
                [(self.swizzle(coordinate, &[0, 1]), Type::floats(2)), (self.part(coordinate, width - 1), Type::FLOAT)];
            coordinate = self.binary(Operator::Divide, sides);
        }
        if self.lowering.rows == Rows::Down {
            let (u, v, one) = (self.part(coordinate, 0), self.part(coordinate, 1), self.constant(Type::FLOAT, &[1.0]));
            let v = self.plain(Operator::Subtract, one, v);
            coordinate = self.compose(Type::floats(2), vec![u, v]);
        }
        self.texel(typed[0].0, coordinate, typed.get(2).map_or(SampleLevel::Auto, |(number, _)| level(*number)))
    }
}
