//! The call graph: no recursion and no missing body. And the work of one pixel, as far as the text tells it.

use std::ops::{Add, Range};

use super::fault::{Fault, Topic};
use super::limits;
use super::tree::{Expr, ExprKind, Function, Operator, Program, Statement, Visit, any_statement};

type Checked<T> = Result<T, Fault>;

/// Scalar operations, with calls multiplied out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// With every branch and every turn. A loop with no constant bounds makes it `u64::MAX`.
    pub most: u64,
    /// With only what is sure to run.
    least: u64,
    /// With every branch, and one turn of each loop.
    inlined: u64,
    /// The longest chain of calls.
    calls: usize,
}

impl Work {
    fn sure(operations: u64) -> Self {
        Self { most: operations, least: operations, inlined: operations, calls: 0 }
    }

    fn perhaps(self) -> Self {
        Self { least: 0, ..self }
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            most: self.most.saturating_add(other.most),
            least: self.least.saturating_add(other.least),
            inlined: self.inlined.saturating_add(other.inlined),
            calls: self.calls.max(other.calls),
        }
    }
}

/// Measures the functions that `work` does not cover yet.
pub(super) fn measure(program: &Program, work: &mut Vec<Work>) -> Checked<()> {
    let mut known: Vec<Option<Work>> = work.iter().copied().map(Some).collect();
    known.resize(program.functions.len(), None);
    let mut meter = Meter { program, known, stack: Vec::new() };
    for (id, function) in program.functions.iter().enumerate().skip(work.len()) {
        work.push(if function.body.is_some() { meter.function(id, &function.range)? } else { Work::default() });
    }
    Ok(())
}

pub fn of_main(program: &Program) -> Checked<Work> {
    let mut meter = Meter { program, known: vec![None; program.functions.len()], stack: Vec::new() };
    meter.function(program.main, &(0..0))
}

struct Meter<'a> {
    program: &'a Program,
    known: Vec<Option<Work>>,
    /// The functions being measured.
    stack: Vec<usize>,
}

impl Meter<'_> {
    fn function(&mut self, id: usize, used_at: &Range<usize>) -> Checked<Work> {
        let function = &self.program.functions[id];
        let refuse = |message: String, help: &str| Err(Fault::new(used_at.clone(), message, help));
        if function.body.is_none() {
            let message = format!("`{}` has a prototype, but no body", function.name);
            return Err(Fault::new(used_at.clone(), message, "define it").about(Topic::Definition));
        }
        if self.stack.contains(&id) {
            return refuse(format!("`{}` ends up calling itself", function.name), "GLSL has no recursion; use a loop");
        }
        if self.stack.len() + self.known[id].map_or(0, |work| work.calls) > limits::CALL_DEPTH {
            return refuse(
                "calls nest too deeply here".into(),
                &format!("the limit is {} functions inside one another", limits::CALL_DEPTH),
            );
        }
        if let Some(work) = self.known[id] {
            return Ok(work);
        }
        // Callees first, so that the depth of calls and the depth of expressions never multiply on the stack.
        self.stack.push(id);
        let mut callees = Vec::new();
        function.statements().walk(&mut |expr| {
            if let ExprKind::Call(callee, _) = expr.kind {
                callees.push((callee, &expr.range));
            }
        });
        let mut calls = 1;
        for (callee, range) in callees {
            calls = calls.max(self.function(callee, range)?.calls + 1);
        }
        self.stack.pop();
        let work = Work::sure(1 + storage_of(function, self.program)) + self.block(function.statements(), function)?;
        if work.inlined > limits::INLINED {
            return Err(stall(work.inlined, limits::INLINED, &function.range));
        }
        Ok(*self.known[id].insert(Work { calls, ..bounded(work, &function.range)? }))
    }

    fn block(&self, statements: &[Statement], owner: &Function) -> Checked<Work> {
        let (mut total, mut may_have_left) = (Work::default(), false);
        for statement in statements {
            let mut work = Work::sure(cost_of(statement, owner, self.program));
            statement
                .parts()
                .0
                .into_iter()
                .for_each(|own| each_callee(own, |id| work = work + self.known[id].unwrap_or_default()));
            let [first, second] = statement.parts().1.map(|block| self.block(block.map_or(&[], Vec::as_slice), owner));
            let inner = first? + second?;
            let jumps = has_jump(std::slice::from_ref(statement));
            work = work
                + match statement {
                    // Neighbouring pixels run in step, so both branches count.
                    Statement::If(..) => inner.perhaps(),
                    Statement::Repeat(_) => Work { most: u64::MAX, ..inner },
                    Statement::For(header) => {
                        let (turn, turns) = (inner + Work::sure(TURN), u64::from(header.turns));
                        let least = turn.least.saturating_mul(if jumps { 1 } else { turns });
                        bounded(Work { most: turn.most.saturating_mul(turns.max(1)), least, ..turn }, &header.range)?
                    }
                    _ => inner,
                };
            total = total + if may_have_left { work.perhaps() } else { work };
            may_have_left |= jumps;
        }
        Ok(total)
    }
}

/// What a loop takes for each turn, apart from its body.
pub(super) const TURN: u64 = 2;

pub(super) fn has_jump(statements: &[Statement]) -> bool {
    any_statement(statements, |each| matches!(each, Statement::Break | Statement::Continue | Statement::Return(_)))
}

pub(super) fn each_callee(expr: &Expr, mut visit: impl FnMut(usize)) {
    expr.walk(&mut |expr| {
        if let ExprKind::Call(id, _) = expr.kind {
            visit(id);
        }
    });
}

/// The numbers in its arrays and structs.
pub(super) fn storage_of(function: &Function, program: &Program) -> u64 {
    let large = function.locals.iter().filter(|local| local.ty.components().is_none());
    large.map(|local| program.size_of(local.ty) as u64).sum()
}

/// Without its blocks, and without the functions that it calls.
pub(super) fn cost_of(statement: &Statement, owner: &Function, program: &Program) -> u64 {
    let mut total = match statement {
        Statement::Declare(local, None) => program.size_of(owner.locals[*local].ty) as u64,
        Statement::If(..) | Statement::Return(None) | Statement::Break | Statement::Continue => 1,
        _ => 0,
    };
    let Some(own) = statement.parts().0 else { return total };
    own.walk(&mut |expr| {
        let size = |expr: &Expr| program.size_of(expr.ty) as u64;
        let operands = expr.kind.operands();
        let widest = || operands.iter().map(size).fold(size(expr), u64::max);
        total += match &expr.kind {
            ExprKind::Builtin(builtin, _) => builtin.cost * widest(),
            ExprKind::Binary(Operator::Multiply, _) | ExprKind::Assign(Some(Operator::Multiply), _)
                if operands.iter().any(|side| side.ty.is_matrix()) =>
            {
                4 * widest()
            }
            ExprKind::Binary(..)
            | ExprKind::Assign(..)
            | ExprKind::Unary(..)
            | ExprKind::Increment { .. }
            | ExprKind::Ternary(_) => widest(),
            ExprKind::Index(_) | ExprKind::Comma(_) => 1,
            _ => 0,
        };
    });
    total
}

fn bounded(work: Work, range: &Range<usize>) -> Checked<Work> {
    if work.least > limits::BUDGET { Err(stall(work.least, limits::BUDGET, range)) } else { Ok(work) }
}

fn stall(operations: u64, limit: u64, range: &Range<usize>) -> Fault {
    let help =
        format!("the limit is {limit}, with loops and calls multiplied out; use fewer turns or less work in each");
    Fault::new(
        range.clone(),
        format!("this takes about {operations} operations a pixel, which could stall a GPU"),
        help,
    )
}
