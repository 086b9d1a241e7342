//! What a material really costs, since its text only tells the most that it could.

use super::canvas::{CHIP, Canvas, Page, Points};
use super::survey::evenly;
use crate::glsl::limits::BUDGET;
use crate::glsl::tree::{Expr, Operator, Program, Type};
use crate::material::Material;
use crate::probe::Probe;

/// Operations a pixel past which the look rests on fewer frames, so that it is still ready within a second.
pub(super) const HEAVY: u64 = 100_000;

/// Scalar operations for the mean pixel.
pub(crate) fn work(material: &Material, probe: &Probe) -> u64 {
    let mut canvas = Canvas::new(probe, &material.interface, Page::default());
    canvas.colors(&points());
    canvas.work()
}

/// Whether the budget cuts the loops of some pixels short.
pub(crate) fn runs_out(material: &Material, work: u64) -> bool {
    // A turn is charged more than it takes, though not this much more.
    let Some(left) = material.budget.filter(|_| work > BUDGET / 256) else { return false };
    let mut program = material.program.clone();
    let is_spent = program.global(left).with(Operator::Less, Expr::floats(&[0.0]));
    let shown = program.global(Program::FRAG_COLOR).set(Expr::construct(Type::floats(4), vec![is_spent]));
    program.edit(program.main, |main, _| main.statements_mut().push(shown));
    let probe = Probe::new(&program, &material.interface, true);
    Canvas::new(&probe, &material.interface, Page::default()).colors(&points()).iter().any(|color| color.0[0] > 0.0)
}

/// All over the chip, at several moments.
fn points() -> Points {
    let spans = [CHIP.size[0] as f32, CHIP.size[1] as f32, 1.0, 20.0];
    [0, 1, 2, 3].map(|axis| std::array::from_fn(|lane| evenly(axis, lane) * spans[axis]))
}
