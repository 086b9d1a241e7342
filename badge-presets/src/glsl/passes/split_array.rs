//! Turns an array of uniforms into one uniform an element, for a host that has no such arrays.

use super::each_function;
use crate::glsl::tree::{ExprKind, Program, Storage, Variable, Visit};

/// Only an index that is a plain number can be rewritten. Any other use keeps the array.
pub fn split_array(program: &mut Program, array: usize, name_of: impl Fn(usize) -> String) {
    let (element, length) = program.globals[array].variable.ty.element().expect("it is an array");
    let first = program.globals.len();
    for index in 0..length as usize {
        program.add_global(Variable::new(name_of(index), element, Storage::Uniform));
    }
    each_function(program, |function, program| {
        function.statements_mut().rewrite(&mut |expr| {
            if let ExprKind::Index(sides) = &expr.kind
                && let (ExprKind::Global(id), ExprKind::Literal(index)) = (&sides[0].kind, &sides[1].kind)
                && *id == array
            {
                *expr = program.global(first + *index as usize);
            }
        });
    });
}
