//! A linked shader as text, in GLSL or a dialect near it.
//!
//! glsl-lang's own printer changes meaning when it minifies, so this one works from the checked tree:
//! brackets follow precedence, and every branch has braces.

mod expression;
mod godot;
mod hlsl;
mod names;

use super::link::Linked;
use super::tree::{Expr, Function, Loop, Operator, Shape, Statement, Storage, Type};
use names::Names;

/// All but the first two take a program that has been through `enclose`, and through the passes that they name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A whole shader, for a program that `needs_es300` finds nothing in.
    WebGl1,
    /// A whole shader, after `hoist`.
    WebGl2,
    /// The host states the version and the precision.
    Es300,
    /// After `spell_out`, `sequence` and `thread_globals`. The host declares the uniforms, and
    /// `readTexture(sampler, place, bias)`.
    Godot,
    /// After `spell_out`, `sequence`, `level_reads`, `fix_indices` and `hold_arrays`. The host declares the same, and
    /// `readLevel(sampler, place, level)` and `sizeOfLevel(sampler, level)`.
    Hlsl,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// No spaces, and one-letter locals.
    #[default]
    Compact,
    Readable,
}

/// The first construct that a dialect lacks, and that no pass writes another way.
pub fn lacks(linked: &Linked<'_>, dialect: Dialect) -> Option<String> {
    match dialect {
        Dialect::WebGl1 => super::needs_es300(linked),
        Dialect::WebGl2 | Dialect::Es300 => None,
        Dialect::Godot => godot::lacks(linked),
        Dialect::Hlsl => hlsl::lacks(linked),
    }
}

/// One string for each top-level declaration. Those of a library are the same text in every program.
pub fn print(linked: &Linked<'_>, dialect: Dialect, style: Style) -> Vec<String> {
    let names = Names::new(linked, dialect);
    let (locals, pieces, out) = (Vec::new(), Vec::new(), String::new());
    let mut printer = Printer { linked, dialect, style, names, locals, pieces, out, indent: 0 };
    if dialect == Dialect::WebGl2 {
        printer.pieces.push("#version 300 es\n".into());
    }
    for (kind, is_used) in [("float", true), ("int", linked.uses_ints || dialect == Dialect::WebGl2)] {
        if is_used && matches!(dialect, Dialect::WebGl1 | Dialect::WebGl2) {
            printer.line(&format!("precision highp {kind};"));
            printer.cut();
        }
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
    linked: &'a Linked<'a>,
    dialect: Dialect,
    style: Style,
    names: Names,
    /// The names of the current function's locals.
    locals: Vec<String>,
    pieces: Vec<String>,
    out: String,
    indent: usize,
}

impl Printer<'_> {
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
            _ if self.dialect == Dialect::Hlsl => self.out.push_str(hlsl::keyword(ty)),
            _ => self.out.push_str(ty.keyword().unwrap_or_default()),
        }
    }

    fn sized_type_name(&mut self, ty: Type) {
        self.type_name(ty);
        self.out.extend(ty.array.map(|length| format!("[{length}]")));
    }

    fn declarator(&mut self, storage: Storage, ty: Type, name: &str) {
        self.out.push_str(match storage {
            Storage::Const => "const ",
            Storage::Out => "out ",
            Storage::InOut => "inout ",
            Storage::Uniform => "uniform ",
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
        match (global.variable.storage, self.dialect) {
            (Storage::FragColor, Dialect::WebGl2) => self.out.push_str("out "),
            (Storage::FragCoord | Storage::FragColor, _) | (Storage::Uniform, Dialect::Godot | Dialect::Hlsl) => return,
            (_, Dialect::Hlsl) => self.out.push_str("static "),
            _ => {}
        }
        self.declarator(global.variable.storage, global.variable.ty, &self.names.globals[&id].clone());
        self.initializer(global.init.as_ref());
        self.line(";");
    }

    fn initializer(&mut self, init: Option<&Expr>) {
        if let Some(init) = init {
            self.spaced(" = ");
            self.argument(init);
        }
    }

    fn function(&mut self, id: usize) {
        let function = &*self.linked.program.functions[id];
        self.locals = match self.style {
            Style::Compact => self.names.short_locals(function),
            Style::Readable => self.names.readable_locals(function),
        };
        self.line("");
        self.sized_type_name(function.result);
        self.out.extend([" ", &self.names.functions[&id]]);
        self.out.push('(');
        for parameter in 0..function.arity {
            self.spaced(if parameter > 0 { ", " } else { "" });
            self.local(function, parameter);
        }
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
                self.initializer(init.as_ref());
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
            Statement::Repeat(body) => {
                self.spaced("while (true) ");
                self.block(function, body);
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
