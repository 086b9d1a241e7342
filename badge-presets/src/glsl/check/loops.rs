//! Loops. One in the form of 1.00's Appendix A is run here to count its turns. Any other becomes a `Repeat`.

use std::ops::Range;

use glsl_lang::ast::{self, ConditionData, ForInitStatementData, IterationStatementData as Iteration};

use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::limits;
use crate::glsl::tree::{Expr, ExprKind, Known, Loop, Operator, Statement, Storage, Type, Visit, any_statement};

impl Checker {
    pub(super) fn iteration(&mut self, iteration: &ast::IterationStatement) -> Checked<Statement> {
        let start = range_of(iteration).start;
        match &iteration.content {
            Iteration::For(init, rest, body) => self.for_loop(init, rest, body, start..start + "for".len()),
            Iteration::While(condition, body) => {
                let exit = self.exit_unless(condition)?;
                Ok(Statement::Repeat([vec![exit], self.loop_body(body)].concat()))
            }
            Iteration::DoWhile(body, condition) => {
                let body = self.in_block(|checker| checker.loop_body(body));
                let exit = exit_unless(self.expect(condition, Type::BOOL)?);
                Ok(self.repeat(Vec::new(), body, exit))
            }
        }
    }

    fn loop_body(&mut self, body: &ast::Statement) -> Vec<Statement> {
        self.function.loop_depth += 1;
        let body = self.body(body);
        self.function.loop_depth -= 1;
        body
    }

    fn exit_unless(&mut self, condition: &ast::Condition) -> Checked<Statement> {
        self.condition(condition).map(exit_unless)
    }

    fn condition(&mut self, condition: &ast::Condition) -> Checked<Expr> {
        match &condition.content {
            ConditionData::Expr(expr) => self.expect(expr, Type::BOOL),
            ConditionData::Assignment(..) => {
                fault(condition, "a declaration as a condition is not supported", "declare it above the loop")
            }
        }
    }

    fn for_loop(
        &mut self,
        init: &ast::ForInitStatement,
        rest: &ast::ForRestStatement,
        body: &ast::Statement,
        range: Range<usize>,
    ) -> Checked<Statement> {
        let (mut before, faults) = (Vec::new(), self.faults.len());
        match &init.content {
            ForInitStatementData::Declaration(declaration) => self.declaration(declaration, &mut before)?,
            ForInitStatementData::Expression(Some(expr)) => before.push(Statement::Evaluate(self.expression(expr)?)),
            ForInitStatementData::Expression(None) => {}
        }
        if self.faults.len() > faults {
            return Err(Fault::follow_on());
        }
        let condition = rest.condition.as_ref().map(|condition| self.condition(condition)).transpose()?;
        let advance = rest.post_expr.as_ref().map(|advance| self.expression(advance)).transpose()?;

        let header = condition
            .as_ref()
            .zip(advance.as_ref())
            .and_then(|(condition, advance)| self.header(&before, condition, advance, range));
        header.iter().for_each(|header| self.function.locals[header.index].assigned = false);
        let mut body = self.loop_body(body);
        let is_steady = |header: &Loop| !std::mem::replace(&mut self.function.locals[header.index].assigned, true);
        if let Some(header) = header.filter(is_steady) {
            let index = &mut self.function.locals[header.index];
            // The budget stops one that never takes its way out.
            match count_turns(&header, index.ty).or_else(|fault| may_leave(&body).then_some(u32::MAX).ok_or(fault)) {
                Ok(turns) => {
                    index.storage = Storage::LoopIndex;
                    body.rewrite(&mut |expr| {
                        expr.known = if is_local(expr, header.index) { Known::PerTurn } else { expr.known }
                    });
                    return Ok(Statement::For(Box::new(Loop { turns, body, ..header })));
                }
                // With no other way out, it is a slip.
                Err(fault) if self.whole.is_none() => return Err(fault),
                Err(_) => {}
            }
        }
        let head = condition.map(exit_unless).into_iter().collect();
        before.push(self.repeat(head, body, advance.map_or(Statement::Block(Vec::new()), Statement::Evaluate)));
        Ok(Statement::Block(before))
    }

    /// `tail` ends each turn, also one that `continue` cuts short.
    fn repeat(&mut self, head: Vec<Statement>, mut body: Vec<Statement>, tail: Statement) -> Statement {
        let mut continues = false;
        each_continue(&mut body, &mut |_| continues = true);
        if !continues {
            return Statement::Repeat([head, body, vec![tail]].concat());
        }
        let mut out = Vec::new();
        let has_begun = self.hidden_local("begun", Expr::flag(false), &mut out);
        let catch_up = vec![Statement::when(has_begun.clone(), vec![tail]), has_begun.set(Expr::flag(true))];
        out.push(Statement::Repeat([catch_up, head, body].concat()));
        Statement::Block(out)
    }

    /// If it is like `for (int i = 0; i < 8; i++)`, with constant numbers.
    fn header(&self, before: &[Statement], condition: &Expr, advance: &Expr, range: Range<usize>) -> Option<Loop> {
        let number = |expr: &Expr| self.value_of(expr).map(|value| value[0]).filter(|number| number.is_finite());
        let (&[Statement::Declare(index, Some(ref first))], ExprKind::Binary(compare, sides)) =
            (before, &condition.kind)
        else {
            return None;
        };
        let (operator, amount) = match &advance.kind {
            ExprKind::Increment { operator, .. } => (operator, 1.0),
            ExprKind::Assign(Some(operator @ (Operator::Add | Operator::Subtract)), sides) => {
                (operator, number(&sides[1])?)
            }
            _ => return None,
        };
        let is_on_index = is_local(&sides[0], index) && is_local(&advance.kind.operands()[0], index);
        let (start, end, step) =
            (number(first)?, number(&sides[1])?, if *operator == Operator::Add { amount } else { -amount });
        let header = Loop { index, start, compare: *compare, end, step, turns: 0, body: Vec::new(), range };
        (is_on_index && matches!(first.ty, Type::INT | Type::FLOAT)).then_some(header)
    }
}

fn exit_unless(condition: Expr) -> Statement {
    Statement::when(condition.not(), vec![Statement::Break])
}

fn is_local(expr: &Expr, index: usize) -> bool {
    matches!(expr.kind, ExprKind::Local(id) if id == index)
}

fn may_leave(body: &[Statement]) -> bool {
    any_statement(body, |statement| matches!(statement, Statement::Break | Statement::Return(_)))
}

/// Those that are not in a loop of their own.
pub(super) fn each_continue(statements: &mut [Statement], visit: &mut impl FnMut(&mut Statement)) {
    for statement in statements {
        match statement {
            Statement::Continue => visit(statement),
            Statement::For(_) | Statement::Repeat(_) => {}
            _ => statement.parts_mut().1.into_iter().flatten().for_each(|block| each_continue(block, visit)),
        }
    }
}

fn count_turns(header: &Loop, ty: Type) -> Checked<u32> {
    let fault = |message: &str, help: String| Err(Fault::new(header.range.clone(), message, help));
    // GPUs round fractions differently, and one that steps over the end would never stop.
    if header.compare == Operator::NotEqual
        && [header.start, header.step].iter().any(|number| (number * 256.0).fract() != 0.0)
    {
        return fault("this loop may step over its end", "compare with `<` or `>` in place of `!=`".into());
    }
    let mut value = header.start;
    for turns in 0..=limits::LOOP_TURNS {
        if !header.compare.holds(value, header.end) {
            return Ok(turns);
        }
        value = if ty == Type::FLOAT { f64::from((value + header.step) as f32) } else { value + header.step };
        if ty == Type::INT && value.abs() > f64::from(i32::MAX) {
            break;
        }
    }
    fault(
        "this loop never ends, or runs too long",
        format!("the limit is {} turns; check its end and the direction of its step", limits::LOOP_TURNS),
    )
}
