//! The uniform buffer and the textures.

use naga::{AddressSpace, Expression, SampleLevel, StructMember, TypeInner};

use super::body::Body;
use super::{Bindings, Lowering, NOWHERE, Value};
use crate::glsl::tree::Type;

impl Lowering<'_> {
    pub(super) fn inputs(&mut self, bindings: &Bindings) {
        let globals = &self.program.globals;
        let member = |&(id, offset): &(usize, u32)| {
            let variable = &globals[id].variable;
            StructMember { name: Some(variable.name.to_string()), ty: self.ty(variable.ty), binding: None, offset }
        };
        let inner =
            TypeInner::Struct { members: bindings.members.iter().map(member).collect(), span: bindings.buffer_size };
        let ty = self.module.types.insert(naga::Type { name: Some("Uniforms".into()), inner }, NOWHERE);
        let buffer = self.global("uniforms", AddressSpace::Uniform, Some(bindings.buffer), ty);
        self.globals.extend(bindings.members.iter().zip(0..).map(|((id, _), member)| (*id, (buffer, Some(member)))));
        if !bindings.textures.is_empty() {
            let ty = self.unnamed(TypeInner::Sampler { comparison: false });
            self.sampler = Some(self.global("texture_sampler", AddressSpace::Handle, Some(bindings.sampler), ty));
        }
        for &(id, binding) in &bindings.textures {
            let ty = self.ty(Type::SAMPLER);
            let handle = self.global(&globals[id].variable.name, AddressSpace::Handle, Some(binding), ty);
            self.globals.insert(id, (handle, None));
        }
    }
}

impl Body<'_, '_> {
    /// WebGPU's automatic layout has only the bindings that a shader mentions, and refuses a group with more.
    pub(super) fn mention_inputs(&mut self, bindings: &Bindings) {
        let first = bindings.members.first().map(|&(id, _)| {
            let member = self.global(id);
            self.load(member)
        });
        let textures = bindings.textures.iter().map(|&(id, _)| {
            let (image, corner) = (self.global(id).handle(), self.zero(Type::floats(2)));
            self.texel(image, corner, SampleLevel::Zero)
        });
        for value in first.into_iter().chain(textures).collect::<Vec<_>>() {
            self.function.named_expressions.insert(value, "bound".into());
        }
    }

    pub(super) fn texel(&mut self, image: Value, coordinate: Value, level: SampleLevel) -> Value {
        let sampler = self.add(Expression::GlobalVariable(self.lowering.sampler.expect("a texture has a sampler")));
        self.add(Expression::ImageSample {
            image,
            sampler,
            gather: None,
            coordinate,
            array_index: None,
            offset: None,
            level,
            depth_ref: None,
            clamp_to_edge: false,
        })
    }
}
