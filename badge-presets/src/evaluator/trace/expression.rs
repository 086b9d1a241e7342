//! The expressions that do more than compute: variables, assignments, calls and textures.

use naga::DerivativeAxis as Axis;
use smallvec::SmallVec;

use super::memory::Place;
use super::{Tracer, Values};
use crate::evaluator::graph::{Action, Id};
use crate::glsl::builtins::Action as Builtin;
use crate::glsl::constant::value_of;
use crate::glsl::scalar::{self, Op, Scalars};
use crate::glsl::tree::{Expr, ExprKind, Known, Operator, Scalar, Storage, Type};

impl Tracer<'_> {
    /// WebGL clears a variable that has no first value.
    pub(super) fn first_value(&mut self, init: Option<&Expr>, ty: Type) -> Values {
        init.map(|init| self.value(init))
            .unwrap_or_else(|| std::iter::repeat_n(self.graph.word(0), self.program.size_of(ty)).collect())
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Values {
        let (program, operands) = (self.program, expr.kind.operands());
        if let Some(place) = self.place(expr) {
            return self.read(&place, program.size_of(expr.ty));
        }
        match &expr.kind {
            ExprKind::Literal(number) => SmallVec::from([self.graph.literal(expr.ty, *number)]),
            ExprKind::Local(id) => self.read(&self.local(*id), 0),
            ExprKind::Global(id) => self.read(&Place::whole(*id), 0),
            // Browsers work these out with more care than they run them.
            ExprKind::Builtin(..) if expr.known == Known::Constant => {
                let locals = self.call.function.map_or(&[][..], |function| &function.locals);
                let numbers = value_of(expr, program, locals).expect("it is constant");
                numbers.into_iter().map(|number| self.graph.literal(expr.ty, number)).collect()
            }
            ExprKind::Assign(operator, sides) => {
                let (place, value) = (self.target(&sides[0]), self.value(&sides[1]));
                self.assign(&place, *operator, [expr.ty, sides[1].ty], value)
            }
            ExprKind::Increment { operator, postfix, target } => {
                let (place, unit) = (self.target(target), Type::vector(expr.ty.scalar().unwrap_or(Scalar::Float), 1));
                let (before, one) = (self.read(&place, program.size_of(expr.ty)), self.graph.literal(unit, 1.0));
                let after = self.assign(&place, Some(*operator), [expr.ty, unit], SmallVec::from([one]));
                if *postfix { before } else { after }
            }
            ExprKind::Ternary(parts) if parts[1..].iter().any(is_worth_skipping) => {
                self.lazily(expr.ty, &parts[0], [&parts[2], &parts[1]])
            }
            ExprKind::Binary(Operator::And, sides) if is_worth_skipping(&sides[1]) => {
                self.lazily(expr.ty, &sides[0], [&Expr::flag(false), &sides[1]])
            }
            ExprKind::Binary(Operator::Or, sides) if is_worth_skipping(&sides[1]) => {
                self.lazily(expr.ty, &sides[0], [&sides[1], &Expr::flag(true)])
            }
            ExprKind::Call(id, arguments) => self.call(*id, arguments),
            _ => {
                let values: SmallVec<Values, 3> = operands.iter().map(|operand| self.value(operand)).collect();
                match expr.kind {
                    ExprKind::Builtin(builtin, _) if !builtin.is_computed() => match builtin.action {
                        Builtin::Derivative(axis) => values[0].iter().map(|value| self.slope(*value, axis)).collect(),
                        action => self.read_texture(action, &values),
                    },
                    _ => scalar::compute(&mut self.graph, program, expr, &values),
                }
            }
        }
    }

    fn target(&mut self, expr: &Expr) -> Place {
        self.place(expr).expect("a variable that is written is stored")
    }

    fn assign(&mut self, place: &Place, operator: Option<Operator>, types: [Type; 2], mut value: Values) -> Values {
        if let Some(operator) = operator {
            let old = self.read(place, self.program.size_of(types[0]));
            value = scalar::binary(&mut self.graph, self.program, operator, types, &old, &value);
        }
        self.write(place, value.clone());
        value
    }

    /// Runs only the side that the condition picks: the first where it is false.
    fn lazily(&mut self, ty: Type, condition: &Expr, sides: [&Expr; 2]) -> Values {
        let (condition, result) = (self.value(condition)[0], self.add_variable(ty, true));
        self.branch(condition, |tracer, holds| {
            let value = tracer.value(sides[usize::from(holds)]);
            tracer.write(&result, value);
        });
        self.read(&result, self.program.size_of(ty))
    }

    fn call(&mut self, id: usize, arguments: &[Expr]) -> Values {
        let (mut given, mut targets) = (Vec::with_capacity(arguments.len()), Vec::new());
        for (parameter, argument) in self.program.functions[id].parameters().iter().zip(arguments) {
            let target = parameter.storage.is_output().then(|| self.target(argument));
            given.push(match (parameter.storage, &target) {
                (Storage::Out, _) => self.first_value(None, argument.ty),
                (_, Some(place)) => self.read(place, self.program.size_of(argument.ty)),
                (_, None) => self.value(argument),
            });
            targets.extend(target);
        }
        let (result, outputs) = self.run(id, given);
        targets.iter().zip(outputs).for_each(|(target, output)| self.write(target, output));
        result
    }

    fn slope(&mut self, value: Id, axis: Axis) -> Id {
        if axis != Axis::Width {
            return self.graph.compute(Action::Slope(u8::from(axis == Axis::Y)), [value, 0, 0]);
        }
        let slopes = [Axis::X, Axis::Y].map(|axis| self.slope(value, axis));
        let sizes = self.graph.each(Op::Abs, &slopes, &slopes);
        self.graph.reduce(Op::Add, &sizes)
    }

    fn read_texture(&mut self, action: Builtin, values: &[Values]) -> Values {
        let (graph, place) = (&mut self.graph, &values[1]);
        let slot = graph.constant(values[0][0]).expect("a sampler is its slot") as u8;
        if action == Builtin::TextureSize {
            return (0..2).map(|axis| graph.compute(Action::Size { slot, axis }, [place[0], 0, 0])).collect();
        }
        let is_level = action == Builtin::TextureLod;
        let flat = if let [_, _, .., depth] = place[..] {
            graph.each(Op::Divide, &place[..2], &[depth])
        } else {
            place.clone()
        };
        let bias = values.get(2).map_or_else(|| graph.float(0.0), |bias| bias[0]);
        (0..4)
            .map(|channel| graph.compute(Action::Sample { slot, channel, is_level }, [flat[0], flat[1], bias]))
            .collect()
    }
}

/// It has an effect, which must not happen, or a call, which may be long.
fn is_worth_skipping(side: &Expr) -> bool {
    side.known == Known::WithEffects
}
