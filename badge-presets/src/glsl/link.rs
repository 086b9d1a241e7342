//! Finds what `main` reaches. Nothing else is printed or lowered.

use std::collections::BTreeSet;

use super::tree::{Expr, ExprKind, Program, Scalar, Shape, Type, Visit};

/// The parts of a program that its `main` reaches.
#[derive(Debug)]
pub struct Linked<'a> {
    pub program: &'a Program,
    /// Callees before their callers; `main` is last.
    pub functions: Vec<usize>,
    pub globals: BTreeSet<usize>,
    pub(super) structs: BTreeSet<usize>,
    pub(super) uses_ints: bool,
}

impl<'a> Linked<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self::from(program, program.main)
    }

    /// What one function reaches.
    pub fn from(program: &'a Program, start: usize) -> Self {
        let mut reach = Reach {
            program,
            functions: Vec::new(),
            seen: vec![false; program.functions.len()],
            globals: BTreeSet::new(),
            structs: BTreeSet::new(),
            uses_ints: false,
        };
        reach.function(start);
        // A global's first value refers only to earlier globals.
        for (id, global) in program.globals.iter().enumerate().rev() {
            if let Some(init) = global.init.as_ref().filter(|_| reach.globals.contains(&id)) {
                init.walk(&mut |expr| reach.expression(expr));
            }
        }
        let Reach { functions, globals, structs, uses_ints, .. } = reach;
        Self { program, functions, globals, structs, uses_ints }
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
        function.statements().walk(&mut |expr| {
            if let ExprKind::Call(callee, _) = expr.kind {
                callees.insert(callee);
            }
            self.expression(expr);
        });
        self.ty(function.result);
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
            Shape::Vector(Scalar::Int | Scalar::Uint, _) => self.uses_ints = true,
            Shape::Struct(id) if self.structs.insert(id) => {
                for (_, field) in &self.program.structs[id].fields {
                    self.ty(*field);
                }
            }
            _ => {}
        }
    }
}
