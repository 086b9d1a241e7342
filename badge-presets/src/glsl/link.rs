//! Finds what `main` reaches. Nothing else is printed or lowered.

use std::collections::BTreeSet;

use super::tree::{self, Expr, ExprKind, Program, Shape, Type};

/// A whole, checked shader.
#[derive(Debug)]
pub struct Linked {
    pub(super) program: Program,
    /// Callees before their callers; `main` is last.
    pub(super) functions: Vec<usize>,
    pub(super) globals: BTreeSet<usize>,
    pub(super) structs: BTreeSet<usize>,
    pub(super) uses_ints: bool,
    /// Scalar operations a pixel.
    pub work: u64,
}

impl Linked {
    pub(super) fn new(program: Program, main: usize, work: u64) -> Self {
        let mut reach = Reach {
            program: &program,
            functions: Vec::new(),
            seen: vec![false; program.functions.len()],
            globals: BTreeSet::new(),
            structs: BTreeSet::new(),
            uses_ints: false,
        };
        reach.function(main);
        // A global's first value refers only to earlier globals.
        for (id, global) in program.globals.iter().enumerate().rev() {
            if let Some(init) = global.init.as_ref().filter(|_| reach.globals.contains(&id)) {
                init.walk(&mut |expr| reach.expression(expr));
            }
        }
        let Reach { functions, globals, structs, uses_ints, .. } = reach;
        Self { program, functions, globals, structs, uses_ints, work }
    }
}

struct Reach<'a> {
    program: &'a Program,
    functions: Vec<usize>,
    seen: Vec<bool>,
    globals: BTreeSet<usize>,
    structs: BTreeSet<usize>,
    uses_ints: bool,
}

impl Reach<'_> {
    fn function(&mut self, id: usize) {
        if std::mem::replace(&mut self.seen[id], true) {
            return;
        }
        let function = &self.program.functions[id];
        let mut callees = BTreeSet::new();
        tree::walk(function.statements(), &mut |expr| {
            if let ExprKind::Call(callee, _) = expr.kind {
                callees.insert(callee);
            }
            self.expression(expr);
        });
        for local in &function.locals {
            self.ty(local.ty);
        }
        for callee in callees {
            self.function(callee);
        }
        self.functions.push(id);
    }

    fn expression(&mut self, expr: &Expr) {
        if let ExprKind::Global(id) = expr.kind {
            self.globals.insert(id);
        }
        if !matches!(expr.kind, ExprKind::Literal(_)) {
            self.ty(expr.ty);
        }
    }

    fn ty(&mut self, ty: Type) {
        match ty.shape {
            Shape::Vector(tree::Scalar::Int, _) => self.uses_ints = true,
            Shape::Struct(id) if self.structs.insert(id) => {
                for (_, field) in &self.program.structs[id].fields {
                    self.ty(*field);
                }
            }
            _ => {}
        }
    }
}
