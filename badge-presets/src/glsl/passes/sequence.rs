//! Takes effects out of expressions: each assignment, and each call that changes anything, becomes a statement.
//!
//! WebGL2 refuses a comma between `void` calls, Godot has no comma and drops the brackets round an assignment,
//! and HLSL runs both sides of `&&`, `||` and `? :`.

use crate::glsl::tree::{
    Expr, ExprKind, Function, Known, Operator, Program, Statement, Storage, Type, Visit, rewrite_blocks,
};

/// Which statements to take apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequence {
    /// Those that hold a comma with a `void` side.
    VoidCommas,
    /// Those, and those that are a comma expression.
    Commas,
    All,
}

pub fn sequence(function: &mut Function, program: &Program, which: Sequence) {
    let is_comma = |expr: &Expr| matches!(expr.kind, ExprKind::Comma(_));
    let is_void_comma = |expr: &Expr| is_comma(expr) && expr.kind.operands().iter().any(|side| side.ty == Type::VOID);
    let mut body = std::mem::take(function.statements_mut());
    let mut sequencer = Sequencer { function, program };
    rewrite_blocks(&mut body, &mut |mut statement, out| match &mut statement {
        Statement::Evaluate(expr)
            if which == Sequence::All || (which == Sequence::Commas && is_comma(expr)) || expr.any(is_void_comma) =>
        {
            sequencer.effects(expr.take(), out);
        }
        _ => {
            if let Some(expr) = statement.parts_mut().0.filter(|expr| which == Sequence::All || expr.any(is_void_comma))
            {
                *expr = sequencer.value(expr.take(), out);
            }
            out.push(statement);
        }
    });
    function.body = Some(body);
}

struct Sequencer<'a> {
    function: &'a mut Function,
    program: &'a Program,
}

impl Sequencer<'_> {
    /// Adds the statements that do what `expr` does.
    fn effects(&mut self, mut expr: Expr, out: &mut Vec<Statement>) {
        if let ExprKind::Comma(sides) = &mut expr.kind {
            sides.iter_mut().for_each(|side| self.effects(side.take(), out));
        } else if self.program.is_effect(&expr) {
            let copies_back = self.operands(&mut expr, out);
            out.extend([Statement::Evaluate(expr)].into_iter().chain(copies_back));
        } else if self.program.has_effects(&expr) {
            self.value(expr, out);
        }
    }

    /// Adds the statements for its effects, and gives an expression for its value that has none.
    fn value(&mut self, mut expr: Expr, out: &mut Vec<Statement>) -> Expr {
        match &mut expr.kind {
            ExprKind::Comma(sides) => {
                self.effects(sides[0].take(), out);
                self.value(sides[1].take(), out)
            }
            ExprKind::Ternary(parts) if parts[1..].iter().any(|part| self.program.has_effects(part)) => {
                let condition = self.value(parts[0].take(), out);
                let result = self.function.declare("chosen", expr.ty, None, out);
                let [accept, reject] = [1, 2].map(|side| self.assigning(&result, parts[side].take()));
                out.push(Statement::If(condition, accept, reject));
                result
            }
            ExprKind::Binary(operator @ (Operator::And | Operator::Or), sides)
                if self.program.has_effects(&sides[1]) =>
            {
                let first = self.value(sides[0].take(), out);
                let result = self.held(first, out);
                let goes_on = if *operator == Operator::And { result.clone() } else { result.clone().not() };
                out.push(Statement::If(goes_on, self.assigning(&result, sides[1].take()), Vec::new()));
                result
            }
            ExprKind::Increment { postfix: true, .. } => {
                self.operands(&mut expr, out);
                let before = self.held(expr.kind.operands()[0].clone(), out);
                out.push(Statement::Evaluate(expr));
                before
            }
            ExprKind::Assign(..) | ExprKind::Increment { .. } => {
                self.operands(&mut expr, out);
                let target = expr.kind.operands()[0].clone();
                out.push(Statement::Evaluate(expr));
                target
            }
            _ => {
                let copies_back = self.operands(&mut expr, out);
                let value = if self.program.is_effect(&expr) { self.held(expr, out) } else { expr };
                out.extend(copies_back);
                value
            }
        }
    }

    /// Frees the operands of effects, from left to right. Gives the statements that must follow a call.
    fn operands(&mut self, expr: &mut Expr, out: &mut Vec<Statement>) -> Vec<Statement> {
        let program = self.program;
        let last_effect = expr.kind.operands().iter().rposition(|operand| program.has_effects(operand)).unwrap_or(0);
        let mut copies_back = Vec::new();
        for index in 0..expr.kind.operands().len() {
            let (is_target, storage) = (program.is_target(&expr.kind, index), self.storage_of(&expr.kind, index));
            let operand = &mut expr.kind.operands_mut()[index];
            match is_target {
                true => self.pin_indices(operand, out),
                false => *operand = self.value(operand.take(), out),
            }
            if operand.known <= Known::PerTurn || operand.ty == Type::SAMPLER || program.has_array(operand.ty) {
                continue;
            }
            if !is_target && index < last_effect {
                *operand = self.held(operand.take(), out);
            }
            // The callee may see the same global by another way, where GLSL promises it a copy.
            if storage.is_output() && matches!(operand.root(), ExprKind::Global(_)) {
                let copy = self.held(operand.clone(), out);
                copies_back.push(std::mem::replace(operand, copy.clone()).set(copy));
            }
        }
        copies_back
    }

    /// So that a target names the same place, whatever runs before it is written.
    fn pin_indices(&mut self, target: &mut Expr, out: &mut Vec<Statement>) {
        let [whole, indices @ ..] = target.kind.operands_mut() else { return };
        self.pin_indices(whole, out);
        for index in indices.iter_mut().filter(|index| index.known > Known::PerTurn) {
            let value = self.value(index.take(), out);
            *index = self.held(value, out);
        }
    }

    fn storage_of(&self, kind: &ExprKind, operand: usize) -> Storage {
        if let ExprKind::Call(id, _) = kind {
            self.program.functions[*id].locals[operand].storage
        } else {
            Storage::Plain
        }
    }

    fn held(&mut self, value: Expr, out: &mut Vec<Statement>) -> Expr {
        self.function.declare("held", value.ty, Some(value), out)
    }

    fn assigning(&mut self, target: &Expr, value: Expr) -> Vec<Statement> {
        let mut block = Vec::new();
        let value = self.value(value, &mut block);
        block.push(target.clone().set(value));
        block
    }
}
