//! Statements. A fault ends its own statement only, so one run finds them all.

use glsl_lang::ast::{self, JumpStatementData as Jump, SelectionRestStatementData as Branches, StatementData};

use super::{Checked, Checker, fault, range_of};
use crate::glsl::tree::{Expr, ExprKind, Known, Statement, Storage, Type, Variable};

impl Checker {
    pub(super) fn statements(&mut self, statements: &[ast::Statement]) -> Vec<Statement> {
        let mut out = Vec::with_capacity(statements.len());
        for statement in statements {
            // A browser's tree has a block around each branch, so a statement counts twice.
            let start = range_of(statement).start;
            let result = self.nested(2, start..start + 1, |checker| checker.statement(statement, &mut out));
            self.report(result);
        }
        out
    }

    /// The statements of a branch or loop, braced or not, in the current scope.
    pub(super) fn body(&mut self, statement: &ast::Statement) -> Vec<Statement> {
        match &statement.content {
            StatementData::Compound(block) => self.statements(&block.statement_list),
            _ => self.statements(std::slice::from_ref(statement)),
        }
    }

    pub(super) fn scoped_body(&mut self, statement: &ast::Statement) -> Vec<Statement> {
        self.in_block(|checker| checker.body(statement))
    }

    fn statement(&mut self, statement: &ast::Statement, out: &mut Vec<Statement>) -> Checked<()> {
        let checked = match &statement.content {
            StatementData::Declaration(declaration) => return self.declaration(declaration, out),
            StatementData::Expression(expression) => match &expression.0 {
                Some(expression) => Statement::Evaluate(self.expression(expression)?),
                None => return Ok(()),
            },
            StatementData::Compound(_) => Statement::Block(self.scoped_body(statement)),
            StatementData::Selection(selection) => {
                let condition = self.expect(&selection.cond, Type::BOOL);
                let (accept, reject) = match &selection.rest.content {
                    Branches::Statement(accept) => (self.scoped_body(accept), Vec::new()),
                    Branches::Else(accept, reject) => (self.scoped_body(accept), self.scoped_body(reject)),
                };
                Statement::If(condition?, accept, reject)
            }
            StatementData::Iteration(iteration) => self.in_block(|checker| checker.iteration(iteration))?,
            StatementData::Jump(jump) => self.jump(jump)?,
            StatementData::Switch(switch) => self.in_block(|checker| checker.switch(switch))?,
            StatementData::CaseLabel(label) => {
                return fault(label, "this label does not stand directly in a `switch`", "move it there");
            }
        };
        out.push(checked);
        Ok(())
    }

    fn jump(&mut self, jump: &ast::JumpStatement) -> Checked<Statement> {
        let result = self.function.result;
        match &jump.content {
            Jump::Break if self.function.switch_depth > 0 => Ok(Statement::Break),
            Jump::Break | Jump::Continue if self.function.loop_depth == 0 => {
                fault(jump, "this stands outside any loop", "remove it, or use `return;` to end this code")
            }
            Jump::Break => Ok(Statement::Break),
            Jump::Continue => Ok(Statement::Continue),
            Jump::Return(None) if result == Type::VOID => Ok(Statement::Return(None)),
            Jump::Return(None) => {
                fault(jump, format!("this function must return a `{}`", self.describe(result)), "add the value")
            }
            Jump::Return(Some(value)) if result == Type::VOID => {
                fault(value, "this code returns no value", "assign it to a variable, and write `return;`")
            }
            Jump::Return(Some(value)) => {
                self.function.returns = true;
                Ok(Statement::Return(Some(self.expect(value, result)?)))
            }
            Jump::Discard => {
                let flag = Variable { assigned: true, ..Variable::new("discarded", Type::BOOL, Storage::Plain) };
                let flag = self.program.discarded.unwrap_or_else(|| self.program.add_global(flag));
                self.program.discarded = Some(flag);
                let value = (result != Type::VOID).then(|| self.program.zero(result));
                Ok(Statement::Block(vec![self.program.global(flag).set(Expr::flag(true)), Statement::Return(value)]))
            }
        }
    }

    /// A variable that no code names, declared at the end of `block`.
    pub(super) fn hidden_local(&mut self, name: &str, first: Expr, block: &mut Vec<Statement>) -> Expr {
        let (id, ty) = (self.function.locals.len(), first.ty);
        self.function.locals.push(Variable { assigned: true, ..Variable::new(name, ty, Storage::Plain) });
        block.push(Statement::Declare(id, Some(first)));
        self.local(id)
    }

    pub(super) fn local(&self, id: usize) -> Expr {
        Expr { known: Known::AtRunTime, ..Expr::new(ExprKind::Local(id), self.function.locals[id].ty) }
    }
}
