//! Does without variables at file scope, which Godot lacks: `main` owns them, and hands them to whoever needs them.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::glsl::link::Linked;
use crate::glsl::tree::{Expr, ExprKind, Program, Statement, Storage, Variable, Visit};

/// It follows `enclose`, after which `main` sets every global, and `sequence`, after which none is an `out` argument.
pub fn thread_globals(program: &mut Program) {
    // For each function, the globals that it needs, and those of them that it may change.
    let mut needs: FxHashMap<usize, [BTreeSet<usize>; 2]> = FxHashMap::default();
    for id in Linked::new(program).functions {
        let [mut used, mut written] = [BTreeSet::new(), BTreeSet::new()];
        program.functions[id].statements().walk(&mut |expr| {
            used.extend(variable_of(&expr.kind, program));
            written.extend(program.targets(expr).filter_map(|target| variable_of(target.root(), program)));
            if let ExprKind::Call(callee, _) = expr.kind {
                used.extend(&needs[&callee][0]);
                written.extend(&needs[&callee][1]);
            }
        });
        needs.insert(id, [used, written]);
    }
    let mut order: Vec<usize> = needs.keys().copied().collect();
    order.sort_unstable();
    // Signatures first, so that calls and callees agree whenever the tree is looked at.
    let homes: Vec<_> = order.iter().map(|&id| add_locals(id, &needs[&id], program)).collect();
    for (&id, homes) in order.iter().zip(homes) {
        program.edit(id, |function, _| {
            function.statements_mut().rewrite(&mut |expr| match &mut expr.kind {
                ExprKind::Global(global) if homes.contains_key(global) => *expr = homes[global].clone(),
                ExprKind::Call(callee, arguments) => {
                    arguments.extend(needs[callee][0].iter().map(|id| homes[id].clone()))
                }
                _ => {}
            });
        });
    }
}

fn variable_of(kind: &ExprKind, program: &Program) -> Option<usize> {
    match kind {
        ExprKind::Global(id) if program.globals[*id].variable.storage == Storage::Plain => Some(*id),
        _ => None,
    }
}

/// Gives the local that stands for each global: a parameter, or in `main` a variable.
fn add_locals(id: usize, [used, written]: &[BTreeSet<usize>; 2], program: &mut Program) -> FxHashMap<usize, Expr> {
    let is_main = id == program.main;
    let stand_ins: Vec<Variable> = used
        .iter()
        .map(|global| {
            let storage = if written.contains(global) && !is_main { Storage::InOut } else { Storage::Plain };
            Variable { storage, ..program.globals[*global].variable.clone() }
        })
        .collect();
    let function = Arc::make_mut(&mut program.functions[id]);
    let (arity, count) = (function.arity, function.locals.len());
    function.locals.extend(stand_ins);
    function.reorder_locals(&(0..arity).chain(count..count + used.len()).chain(arity..count).collect::<Vec<_>>());
    let places = arity..arity + used.len();
    match is_main {
        true => drop(function.statements_mut().splice(..0, places.clone().map(|id| Statement::Declare(id, None)))),
        false => function.arity += used.len(),
    }
    used.iter().copied().zip(places.map(|id| function.local(id))).collect()
}
