//! `for` loops: Appendix A's one form, run here to prove that it ends.

use glsl_lang::ast::{self, ConditionData, DeclarationData, ForInitStatementData, IterationStatementData};

use super::{Checked, Checker, fault, range_of};
use crate::glsl::fault::Fault;
use crate::glsl::limits;
use crate::glsl::tree::{Expr, ExprKind, Loop, Operator, Statement, Storage, Type};

const FORM: &str =
    "WebGL1 takes only `for (int i = 0; i < 8; i++)`, with constant numbers; use `break` to leave it early";

impl Checker {
    pub(super) fn for_loop(&mut self, iteration: &ast::IterationStatement) -> Checked<Statement> {
        let IterationStatementData::For(init, rest, body) = &iteration.content else {
            unreachable!("the lexer refuses `while`")
        };
        let start = range_of(iteration).start;
        let range = start..start + "for".len();
        let (index, first) = self.loop_start(init)?;
        let (Some(ConditionData::Expr(condition)), Some(advance)) = (rest.condition.as_deref(), &rest.post_expr) else {
            return Err(Fault::new(range, "this loop lacks a condition or a step", FORM));
        };
        let (condition, advance) = (self.expression(condition)?, self.expression(advance)?);
        let (compare, end) = self.loop_end(index, &condition)?;
        let step = self.loop_step(index, &advance)?;

        self.function.locals[index].storage = Storage::LoopIndex;
        self.function.loop_depth += 1;
        let body = self.body(body);
        self.function.loop_depth -= 1;

        let mut header = Loop { index, start: first, compare, end, step, turns: 0, body, range };
        header.turns = count_turns(&header, self.function.locals[index].ty)?;
        Ok(Statement::For(Box::new(header)))
    }

    fn loop_start(&mut self, init: &ast::ForInitStatement) -> Checked<(usize, f64)> {
        let mut declared = Vec::new();
        if let ForInitStatementData::Declaration(declaration) = &init.content
            && matches!(&declaration.content, DeclarationData::InitDeclaratorList(list) if list.tail.is_empty())
        {
            let faults = self.faults.len();
            self.declaration(declaration, &mut declared)?;
            if self.faults.len() > faults {
                return Err(Fault::follow_on());
            }
        }
        match declared.as_slice() {
            [Statement::Declare(index, Some(first))] if matches!(first.ty, Type::INT | Type::FLOAT) => {
                Ok((*index, self.loop_number(first)?))
            }
            _ => fault(init, "a loop must declare one `int` or `float` index, with a first value", FORM),
        }
    }

    fn loop_end(&self, index: usize, condition: &Expr) -> Checked<(Operator, f64)> {
        match &condition.kind {
            ExprKind::Binary(compare, sides) if is_index(&sides[0], index) && condition.ty == Type::BOOL => {
                Ok((*compare, self.loop_number(&sides[1])?))
            }
            _ => Err(Fault::new(
                condition.range.clone(),
                "a loop's condition must compare its index with a constant",
                FORM,
            )),
        }
    }

    fn loop_step(&self, index: usize, advance: &Expr) -> Checked<f64> {
        let (operator, amount) = match &advance.kind {
            ExprKind::Increment { operator, target, .. } if is_index(target, index) => (operator, 1.0),
            ExprKind::Assign(Some(operator @ (Operator::Add | Operator::Subtract)), sides)
                if is_index(&sides[0], index) =>
            {
                (operator, self.loop_number(&sides[1])?)
            }
            _ => {
                return Err(Fault::new(
                    advance.range.clone(),
                    "a loop's step must be `++`, `--`, `+=` or `-=` on its index",
                    FORM,
                ));
            }
        };
        Ok(if *operator == Operator::Add { amount } else { -amount })
    }

    fn loop_number(&self, expr: &Expr) -> Checked<f64> {
        let number = self.value_of(expr).map(|value| value[0]).filter(|number| number.is_finite());
        number.ok_or_else(|| {
            Fault::new(expr.range.clone(), "a loop's start, end and step must be finite constants", FORM)
        })
    }
}

fn is_index(expr: &Expr, index: usize) -> bool {
    matches!(expr.kind, ExprKind::Local(id) if id == index)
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
