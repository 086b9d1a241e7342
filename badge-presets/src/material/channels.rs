//! Shadertoy's channels repeat. Our renderers ask that of the sampler; a host that clamps gets it from the shader.

use rustc_hash::FxHashSet;

use super::interface::{Interface, global_named};
use crate::glsl::Linked;
use crate::glsl::passes::{self, Spell};
use crate::glsl::tree::{Expr, ExprKind, Program, Type, Visit};

/// It leaves a hairline between the tiles, where no texel is mixed with the next and the mipmap is the smallest.
pub(crate) fn repeat_in_shader(program: &mut Program, interface: &Interface) {
    let global = |name: &String| global_named(&Interface::uniform_name(name), program);
    let repeated: Vec<usize> = interface.repeated.iter().map(global).collect();
    if repeated.is_empty() {
        return;
    }
    passes::spell_out(program, Spell::Projections);
    // The parameters that are handed a channel, by function. Callers come first.
    let mut handed = FxHashSet::default();
    for id in Linked::new(program).functions.into_iter().rev() {
        program.edit(id, |function, _| {
            function.statements_mut().rewrite(&mut |expr| {
                let is_channel = |argument: &Expr| match argument.kind {
                    ExprKind::Local(parameter) => handed.contains(&(id, parameter)),
                    ExprKind::Global(global) => repeated.contains(&global),
                    _ => false,
                };
                let channels: Vec<usize> =
                    (0..).zip(expr.kind.operands()).filter(|(_, each)| is_channel(each)).map(|(at, _)| at).collect();
                match expr.kind {
                    ExprKind::Call(callee, _) => handed.extend(channels.iter().map(|at| (callee, *at))),
                    _ if !channels.is_empty() => repeat(expr),
                    _ => {}
                }
            });
        });
    }
}

fn repeat(read: &mut Expr) {
    if let [_, place, ..] = read.kind.operands_mut()
        && place.ty == Type::floats(2)
    {
        *place = Expr::builtin("fract", vec![place.take()]);
    }
}
