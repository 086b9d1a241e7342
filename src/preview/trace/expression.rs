//! naga's expressions as scalar operations.

use badge_presets::scalar::{Op, Scalars};
use naga::{
    ArraySize, BinaryOperator as Binary, Expression, Handle, Literal, Module, RelationalFunction, SampleLevel,
    ScalarKind, TypeInner, UnaryOperator,
};

use super::{Call, Tracer, Value};
use crate::preview::graph::{Id, Node};

/// The numbers in a value of this type, or in what it points at.
pub fn size_of(module: &Module, ty: &TypeInner) -> usize {
    match ty {
        TypeInner::Scalar(_) | TypeInner::ValuePointer { size: None, .. } => 1,
        TypeInner::Vector { size, .. } | TypeInner::ValuePointer { size: Some(size), .. } => *size as usize,
        TypeInner::Matrix { columns, rows, .. } => *columns as usize * *rows as usize,
        TypeInner::Array { base, size: ArraySize::Constant(length), .. } => {
            size_of(module, &module.types[*base].inner) * length.get() as usize
        }
        TypeInner::Struct { members, .. } => {
            members.iter().map(|member| size_of(module, &module.types[member.ty].inner)).sum()
        }
        TypeInner::Pointer { base, .. } => size_of(module, &module.types[*base].inner),
        _ => 0,
    }
}

impl<'a> Tracer<'a> {
    fn type_of(&self, handle: Handle<Expression>, call: &Call<'a>) -> &'a TypeInner {
        call.info[handle].ty.inner_with(&self.module.types)
    }

    pub(super) fn value(&mut self, handle: Handle<Expression>, call: &Call<'a>) -> Value {
        call.values[handle.index()].clone().unwrap_or_else(|| self.evaluate(handle, call))
    }

    pub(super) fn numbers(&mut self, handle: Handle<Expression>, call: &Call<'a>) -> Vec<Id> {
        let Value::Numbers(numbers) = self.value(handle, call) else { unreachable!("naga has validated this") };
        numbers
    }

    pub(super) fn evaluate(&mut self, handle: Handle<Expression>, call: &Call<'a>) -> Value {
        let size = size_of(self.module, self.type_of(handle, call));
        Value::Numbers(match call.function.expressions[handle] {
            Expression::FunctionArgument(index) => return call.arguments[index as usize].clone(),
            Expression::GlobalVariable(global) => return self.globals[global.index()].clone(),
            Expression::LocalVariable(local) => return Value::Pointer(call.locals[local.index()]),
            Expression::AccessIndex { base, index } => return self.part(base, index as usize, size, call),
            Expression::Access { base, index } => {
                let index = self.numbers(index, call)[0];
                return self.part(
                    base,
                    self.graph.constant(index).expect("the checker allows only constant indices") as usize,
                    size,
                    call,
                );
            }
            Expression::Literal(Literal::F32(number)) => vec![self.graph.number(number)],
            Expression::Literal(Literal::I32(number)) => vec![self.graph.number(number as f32)],
            Expression::Literal(Literal::Bool(flag)) => vec![self.graph.number(flag.into())],
            Expression::ZeroValue(_) => vec![self.zero; size],
            Expression::Compose { ref components, .. } => {
                components.iter().flat_map(|part| self.numbers(*part, call)).collect()
            }
            Expression::Splat { value, .. } => self.numbers(value, call).repeat(size),
            Expression::Swizzle { vector, pattern, .. } => {
                let vector = self.numbers(vector, call);
                pattern[..size].iter().map(|pick| vector[*pick as usize]).collect()
            }
            Expression::Load { pointer } => {
                let Value::Pointer(offset) = self.value(pointer, call) else { unreachable!("naga has validated this") };
                self.memory[offset..offset + size].iter().map(|cell| cell.value).collect()
            }
            Expression::Unary { op, expr } => {
                let operand = self.numbers(expr, call);
                self.graph.each(
                    if op == UnaryOperator::Negate { Op::Subtract } else { Op::Equal },
                    &[self.zero],
                    &operand,
                )
            }
            Expression::Binary { op, left, right } => self.binary(op, left, right, call),
            Expression::Select { condition, accept, reject } => {
                let [condition, accept, reject] = [condition, accept, reject].map(|part| self.numbers(part, call));
                (0..size).map(|index| self.graph.select(condition[0], accept[index], reject[index])).collect()
            }
            Expression::Relational { fun, argument } => {
                let flags = self.numbers(argument, call);
                vec![self.graph.reduce(if fun == RelationalFunction::All { Op::Min } else { Op::Max }, &flags)]
            }
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                let arguments: Vec<Vec<Id>> =
                    [Some(arg), arg1, arg2].into_iter().flatten().map(|part| self.numbers(part, call)).collect();
                self.graph.math(fun, &arguments.iter().map(Vec::as_slice).collect::<Vec<_>>())
            }
            Expression::As { expr, target } => {
                let numbers = self.numbers(expr, call);
                match target.kind {
                    ScalarKind::Sint => self.graph.each(Op::Trunc, &numbers, &numbers),
                    ScalarKind::Bool => {
                        numbers.into_iter().map(|number| self.graph.select(number, self.one, self.zero)).collect()
                    }
                    _ => numbers,
                }
            }
            Expression::ImageSample { image, coordinate, level, .. } => {
                let Value::Texture(texture) = self.value(image, call) else { unreachable!("naga has validated this") };
                let bias = if let SampleLevel::Bias(bias) = level { self.numbers(bias, call)[0] } else { self.zero };
                let uv = self.numbers(coordinate, call);
                (0..4)
                    .map(|channel| self.graph.add(Node::Sample { texture, channel, at: [uv[0], uv[1], bias] }))
                    .collect()
            }
            ref other => unreachable!("the lowering writes no {other:?}"),
        })
    }

    /// A member or element, of `size` numbers.
    fn part(&mut self, base: Handle<Expression>, index: usize, size: usize, call: &Call<'a>) -> Value {
        let (module, mut whole) = (self.module, self.type_of(base, call));
        if let TypeInner::Pointer { base, .. } = whole {
            whole = &module.types[*base].inner;
        }
        let offset = match whole {
            TypeInner::Struct { members, .. } => {
                members[..index].iter().map(|member| size_of(module, &module.types[member.ty].inner)).sum()
            }
            _ => index * size,
        };
        match self.value(base, call) {
            Value::Pointer(start) => Value::Pointer(start + offset),
            Value::Numbers(numbers) => Value::Numbers(numbers[offset..offset + size].to_vec()),
            texture @ Value::Texture(_) => texture,
        }
    }

    fn binary(&mut self, op: Binary, left: Handle<Expression>, right: Handle<Expression>, call: &Call<'a>) -> Vec<Id> {
        let types = [left, right].map(|side| self.type_of(side, call));
        let (a, b) = (self.numbers(left, call), self.numbers(right, call));
        let graph = &mut self.graph;
        match (op, types) {
            (Binary::Multiply, [TypeInner::Matrix { rows, .. }, _] | [_, TypeInner::Matrix { rows, .. }])
                if a.len() > 1 && b.len() > 1 =>
            {
                graph.matrix_product(&a, &b, *rows as usize)
            }
            (Binary::Divide, [ty, _]) if ty.scalar_kind() == Some(ScalarKind::Sint) => {
                let quotient = graph.each(Op::Divide, &a, &b);
                graph.each(Op::Trunc, &quotient, &quotient)
            }
            (Binary::NotEqual, _) => {
                let equal = graph.each(Op::Equal, &a, &b);
                graph.each(Op::Equal, &equal, &[self.zero])
            }
            (Binary::Add, _) => graph.each(Op::Add, &a, &b),
            (Binary::Subtract, _) => graph.each(Op::Subtract, &a, &b),
            (Binary::Multiply, _) => graph.each(Op::Multiply, &a, &b),
            (Binary::Divide, _) => graph.each(Op::Divide, &a, &b),
            (Binary::Equal, _) => graph.each(Op::Equal, &a, &b),
            (Binary::Less, _) => graph.each(Op::Less, &a, &b),
            (Binary::LessEqual, _) => graph.each(Op::LessEqual, &a, &b),
            (Binary::Greater, _) => graph.each(Op::Less, &b, &a),
            (Binary::GreaterEqual, _) => graph.each(Op::LessEqual, &b, &a),
            (Binary::LogicalAnd, _) => graph.each(Op::Min, &a, &b),
            (Binary::LogicalOr, _) => graph.each(Op::Max, &a, &b),
            _ => unreachable!("the lowering writes no {op:?}"),
        }
    }
}
