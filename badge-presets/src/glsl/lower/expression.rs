//! Expressions and constructors.

use naga::Expression;

use super::body::Body;
use super::place::Operand;
use super::{Value, scalar, size};
use crate::glsl::tree::{Expr, ExprKind, Known, Operator, Scalar, Shape, Type};

impl Body<'_, '_> {
    /// Evaluates an expression whose value, if it has one, is not needed.
    pub fn effects(&mut self, expr: &Expr) {
        match &expr.kind {
            _ if expr.known < Known::WithEffects => {}
            ExprKind::Call(id, arguments) => drop(self.call(*id, arguments)),
            ExprKind::Comma(sides) => sides.iter().for_each(|side| self.effects(side)),
            _ => drop(self.value(expr)),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Value {
        if let Some(constant) = (expr.known == Known::Constant
            && !matches!(expr.kind, ExprKind::Literal(_) | ExprKind::Local(_)))
        .then(|| self.folded(expr))
        .flatten()
        {
            return constant;
        }
        match &expr.kind {
            ExprKind::Literal(value) => self.constant(expr.ty, &[*value]),
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Field(..) | ExprKind::Index(_) => {
                let operand = self.operand(expr);
                self.load(operand)
            }
            ExprKind::Swizzle(base, picks) => {
                let base = self.value(base);
                self.swizzle(base, picks)
            }
            ExprKind::Unary(sign, operand) => {
                let operand = self.value(operand);
                self.unary(*sign, operand, expr.ty)
            }
            ExprKind::Binary(operator @ (Operator::And | Operator::Or), sides)
                if sides[1].known == Known::WithEffects =>
            {
                let first = self.value(&sides[0]);
                let second = Some(&sides[1]);
                self.lazily(Type::BOOL, first, if *operator == Operator::And { [second, None] } else { [None, second] })
            }
            ExprKind::Binary(operator, sides) => {
                let sides = sides.each_ref().map(|side| (self.value(side), side.ty));
                self.binary(*operator, sides)
            }
            ExprKind::Assign(operator, sides) => {
                let place = self.place(&sides[0]);
                let mut value = self.value(&sides[1]);
                if let Some(operator) = operator {
                    let old = self.read(&place);
                    value = self.binary(*operator, [(old, expr.ty), (value, sides[1].ty)]);
                }
                self.write(&place, value);
                value
            }
            ExprKind::Increment { operator, postfix, target } => {
                let place = self.place(target);
                let unit = Type::vector(expr.ty.scalar().unwrap_or(Scalar::Float), 1);
                let (old, one) = (self.read(&place), self.constant(unit, &[1.0]));
                let new = self.binary(*operator, [(old, expr.ty), (one, unit)]);
                self.write(&place, new);
                if *postfix { old } else { new }
            }
            ExprKind::Ternary(parts) => {
                let condition = self.value(&parts[0]);
                if expr.ty.is_matrix() || parts[1..].iter().any(|part| part.known == Known::WithEffects) {
                    return self.lazily(expr.ty, condition, [Some(&parts[1]), Some(&parts[2])]);
                }
                let (accept, reject) = (self.value(&parts[1]), self.value(&parts[2]));
                self.add(Expression::Select { condition, accept, reject })
            }
            ExprKind::Comma(sides) => {
                self.effects(&sides[0]);
                self.value(&sides[1])
            }
            ExprKind::Construct(arguments) => self.construct(expr.ty, arguments),
            ExprKind::Builtin(builtin, arguments) => self.builtin(builtin, arguments, expr.ty),
            ExprKind::Call(id, arguments) => {
                self.call(*id, arguments).expect("a void call is only evaluated for its effects")
            }
        }
    }

    /// Evaluates only the side that `condition` picks. A missing side is the condition itself.
    fn lazily(&mut self, ty: Type, condition: Value, [accept, reject]: [Option<&Expr>; 2]) -> Value {
        let result = self.variable(None, ty);
        let side = |body: &mut Self, side: Option<&Expr>| {
            let value = side.map_or(condition, |side| body.value(side));
            body.store(result, value);
        };
        self.branch(condition, |body| side(body, accept), |body| side(body, reject));
        self.load(Operand::Pointer(result))
    }

    pub fn compose(&mut self, ty: Type, components: Vec<Value>) -> Value {
        let ty = self.lowering.ty(ty);
        self.add(Expression::Compose { ty, components })
    }

    /// A scalar, vector or matrix from its scalars.
    pub fn assemble(&mut self, ty: Type, mut scalars: Vec<Value>) -> Value {
        if let Shape::Matrix(_, side) = ty.shape {
            scalars =
                scalars.chunks(side.into()).map(|column| self.compose(Type::floats(side), column.to_vec())).collect();
        }
        if ty.is_scalar() { scalars[0] } else { self.compose(ty, scalars) }
    }

    /// Repeats a scalar to the width of the vector `to`; anything else stays as it is.
    pub fn widen(&mut self, (value, ty): (Value, Type), to: Type) -> Value {
        match to.shape {
            Shape::Vector(_, width @ 2..) if ty.is_scalar() => {
                self.add(Expression::Splat { size: size(width.into()), value })
            }
            _ => value,
        }
    }

    fn construct(&mut self, ty: Type, arguments: &[Expr]) -> Value {
        let Some((kind, count)) = ty.components() else {
            let fields = arguments.iter().map(|argument| self.value(argument)).collect();
            return self.compose(ty, fields);
        };
        let values: Vec<Value> = arguments.iter().map(|argument| self.converted(argument, kind)).collect();
        let given: usize = arguments.iter().map(|argument| self.lowering.program.size_of(argument.ty)).sum();
        if !ty.is_matrix() && !arguments.iter().any(|argument| argument.ty.is_matrix()) {
            match values[..] {
                [only] if given == count || given == 1 => return self.widen((only, arguments[0].ty), ty),
                _ if given == count => return self.compose(ty, values),
                _ => {}
            }
        }
        let mut scalars = Vec::new();
        for (argument, value) in arguments.iter().zip(values) {
            let first = scalars.len();
            self.split(value, argument.ty, &mut scalars);
            if argument.ty.is_matrix() && kind != Scalar::Float {
                scalars[first..]
                    .iter_mut()
                    .for_each(|expr| *expr = self.add(Expression::As { expr: *expr, target: scalar(kind) }));
            }
        }
        let [zero, one] = [0.0, 1.0].map(|number| self.constant(Type::FLOAT, &[number]));
        self.assemble(ty, ty.arrange(arguments, &scalars, zero, one))
    }

    /// naga converts no matrix to ints or bools, so the caller converts its scalars.
    fn converted(&mut self, argument: &Expr, kind: Scalar) -> Value {
        match argument.kind {
            _ if argument.ty.scalar() == Some(kind) || argument.ty.is_matrix() => self.value(argument),
            ExprKind::Literal(value) => self.constant(Type::vector(kind, 1), &[value]),
            _ => {
                let expr = self.value(argument);
                self.add(Expression::As { expr, target: scalar(kind) })
            }
        }
    }

    fn split(&mut self, value: Value, ty: Type, scalars: &mut Vec<Value>) {
        let Some((element, length)) = ty.element() else { return scalars.push(value) };
        for index in 0..length as usize {
            let part = self.part(value, index);
            self.split(part, element, scalars);
        }
    }
}
