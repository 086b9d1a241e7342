//! `switch`, as a loop of one turn in which each case runs unless a later one was chosen. Every host has that.

use glsl_lang::ast::{self, CaseLabelData, StatementData};
use rustc_hash::FxHashSet;

use super::loops::each_continue;
use super::{Checked, Checker, fault};
use crate::glsl::tree::{Expr, Operator, Statement, Storage, Type, Variable};

impl Checker {
    pub(super) fn switch(&mut self, switch: &ast::SwitchStatement) -> Checked<Statement> {
        let value = self.expression(&switch.head)?;
        if !value.ty.is_scalar() || !value.ty.is_whole() {
            return fault(&switch.head, "`switch` takes an int or a uint", "convert it with `int(…)`");
        }
        let number = |index: usize| Expr::constant(Type::INT, &[index as f64]);
        let is_label = |statement: &ast::Statement| matches!(statement.content, StatementData::CaseLabel(_));
        let cases: Vec<_> = switch.body.chunk_by(|_, next| !is_label(next)).collect();

        let mut out = Vec::new();
        let value = self.hidden_local("value", value, &mut out);
        let (mut choices, mut seen, mut default) = (Vec::new(), FxHashSet::default(), cases.len());
        for (index, case) in cases.iter().enumerate() {
            let label = self.label(&case[0], value.ty)?;
            if !seen.insert(label.map(f64::to_bits)) {
                return fault(&case[0], "this label appears twice", "remove one");
            }
            default = if label.is_none() { index } else { default };
            choices.extend(
                label.map(|label| (index, value.clone().with(Operator::Equal, Expr::constant(value.ty, &[label])))),
            );
        }
        let chosen = self.hidden_local("chosen", number(default), &mut out);
        out.extend(
            choices.into_iter().map(|(index, is_it)| Statement::when(is_it, vec![chosen.clone().set(number(index))])),
        );

        let mut body = Vec::new();
        self.function.switch_depth += 1;
        for (index, case) in cases.iter().enumerate() {
            let statements = self.statements(&case[1..]);
            let statements = statements.into_iter().filter_map(|each| self.declared_before(each, &mut out)).collect();
            body.push(Statement::when(chosen.clone().with(Operator::LessEqual, number(index)), statements));
        }
        self.function.switch_depth -= 1;

        // A `continue` is for the loop outside.
        let mut continues = false;
        each_continue(&mut body, &mut |jump| {
            (*jump, continues) = (
                Statement::Block(vec![chosen.clone().set(Expr::constant(Type::INT, &[-1.0])), Statement::Break]),
                true,
            );
        });
        self.function.locals.push(Variable { assigned: true, ..Variable::new("once", Type::INT, Storage::LoopIndex) });
        out.push(Statement::counted(self.function.locals.len() - 1, 1, body));
        out.extend(
            continues.then(|| Statement::when(chosen.with(Operator::Less, number(0)), vec![Statement::Continue])),
        );
        Ok(Statement::Block(out))
    }

    /// `default` has no value.
    fn label(&mut self, statement: &ast::Statement, ty: Type) -> Checked<Option<f64>> {
        let StatementData::CaseLabel(label) = &statement.content else {
            return fault(statement, "this stands before the first `case`", "move it above the `switch`");
        };
        let CaseLabelData::Case(written) = &label.content else { return Ok(None) };
        let checked = self.expect(written, ty)?;
        match self.value_of(&checked) {
            Some(value) => Ok(Some(value[0])),
            None => fault(written, "a `case` takes a constant", "use `if` and `else`"),
        }
    }

    /// Later cases see a case's variables.
    fn declared_before(&mut self, statement: Statement, before: &mut Vec<Statement>) -> Option<Statement> {
        let Statement::Declare(id, init) = statement else { return Some(statement) };
        if self.function.locals[id].storage == Storage::Const {
            before.push(Statement::Declare(id, init));
            return None;
        }
        self.function.locals[id].assigned = true;
        before.push(Statement::Declare(id, None));
        init.map(|init| self.local(id).set(init))
    }
}
