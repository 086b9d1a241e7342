//! Expressions, with exactly the brackets that keep their tree.

use std::fmt::Write;

use super::portable::Dialect;
use super::{Printer, Style};
use crate::glsl::tree::{Expr, ExprKind, Operator, Shape, Sign, Type, Variable};

const COMMA: u8 = 0;
const ASSIGNMENT: u8 = 1;
const TERNARY: u8 = 2;
const PREFIX: u8 = 10;
const POSTFIX: u8 = 11;

fn precedence(expr: &Expr) -> u8 {
    match &expr.kind {
        ExprKind::Comma(_) => COMMA,
        ExprKind::Assign(..) => ASSIGNMENT,
        ExprKind::Ternary(_) => TERNARY,
        ExprKind::Binary(operator, _) => match operator {
            Operator::Or => 3,
            Operator::Xor => 4,
            Operator::And => 5,
            Operator::Equal | Operator::NotEqual => 6,
            Operator::Less | Operator::LessEqual | Operator::Greater | Operator::GreaterEqual => 7,
            Operator::Add | Operator::Subtract => 8,
            Operator::Multiply | Operator::Divide => 9,
        },
        ExprKind::Unary(..) | ExprKind::Increment { postfix: false, .. } => PREFIX,
        _ => POSTFIX,
    }
}

/// The `x` of `x * 1.0`, `x / 1.0` or `x - 0.0`, which options at their defaults leave behind.
fn unchanged_operand(expr: &Expr) -> Option<&Expr> {
    let ExprKind::Binary(operator, sides) = &expr.kind else { return None };
    let changes_nothing = matches!(
        (operator, &sides[1].kind),
        (Operator::Multiply | Operator::Divide, ExprKind::Literal(1.0)) | (Operator::Subtract, ExprKind::Literal(0.0))
    );
    changes_nothing.then_some(&sides[0])
}

impl Printer<'_> {
    pub(super) fn full_expression(&mut self, expr: &Expr) {
        self.expression(expr, COMMA);
    }

    pub(super) fn initializer(&mut self, ty: Type, init: Option<&Expr>) {
        let Some(init) = init else { return self.zero_initializer(ty) };
        self.spaced(" = ");
        self.expression(init, ASSIGNMENT);
    }

    pub(super) fn literal(&mut self, value: f64, ty: Type) {
        let start = self.out.len();
        match ty {
            Type::FLOAT if self.dialect() == Some(Dialect::Godot) => return self.godot_float(value as f32),
            Type::BOOL => write!(self.out, "{}", value != 0.0),
            Type::INT => write!(self.out, "{}", value as i32),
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
    fn expression(&mut self, expr: &Expr, least: u8) {
        if let Some(operand) = unchanged_operand(expr) {
            return self.expression(operand, least);
        }
        let own = precedence(expr);
        if own < least {
            self.out.push('(');
            self.expression(expr, COMMA);
            return self.out.push(')');
        }
        let (operands, dialect, program) = (expr.kind.operands(), self.dialect(), &self.linked.program);
        let is_godot = dialect == Some(Dialect::Godot);
        match &expr.kind {
            ExprKind::Literal(value) => self.literal(*value, expr.ty),
            ExprKind::Local(id) => self.out.push_str(&self.locals[*id]),
            ExprKind::Global(id) => match &program.globals[*id].variable {
                variable @ Variable { value: Some(value), .. } if dialect.is_some() && variable.is_literal() => {
                    self.constant(expr.ty, value)
                }
                _ => self.out.push_str(&self.names.globals[id]),
            },
            ExprKind::Unary(sign @ (Sign::Plus | Sign::Minus), operand) if is_godot => {
                self.open_signed(*sign, expr.ty);
                self.expression(operand, PREFIX);
                self.out.push(')');
            }
            ExprKind::Unary(sign, operand) => {
                self.sign(match sign {
                    Sign::Plus => "+",
                    Sign::Minus => "-",
                    Sign::Not => "!",
                });
                self.expression(operand, PREFIX);
            }
            ExprKind::Increment { operator, postfix, target } => {
                let symbol = if *operator == Operator::Add { "++" } else { "--" };
                self.sign(if *postfix { "" } else { symbol });
                self.expression(target, POSTFIX);
                self.out.push_str(if *postfix { symbol } else { "" });
            }
            ExprKind::Binary(Operator::Xor, _) if is_godot => self.infix(operands, [PREFIX; 2], "!=", ""),
            ExprKind::Binary(operator, _) => self.infix(operands, [own, own + 1], operator.symbol(), ""),
            ExprKind::Assign(operator, _) => {
                self.infix(operands, [PREFIX, ASSIGNMENT], operator.map_or("", Operator::symbol), "=")
            }
            ExprKind::Ternary(_) => {
                // Godot 3 cannot read one of these inside another.
                let side = TERNARY + u8::from(is_godot);
                self.infix(operands, [TERNARY + 1, side], "?", "");
                self.spaced(" : ");
                self.expression(&operands[2], side);
            }
            ExprKind::Comma(_) => {
                self.expression(&operands[0], COMMA);
                self.spaced(", ");
                self.expression(&operands[1], ASSIGNMENT);
            }
            ExprKind::Construct(_) => {
                match is_godot.then(|| self.godot_constructor(expr.ty, operands)).flatten() {
                    Some(helper) => self.out.push_str(&helper),
                    None => self.type_name(expr.ty),
                }
                self.arguments(operands);
                self.out.push(')');
            }
            ExprKind::Builtin(builtin, _) => {
                let reads_texture = builtin.reads_texture();
                match dialect {
                    Some(Dialect::Godot) if reads_texture => self.out.push_str("readTexture"),
                    Some(Dialect::Es300) if reads_texture => self.out.push_str(&builtin.name.replace("2D", "")),
                    _ => self.out.push_str(builtin.name),
                }
                self.arguments(operands);
                self.out.push_str(if is_godot && reads_texture && operands.len() == 2 { ", 0.0)" } else { ")" });
            }
            ExprKind::Call(id, _) => {
                self.out.push_str(&self.names.functions[id]);
                self.arguments(operands);
                self.passed_globals(*id, false);
                self.out.push(')');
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
            // Godot's only array at file scope is the palette.
            ExprKind::Index(_)
                if is_godot && operands[0].ty.array.is_some() && matches!(operands[0].kind, ExprKind::Global(_)) =>
            {
                self.out.push_str("uPalette");
                self.expression(&operands[1], COMMA);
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

    fn infix(&mut self, operands: &[Expr], least: [u8; 2], symbol: &str, suffix: &str) {
        self.expression(&operands[0], least[0]);
        self.spaced(" ");
        self.sign(symbol);
        self.out.push_str(suffix);
        self.spaced(" ");
        self.expression(&operands[1], least[1]);
    }

    /// Leaves the list open.
    fn arguments(&mut self, arguments: &[Expr]) {
        self.out.push('(');
        for (index, argument) in arguments.iter().enumerate() {
            self.spaced(if index > 0 { ", " } else { "" });
            self.expression(argument, ASSIGNMENT);
        }
    }
}
