//! Sets globals by statements, since 3.00 takes only a constant as a first value.

use crate::glsl::tree::{Known, Program, Statement};

/// Takes the other first values from these globals, and gives the statements that set them, in order.
pub fn hoist(program: &mut Program, globals: impl IntoIterator<Item = usize>) -> Vec<Statement> {
    let mut set = |id: usize| {
        let init = program.globals[id].init.take_if(|init| init.known > Known::Constant)?;
        program.globals[id].variable.assigned = true;
        Some(program.global(id).set(init))
    };
    globals.into_iter().filter_map(&mut set).collect()
}
