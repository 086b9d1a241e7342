//! Variables and their parts, for reading and for writing.

use naga::{Expression, MathFunction, SwizzleComponent};

use super::body::Body;
use super::{Value, size};
use crate::glsl::tree::{Expr, ExprKind, Scalar, Type};

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Value(Value),
    Pointer(Value),
}

impl Operand {
    pub fn handle(self) -> Value {
        let (Self::Value(handle) | Self::Pointer(handle)) = self;
        handle
    }
}

/// Something to write to. naga has no pointer to a swizzle, so the picked components ride along.
pub(super) struct Place {
    pointer: Value,
    picks: Option<Vec<u8>>,
}

impl Body<'_, '_> {
    pub fn load(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Value(value) => value,
            Operand::Pointer(pointer) => self.add(Expression::Load { pointer }),
        }
    }

    pub fn global(&mut self, id: usize) -> Operand {
        let variable = &self.lowering.program.globals[id].variable;
        if let Some(value) = variable.value.as_ref().filter(|_| variable.is_literal()) {
            return Operand::Value(self.constant(variable.ty, value));
        }
        let (handle, member) = self.lowering.globals[&id];
        let whole = self.add(Expression::GlobalVariable(handle));
        match member {
            Some(member) => Operand::Pointer(self.part(whole, member as usize)),
            None if variable.ty == Type::SAMPLER => Operand::Value(whole),
            None => Operand::Pointer(whole),
        }
    }

    pub fn part(&mut self, base: Value, index: usize) -> Value {
        self.add(Expression::AccessIndex { base, index: index as u32 })
    }

    /// Stays a pointer as long as it can, so that one element is read without the whole array.
    pub fn operand(&mut self, expr: &Expr) -> Operand {
        let (base, handle) = match &expr.kind {
            ExprKind::Local(id) => return self.locals[*id].expect("a local is declared before its use"),
            ExprKind::Global(id) => return self.global(*id),
            ExprKind::Field(base, field) => {
                let base = self.operand(base);
                (base, self.part(base.handle(), *field))
            }
            ExprKind::Index(sides) => {
                let base = self.operand(&sides[0]);
                (base, self.element(base.handle(), sides))
            }
            _ => return Operand::Value(self.value(expr)),
        };
        if matches!(base, Operand::Pointer(_)) { Operand::Pointer(handle) } else { Operand::Value(handle) }
    }

    /// WebGL clamps an index that runs out of range.
    fn element(&mut self, base: Value, [indexed, index]: &[Expr; 2]) -> Value {
        if let ExprKind::Literal(index) = index.kind {
            return self.part(base, index as usize);
        }
        let last = indexed.ty.element().map_or(0, |(_, length)| length - 1);
        let bounds = [self.value(index), self.constant(index.ty, &[0.0]), self.constant(index.ty, &[last.into()])];
        let index = self.math(MathFunction::Clamp, &bounds);
        self.add(Expression::Access { base, index })
    }

    pub fn swizzle(&mut self, vector: Value, picks: &[u8]) -> Value {
        if let [only] = picks {
            return self.part(vector, usize::from(*only));
        }
        let pattern = std::array::from_fn(|i| SwizzleComponent::XYZW[picks.get(i).map_or(0, |&pick| pick.into())]);
        self.add(Expression::Swizzle { size: size(picks.len()), vector, pattern })
    }

    pub fn place(&mut self, target: &Expr) -> Place {
        match &target.kind {
            ExprKind::Swizzle(base, picks) => {
                let base = self.place(base);
                let outer = |&pick: &u8| base.picks.as_ref().map_or(pick, |outer| outer[usize::from(pick)]);
                Place { pointer: base.pointer, picks: Some(picks.iter().map(outer).collect()) }
            }
            ExprKind::Index(sides) if matches!(sides[0].kind, ExprKind::Swizzle(..)) => {
                let Place { pointer, picks } = self.place(&sides[0]);
                let picks: Vec<f64> = picks.into_iter().flatten().map(f64::from).collect();
                let picks = self.constant(Type::vector(Scalar::Int, picks.len() as u8), &picks);
                let index = self.element(picks, sides);
                Place { pointer: self.add(Expression::Access { base: pointer, index }), picks: None }
            }
            _ => Place { pointer: self.operand(target).handle(), picks: None },
        }
    }

    pub fn read(&mut self, place: &Place) -> Value {
        let whole = self.load(Operand::Pointer(place.pointer));
        place.picks.as_ref().map_or(whole, |picks| self.swizzle(whole, picks))
    }

    pub fn write(&mut self, place: &Place, value: Value) {
        let Some(picks) = &place.picks else { return self.store(place.pointer, value) };
        for (index, &pick) in picks.iter().enumerate() {
            let component = if picks.len() == 1 { value } else { self.part(value, index) };
            let pointer = self.part(place.pointer, pick.into());
            self.store(pointer, component);
        }
    }
}
