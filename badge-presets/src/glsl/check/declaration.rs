//! Variable declarations, at file scope and in blocks.

use glsl_lang::ast::{self, DeclarationData};

use super::scope::Symbol;
use super::types::{Site, one_size, storage};
use super::whole::Port;
use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::{Fault, Topic};
use crate::glsl::tree::{Expr, ExprKind, Global, Known, Shape, Statement, Storage, Type, Variable, Visit};

/// One name of a declaration, with its size and first value.
type Declarator<'a> = (&'a ast::Identifier, Option<&'a ast::ArraySpecifier>, Option<&'a ast::Initializer>);

impl Checker {
    pub(super) fn declaration(&mut self, declaration: &ast::Declaration, out: &mut Vec<Statement>) -> Checked<()> {
        match &declaration.content {
            DeclarationData::InitDeclaratorList(list) => self.variables(list, out),
            DeclarationData::FunctionPrototype(prototype) if self.scopes.at_file_scope() => {
                self.declare_function(prototype)
            }
            DeclarationData::FunctionPrototype(_) => {
                let fault =
                    Fault::new(range_of(declaration), "a function cannot be declared here", "move it to file scope");
                Err(fault.about(Topic::Definition))
            }
            DeclarationData::Precision(_, ty) => match self.plain_type(ty, false)? {
                Type::FLOAT | Type::INT | Type::SAMPLER => Ok(()),
                _ => fault(
                    ty,
                    "`precision` applies to `float`, `int` or `sampler2D`",
                    "remove the line: everything is `highp`",
                ),
            },
            _ => fault(
                declaration,
                "this declares nothing that is supported",
                "write a type and a name, such as `float x;`",
            ),
        }
    }

    fn variables(&mut self, list: &ast::InitDeclaratorList, out: &mut Vec<Statement>) -> Checked<()> {
        let head = &list.head;
        let first = head.name.iter().map(|name| (name, head.array_specifier.as_ref(), head.initializer.as_ref()));
        let rest =
            list.tail.iter().map(|next| (&next.ident.ident, next.ident.array_spec.as_ref(), next.initializer.as_ref()));
        let port = self.port_of(head.ty.qualifier.as_ref());
        let qualified = self.element_type(&head.ty.ty, true).and_then(|ty| match ty.shape {
            Shape::Void => fault(&head.ty, "a variable cannot be `void`", "give it a type such as `float`"),
            _ if port.is_some() => Ok((ty, Storage::Uniform)),
            Shape::Sampler => {
                Err(Fault::new(range_of(&head.ty), "a sampler cannot be a variable", "remove it").about(Topic::Sampler))
            }
            _ => Ok((ty, storage(head.ty.qualifier.as_ref(), ty, Site::Variable)?)),
        });
        let qualified = self.report(qualified);
        for (name, array, initializer) in first.chain(rest) {
            let result = qualified.ok_or_else(Fault::follow_on).and_then(|(ty, storage)| {
                let array = one_size(head.ty.ty.array_specifier.as_ref(), array)?;
                self.variable(ty, storage, port, (name, array, initializer))
            });
            match self.report(result) {
                Some(statement) => out.extend(statement),
                None => drop(self.scopes.innermost().entry(name.0.clone()).or_insert(Symbol::Broken)),
            }
        }
        Ok(())
    }

    fn variable(
        &mut self,
        element: Type,
        storage: Storage,
        port: Option<Port>,
        (name, array, initializer): Declarator<'_>,
    ) -> Checked<Option<Statement>> {
        let init = initializer.map(|initializer| self.initializer(initializer, element)).transpose()?;
        let ty = self.sized(element, array, init.as_ref().and_then(|init| init.ty.array))?;
        if let Some(init) = init.as_ref().filter(|init| init.ty != ty || port.is_some()) {
            let is_input = || Fault::new(init.range.clone(), "an input or output has no first value", "remove it");
            return Err(if port.is_some() { is_input() } else { self.mismatch(init, ty) });
        }
        if let Some(port) = port {
            return self.declare_port(port, name, ty).map(|()| None);
        }
        let mut variable = Variable::new(name.0.clone(), ty, storage);
        if storage == Storage::Const {
            let Some(init) = &init else {
                return fault(name, "a `const` needs a value", "add `= …`");
            };
            let help = "remove `const`, or build it from numbers, other constants and built-in functions";
            variable.value = Some(
                self.value_of(init)
                    .ok_or_else(|| Fault::new(init.range.clone(), "this value is not constant", help))?,
            );
        }
        if !self.scopes.at_file_scope() {
            return Ok(Some(Statement::Declare(self.add_local(Some(name), variable)?, init)));
        }
        if let Some(init) = init.as_ref().filter(|init| self.whole.is_none() && !runs_before_main(init)) {
            let message =
                "a global's first value cannot call your functions, read a texture or a `gl_` variable, or assign";
            return Err(Fault::new(init.range.clone(), message, "declare it here, and set it where it is used"));
        }
        self.reserve(variable.ty, range_of(name))?;
        self.declare(name, Symbol::Global(self.program.globals.len()))?;
        self.program.globals.push(Global { variable, init });
        Ok(None)
    }

    pub(super) fn add_local(&mut self, name: Option<&ast::Identifier>, variable: Variable) -> Checked<usize> {
        let id = self.function.locals.len();
        self.reserve(variable.ty, name.map_or(0..0, range_of))?;
        if let Some(name) = name {
            self.declare(name, Symbol::Local(id))?;
        }
        self.function.locals.push(variable);
        Ok(id)
    }

    fn reserve(&mut self, ty: Type, range: std::ops::Range<usize>) -> Checked<()> {
        let total = self.storage + self.program.size_of(ty);
        self.check_size(total, range).map(|()| self.storage = total)
    }

    fn initializer(&mut self, initializer: &ast::Initializer, ty: Type) -> Checked<Expr> {
        let ast::InitializerData::Simple(value) = &initializer.content else {
            return fault(initializer, "WebGL has no `{ … }` values", format!("write `{}(…)`", self.describe(ty)));
        };
        self.expression(value)
    }
}

fn runs_before_main(init: &Expr) -> bool {
    let mut reads_texture = false;
    init.walk(&mut |expr| {
        reads_texture |= matches!(expr.kind, ExprKind::Builtin(builtin, _) if !builtin.is_computed())
    });
    init.known < Known::WithEffects && !reads_texture
}
