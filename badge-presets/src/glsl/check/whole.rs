//! A whole shader: its inputs, its output and its `main`.

use std::ops::Range;

use glsl_lang::ast::{self, StorageQualifierData as Word, TypeQualifierSpecData as Qualifier};

use super::scope::Symbol;
use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::tree::{Program, Storage, Stretch, Type, Variable};

#[derive(Clone, Debug, Default)]
pub struct Whole {
    /// Its uniforms and varyings.
    pub inputs: Vec<Input>,
    pub own: Stretch,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub global: usize,
    pub is_varying: bool,
    /// `None` for one of those that the host gives.
    pub declared: Option<Range<usize>>,
}

/// What a qualifier makes of a global.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Port {
    Uniform,
    Varying,
    Output,
}

impl Checker {
    /// `given` declares the uniforms that the host gives unasked. Afterwards they are out of sight, as is the shader.
    pub fn whole(&mut self, given: &str, text: &str) -> Result<Whole, Vec<Fault>> {
        let (scopes, earlier) = (self.scopes.clone(), self.program.all());
        (self.whole, self.scopes.module) = (Some(Whole::default()), None);
        self.unit(given).expect("the host's declarations are valid");
        self.whole.iter_mut().flat_map(|whole| &mut whole.inputs).for_each(|input| input.declared = None);
        self.begin_module();
        let result = self.unit(text);
        (self.scopes, self.lost) = (scopes, false);
        let whole = Whole { own: self.program.since(&earlier), ..self.whole.take().unwrap_or_default() };
        result.map(|()| whole)
    }

    pub(super) fn port_of(&self, qualifier: Option<&ast::TypeQualifier>) -> Option<Port> {
        let qualifier = qualifier.filter(|_| self.whole.is_some() && self.scopes.at_file_scope())?;
        qualifier.qualifiers.iter().find_map(|word| match &word.content {
            Qualifier::Storage(word) => match word.content {
                Word::Uniform => Some(Port::Uniform),
                Word::Varying | Word::In => Some(Port::Varying),
                Word::Out => Some(Port::Output),
                _ => None,
            },
            _ => None,
        })
    }

    pub(super) fn declare_port(&mut self, port: Port, name: &ast::Identifier, ty: Type) -> Checked<()> {
        if port == Port::Output {
            let is_taken = self
                .scopes
                .module
                .iter()
                .flatten()
                .any(|(_, symbol)| matches!(symbol, Symbol::Global(Program::FRAG_COLOR)));
            if ty != Type::floats(4) || is_taken {
                return fault(
                    name,
                    "a shader has one output here, and it is a `vec4`",
                    "declare just `out vec4 color;`; extra passes are not supported",
                );
            }
            return self.declare(name, Symbol::Global(Program::FRAG_COLOR));
        }
        self.declare(name, Symbol::Global(self.program.globals.len()))?;
        let global = self.program.add_global(Variable::new(name.0.clone(), ty, Storage::Uniform));
        let input = Input { global, is_varying: port == Port::Varying, declared: Some(range_of(name)) };
        self.whole.iter_mut().for_each(|whole| whole.inputs.push(input.clone()));
        Ok(())
    }
}
