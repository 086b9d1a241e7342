//! Statements. A fault ends its own statement only, so one run finds them all.

use glsl_lang::ast::{self, JumpStatementData as Jump, SelectionRestStatementData as Branches, StatementData};

use super::{Checked, Checker, fault, range_of};
use crate::glsl::tree::{Statement, Type};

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

    fn scoped_body(&mut self, statement: &ast::Statement) -> Vec<Statement> {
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
            StatementData::Iteration(iteration) => self.in_block(|checker| checker.for_loop(iteration))?,
            StatementData::Jump(jump) => self.jump(jump)?,
            StatementData::Switch(_) | StatementData::CaseLabel(_) => unreachable!("the lexer refuses `switch`"),
        };
        out.push(checked);
        Ok(())
    }

    fn jump(&mut self, jump: &ast::JumpStatement) -> Checked<Statement> {
        let result = self.function.result;
        match &jump.content {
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
            Jump::Discard => unreachable!("the lexer refuses `discard`"),
        }
    }
}
