//! Our renderers upload textures premultiplied, so that transparent texels darken no edge. Hooks see straight colour.

use super::library::Library;
use crate::glsl::passes;
use crate::glsl::tree::{ExprKind, Program, Visit};

pub(super) fn divide_alpha_out(program: &mut Program, library: &Library) {
    let straight = library.function("straightAlpha");
    passes::each_function(program, |function, program| {
        function.statements_mut().rewrite(&mut |expr| {
            if matches!(expr.kind, ExprKind::Builtin(builtin, _) if builtin.reads_texture()) {
                *expr = program.call(straight, vec![expr.take()]);
            }
        });
    });
}
