//! The call graph: no recursion, no missing body, and a bound on the work of one pixel.

use std::ops::Range;

use super::fault::{Fault, Topic};
use super::limits;
use super::tree::{Expr, ExprKind, Operator, Program, Statement, Visit};

type Checked<T> = Result<T, Fault>;

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    /// Scalar operations, with loops and calls multiplied out.
    pub operations: u64,
    /// The longest chain of calls from here.
    calls: usize,
}

/// Measures the functions that `work` does not cover yet.
pub(super) fn measure(program: &Program, work: &mut Vec<Work>) -> Checked<()> {
    let mut known: Vec<Option<Work>> = work.iter().copied().map(Some).collect();
    known.resize(program.functions.len(), None);
    let mut meter = Meter { program, known, stack: Vec::new() };
    for id in work.len()..program.functions.len() {
        let function = &program.functions[id];
        work.push(if function.body.is_some() { meter.function(id, &function.range)? } else { Work::default() });
    }
    Ok(())
}

/// The scalar operations of one pixel.
pub fn of_main(program: &Program) -> Checked<u64> {
    let mut meter = Meter { program, known: vec![None; program.functions.len()], stack: Vec::new() };
    meter.function(program.main, &(0..0)).map(|work| work.operations)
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
            return refuse(
                format!("`{}` ends up calling itself", function.name),
                "WebGL1 has no recursion; use a `for` loop",
            );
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
        let storage: usize = function
            .locals
            .iter()
            .filter(|local| local.ty.components().is_none())
            .map(|local| self.program.size_of(local.ty))
            .sum();
        let operations = bounded(1 + storage as u64 + self.block(function.statements(), id)?, &function.range)?;
        Ok(*self.known[id].insert(Work { operations, calls }))
    }

    fn block(&self, statements: &[Statement], owner: usize) -> Checked<u64> {
        let cost = |statement: &Statement| -> Checked<u64> {
            Ok(match statement {
                Statement::Declare(_, Some(expr)) | Statement::Evaluate(expr) | Statement::Return(Some(expr)) => {
                    self.expression(expr)
                }
                Statement::Declare(local, None) => {
                    self.program.size_of(self.program.functions[owner].locals[*local].ty) as u64
                }
                Statement::Block(body) => self.block(body, owner)?,
                // Neighbouring pixels run in step, so both branches count.
                Statement::If(condition, accept, reject) => {
                    1 + self.expression(condition) + self.block(accept, owner)? + self.block(reject, owner)?
                }
                Statement::For(header) => {
                    bounded((2 + self.block(&header.body, owner)?) * u64::from(header.turns.max(1)), &header.range)?
                }
                _ => 1,
            })
        };
        statements.iter().map(cost).sum()
    }

    fn expression(&self, expr: &Expr) -> u64 {
        let mut total = 0;
        expr.walk(&mut |expr| {
            let size = |expr: &Expr| self.program.size_of(expr.ty) as u64;
            let operands = expr.kind.operands();
            let widest = || operands.iter().map(size).fold(size(expr), u64::max);
            total += match &expr.kind {
                ExprKind::Call(id, _) => self.known[*id].map_or(0, |work| work.operations),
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
}

fn bounded(operations: u64, range: &Range<usize>) -> Checked<u64> {
    if operations > limits::WORK {
        let help = format!(
            "the limit is {}, with loops and calls multiplied out; use fewer turns or less work in each",
            limits::WORK
        );
        return Err(Fault::new(
            range.clone(),
            format!("this takes about {operations} operations a pixel, which could stall a GPU"),
            help,
        ));
    }
    Ok(operations)
}
