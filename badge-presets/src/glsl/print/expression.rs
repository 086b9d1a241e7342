//! Expressions, with exactly the brackets that keep their tree.

use std::fmt::Write;

use super::{Dialect, Printer, Style};
use crate::glsl::tree::{Expr, ExprKind, Operator, Shape, Sign, Type};

const COMMA: u8 = 0;
pub(super) const ASSIGNMENT: u8 = 1;
pub(super) const TERNARY: u8 = 2;
pub(super) const PREFIX: u8 = 14;
pub(super) const POSTFIX: u8 = 15;

fn precedence(expr: &Expr) -> u8 {
    match &expr.kind {
        ExprKind::Comma(_) => COMMA,
        ExprKind::Assign(..) => ASSIGNMENT,
        ExprKind::Ternary(_) => TERNARY,
        ExprKind::Binary(operator, _) => match operator {
            Operator::Or => 3,
            Operator::Xor => 4,
            Operator::And => 5,
            Operator::BitOr => 6,
            Operator::BitXor => 7,
            Operator::BitAnd => 8,
            Operator::Equal | Operator::NotEqual => 9,
            Operator::Less | Operator::LessEqual | Operator::Greater | Operator::GreaterEqual => 10,
            Operator::ShiftLeft | Operator::ShiftRight => 11,
            Operator::Add | Operator::Subtract => 12,
            Operator::Multiply | Operator::Divide | Operator::Remainder => 13,
        },
        ExprKind::Unary(..) | ExprKind::Increment { postfix: false, .. } => PREFIX,
        _ => POSTFIX,
    }
}

impl Printer<'_> {
    pub(super) fn full_expression(&mut self, expr: &Expr) {
        self.expression(expr, COMMA);
    }

    pub(super) fn argument(&mut self, expr: &Expr) {
        self.expression(expr, ASSIGNMENT);
    }

    pub(super) fn literal(&mut self, value: f64, ty: Type) {
        let start = self.out.len();
        match ty {
            Type::FLOAT if self.dialect == Dialect::Godot => return self.godot_float(value as f32),
            Type::BOOL => write!(self.out, "{}", value != 0.0),
            Type::INT => write!(self.out, "{}", value as i32),
            _ if ty.is_whole() => write!(self.out, "{}u", value as u32),
            _ => write!(self.out, "{:?}", value as f32),
        }
        .expect("a String takes any write");
        if self.style == Style::Compact && ty == Type::FLOAT {
            if self.out.ends_with(".0") {
                self.out.pop();
            } else if self.out[start..].starts_with("0.") {
                self.out.remove(start);
            }
        }
    }

    /// Brackets `expr` if it binds more loosely than `least`.
    pub(super) fn expression(&mut self, expr: &Expr, least: u8) {
        let own = precedence(expr);
        if own < least {
            self.out.push('(');
            self.expression(expr, COMMA);
            return self.out.push(')');
        }
        let is_written = match self.dialect {
            Dialect::Godot => self.godot_expression(expr),
            Dialect::Hlsl => self.hlsl_expression(expr),
            Dialect::WebGl1 | Dialect::WebGl2 | Dialect::Es300 => false,
        };
        if is_written {
            return;
        }
        let (operands, program) = (expr.kind.operands(), self.linked.program);
        match &expr.kind {
            ExprKind::Literal(value) => self.literal(*value, expr.ty),
            ExprKind::Local(id) => self.out.push_str(&self.locals[*id]),
            ExprKind::Global(id) => self.out.push_str(&self.names.globals[id]),
            ExprKind::Unary(sign, operand) => {
                self.sign(match sign {
                    Sign::Plus => "+",
                    Sign::Minus => "-",
                    Sign::Not => "!",
                    Sign::Complement => "~",
                });
                self.expression(operand, PREFIX);
            }
            ExprKind::Increment { operator, postfix, target } => {
                let symbol = if *operator == Operator::Add { "++" } else { "--" };
                self.sign(if *postfix { "" } else { symbol });
                self.expression(target, POSTFIX);
                self.out.push_str(if *postfix { symbol } else { "" });
            }
            ExprKind::Binary(operator, _) => self.infix(operands, [own, own + 1], operator.symbol(), ""),
            ExprKind::Assign(operator, _) => {
                self.infix(operands, [PREFIX, ASSIGNMENT], operator.map_or("", Operator::symbol), "=")
            }
            ExprKind::Ternary(_) => self.ternary(operands, TERNARY),
            ExprKind::Comma(_) => {
                self.expression(&operands[0], COMMA);
                self.spaced(", ");
                self.expression(&operands[1], ASSIGNMENT);
            }
            ExprKind::Construct(_) => {
                self.sized_type_name(expr.ty);
                self.call("", operands);
            }
            ExprKind::Builtin(builtin, _)
                if builtin.reads_texture() && matches!(self.dialect, Dialect::WebGl2 | Dialect::Es300) =>
            {
                self.call(&builtin.name.replace("2D", ""), operands);
            }
            ExprKind::Builtin(builtin, _) if builtin.reads_texture() && self.dialect != Dialect::WebGl1 => {
                let bias = Expr::floats(&[0.0]);
                self.call("readTexture", operands.iter().chain([&bias]).take(3));
            }
            ExprKind::Builtin(builtin, _) => self.call(builtin.name, operands),
            ExprKind::Call(id, _) => {
                self.out.push_str(&self.names.functions[id]);
                self.call("", operands);
            }
            ExprKind::Swizzle(base, picks) => {
                self.expression(base, POSTFIX);
                self.out.push('.');
                self.out.extend(picks.iter().map(|&pick| ['x', 'y', 'z', 'w'][usize::from(pick)]));
            }
            ExprKind::Field(base, field) => {
                let Shape::Struct(id) = base.ty.shape else { unreachable!("only structs have fields") };
                self.expression(base, POSTFIX);
                self.out.push('.');
                self.out.push_str(&self.names.field(&program.structs[id].fields[*field].0, *field));
            }
            ExprKind::Index(_) => {
                self.expression(&operands[0], POSTFIX);
                self.out.push('[');
                self.expression(&operands[1], COMMA);
                self.out.push(']');
            }
        }
    }

    /// Keeps `a - -b` from becoming `a--b`.
    fn sign(&mut self, symbol: &str) {
        if symbol.chars().next().is_some_and(|first| self.out.ends_with(first)) {
            self.out.push(' ');
        }
        self.out.push_str(symbol);
    }

    pub(super) fn ternary(&mut self, operands: &[Expr], least: u8) {
        self.infix(operands, [TERNARY + 1, least], "?", "");
        self.spaced(" : ");
        self.expression(&operands[2], least);
    }

    pub(super) fn infix(&mut self, operands: &[Expr], least: [u8; 2], symbol: &str, suffix: &str) {
        self.expression(&operands[0], least[0]);
        self.spaced(" ");
        self.sign(symbol);
        self.out.push_str(suffix);
        self.spaced(" ");
        self.expression(&operands[1], least[1]);
    }

    pub(super) fn call<'e>(&mut self, name: &str, arguments: impl IntoIterator<Item = &'e Expr>) {
        self.out.extend([name, "("]);
        for (index, argument) in arguments.into_iter().enumerate() {
            self.spaced(if index > 0 { ", " } else { "" });
            self.argument(argument);
        }
        self.out.push(')');
    }
}
