//! A checked GLSL ES program: every name resolved, every expression typed.

mod build;
mod types;
mod visit;

use std::ops::Range;
use std::sync::Arc;

use lang_util::SmolStr;

use super::builtins::Builtin;
pub use types::{Scalar, Shape, Struct, Type};
pub use visit::{Visit, any_statement, each_statement, renumber_declarations, rewrite_blocks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Plain,
    Const,
    /// A `const` parameter: it cannot change, but is no constant expression.
    ConstIn,
    Out,
    InOut,
    LoopIndex,
    /// Hosts know it by its name, so that never changes.
    Uniform,
    FragCoord,
    FragColor,
}

impl Storage {
    pub fn known(self) -> Known {
        match self {
            Self::Const => Known::Constant,
            Self::LoopIndex => Known::PerTurn,
            _ => Known::AtRunTime,
        }
    }

    pub fn is_output(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: SmolStr,
    pub ty: Type,
    pub storage: Storage,
    /// The flat components of a `const`.
    pub value: Option<Vec<f64>>,
    /// Written after its declaration.
    pub assigned: bool,
}

impl Variable {
    pub fn new(name: impl Into<SmolStr>, ty: Type, storage: Storage) -> Self {
        Self { name: name.into(), ty, storage, value: None, assigned: false }
    }

    /// Whether it is a constant that can be written out wherever it is used.
    pub fn is_literal(&self) -> bool {
        self.ty.components().is_some()
            && self.value.as_ref().is_some_and(|value| value.iter().all(|number| number.is_finite()))
    }
}

#[derive(Clone, Debug)]
pub struct Global {
    pub variable: Variable,
    pub init: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: SmolStr,
    pub result: Type,
    /// The parameters come first.
    pub locals: Vec<Variable>,
    pub arity: usize,
    /// `None` while there is only a prototype.
    pub body: Option<Vec<Statement>>,
    pub range: Range<usize>,
    pub has_prototype: bool,
    /// It, or a function that it calls, may change a global.
    pub writes_globals: bool,
}

impl Function {
    pub fn parameters(&self) -> &[Variable] {
        &self.locals[..self.arity]
    }

    pub fn statements(&self) -> &[Statement] {
        self.body.as_deref().unwrap_or_default()
    }

    pub fn statements_mut(&mut self) -> &mut Vec<Statement> {
        self.body.get_or_insert_default()
    }

    /// A call of it only gives a value.
    pub fn is_pure(&self) -> bool {
        !self.writes_globals && !self.parameters().iter().any(|parameter| parameter.storage.is_output())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub structs: Vec<Struct>,
    pub globals: Vec<Global>,
    /// Shared, since many programs start from one library.
    pub functions: Vec<Arc<Function>>,
    /// The function that runs for each pixel, once there is one.
    pub main: usize,
    /// The bool that `discard` sets before it returns. What then becomes of the pixel is for `main` to say.
    pub discarded: Option<usize>,
}

/// The parts of a program that were added one after another.
#[derive(Clone, Debug, Default)]
pub struct Stretch {
    pub functions: Range<usize>,
    pub globals: Range<usize>,
}

impl Program {
    pub fn all(&self) -> Stretch {
        self.since(&Stretch::default())
    }

    /// What has been added after `earlier`.
    pub fn since(&self, earlier: &Stretch) -> Stretch {
        Stretch {
            functions: earlier.functions.end..self.functions.len(),
            globals: earlier.globals.end..self.globals.len(),
        }
    }

    /// The globals that every program starts with.
    pub const FRAG_COORD: usize = 0;
    pub const FRAG_COLOR: usize = 1;

    /// The types of a struct's fields, an array's elements or a matrix's columns. Others have none.
    pub fn parts_of(&self, ty: Type) -> Vec<Type> {
        match (ty.shape, ty.element()) {
            (Shape::Struct(id), None) => self.structs[id].fields.iter().map(|(_, ty)| *ty).collect(),
            (_, Some((element, count))) if ty.array.is_some() || ty.is_matrix() => vec![element; count as usize],
            _ => Vec::new(),
        }
    }

    /// Where a field starts among the numbers of its struct.
    pub fn offset_of(&self, whole: Type, field: usize) -> usize {
        self.parts_of(whole)[..field].iter().map(|ty| self.size_of(*ty)).sum()
    }

    pub fn has_array(&self, ty: Type) -> bool {
        ty.array.is_some() || matches!(ty.shape, Shape::Struct(id) if self.structs[id].has_array)
    }

    /// The numbers in one value of `ty`.
    pub fn size_of(&self, ty: Type) -> usize {
        let one = match ty.shape {
            Shape::Struct(id) => self.structs[id].size,
            shape => Type::from(shape).components().map_or(0, |(_, count)| count),
        };
        one.saturating_mul(ty.array.unwrap_or(1) as usize)
    }

    /// A type as messages write it.
    pub fn describe(&self, ty: Type) -> String {
        let name = match ty.shape {
            Shape::Struct(id) => self.structs[id].name.as_str(),
            _ => ty.keyword().unwrap_or_default(),
        };
        ty.array.map_or_else(|| name.to_owned(), |length| format!("{name}[{length}]"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Declare(usize, Option<Expr>),
    Evaluate(Expr),
    Block(Vec<Statement>),
    If(Expr, Vec<Statement>, Vec<Statement>),
    For(Box<Loop>),
    /// Any other loop. It runs until a jump leaves it.
    Repeat(Vec<Statement>),
    Return(Option<Expr>),
    Break,
    Continue,
}

/// The one form of loop that WebGL1 takes, with its header folded to numbers.
#[derive(Clone, Debug)]
pub struct Loop {
    pub index: usize,
    pub start: f64,
    pub compare: Operator,
    pub end: f64,
    pub step: f64,
    /// At the most.
    pub turns: u32,
    pub body: Vec<Statement>,
    pub range: Range<usize>,
}

impl PartialEq for Loop {
    fn eq(&self, other: &Self) -> bool {
        let header = |own: &Self| (own.index, own.start, own.compare, own.end, own.step);
        header(self) == header(other) && self.body == other.body
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    And,
    Xor,
    Or,
    Remainder,
    BitAnd,
    BitXor,
    BitOr,
    ShiftLeft,
    ShiftRight,
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "&&", "^^", "||", "%", "&", "^", "|", "<<", ">>"]
            [self as usize]
    }

    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }

    /// It takes only ints and uints, and only in 3.00.
    pub fn is_integral(self) -> bool {
        self as usize >= Self::Remainder as usize
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// The result of a comparison or a logical operator on two scalars.
    pub fn holds(self, a: f64, b: f64) -> bool {
        match self {
            Self::Less => a < b,
            Self::LessEqual => a <= b,
            Self::Greater => a > b,
            Self::GreaterEqual => a >= b,
            Self::Equal => a == b,
            Self::And => a != 0.0 && b != 0.0,
            Self::Or => a != 0.0 || b != 0.0,
            _ => a != b,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
    Not,
    Complement,
}

/// How early an expression's value is known. Later variants are later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    Constant,
    /// Made of constants and loop indices, so it may index an array.
    PerTurn,
    AtRunTime,
    /// It assigns, or calls a function that might.
    WithEffects,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub known: Known,
    pub range: Range<usize>,
}

/// Where it was written does not count.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty && self.kind == other.kind
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    Literal(f64),
    Local(usize),
    Global(usize),
    Unary(Sign, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Assign(Option<Operator>, Box<[Expr; 2]>),
    /// `++` is [`Operator::Add`], `--` is [`Operator::Subtract`].
    Increment {
        operator: Operator,
        postfix: bool,
        target: Box<Expr>,
    },
    Ternary(Box<[Expr; 3]>),
    Comma(Box<[Expr; 2]>),
    Construct(Vec<Expr>),
    Builtin(&'static Builtin, Vec<Expr>),
    Call(usize, Vec<Expr>),
    Swizzle(Box<Expr>, Vec<u8>),
    Field(Box<Expr>, usize),
    Index(Box<[Expr; 2]>),
}
