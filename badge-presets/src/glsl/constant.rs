//! The values of constant expressions, as flat lists of components. An `f64` holds any `i32` or `f32` exactly.

use naga::MathFunction;
use smallvec::SmallVec;

use super::builtins::Action;
use super::scalar::{self, Op, Scalars, Values};
use super::tree::{Expr, ExprKind, Known, Program, Scalar, Statement, Type, Variable};

/// `None` unless it is a constant expression, as GLSL defines that.
pub fn value_of(expr: &Expr, program: &Program, locals: &[Variable]) -> Option<Vec<f64>> {
    (expr.known == Known::Constant).then(|| worked_out(expr, program, locals)).flatten()
}

/// It also runs calls of functions that only declare and return. `None` if anything else is in the way.
pub fn worked_out(expr: &Expr, program: &Program, locals: &[Variable]) -> Option<Vec<f64>> {
    let words = Folder { program }.fold(expr, &|id| Folder { program }.words_of(&locals[id]))?;
    let number = |(word, kind)| match kind {
        Scalar::Float => f64::from(f32::from_bits(word)),
        Scalar::Uint => f64::from(word),
        Scalar::Int | Scalar::Bool => f64::from(word as i32),
    };
    Some(words.into_iter().zip(scalar::kinds(program, expr.ty)).map(number).collect())
}

#[derive(Clone, Copy)]
struct Folder<'a> {
    program: &'a Program,
}

impl Scalars for Folder<'_> {
    type Value = u32;

    fn word(&mut self, bits: u32) -> u32 {
        bits
    }

    /// Browsers fold with full precision, and a whole result must stay whole to size an array.
    fn op(&mut self, op: Op, first: u32, second: u32) -> u32 {
        let (a, b) = (f32::from_bits(first), f32::from_bits(second));
        match op {
            Op::Sin => libm::sinf(a).to_bits(),
            Op::Cos => libm::cosf(a).to_bits(),
            Op::Atan2 => libm::atan2f(a, b).to_bits(),
            Op::Exp2 => libm::exp2f(a).to_bits(),
            Op::Log2 => libm::log2f(a).to_bits(),
            _ => op.apply(first, second),
        }
    }

    fn select(&mut self, condition: u32, accept: u32, reject: u32) -> u32 {
        if condition != 0 { accept } else { reject }
    }
}

impl Folder<'_> {
    fn words_of(mut self, variable: &Variable) -> Option<Values<Self>> {
        let numbers = variable.value.as_ref()?.iter().zip(scalar::kinds(self.program, variable.ty));
        Some(numbers.map(|(number, kind)| self.literal(Type::vector(kind, 1), *number)).collect())
    }

    fn fold(mut self, expr: &Expr, local: &dyn Fn(usize) -> Option<Values<Self>>) -> Option<Values<Self>> {
        let values: Vec<_> = expr.kind.operands().iter().map(|part| self.fold(part, local)).collect::<Option<_>>()?;
        match &expr.kind {
            ExprKind::Literal(number) => Some(SmallVec::from([self.literal(expr.ty, *number)])),
            ExprKind::Local(id) => local(*id),
            ExprKind::Global(id) => self.words_of(&self.program.globals[*id].variable),
            ExprKind::Assign(..) | ExprKind::Increment { .. } => None,
            ExprKind::Builtin(builtin, _) if !builtin.is_computed() => None,
            ExprKind::Call(id, _) => self.call(*id, values),
            ExprKind::Builtin(builtin, _) if builtin.action == Action::Math(MathFunction::Pow) => {
                let power = |(a, b): (&u32, &u32)| libm::powf(f32::from_bits(*a), f32::from_bits(*b)).to_bits();
                Some(values[0].iter().zip(&values[1]).map(power).collect())
            }
            _ => {
                let program = self.program;
                Some(scalar::compute(&mut self, program, expr, &values))
            }
        }
    }

    fn call(self, id: usize, arguments: Vec<Values<Self>>) -> Option<Values<Self>> {
        let function = &self.program.functions[id];
        let mut locals: Vec<_> = arguments.into_iter().map(Some).collect();
        locals.resize(function.locals.len(), None);
        for statement in function.statements() {
            match statement {
                Statement::Declare(id, Some(init)) => locals[*id] = Some(self.fold(init, &|id| locals[id].clone())?),
                Statement::Return(Some(result)) => return self.fold(result, &|id| locals[id].clone()),
                _ => return None,
            }
        }
        None
    }
}
