//! The types of GLSL ES.

use lang_util::SmolStr;

use super::Expr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Void,
    /// A width of 1 is a scalar.
    Vector(Scalar, u8),
    /// Columns, then rows.
    Matrix(u8, u8),
    Sampler,
    Struct(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub shape: Shape,
    pub array: Option<u32>,
}

const MATRICES: [[&str; 3]; 3] =
    [["mat2", "mat2x3", "mat2x4"], ["mat3x2", "mat3", "mat3x4"], ["mat4x2", "mat4x3", "mat4"]];

impl Shape {
    /// The type of a name that is free in 1.00.
    pub fn added_in_300(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [b'u', b'i', b'n', b't'] => Some(Self::Vector(Scalar::Uint, 1)),
            [b'u', b'v', b'e', b'c', width @ b'2'..=b'4'] => Some(Self::Vector(Scalar::Uint, width - b'0')),
            [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
                Some(Self::Matrix(columns - b'0', rows - b'0'))
            }
            _ => None,
        }
    }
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
            (Shape::Matrix(columns, rows), None) => Some((Scalar::Float, usize::from(columns * rows))),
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
        matches!(self.scalar(), Some(Scalar::Int | Scalar::Uint | Scalar::Float))
    }

    pub fn is_whole(self) -> bool {
        matches!(self.scalar(), Some(Scalar::Int | Scalar::Uint))
    }

    pub fn is_matrix(self) -> bool {
        matches!(self, Self { shape: Shape::Matrix(..), array: None })
    }

    /// What indexing gives, and how many of those there are.
    pub fn element(self) -> Option<(Self, u32)> {
        match (self.shape, self.array) {
            (shape, Some(length)) => Some((shape.into(), length)),
            (Shape::Vector(scalar, width @ 2..), None) => Some((Self::vector(scalar, 1), width.into())),
            (Shape::Matrix(columns, rows), None) => Some((Self::floats(rows), columns.into())),
            _ => None,
        }
    }

    /// The components of this vector or matrix, constructed from `arguments` whose components are `given`.
    pub fn arrange<T: Copy>(self, arguments: &[Expr], given: &[T], zero: T, one: T) -> Vec<T> {
        let count = self.components().map_or(0, |(_, count)| count);
        let Shape::Matrix(_, height) = self.shape else {
            return (0..count).map(|index| given[index % given.len()]).collect();
        };
        let cell = |index: usize| {
            let (column, row) = (index / usize::from(height), index % usize::from(height));
            match arguments[0].ty.shape {
                Shape::Matrix(columns, rows) if column < columns.into() && row < rows.into() => {
                    given[column * usize::from(rows) + row]
                }
                Shape::Matrix(..) if column == row => one,
                Shape::Matrix(..) => zero,
                _ if given.len() == 1 && column != row => zero,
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
            Shape::Vector(Scalar::Uint, width) => ["uint", "uvec2", "uvec3", "uvec4"][usize::from(width) - 1],
            Shape::Matrix(columns, rows) => MATRICES[usize::from(columns) - 2][usize::from(rows) - 2],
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
