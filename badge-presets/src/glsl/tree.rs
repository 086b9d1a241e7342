//! A checked GLSL ES 1.00 program: every name resolved, every expression typed.

use std::ops::Range;
use std::sync::Arc;

use lang_util::SmolStr;

use super::builtins::Builtin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    Int,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Void,
    /// A width of 1 is a scalar.
    Vector(Scalar, u8),
    Matrix(u8),
    Sampler,
    Struct(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub shape: Shape,
    pub array: Option<u32>,
}

impl From<Shape> for Type {
    fn from(shape: Shape) -> Self {
        Self { shape, array: None }
    }
}

impl Type {
    pub const VOID: Self = Self { shape: Shape::Void, array: None };
    pub const SAMPLER: Self = Self { shape: Shape::Sampler, array: None };
    pub const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub const INT: Self = Self::vector(Scalar::Int, 1);
    pub const FLOAT: Self = Self::floats(1);

    pub const fn vector(scalar: Scalar, width: u8) -> Self {
        Self { shape: Shape::Vector(scalar, width), array: None }
    }

    pub const fn floats(width: u8) -> Self {
        Self::vector(Scalar::Float, width)
    }

    /// The kind and count of the numbers in a scalar, vector or matrix.
    pub fn components(self) -> Option<(Scalar, usize)> {
        match (self.shape, self.array) {
            (Shape::Vector(scalar, width), None) => Some((scalar, width.into())),
            (Shape::Matrix(size), None) => Some((Scalar::Float, usize::from(size * size))),
            _ => None,
        }
    }

    pub fn scalar(self) -> Option<Scalar> {
        self.components().map(|(scalar, _)| scalar)
    }

    pub fn is_scalar(self) -> bool {
        matches!(self.components(), Some((_, 1)))
    }

    pub fn is_numeric(self) -> bool {
        matches!(self.scalar(), Some(Scalar::Int | Scalar::Float))
    }

    pub fn is_matrix(self) -> bool {
        matches!(self, Self { shape: Shape::Matrix(_), array: None })
    }

    /// What indexing gives, and how many of those there are.
    pub fn element(self) -> Option<(Self, u32)> {
        match (self.shape, self.array) {
            (shape, Some(length)) => Some((shape.into(), length)),
            (Shape::Vector(scalar, width @ 2..), None) => Some((Self::vector(scalar, 1), width.into())),
            (Shape::Matrix(size), None) => Some((Self::floats(size), size.into())),
            _ => None,
        }
    }

    /// The components of this vector or matrix, constructed from `arguments` whose components are `given`.
    pub fn arrange<T: Copy>(self, arguments: &[Expr], given: &[T], zero: T, one: T) -> Vec<T> {
        let count = self.components().map_or(0, |(_, count)| count);
        let size = self.element().map_or(1, |(_, size)| size as usize);
        let cell = |index: usize| {
            let (column, row) = (index / size, index % size);
            match (self.shape, arguments[0].ty.shape) {
                (Shape::Matrix(_), Shape::Matrix(from)) if column.max(row) < from.into() => {
                    given[column * usize::from(from) + row]
                }
                (Shape::Matrix(_), Shape::Matrix(_)) => {
                    if column == row {
                        one
                    } else {
                        zero
                    }
                }
                (Shape::Matrix(_), _) if given.len() == 1 && column != row => zero,
                _ => given[index % given.len()],
            }
        };
        (0..count).map(cell).collect()
    }

    /// The GLSL keyword of its shape. A struct has none.
    pub fn keyword(self) -> Option<&'static str> {
        Some(match self.shape {
            Shape::Void => "void",
            Shape::Sampler => "sampler2D",
            Shape::Vector(Scalar::Bool, width) => ["bool", "bvec2", "bvec3", "bvec4"][usize::from(width) - 1],
            Shape::Vector(Scalar::Int, width) => ["int", "ivec2", "ivec3", "ivec4"][usize::from(width) - 1],
            Shape::Vector(Scalar::Float, width) => ["float", "vec2", "vec3", "vec4"][usize::from(width) - 1],
            Shape::Matrix(size) => ["mat2", "mat3", "mat4"][usize::from(size) - 2],
            Shape::Struct(_) => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Struct {
    pub name: SmolStr,
    pub fields: Vec<(SmolStr, Type)>,
    /// The numbers in one value.
    pub size: usize,
    pub depth: usize,
    pub has_array: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Plain,
    Const,
    /// A `const` parameter: it cannot change, but is no constant expression.
    ConstIn,
    Out,
    InOut,
    LoopIndex,
    /// One of the renderer's uniforms.
    Uniform,
    /// A param or texture, printed as `u_<name>`.
    Param,
    FragCoord,
    FragColor,
}

impl Storage {
    pub fn is_output(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

#[derive(Clone, Debug)]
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
}

impl Function {
    pub fn parameters(&self) -> &[Variable] {
        &self.locals[..self.arity]
    }

    pub fn statements(&self) -> &[Statement] {
        self.body.as_deref().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub structs: Vec<Struct>,
    pub globals: Vec<Global>,
    /// Shared, since every preset starts from the same library.
    pub functions: Vec<Arc<Function>>,
}

impl Program {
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

#[derive(Clone, Debug)]
pub enum Statement {
    Declare(usize, Option<Expr>),
    Evaluate(Expr),
    Block(Vec<Statement>),
    If(Expr, Vec<Statement>, Vec<Statement>),
    For(Box<Loop>),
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
    pub turns: u32,
    pub body: Vec<Statement>,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "&&", "^^", "||"][self as usize]
    }

    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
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

#[derive(Clone, Debug)]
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

impl ExprKind {
    pub fn operands(&self) -> &[Expr] {
        match self {
            Self::Literal(_) | Self::Local(_) | Self::Global(_) => &[],
            Self::Unary(_, one) | Self::Increment { target: one, .. } | Self::Swizzle(one, _) | Self::Field(one, _) => {
                std::slice::from_ref(one)
            }
            Self::Binary(_, two) | Self::Assign(_, two) | Self::Comma(two) | Self::Index(two) => &two[..],
            Self::Ternary(three) => &three[..],
            Self::Construct(many) | Self::Builtin(_, many) | Self::Call(_, many) => many,
        }
    }
}

impl Expr {
    /// Visits the operands, then the expression itself.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        for operand in self.kind.operands() {
            operand.walk(visit);
        }
        visit(self);
    }
}

/// Visits every expression in `statements`.
pub fn walk<'a>(statements: &'a [Statement], visit: &mut impl FnMut(&'a Expr)) {
    for statement in statements {
        match statement {
            Statement::Declare(_, Some(expr)) | Statement::Evaluate(expr) | Statement::Return(Some(expr)) => {
                expr.walk(visit)
            }
            Statement::Block(body) => walk(body, visit),
            Statement::For(header) => walk(&header.body, visit),
            Statement::If(condition, accept, reject) => {
                condition.walk(visit);
                walk(accept, visit);
                walk(reject, visit);
            }
            _ => {}
        }
    }
}
