//! Makes every large loop pay for each turn from one budget, and stop when that is spent. So no pixel can hang a GPU.

use rustc_hash::FxHashMap;

use crate::glsl::Linked;
use crate::glsl::limits::BUDGET;
use crate::glsl::tree::{Expr, ExprKind, Function, Operator, Program, Statement, Storage, Type, Variable};
use crate::glsl::work::{TURN, cost_of, each_callee, storage_of};

/// A loop of fewer operations in all is paid for whole, by the loop round it. A driver may then still unroll it.
const SMALL: u64 = 4000;
/// A turn takes a GPU longer than its few operations say.
const LEAST_FARE: u64 = 64;

/// Gives the global that holds what is left. It is a float, since 1.00 promises no int so large.
pub fn budget(program: &mut Program) -> usize {
    let left = program.add_global(Variable { assigned: true, ..Variable::new("budget", Type::FLOAT, Storage::Plain) });
    program.globals[left].init = Some(Expr::floats(&[BUDGET as f32]));
    let unpaying = program.clone();
    // Calls can multiply small loops past the budget, with no large loop to stop them.
    if charge(program, left, SMALL) > BUDGET {
        *program = unpaying;
        charge(program, left, 0);
    }
    left
}

/// Makes the loops pay that are not `small`. Gives the most operations that may run between two payments.
fn charge(program: &mut Program, left: usize, small: u64) -> u64 {
    let (mut unpaid, mut longest) = (FxHashMap::default(), 0);
    for id in Linked::new(program).functions {
        program.edit(id, |function, program| {
            let mut body = std::mem::take(function.statements_mut());
            let left = program.global(left);
            let mut conductor = Conductor { program, function, unpaid: &unpaid, left, small, longest: &mut longest };
            let own = conductor.block(&mut body) + storage_of(function, program);
            unpaid.insert(id, own);
            function.body = Some(body);
        });
    }
    longest
}

struct Conductor<'a> {
    program: &'a Program,
    function: &'a Function,
    /// For each callee, the operations that it does not pay for itself.
    unpaid: &'a FxHashMap<usize, u64>,
    left: Expr,
    small: u64,
    /// The most that any block has left unpaid.
    longest: &'a mut u64,
}

impl Conductor<'_> {
    /// Gives the operations that are not paid for inside it.
    fn block(&mut self, statements: &mut [Statement]) -> u64 {
        let unpaid = statements.iter_mut().map(|statement| self.statement(statement)).sum();
        *self.longest = (*self.longest).max(unpaid);
        unpaid
    }

    fn statement(&mut self, statement: &mut Statement) -> u64 {
        let mut own = cost_of(statement, self.function, self.program);
        statement.parts().0.into_iter().for_each(|expr| each_callee(expr, |id| own += self.unpaid[&id]));
        let inner: u64 = statement.parts_mut().1.into_iter().flatten().map(|block| self.block(block)).sum();
        let body = match statement {
            Statement::For(header) => match (inner + TURN).saturating_mul(header.turns.into()) {
                whole if whole < self.small || header.turns < 2 => return whole,
                _ => &mut header.body,
            },
            Statement::Repeat(body) => body,
            _ => return own + inner,
        };
        let fare = Box::new([self.left.clone(), Expr::floats(&[inner.max(LEAST_FARE) as f32])]);
        let is_spent = self.left.clone().with(Operator::Less, Expr::floats(&[0.0]));
        let pays = Statement::Evaluate(Expr::new(ExprKind::Assign(Some(Operator::Subtract), fare), Type::FLOAT));
        body.splice(..0, [Statement::when(is_spent, vec![Statement::Break]), pays]);
        TURN
    }
}
