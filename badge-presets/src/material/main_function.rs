//! Writing `main` as a tree: variables, and calls whose arguments are those or options.

use super::coat::Coat;
use super::interface::{Interface, Uniform};
use crate::glsl::tree::{Expr, Function, Operator, Program, Statement, Type};
use crate::spec::HookKind;
use crate::spec::options::{Color, Kind, Pair, Range};

pub(super) struct Main<'a> {
    /// The one being written.
    pub coat: &'a Coat<'a>,
    pub interface: &'a Interface,
    pub program: &'a Program,
    function: Function,
    body: Vec<Statement>,
}

impl<'a> Main<'a> {
    pub fn new(coat: &'a Coat<'a>, interface: &'a Interface, program: &'a Program) -> Self {
        Self { coat, interface, program, function: Function::new("main", Type::VOID, Vec::new()), body: Vec::new() }
    }

    /// It is zero until it is set.
    pub fn variable(&mut self, name: &str, width: u8) -> Expr {
        self.function.declare(name, Type::floats(width), None, &mut self.body)
    }

    pub fn call(&self, name: &str, arguments: Vec<Expr>) -> Expr {
        self.program.call(self.coat.library.function(name), arguments)
    }

    pub fn uniform(&self, uniform: Uniform) -> Expr {
        self.program.global(uniform.global(self.program))
    }

    /// `fixed`, unless each badge may set it. It is then held within the option's range.
    pub fn option(&self, key: &str, fixed: &impl Argument) -> Expr {
        let Some(param) = self.interface.live(self.coat.spec, key) else { return fixed.to_expr() };
        let value = self.program.global(self.interface.params[param].global(self.program));
        let option = self.coat.spec.live.iter().find(|live| live.option.key == key).expect("it is live").option;
        let [least, most] = option.bounds.map(|bound| bound.to_expr());
        match option.kind {
            Kind::Color => value,
            Kind::Range => self.call("rising", vec![value]),
            _ => Expr::builtin("clamp", vec![value, least, most]),
        }
    }

    /// A time and a speed whose product says how far something has moved. `t` is the clock, which a hook may have bent.
    pub fn motion(&self, t: &Expr, key: &str, fixed: &impl Argument) -> [Expr; 2] {
        let Some(param) = self.interface.live(self.coat.spec, key) else { return [t.clone(), fixed.to_expr()] };
        let clock = &self.coat.clock;
        let reading =
            |param| clock.reading(param, self.interface, self.program).with(Operator::Multiply, clock.rate.to_expr());
        let mut moved = reading(Some(param));
        if self.coat.spec.has_hook(HookKind::Uv) {
            let speed = self.program.global(self.interface.params[param].global(self.program));
            moved = moved
                .with(Operator::Add, t.clone().with(Operator::Subtract, reading(None)).with(Operator::Multiply, speed));
        }
        [1.0.to_expr(), moved]
    }

    pub fn push(&mut self, statement: Statement) {
        self.body.push(statement);
    }

    pub fn finish(self) -> Function {
        Function { body: Some(self.body), ..self.function }
    }
}

/// Adds `stage(arguments);` or `variable = stage(arguments);` to `main`. The arguments after a `;` are options.
macro_rules! stage {
    ($main:expr, $name:ident($($arguments:tt)*)) => {
        $main.push(Statement::Evaluate(stage!(@call $main, $name, $($arguments)*)))
    };
    ($main:expr, $target:ident = $name:ident($($arguments:tt)*)) => {
        $main.push($target.clone().set(stage!(@call $main, $name, $($arguments)*)))
    };
    (@call $main:expr, $name:ident, $($argument:expr),* $(; $($($key:ident).+),*)?) => {
        $main.call(stringify!($name), vec![
            $($argument.to_expr(),)*
            $($($main.option(key!($($key).+), &$main.coat.spec.options.$($key).+),)*)?
        ])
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
