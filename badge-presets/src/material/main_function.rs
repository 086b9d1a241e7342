//! Writing `main` as a tree: variables, and calls whose arguments are those or options.

use super::library::Library;
use crate::glsl::tree::{Expr, Function, Program, Statement, Type};
use crate::spec::options::{Color, Pair, Range};

pub(super) struct Main<'a> {
    pub library: &'static Library,
    pub program: &'a Program,
    function: Function,
    body: Vec<Statement>,
}

impl<'a> Main<'a> {
    pub fn new(library: &'static Library, program: &'a Program) -> Self {
        Self { library, program, function: Function::new("main", Type::VOID, Vec::new()), body: Vec::new() }
    }

    /// It is zero until it is set.
    pub fn variable(&mut self, name: &str, width: u8) -> Expr {
        self.function.declare(name, Type::floats(width), None, &mut self.body)
    }

    pub fn call(&self, name: &str, arguments: Vec<Expr>) -> Expr {
        self.program.call(self.library.function(name), arguments)
    }

    pub fn push(&mut self, statement: Statement) {
        self.body.push(statement);
    }

    pub fn finish(self) -> Function {
        Function { body: Some(self.body), ..self.function }
    }
}

/// Adds `stage(arguments);` or `variable = stage(arguments);` to `main`.
macro_rules! stage {
    ($main:expr, $name:ident($($argument:expr),* $(,)?)) => {
        $main.push(Statement::Evaluate($main.call(stringify!($name), vec![$($argument.to_expr()),*])))
    };
    ($main:expr, $target:ident = $name:ident($($argument:expr),* $(,)?)) => {
        $main.push($target.clone().set($main.call(stringify!($name), vec![$($argument.to_expr()),*])))
    };
}
pub(super) use stage;

pub(super) trait Argument {
    fn to_expr(&self) -> Expr;
}

macro_rules! arguments {
    ($($ty:ty: $value:ident => $expr:expr;)*) => {
        $(impl Argument for $ty {
            fn to_expr(&self) -> Expr {
                let $value = self;
                $expr
            }
        })*
    };
}

arguments! {
    Expr: expr => expr.clone();
    bool: flag => Expr::flag(*flag);
    f32: number => Expr::floats(&[*number]);
    Pair: pair => Expr::floats(&pair.0);
    Range: range => Expr::floats(&range.0);
    Color: color => Expr::floats(&color.0);
}
