//! A hook is a function over the hook variables, so that `return` only ends the hook.

use std::sync::Arc;

use super::Checker;
use super::scope::Symbol;
use crate::HookKind;
use crate::glsl::Fault;
use crate::glsl::tree::{self, ExprKind, Function, Statement, Storage, Type, Variable};

const WIDTHS: [u8; HookKind::VARIABLES.len()] = [2, 1, 1, 2, 1, 3];

impl Checker {
    /// Checks a hook, and lets `main` call it as `name` with [`HookKind::VARIABLES`].
    pub fn hook(&mut self, kind: HookKind, name: &str, text: &str) -> Result<(), Vec<Fault>> {
        let variables = HookKind::VARIABLES.into_iter().zip(WIDTHS);
        let variables = variables.map(|(name, width)| Variable::new(name, Type::floats(width), Storage::Plain));
        let id = self.add_function(name, variables.collect(), text)?;
        self.scopes.export(name.into(), Symbol::Functions(vec![id]));
        let function = Arc::make_mut(&mut self.program.functions[id]);
        for variable in function.locals[..WIDTHS.len()].iter_mut().filter(|variable| variable.assigned) {
            variable.storage = Storage::InOut;
        }
        if self.faults.is_empty() {
            self.faults.extend(wasted(kind, function));
        }
        self.finish_piece()
    }
}

/// A hook that plainly means to change the picture, and cannot.
fn wasted(kind: HookKind, function: &Function) -> Option<Fault> {
    let output = kind.output();
    let mut first_write = None;
    let mut has_other_effect = false;
    tree::walk(function.statements(), &mut |expr| match &expr.kind {
        ExprKind::Global(_) if expr.ty == Type::floats(4) => has_other_effect = true,
        ExprKind::Local(id) if *id < function.arity && function.locals[*id].assigned => {
            let name = &function.locals[*id].name;
            let overwritten = match kind {
                HookKind::Uv => name == "f" || name == "col",
                HookKind::Field => name == "col",
                HookKind::Color => name == "f",
                HookKind::Final => name == "f" || name == "uv",
                _ => false,
            };
            if overwritten {
                first_write.get_or_insert((name, expr.range.clone()));
            } else {
                has_other_effect = true;
            }
        }
        _ => {}
    });
    if has_other_effect {
        return None;
    }
    let hidden = function.statements().iter().find_map(|statement| match statement {
        Statement::Declare(id, Some(init)) if function.locals[*id].name == output => Some(init.range.clone()),
        _ => None,
    });
    let hidden = hidden.map(|range| {
        Fault::new(
            range,
            format!("this goes into a new `{output}`, so the hook has no effect"),
            format!("drop the type: `{output} = …;`"),
        )
    });
    hidden.or(first_write.map(|(name, range)| {
        let message = format!("changing only `{name}` has no effect in `hooks.{}`", kind.name());
        Fault::new(
            range,
            message,
            "change `uv` in `hooks.uv`, `f` in `hooks.field`, and `col` in `hooks.color` or `hooks.final`",
        )
    }))
}
