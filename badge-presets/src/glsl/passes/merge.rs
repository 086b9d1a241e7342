//! Keeps one of each set of equal constants and functions, such as modules get that include the same file.

use rustc_hash::FxHashMap;

use crate::glsl::link::Linked;
use crate::glsl::tree::{Expr, ExprKind, Function, Program, Storage, Visit};

pub fn merge(program: &mut Program) {
    let Linked { functions, globals, .. } = Linked::new(program);
    // For each name, those that stay. For each number, the one that stands in for it.
    let (mut kept, mut constants) = (FxHashMap::<_, Vec<usize>>::default(), FxHashMap::default());
    for id in globals.into_iter().filter(|id| program.globals[*id].variable.storage == Storage::Const) {
        let variable = &program.globals[id].variable;
        let is_equal = |other: usize| program.globals[other].variable == *variable;
        constants.insert(id, stand_in(id, kept.entry(variable.name.clone()).or_default(), is_equal));
    }
    let (mut kept, mut callees) = (FxHashMap::<_, Vec<usize>>::default(), FxHashMap::default());
    for id in functions {
        let mut redirect = |expr: &mut Expr| match &mut expr.kind {
            ExprKind::Global(id) => *id = constants.get(id).copied().unwrap_or(*id),
            ExprKind::Call(id, _) => *id = callees[id],
            _ => {}
        };
        program.edit(id, |function, _| function.statements_mut().rewrite(&mut redirect));
        let Function { name, result, locals, arity, body, .. } = &*program.functions[id];
        let is_equal = |other: usize| {
            let other = &program.functions[other];
            (&other.result, &other.arity, &other.locals, &other.body) == (result, arity, locals, body)
        };
        callees.insert(id, stand_in(id, kept.entry(name.clone()).or_default(), is_equal));
    }
}

fn stand_in(id: usize, kept: &mut Vec<usize>, is_equal: impl Fn(usize) -> bool) -> usize {
    kept.iter().copied().find(|other| is_equal(*other)).unwrap_or_else(|| {
        kept.push(id);
        id
    })
}
