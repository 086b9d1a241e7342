//! Making trees with no text. The caller sees to it that the types fit.

use std::sync::Arc;

use super::{
    Expr, ExprKind, Function, Global, Loop, Operator, Program, Scalar, Shape, Sign, Statement, Storage, Type, Variable,
    Visit, renumber_declarations,
};
use crate::glsl::builtins;

impl Expr {
    pub fn new(kind: ExprKind, ty: Type) -> Self {
        Self { known: kind.known(), kind, ty, range: 0..0 }
    }

    /// A scalar, vector or matrix from its flat components, which are finite.
    pub fn constant(ty: Type, values: &[f64]) -> Self {
        let Some((element, count)) = ty.element() else {
            let literal = Self::new(ExprKind::Literal(values[0].abs()), ty);
            return match values[0] {
                // Its size is no int.
                least if ty == Type::INT && least == f64::from(i32::MIN) => {
                    Self::constant(ty, &[least + 1.0]).with(Operator::Subtract, Self::constant(ty, &[1.0]))
                }
                ..0.0 => Self::new(ExprKind::Unary(Sign::Minus, Box::new(literal)), ty),
                _ => literal,
            };
        };
        let is_even =
            matches!((ty.shape, ty.array), (Shape::Vector(..), None)) && values.iter().all(|value| *value == values[0]);
        let parts = values.chunks(values.len() / count as usize).take(if is_even { 1 } else { count as usize });
        Self::new(ExprKind::Construct(parts.map(|part| Self::constant(element, part)).collect()), ty)
    }

    pub fn floats(values: &[f32]) -> Self {
        Self::constant(Type::floats(values.len() as u8), &values.iter().copied().map(f64::from).collect::<Vec<_>>())
    }

    pub fn flag(flag: bool) -> Self {
        Self::constant(Type::BOOL, &[flag.into()])
    }

    /// Arithmetic that is not a matrix product, a comparison, or logic.
    pub fn with(self, operator: Operator, other: Self) -> Self {
        let wider = if self.ty.is_scalar() { other.ty } else { self.ty };
        let ty = if operator.is_arithmetic() || operator.is_integral() { wider } else { Type::BOOL };
        Self::new(ExprKind::Binary(operator, Box::new([self, other])), ty)
    }

    pub fn builtin(name: &str, arguments: Vec<Self>) -> Self {
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty).collect();
        let (builtin, ty) = builtins::overload(name, &types).expect("it is a built-in, and has that overload");
        Self::new(ExprKind::Builtin(builtin, arguments), ty)
    }

    pub fn not(self) -> Self {
        Self::new(ExprKind::Unary(Sign::Not, Box::new(self)), Type::BOOL)
    }

    pub fn construct(ty: Type, arguments: Vec<Self>) -> Self {
        Self::new(ExprKind::Construct(arguments), ty)
    }

    pub fn swizzle(self, picks: &[u8]) -> Self {
        let ty = Type::vector(self.ty.scalar().unwrap_or(Scalar::Float), picks.len() as u8);
        Self::new(ExprKind::Swizzle(Box::new(self), picks.into()), ty)
    }

    pub fn at(self, index: Self) -> Self {
        let (element, _) = self.ty.element().expect("it can be indexed");
        Self::new(ExprKind::Index(Box::new([self, index])), element)
    }

    pub fn element(self, index: usize) -> Self {
        self.at(Self::constant(Type::INT, &[index as f64]))
    }

    pub fn assign(self, value: Self) -> Self {
        let ty = self.ty;
        Self::new(ExprKind::Assign(None, Box::new([self, value])), ty)
    }

    pub fn set(self, value: Self) -> Statement {
        Statement::Evaluate(self.assign(value))
    }

    pub fn then(self, second: Self) -> Self {
        let ty = second.ty;
        Self::new(ExprKind::Comma(Box::new([self, second])), ty)
    }

    /// Moves it out, for a pass that will put another in its place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(ExprKind::Literal(0.0), Type::BOOL))
    }
}

impl Statement {
    pub fn when(condition: Expr, body: Vec<Self>) -> Self {
        Self::If(condition, body, Vec::new())
    }

    /// A loop of the int `index` from 0, which 1.00 takes.
    pub fn counted(index: usize, turns: u32, body: Vec<Self>) -> Self {
        let (start, compare, end, step) = (0.0, Operator::Less, turns.into(), 1.0);
        Self::For(Box::new(Loop { index, start, compare, end, step, turns, body, range: 0..0 }))
    }
}

impl Function {
    pub fn new(name: &str, result: Type, parameters: Vec<Variable>) -> Self {
        let (arity, body) = (parameters.len(), Some(Vec::new()));
        let name = name.into();
        Self { name, result, locals: parameters, arity, body, range: 0..0, has_prototype: false, writes_globals: false }
    }

    pub fn local(&self, id: usize) -> Expr {
        let Variable { ty, storage, .. } = self.locals[id];
        Expr { kind: ExprKind::Local(id), ty, known: storage.known(), range: 0..0 }
    }

    /// A new local, declared at the end of `block`.
    pub fn declare(&mut self, name: &str, ty: Type, init: Option<Expr>, block: &mut Vec<Statement>) -> Expr {
        self.locals.push(Variable::new(name, ty, Storage::Plain));
        block.push(Statement::Declare(self.locals.len() - 1, init));
        self.local(self.locals.len() - 1)
    }

    /// Keeps the locals of `order`, in that order. The body mentions no other.
    pub fn reorder_locals(&mut self, order: &[usize]) {
        let mut places = vec![usize::MAX; self.locals.len()];
        order.iter().enumerate().for_each(|(place, &id)| places[id] = place);
        self.locals = order.iter().map(|&id| self.locals[id].clone()).collect();
        renumber_declarations(self.statements_mut(), &|id| places[id]);
        self.statements_mut().rewrite(&mut |expr| {
            if let ExprKind::Local(id) = &mut expr.kind {
                *id = places[*id];
            }
        });
    }
}

impl Program {
    pub fn global(&self, id: usize) -> Expr {
        let Variable { ty, storage, .. } = self.globals[id].variable;
        Expr { kind: ExprKind::Global(id), ty, known: storage.known(), range: 0..0 }
    }

    pub fn call(&self, id: usize, arguments: Vec<Expr>) -> Expr {
        let function = &self.functions[id];
        let types = function.parameters().iter().map(|parameter| parameter.ty);
        assert!(types.eq(arguments.iter().map(|argument| argument.ty)), "`{}` takes other types", function.name);
        Expr::new(ExprKind::Call(id, arguments), function.result)
    }

    /// One of [`Self::parts_of`] a value.
    pub fn part(&self, whole: Expr, index: usize) -> Expr {
        match (whole.ty.shape, whole.ty.array) {
            (Shape::Struct(id), None) => {
                Expr::new(ExprKind::Field(Box::new(whole), index), self.structs[id].fields[index].1)
            }
            _ => whole.element(index),
        }
    }

    /// With an array in it, it takes 3.00.
    pub fn zero(&self, ty: Type) -> Expr {
        match ty.components() {
            Some((_, count)) => Expr::constant(ty, &vec![0.0; count]),
            None => Expr::construct(ty, self.parts_of(ty).into_iter().map(|part| self.zero(part)).collect()),
        }
    }

    pub fn add_global(&mut self, variable: Variable) -> usize {
        self.globals.push(Global { variable, init: None });
        self.globals.len() - 1
    }

    pub fn add_function(&mut self, mut function: Function) -> usize {
        self.note_writes(&mut function);
        self.functions.push(Arc::new(function));
        self.functions.len() - 1
    }

    /// Changes one function. Meanwhile the program holds only its signature.
    pub fn edit<T>(&mut self, id: usize, change: impl FnOnce(&mut Function, &mut Self) -> T) -> T {
        let old = &self.functions[id];
        let signature = Function {
            writes_globals: old.writes_globals,
            ..Function::new(&old.name, old.result, old.parameters().into())
        };
        let mut function = Arc::unwrap_or_clone(std::mem::replace(&mut self.functions[id], Arc::new(signature)));
        let result = change(&mut function, self);
        self.note_writes(&mut function);
        self.functions[id] = Arc::new(function);
        result
    }
}
