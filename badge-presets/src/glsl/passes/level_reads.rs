//! Reads textures at full size in each loop that pixels may leave at different turns.
//!
//! To choose a mipmap there, FXC must unroll the loop, and gives up on a long one. Browsers on Direct3D do the same.

use rustc_hash::FxHashMap;

use crate::glsl::Linked;
use crate::glsl::builtins::Action;
use crate::glsl::tree::{Expr, ExprKind, Program, Statement, Visit, rewrite_blocks};
use crate::glsl::work::has_jump;

/// For each function that chooses a mipmap, its twin that does not.
type Twins = FxHashMap<usize, usize>;

/// It follows `spell_out`, which leaves no `texture2DProj`.
pub fn level_reads(program: &mut Program) {
    let mut twins = Twins::default();
    for id in Linked::new(program).functions {
        program.edit(id, |function, _| {
            rewrite_blocks(function.statements_mut(), &mut |mut statement, out| {
                match &mut statement {
                    Statement::Repeat(body) => _ = level(body, &twins),
                    Statement::For(header) if has_jump(&header.body) => _ = level(&mut header.body, &twins),
                    _ => {}
                }
                out.push(statement);
            });
        });
        let mut twin = (*program.functions[id]).clone();
        if level(twin.statements_mut(), &twins) {
            twins.insert(id, program.add_function(twin));
        }
    }
}

/// Tells whether it has changed anything.
fn level(statements: &mut [Statement], twins: &Twins) -> bool {
    let mut has_changed = false;
    statements.rewrite(&mut |expr| {
        match &mut expr.kind {
            ExprKind::Builtin(builtin, arguments) if builtin.action == Action::Texture => {
                let (picture, place) = (arguments[0].take(), arguments[1].take());
                *expr = Expr::builtin("textureLod", vec![picture, place, Expr::floats(&[0.0])]);
            }
            ExprKind::Call(id, _) if twins.contains_key(id) => *id = twins[id],
            _ => return,
        }
        has_changed = true;
    });
    has_changed
}
