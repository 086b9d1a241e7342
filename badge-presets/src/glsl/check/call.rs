//! Calls: constructors, built-ins and declared functions.

use std::ops::Range;

use glsl_lang::ast::{self, ExprData, FunIdentifierData};
use naga::MathFunction;

use super::expression::{float_advice, node};
use super::scope::Symbol;
use super::{Checked, Checker, fault, range_of};
use crate::glsl::builtins::{self, Action, Builtin};
use crate::glsl::constant::worked_out;
use crate::glsl::fault::Fault;
use crate::glsl::tree::{Expr, ExprKind, Known, Shape, Type};

impl Checker {
    pub(super) fn call(
        &mut self,
        callee: &ast::FunIdentifier,
        arguments: &[ast::Expr],
        range: Range<usize>,
    ) -> Checked<Expr> {
        let arguments = arguments.iter().map(|argument| self.expression(argument)).collect::<Checked<Vec<_>>>()?;
        let name = match &callee.content {
            FunIdentifierData::TypeSpecifier(specifier) => {
                let element = self.element_type(specifier, false)?;
                let ty = self.sized(element, specifier.array_specifier.as_ref(), Some(arguments.len() as u32))?;
                return self.construct(ty, arguments, range);
            }
            FunIdentifierData::Expr(expr) => match &expr.content {
                ExprData::Variable(name) if name.span == callee.span => name,
                ExprData::Dot(array, method) if method.0 == "length" && arguments.is_empty() => {
                    return match self.expression(array)?.ty.array {
                        Some(length) => Ok(node(ExprKind::Literal(length.into()), Type::INT, range)),
                        None => {
                            fault(method, "only an array has `.length()`", "for a vector's size, write `length(v)`")
                        }
                    };
                }
                _ => {
                    return fault(
                        callee,
                        "this cannot be called",
                        "GLSL has no function values; is an operator missing?",
                    );
                }
            },
        };
        let mut overloads = Vec::new();
        let own_symbol = self.scopes.in_blocks(&name.0).or_else(|| self.scopes.in_module(&name.0));
        for symbol in own_symbol.cloned().into_iter().chain(self.scopes.in_library(&name.0)) {
            match symbol {
                Symbol::Functions(ids) => overloads.extend(ids),
                _ if !overloads.is_empty() => {}
                Symbol::Type(shape) => return self.construct(shape.into(), arguments, range),
                Symbol::Broken => return Err(Fault::follow_on()),
                Symbol::Local(_) | Symbol::Global(_) => {
                    return fault(
                        name,
                        format!("`{}` is a variable here, not a function", name.0),
                        "rename the variable",
                    );
                }
            }
        }
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty).collect();
        if let Some(id) = self.overload(&overloads, &types) {
            return self.call_function(id, arguments, range);
        }
        let builtin = builtins::named(&name.0).next();
        match builtins::overload(&name.0, &types) {
            Some((builtin, ty)) => self.call_builtin(builtin, arguments, ty, range),
            None if builtin.is_none() && overloads.is_empty() => Err(self.undeclared(&name.0, range_of(name))),
            None => Err(self.no_overload(name, &overloads, builtin, &arguments)),
        }
    }

    fn call_function(&mut self, id: usize, arguments: Vec<Expr>, range: Range<usize>) -> Checked<Expr> {
        let function = std::sync::Arc::clone(&self.program.functions[id]);
        for (parameter, argument) in function.parameters().iter().zip(&arguments) {
            if parameter.storage.is_output() {
                self.write_to(argument)?;
            }
        }
        let is_constant = self.standard.contains(&id) && arguments.iter().all(|each| each.known == Known::Constant);
        let call = node(ExprKind::Call(id, arguments), function.result, range.clone());
        let value = is_constant.then(|| worked_out(&call, &self.program, &self.function.locals)).flatten();
        let value = value.filter(|value| value.iter().all(|number| number.is_finite()));
        Ok(value.map_or(call, |value| Expr { range, ..Expr::constant(function.result, &value) }))
    }

    fn call_builtin(
        &self,
        builtin: &'static Builtin,
        arguments: Vec<Expr>,
        ty: Type,
        range: Range<usize>,
    ) -> Checked<Expr> {
        if builtin.action == Action::Math(MathFunction::SmoothStep)
            && self.whole.is_none()
            && let (Some(low), Some(high)) = (self.value_of(&arguments[0]), self.value_of(&arguments[1]))
            && low.iter().zip(&high).any(|(low, high)| low >= high)
        {
            let edges = arguments[0].range.start..arguments[1].range.end;
            let help = "put the lower edge first; for a falling edge, write `1.0 - smoothstep(low, high, x)`";
            return Err(Fault::new(edges, "`smoothstep` is undefined unless its first edge is below its second", help));
        }
        Ok(node(ExprKind::Builtin(builtin, arguments), ty, range))
    }

    fn no_overload(
        &self,
        name: &ast::Identifier,
        overloads: &[usize],
        builtin: Option<&Builtin>,
        arguments: &[Expr],
    ) -> Fault {
        let list =
            |types: &mut dyn Iterator<Item = Type>| types.map(|ty| self.describe(ty)).collect::<Vec<_>>().join(", ");
        let message = format!("there is no `{}({})`", name.0, list(&mut arguments.iter().map(|argument| argument.ty)));
        if builtin.is_some_and(Builtin::reads_texture)
            && arguments.get(1).is_some_and(|place| place.ty == Type::floats(3))
        {
            return Fault::new(
                range_of(name),
                "this reads a cube map or a volume, and those are not supported",
                "a texture is read at a `vec2`",
            );
        }
        let as_floats: Vec<Type> =
            arguments.iter().map(|argument| if argument.ty == Type::INT { Type::FLOAT } else { argument.ty }).collect();
        let floats_would_do = self.overload(overloads, &as_floats).is_some()
            || builtin.is_some_and(|builtin| builtin.result(&as_floats).is_some());
        if let Some(int) = arguments.iter().find(|argument| floats_would_do && argument.ty == Type::INT) {
            return Fault::new(int.range.clone(), message, float_advice(int));
        }
        let help = builtin.map(Builtin::usage).unwrap_or_else(|| {
            let form = |&id: &usize| {
                format!(
                    "`{}({})`",
                    name.0,
                    list(&mut self.program.functions[id].parameters().iter().map(|parameter| parameter.ty))
                )
            };
            format!("write {}", overloads.iter().take(8).map(form).collect::<Vec<_>>().join(" or "))
        });
        Fault::new(range_of(name), message, help)
    }

    fn construct(&self, ty: Type, arguments: Vec<Expr>, range: Range<usize>) -> Checked<Expr> {
        if ty.array.is_none() && !matches!(ty.shape, Shape::Struct(_)) {
            self.check_components(ty, &arguments, &range)?;
        } else {
            let parts = self.program.parts_of(ty);
            if parts.len() != arguments.len() {
                let message = format!("`{}` takes {} values, not {}", self.describe(ty), parts.len(), arguments.len());
                return Err(Fault::new(range, message, "give one for each field or element, in order"));
            }
            if let Some((wanted, argument)) =
                parts.iter().zip(&arguments).find(|(wanted, argument)| argument.ty != **wanted)
            {
                return Err(self.mismatch(argument, *wanted));
            }
        }
        Ok(node(ExprKind::Construct(arguments), ty, range))
    }

    fn check_components(&self, ty: Type, arguments: &[Expr], range: &Range<usize>) -> Checked<()> {
        let name = || self.describe(ty);
        let Some((_, needed)) = ty.components() else {
            return Err(Fault::new(range.clone(), format!("a `{}` cannot be constructed", name()), "remove this"));
        };
        let mut given = 0;
        for argument in arguments {
            let refuse = |message: String, help: &str| Err(Fault::new(argument.range.clone(), message, help));
            let Some((_, count)) = argument.ty.components() else {
                return refuse(
                    format!("a `{}` cannot be made from a `{}`", name(), self.describe(argument.ty)),
                    "give numbers or vectors",
                );
            };
            if given >= needed {
                return refuse(format!("a `{}` is full before this argument", name()), "remove it");
            }
            if ty.is_matrix() && argument.ty.is_matrix() && arguments.len() > 1 {
                return refuse(
                    "a matrix made from a matrix takes nothing else".into(),
                    "give its columns, as in `m[0]`",
                );
            }
            given += count;
        }
        let fills_itself =
            matches!(arguments, [only] if only.ty.is_scalar() || (only.ty.is_matrix() && ty.is_matrix()));
        if given < needed && !fills_itself {
            return Err(Fault::new(
                range.clone(),
                format!("a `{}` needs {needed} numbers, and gets {given}", name()),
                "add the rest, or give one number for all",
            ));
        }
        Ok(())
    }
}
