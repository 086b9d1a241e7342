//! Type specifiers, qualifiers and struct definitions.

use glsl_lang::ast::{
    self, StorageQualifierData as Word, TypeQualifierSpecData as Qualifier, TypeSpecifierNonArrayData as Named,
};
use rustc_hash::FxHashSet;

use super::scope::{Symbol, check_new_name};
use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::limits;
use crate::glsl::tree::{Scalar, Shape, Storage, Struct, Type};

const NO_NESTED_ARRAYS: &str = "WebGL has no arrays of arrays";
const MAX_STRUCT_DEPTH: usize = 4;

/// Where a qualifier stands, which decides what it may say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    Variable,
    Parameter,
    FieldOrResult,
}

/// Precision is checked and then dropped: everything is `highp`.
pub(super) fn storage(qualifier: Option<&ast::TypeQualifier>, ty: Type, site: Site) -> Checked<Storage> {
    let Some(qualifier) = qualifier else { return Ok(Storage::Plain) };
    let mut words = qualifier.qualifiers.as_slice();
    if let [rest @ .., last] = words
        && matches!(last.content, Qualifier::Precision(_))
    {
        if matches!(ty.shape, Shape::Void | Shape::Struct(_) | Shape::Vector(Scalar::Bool, _)) {
            return fault(last, "only numbers have a precision", "remove it");
        }
        words = rest;
    }
    let words: Vec<_> = words
        .iter()
        .map(|word| if let Qualifier::Storage(word) = &word.content { Some(&word.content) } else { None })
        .collect();
    match (site, words.as_slice()) {
        (_, []) | (Site::Parameter, [Some(Word::In)]) => Ok(Storage::Plain),
        (Site::Variable, [Some(Word::Const)]) => Ok(Storage::Const),
        (Site::Parameter, [Some(Word::Const)] | [Some(Word::Const), Some(Word::In)]) => Ok(Storage::ConstIn),
        (Site::Parameter, [Some(Word::Out)]) => Ok(Storage::Out),
        (Site::Parameter, [Some(Word::InOut)]) => Ok(Storage::InOut),
        (Site::Variable, _) => {
            fault(qualifier, "a variable cannot have these qualifiers", "it takes `const`, then a precision")
        }
        (Site::Parameter, _) => fault(
            qualifier,
            "a parameter cannot have these qualifiers",
            "it takes `const in`, `in`, `out` or `inout`, then a precision",
        ),
        (Site::FieldOrResult, _) => fault(qualifier, "only a precision may stand here", "remove the qualifier"),
    }
}

/// The `[…]` after a type, or that after a name.
pub(super) fn one_size<'a>(
    first: Option<&'a ast::ArraySpecifier>,
    second: Option<&'a ast::ArraySpecifier>,
) -> Checked<Option<&'a ast::ArraySpecifier>> {
    first.and(second).map_or(Ok(first.or(second)), |both| fault(both, NO_NESTED_ARRAYS, "use one longer array"))
}

impl Checker {
    /// A struct may be defined here only if `may_define` says so.
    pub(super) fn plain_type(&mut self, specifier: &ast::TypeSpecifier, may_define: bool) -> Checked<Type> {
        let element = self.element_type(specifier, may_define)?;
        self.sized(element, specifier.array_specifier.as_ref(), None)
    }

    /// Without its `[…]`.
    pub(super) fn element_type(&mut self, specifier: &ast::TypeSpecifier, may_define: bool) -> Checked<Type> {
        let shape = match &specifier.ty.content {
            Named::Void => Shape::Void,
            Named::Float => Shape::Vector(Scalar::Float, 1),
            Named::Vec2 => Shape::Vector(Scalar::Float, 2),
            Named::Vec3 => Shape::Vector(Scalar::Float, 3),
            Named::Vec4 => Shape::Vector(Scalar::Float, 4),
            Named::Int => Shape::Vector(Scalar::Int, 1),
            Named::IVec2 => Shape::Vector(Scalar::Int, 2),
            Named::IVec3 => Shape::Vector(Scalar::Int, 3),
            Named::IVec4 => Shape::Vector(Scalar::Int, 4),
            Named::Bool => Shape::Vector(Scalar::Bool, 1),
            Named::BVec2 => Shape::Vector(Scalar::Bool, 2),
            Named::BVec3 => Shape::Vector(Scalar::Bool, 3),
            Named::BVec4 => Shape::Vector(Scalar::Bool, 4),
            Named::Mat2 => Shape::Matrix(2, 2),
            Named::Mat3 => Shape::Matrix(3, 3),
            Named::Mat4 => Shape::Matrix(4, 4),
            Named::Sampler2D => Shape::Sampler,
            Named::Struct(definition) if may_define => self.define_struct(definition)?,
            Named::Struct(definition) => {
                return fault(definition, "a struct cannot be defined here", "define it first, on its own");
            }
            Named::TypeName(name) => match self.scopes.find(&name.0).or_else(|| self.function.outer_symbol(&name.0)) {
                Some(Symbol::Type(shape)) => shape,
                Some(Symbol::Broken) => return Err(Fault::follow_on()),
                Some(_) => {
                    return fault(
                        name,
                        format!("`{}` is not a type here", name.0),
                        "look for a missing operator or `;` after it",
                    );
                }
                None => return Err(self.undeclared(&name.0, range_of(name))),
            },
            _ => unreachable!("the lexer knows no other type"),
        };
        Ok(shape.into())
    }

    /// `element`, or an array of it if `[…]` follows. An empty one takes the length of the value that is `given`.
    pub(super) fn sized(
        &mut self,
        element: Type,
        array: Option<&ast::ArraySpecifier>,
        given: Option<u32>,
    ) -> Checked<Type> {
        let Some(array) = array else { return Ok(element) };
        let [dimension] = array.dimensions.as_slice() else {
            return fault(array, NO_NESTED_ARRAYS, "use one longer array");
        };
        let length = match &dimension.content {
            ast::ArraySpecifierDimensionData::ExplicitlySized(size) => self.length(size)?,
            _ => given
                .filter(|length| *length > 0)
                .ok_or_else(|| Fault::new(range_of(array), "this array has no size", "give one, such as `[4]`"))?,
        };
        if matches!(element.shape, Shape::Sampler | Shape::Void) {
            return fault(
                array,
                format!("arrays of `{}` are not supported", self.describe(element)),
                "pass each texture on its own",
            );
        }
        let vectors = if element.is_matrix() { 4 } else { self.program.size_of(element).div_ceil(4) };
        if vectors.saturating_mul(length as usize) > limits::VARIABLE_VECTORS {
            let help = format!("an array may hold {} numbers or vectors", limits::VARIABLE_VECTORS);
            return fault(array, "this takes too much memory", help);
        }
        Ok(Type { shape: element.shape, array: Some(length) })
    }

    fn length(&mut self, size: &ast::Expr) -> Checked<u32> {
        let size = self.expression(size)?;
        let length = self.value_of(&size).filter(|value| size.ty.is_scalar() && size.ty.is_whole() && value[0] >= 1.0);
        length.map(|length| length[0] as u32).ok_or_else(|| {
            Fault::new(
                size.range,
                "an array's size must be a constant int above 0",
                "write a number such as `4`, or a `const int`",
            )
        })
    }

    pub(super) fn check_size(&self, numbers: usize, range: std::ops::Range<usize>) -> Checked<()> {
        if numbers > limits::STORAGE {
            return Err(Fault::new(
                range,
                "this takes too much memory",
                format!("a shader's variables may hold {} numbers in all", limits::STORAGE),
            ));
        }
        Ok(())
    }

    fn define_struct(&mut self, definition: &ast::StructSpecifier) -> Checked<Shape> {
        let name =
            definition.name.as_ref().map(|name| ast::Identifier::new(ast::IdentifierData(name.0.clone()), name.span));
        let fields = self.struct_fields(definition);
        // Two modules that define the same struct may then share their functions too.
        let is_same = |earlier: &Struct| {
            name.as_ref().is_some_and(|name| name.0 == earlier.name)
                && fields.as_ref().is_ok_and(|own| own.fields == earlier.fields)
        };
        let same = self.program.structs[..self.earlier_structs].iter().position(is_same);
        let id = same.unwrap_or(self.program.structs.len());
        if let Some(name) = &name {
            self.declare(name, if fields.is_ok() { Symbol::Type(Shape::Struct(id)) } else { Symbol::Broken })?;
        }
        let mut defined = fields?;
        defined.name = name.map_or("Unnamed".into(), |name| name.content.0);
        self.program.structs.extend(same.is_none().then_some(defined));
        Ok(Shape::Struct(id))
    }

    fn struct_fields(&mut self, definition: &ast::StructSpecifier) -> Checked<Struct> {
        let mut defined = Struct { name: "".into(), fields: Vec::new(), size: 0, depth: 1, has_array: false };
        let mut names = FxHashSet::default();
        for line in &definition.fields {
            let element = self.element_type(&line.ty, false)?;
            storage(line.qualifier.as_ref(), element, Site::FieldOrResult)?;
            if matches!(element.shape, Shape::Void | Shape::Sampler) || line.identifiers.is_empty() {
                return fault(
                    line,
                    "a field needs a name, and a type other than `void` or `sampler2D`",
                    "write it like `float size;`",
                );
            }
            for field in &line.identifiers {
                check_new_name(&field.ident)?;
                if !names.insert(&field.ident.0) {
                    return fault(
                        field,
                        format!("the struct already has a field `{}`", field.ident.0),
                        "rename one of them",
                    );
                }
                let ty =
                    self.sized(element, one_size(line.ty.array_specifier.as_ref(), field.array_spec.as_ref())?, None)?;
                defined.size += self.program.size_of(ty);
                defined.has_array |= self.program.has_array(ty);
                defined.fields.push((field.ident.0.clone(), ty));
            }
            if let Shape::Struct(inner) = element.shape {
                defined.depth = defined.depth.max(self.program.structs[inner].depth + 1);
            }
        }
        if defined.fields.is_empty() {
            return fault(definition, "this struct is empty", "give it a field");
        }
        if defined.depth > MAX_STRUCT_DEPTH {
            return fault(
                definition,
                "structs nest too deeply here",
                format!("WebGL allows {MAX_STRUCT_DEPTH} levels"),
            );
        }
        self.check_size(defined.size, range_of(definition)).map(|()| defined)
    }
}
