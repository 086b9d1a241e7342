//! Function prototypes and definitions.

use std::sync::Arc;

use glsl_lang::ast::{self, FunctionParameterDeclarationData as Parameter};

use super::scope::{Symbol, check_new_name};
use super::types::{Site, one_size, storage};
use super::{Checked, Checker, fault, range_of};
use crate::glsl::builtins;
use crate::glsl::fault::{Fault, Topic};
use crate::glsl::limits;
use crate::glsl::tree::{Function, Shape, Type, Variable};

/// The function whose body is being checked.
#[derive(Clone)]
pub(super) struct Context {
    pub locals: Vec<Variable>,
    pub result: Type,
    pub returns: bool,
    pub loop_depth: usize,
    pub switch_depth: usize,
    /// In a snippet, this many locals are its parameters, which stand in no scope.
    outer: usize,
}

impl Default for Context {
    fn default() -> Self {
        Self { locals: Vec::new(), result: Type::VOID, returns: false, loop_depth: 0, switch_depth: 0, outer: 0 }
    }
}

impl Context {
    pub fn outer_variables(&self) -> &[Variable] {
        &self.locals[..self.outer]
    }

    pub fn outer_symbol(&self, name: &str) -> Option<Symbol> {
        self.outer_variables().iter().position(|variable| variable.name == name).map(Symbol::Local)
    }
}

impl Checker {
    pub(super) fn declare_function(&mut self, prototype: &ast::FunctionPrototype) -> Checked<()> {
        let (id, _) = self.signature(prototype)?;
        let function = Arc::make_mut(&mut self.program.functions[id]);
        if std::mem::replace(&mut function.has_prototype, true) && self.whole.is_none() {
            return fault(prototype, "this prototype appears twice", "remove one");
        }
        Ok(())
    }

    pub(super) fn define_function(&mut self, definition: &ast::FunctionDefinition) -> Checked<()> {
        let name = &definition.prototype.name;
        let (id, parameters) = self.signature(&definition.prototype)?;
        let result = self.program.functions[id].result;
        if self.program.functions[id].body.is_some() {
            return fault(
                name,
                format!("`{}` is already defined with these parameters", name.0),
                "remove or rename one",
            );
        }
        let faults = self.faults.len();
        self.function = Context { result, ..Context::default() };
        let body = self.in_block(|checker| {
            for (name, variable) in parameters {
                checker.add_local(name, variable)?;
            }
            Ok(checker.statements(&definition.statement.statement_list))
        });
        let context = std::mem::take(&mut self.function);
        let body = body?;
        let writes_globals = self.program.writes_globals(&body);
        let function = Arc::make_mut(&mut self.program.functions[id]);
        (function.body, function.writes_globals) = (Some(body), writes_globals);
        function.locals = context.locals;
        if result != Type::VOID && !context.returns && self.faults.len() == faults {
            return fault(
                name,
                format!("`{}` never returns its `{}`", name.0, self.describe(result)),
                "end it with `return …;`",
            );
        }
        Ok(())
    }

    pub(super) fn add_snippet(&mut self, name: &str, parameters: Vec<Variable>, code: &[ast::Statement]) -> usize {
        let arity = parameters.len();
        self.function = Context { locals: parameters, outer: arity, ..Context::default() };
        let body = self.in_block(|checker| checker.statements(code));
        let (locals, range) = (std::mem::take(&mut self.function).locals, code.first().map_or(0..0, range_of));
        let empty = Function::new(name, Type::VOID, Vec::new());
        self.program.add_function(Function { locals, arity, range, body: Some(body), ..empty })
    }

    /// Finds or adds the function with this signature. A broken one hides its name, so that calls stay quiet.
    fn signature<'a>(&mut self, prototype: &'a ast::FunctionPrototype) -> Checked<(usize, Vec<NamedVariable<'a>>)> {
        let result = self.read_signature(prototype);
        if result.is_err() {
            self.scopes.innermost().entry(prototype.name.0.clone()).or_insert(Symbol::Broken);
        }
        result
    }

    fn read_signature<'a>(
        &mut self,
        prototype: &'a ast::FunctionPrototype,
    ) -> Checked<(usize, Vec<NamedVariable<'a>>)> {
        let name = &prototype.name;
        check_new_name(name)?;
        if name.0 == "main" && self.whole.is_none() {
            return Err(Fault::new(range_of(name), "there is a `main` already", "rename it").about(Topic::Main));
        }
        let result = self.plain_type(&prototype.ty.ty, true)?;
        storage(prototype.ty.qualifier.as_ref(), result, Site::FieldOrResult)?;
        if result == Type::SAMPLER {
            return fault(&prototype.ty, "a function cannot return a sampler", "return what it reads");
        }
        let parameters = self.parameters(prototype)?;
        let locals: Vec<Variable> = parameters.iter().map(|(_, variable)| variable.clone()).collect();
        let types: Vec<Type> = locals.iter().map(|variable| variable.ty).collect();
        if builtins::overload(&name.0, &types).is_some_and(|(builtin, _)| !builtin.is_newer && builtin.name == name.0) {
            return fault(
                name,
                format!("`{}` is built in, and cannot be defined again", name.0),
                "remove or rename it",
            );
        }
        let mut overloads = match self.scopes.innermost().get(&name.0) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            Some(Symbol::Broken) => return Err(Fault::follow_on()),
            Some(_) => return fault(name, format!("`{}` is already declared here", name.0), "rename one of them"),
            None => Vec::new(),
        };
        if let Some(id) = self.overload(&overloads, &types) {
            let known = &self.program.functions[id];
            if known.result != result || known.parameters().iter().zip(&locals).any(|(a, b)| a.storage != b.storage) {
                return fault(
                    name,
                    format!("`{}` was declared with another result or other qualifiers", name.0),
                    "make the two agree",
                );
            }
            return Ok((id, parameters));
        }
        let id = self.program.functions.len();
        overloads.push(id);
        self.scopes.insert(name.0.clone(), Symbol::Functions(overloads));
        // Until its body is known, it may do anything.
        let (range, empty) = (range_of(name), Function::new(&name.0, result, locals));
        self.program.functions.push(Arc::new(Function { body: None, range, writes_globals: true, ..empty }));
        Ok((id, parameters))
    }

    pub(super) fn overload(&self, overloads: &[usize], types: &[Type]) -> Option<usize> {
        let takes =
            |id: &usize| self.program.functions[*id].parameters().iter().map(|parameter| &parameter.ty).eq(types);
        overloads.iter().copied().find(takes)
    }

    fn parameters<'a>(&mut self, prototype: &'a ast::FunctionPrototype) -> Checked<Vec<NamedVariable<'a>>> {
        if prototype.parameters.len() > limits::PARAMETERS {
            return fault(
                &prototype.name,
                "this function has too many parameters",
                format!("the limit is {}; use a struct", limits::PARAMETERS),
            );
        }
        let mut parameters: Vec<NamedVariable<'a>> = Vec::new();
        for parameter in &prototype.parameters {
            let (qualifier, name, ty, array) = match &parameter.content {
                Parameter::Named(qualifier, named) => {
                    (qualifier, Some(&named.ident.ident), &named.ty, named.ident.array_spec.as_ref())
                }
                Parameter::Unnamed(qualifier, ty) => (qualifier, None, ty, None),
            };
            let (element, array) = (self.element_type(ty, false)?, one_size(ty.array_specifier.as_ref(), array)?);
            let storage = storage(qualifier.as_ref(), element, Site::Parameter)?;
            match element.shape {
                Shape::Void
                    if prototype.parameters.len() == 1 && qualifier.is_none() && name.is_none() && array.is_none() =>
                {
                    continue;
                }
                Shape::Void => return fault(parameter, "a parameter cannot be `void`", "remove it"),
                Shape::Sampler if storage.is_output() => {
                    return fault(parameter, "a sampler cannot be written to", "remove `out` or `inout`");
                }
                _ => {}
            }
            if let Some(name) = name {
                check_new_name(name)?;
                if parameters.iter().any(|(other, _)| other.is_some_and(|other| other.0 == name.0)) {
                    return fault(name, format!("there is already a parameter `{}`", name.0), "rename one of them");
                }
            }
            let ty = self.sized(element, array, None)?;
            parameters.push((name, Variable::new(name.map_or("unused", |name| &name.0), ty, storage)));
        }
        Ok(parameters)
    }
}

type NamedVariable<'a> = (Option<&'a ast::Identifier>, Variable);
