//! A linked shader as GLSL ES 1.00 text.
//!
//! glsl-lang's own printer changes meaning when it minifies, so this one works from the checked tree:
//! brackets follow precedence, and every branch has braces.

mod expression;
mod godot;
mod names;
pub mod portable;

use super::Linked;
use super::tree::{Function, Loop, Operator, Shape, Statement, Storage, Type};
use names::Names;
use portable::Portable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// No spaces, and one-letter locals.
    #[default]
    Compact,
    Readable,
}

/// One string for each top-level declaration. Those of the library are the same text in every preset.
pub fn print(linked: &Linked, style: Style) -> Vec<String> {
    let mut printer = Printer::new(linked, style, None);
    printer.line("precision highp float;");
    printer.cut();
    if linked.uses_ints {
        printer.line("precision highp int;");
        printer.cut();
    }
    for &id in &linked.structs {
        printer.structure(id);
        printer.cut();
    }
    for &id in &linked.globals {
        printer.global(id);
        printer.cut();
    }
    for &id in &linked.functions {
        printer.function(id);
        printer.cut();
    }
    printer.pieces
}

struct Printer<'a> {
    linked: &'a Linked,
    style: Style,
    names: Names,
    /// The names of the current function's locals.
    locals: Vec<String>,
    portable: Option<Portable>,
    pieces: Vec<String>,
    out: String,
    indent: usize,
}

impl<'a> Printer<'a> {
    fn new(linked: &'a Linked, style: Style, portable: Option<Portable>) -> Self {
        let names = Names::new(linked, portable.is_some());
        Self { linked, style, names, locals: Vec::new(), portable, pieces: Vec::new(), out: String::new(), indent: 0 }
    }

    /// Ends a piece.
    fn cut(&mut self) {
        if !self.out.is_empty() {
            self.pieces.push(self.out.clone());
            self.out.clear();
        }
    }

    /// Writes punctuation, without its spaces when compact.
    fn spaced(&mut self, text: &str) {
        match self.style {
            Style::Compact => self.out.extend(text.chars().filter(|letter| *letter != ' ')),
            Style::Readable => self.out.push_str(text),
        }
    }

    fn start_line(&mut self) {
        if self.style == Style::Readable {
            self.out.extend(std::iter::repeat_n("  ", self.indent));
        }
    }

    /// Writes `text` and ends the line.
    fn line(&mut self, text: &str) {
        self.out.push_str(text);
        if self.style == Style::Readable {
            self.out.push('\n');
        }
    }

    fn type_name(&mut self, ty: Type) {
        match ty.shape {
            Shape::Struct(id) => self.out.push_str(&self.names.structs[&id]),
            _ => self.out.push_str(ty.keyword().unwrap_or_default()),
        }
    }

    fn declarator(&mut self, storage: Storage, ty: Type, name: &str) {
        self.out.push_str(match storage {
            Storage::Const if self.portable.is_none() => "const ",
            Storage::Out => "out ",
            Storage::InOut => "inout ",
            Storage::Uniform | Storage::Param => "uniform ",
            _ => "",
        });
        self.type_name(ty);
        self.out.push(' ');
        self.out.push_str(name);
        if let Some(length) = ty.array {
            self.out.push_str(&format!("[{length}]"));
        }
    }

    fn local(&mut self, function: &Function, id: usize) {
        let (local, name) = (&function.locals[id], self.locals[id].clone());
        self.declarator(local.storage, local.ty, &name);
    }

    fn structure(&mut self, id: usize) {
        self.out.push_str("struct ");
        self.type_name(Shape::Struct(id).into());
        self.spaced(" {");
        for (index, (name, ty)) in self.linked.program.structs[id].fields.iter().enumerate() {
            self.spaced(" ");
            self.declarator(Storage::Plain, *ty, &self.names.field(name, index));
            self.out.push(';');
        }
        self.spaced(" ");
        self.line("};");
    }

    fn global(&mut self, id: usize) {
        let global = &self.linked.program.globals[id];
        if !matches!(global.variable.storage, Storage::FragCoord | Storage::FragColor) {
            self.declarator(global.variable.storage, global.variable.ty, &self.names.globals[&id].clone());
            if global.variable.storage != Storage::Param {
                self.initializer(global.variable.ty, global.init.as_ref());
            }
            self.line(";");
        }
    }

    fn function(&mut self, id: usize) {
        let function = &*self.linked.program.functions[id];
        self.locals = match self.style {
            Style::Compact => self.names.short_locals(function),
            Style::Readable => self.names.readable_locals(function),
        };
        self.line("");
        self.declarator(Storage::Plain, function.result, &self.names.functions[&id].clone());
        self.out.push('(');
        for parameter in 0..function.arity {
            self.spaced(if parameter > 0 { ", " } else { "" });
            self.local(function, parameter);
        }
        self.passed_globals(id, true);
        self.spaced(") ");
        self.block(function, function.statements());
        self.line("");
    }

    fn block(&mut self, function: &Function, statements: &[Statement]) {
        self.line("{");
        self.indent += 1;
        self.statements(function, statements);
        self.indent -= 1;
        self.start_line();
        self.out.push('}');
    }

    fn statements(&mut self, function: &Function, statements: &[Statement]) {
        for statement in statements {
            match statement {
                // Every local has a name of its own, so a bare block needs no braces.
                Statement::Block(body) => self.statements(function, body),
                _ => {
                    self.start_line();
                    self.statement(function, statement);
                }
            }
        }
    }

    fn statement(&mut self, function: &Function, statement: &Statement) {
        match statement {
            Statement::Declare(id, init) => {
                self.local(function, *id);
                self.initializer(function.locals[*id].ty, init.as_ref());
            }
            Statement::Evaluate(expr) => self.full_expression(expr),
            Statement::Return(Some(value)) => {
                self.out.push_str("return ");
                self.full_expression(value);
            }
            Statement::Return(None) => self.out.push_str("return"),
            Statement::Break => self.out.push_str("break"),
            Statement::Continue => self.out.push_str("continue"),
            Statement::If(condition, accept, reject) => {
                self.spaced("if (");
                self.full_expression(condition);
                self.spaced(") ");
                self.block(function, accept);
                if !reject.is_empty() {
                    self.spaced(" else ");
                    self.block(function, reject);
                }
                return self.line("");
            }
            Statement::For(header) => return self.for_loop(function, header),
            Statement::Block(_) => unreachable!("`statements` flattens blocks"),
        }
        self.line(";");
    }

    fn for_loop(&mut self, function: &Function, header: &Loop) {
        let (ty, index) = (function.locals[header.index].ty, self.locals[header.index].clone());
        let advance = if header.step < 0.0 { Operator::Subtract } else { Operator::Add };
        self.spaced("for (");
        self.local(function, header.index);
        self.spaced(" = ");
        self.literal(header.start, ty);
        self.spaced(&format!("; {index} {} ", header.compare.symbol()));
        self.literal(header.end, ty);
        self.spaced(&format!("; {index} {}= ", advance.symbol()));
        self.literal(header.step.abs(), ty);
        self.spaced(") ");
        self.block(function, &header.body);
        self.line("");
    }
}
