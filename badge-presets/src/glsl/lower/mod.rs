//! A linked shader as naga IR.
//!
//! naga's own GLSL front end reads no ES 1.00, refuses some valid code, and evaluates both sides of `&&`,
//! so the IR is built straight from the checked tree.

mod body;
mod call;
mod constant;
mod expression;
mod inputs;
mod operator;
mod place;

use naga::proc::Layouter;
use naga::{AddressSpace, Binding, Expression, Handle, ResourceBinding, Span, TypeInner, VectorSize};
use rustc_hash::FxHashMap;

use super::link::Linked;
use super::tree::{Program, Scalar, Shape, Storage, Type};
use body::Body;

const NOWHERE: Span = Span::UNDEFINED;

/// Which way the host counts the rows of its textures. Shaders are written for `Up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    Up,
    Down,
}

/// Where the host puts the uniforms, all in group 0. Each is declared and read, whether the shader needs it or not.
pub struct Bindings {
    pub buffer: u32,
    /// Each global in the buffer, with its offset in bytes.
    pub members: Vec<(usize, u32)>,
    pub buffer_size: u32,
    pub sampler: u32,
    /// Each global that is a texture, with its binding.
    pub textures: Vec<(usize, u32)>,
    pub rows: Rows,
}

pub fn lower(linked: &Linked<'_>, bindings: &Bindings) -> naga::Module {
    let mut lowering = Lowering {
        program: linked.program,
        module: naga::Module::default(),
        layouter: Layouter::default(),
        types: FxHashMap::default(),
        globals: FxHashMap::default(),
        functions: FxHashMap::default(),
        sampler: None,
        rows: bindings.rows,
    };
    lowering.inputs(bindings);
    for &id in &linked.globals {
        let variable = &linked.program.globals[id].variable;
        if variable.storage != Storage::Uniform && !variable.is_literal() {
            let ty = lowering.ty(variable.ty);
            let name = own_name(&variable.name.replace("gl_F", "f"));
            let handle = lowering.global(&name, AddressSpace::Private, None, ty);
            lowering.globals.insert(id, (handle, None));
        }
    }
    for &id in &linked.functions {
        let function = Body::function(&mut lowering, &linked.program.functions[id]);
        let handle = lowering.module.functions.append(function, NOWHERE);
        lowering.functions.insert(id, handle);
    }
    let function = Body::entry(&mut lowering, linked, bindings);
    lowering.module.entry_points.push(naga::EntryPoint {
        name: "fs_main".into(),
        stage: naga::ShaderStage::Fragment,
        early_depth_test: None,
        workgroup_size: [0; 3],
        workgroup_size_overrides: None,
        function,
        mesh_info: None,
        task_payload: None,
        incoming_ray_payload: None,
    });
    lowering.module
}

const POSITION: Binding = Binding::BuiltIn(naga::BuiltIn::Position { invariant: false });
const COLOR: Binding =
    Binding::Location { location: 0, interpolation: None, sampling: None, blend_src: None, per_primitive: false };

struct Lowering<'a> {
    program: &'a Program,
    module: naga::Module,
    layouter: Layouter,
    types: FxHashMap<Type, Handle<naga::Type>>,
    /// Each global's variable and, for a uniform, its member of that variable.
    globals: FxHashMap<usize, (Handle<naga::GlobalVariable>, Option<u32>)>,
    functions: FxHashMap<usize, Handle<naga::Function>>,
    sampler: Option<Handle<naga::GlobalVariable>>,
    rows: Rows,
}

/// Keeps users' names off those that hosts look for, such as `fs_main`.
fn own_name(name: &str) -> String {
    ["bk_", name].concat()
}

impl Lowering<'_> {
    fn global(
        &mut self,
        name: &str,
        space: AddressSpace,
        binding: Option<u32>,
        ty: Handle<naga::Type>,
    ) -> Handle<naga::GlobalVariable> {
        let binding = binding.map(|binding| ResourceBinding { group: 0, binding });
        let memory_decorations = naga::MemoryDecorations::empty();
        let variable =
            naga::GlobalVariable { name: Some(name.into()), space, binding, ty, init: None, memory_decorations };
        self.module.global_variables.append(variable, NOWHERE)
    }

    fn unnamed(&mut self, inner: TypeInner) -> Handle<naga::Type> {
        self.module.types.insert(naga::Type { name: None, inner }, NOWHERE)
    }

    fn ty(&mut self, ty: Type) -> Handle<naga::Type> {
        if let Some(&handle) = self.types.get(&ty) {
            return handle;
        }
        let handle = match (ty.shape, ty.array.and_then(std::num::NonZeroU32::new)) {
            (shape, Some(length)) => {
                let base = self.ty(shape.into());
                let stride = self.layout(base).to_stride();
                self.unnamed(TypeInner::Array { base, size: naga::ArraySize::Constant(length), stride })
            }
            (Shape::Vector(kind, 1), _) => self.unnamed(TypeInner::Scalar(scalar(kind))),
            (Shape::Vector(kind, width), _) => {
                self.unnamed(TypeInner::Vector { size: size(width.into()), scalar: scalar(kind) })
            }
            (Shape::Matrix(columns, rows), _) => self.unnamed(TypeInner::Matrix {
                columns: size(columns.into()),
                rows: size(rows.into()),
                scalar: naga::Scalar::F32,
            }),
            (Shape::Sampler, _) => {
                let class = naga::ImageClass::Sampled { kind: naga::ScalarKind::Float, multi: false };
                self.unnamed(TypeInner::Image { dim: naga::ImageDimension::D2, arrayed: false, class })
            }
            (Shape::Struct(id), _) => {
                let defined = &self.program.structs[id];
                self.structure(
                    &own_name(&defined.name),
                    defined.fields.iter().map(|(name, ty)| (name.to_string(), *ty)),
                )
            }
            (Shape::Void, _) => unreachable!("no value is void"),
        };
        self.types.insert(ty, handle);
        handle
    }

    fn layout(&mut self, ty: Handle<naga::Type>) -> naga::proc::TypeLayout {
        self.layouter.update(self.module.to_ctx()).expect("the checker bounds the size of types");
        self.layouter[ty]
    }

    fn structure(&mut self, name: &str, fields: impl Iterator<Item = (String, Type)>) -> Handle<naga::Type> {
        let (mut members, mut end, mut alignment) = (Vec::new(), 0, naga::proc::Alignment::ONE);
        for (name, ty) in fields {
            let ty = self.ty(ty);
            let layout = self.layout(ty);
            let offset = layout.alignment.round_up(end);
            members.push(naga::StructMember { name: Some(name), ty, binding: None, offset });
            (end, alignment) = (offset + layout.size, alignment.max(layout.alignment));
        }
        let inner = TypeInner::Struct { members, span: alignment.round_up(end) };
        self.module.types.insert(naga::Type { name: Some(name.into()), inner }, NOWHERE)
    }
}

type Value = Handle<Expression>;

fn scalar(kind: Scalar) -> naga::Scalar {
    match kind {
        Scalar::Bool => naga::Scalar::BOOL,
        Scalar::Int => naga::Scalar::I32,
        Scalar::Uint => naga::Scalar::U32,
        Scalar::Float => naga::Scalar::F32,
    }
}

fn size(width: usize) -> VectorSize {
    [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad][width - 2]
}
