//! The shader as one pure function, for hosts with their own `main`, inputs and dialect.
//!
//! Godot has no variables at file scope, so every function takes the ones that it needs as extra parameters.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Printer, Style, godot};
use crate::glsl::Linked;
use crate::glsl::tree::{self, ExprKind, Shape, Sign, Storage, Type, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// GLSL ES 3.00. It declares the params and textures that it reads.
    Es300,
    /// The host declares the params, a palette as `uPalette0` and so on, and `readTexture(sampler, place, bias)`.
    Godot,
}

pub(super) struct Portable {
    pub dialect: Dialect,
    /// The globals that each function takes after its own parameters.
    passed: FxHashMap<usize, BTreeSet<usize>>,
    /// Functions that stand in for what the dialect lacks.
    pub helpers: Vec<String>,
}

/// Declarations that end with `vec4 badgeColor(vec2 pixel, vec2 resolution, float time, float seed)`.
/// The error names a construct that the dialect cannot express.
pub fn print(linked: &Linked, dialect: Dialect) -> Result<Vec<String>, &'static str> {
    if let Some(construct) = (dialect == Dialect::Godot).then(|| godot::unsupported(linked)).flatten() {
        return Err(construct);
    }
    let portable = Portable { dialect, passed: passed_globals(linked), helpers: Vec::new() };
    let mut printer = Printer::new(linked, Style::Readable, Some(portable));
    for &id in &linked.structs {
        printer.structure(id);
    }
    for &id in &linked.globals {
        if dialect == Dialect::Es300 && linked.program.globals[id].variable.storage == Storage::Param {
            printer.global(id);
        }
    }
    printer.cut();
    for &id in &linked.functions {
        printer.function(id);
        printer.cut();
    }
    printer.entry();
    printer.cut();
    Ok([printer.portable.map(|portable| portable.helpers).unwrap_or_default(), printer.pieces].concat())
}

fn is_passed(variable: &Variable) -> bool {
    variable.storage != Storage::Param && !variable.is_literal()
}

fn passed_globals(linked: &Linked) -> FxHashMap<usize, BTreeSet<usize>> {
    let mut passed: FxHashMap<usize, BTreeSet<usize>> = FxHashMap::default();
    for &id in &linked.functions {
        let mut globals = BTreeSet::new();
        tree::walk(linked.program.functions[id].statements(), &mut |expr| match expr.kind {
            ExprKind::Global(global) if is_passed(&linked.program.globals[global].variable) => globals.extend([global]),
            ExprKind::Call(callee, _) => globals.extend(&passed[&callee]),
            _ => {}
        });
        passed.insert(id, globals);
    }
    passed
}

impl Printer<'_> {
    pub(super) fn dialect(&self) -> Option<Dialect> {
        self.portable.as_ref().map(|portable| portable.dialect)
    }

    /// Adds to a list of parameters or of arguments.
    pub(super) fn passed_globals(&mut self, function: usize, as_parameters: bool) {
        let Some(portable) = &self.portable else { return };
        for id in portable.passed[&function].clone() {
            let (variable, name) = (&self.linked.program.globals[id].variable, self.names.globals[&id].clone());
            self.out.push_str(if self.out.ends_with('(') { "" } else { ", " });
            match variable.storage {
                _ if !as_parameters => self.out.push_str(&name),
                Storage::Plain | Storage::FragColor => self.declarator(Storage::InOut, variable.ty, &name),
                _ => self.declarator(Storage::Plain, variable.ty, &name),
            }
        }
    }

    /// A scalar, vector or matrix from its flat components.
    pub(super) fn constant(&mut self, ty: Type, values: &[f64]) {
        let Some((element, count)) = ty.element() else {
            if values[0] >= 0.0 {
                return self.literal(values[0].abs(), ty);
            }
            self.open_signed(Sign::Minus, ty);
            self.literal(-values[0], ty);
            return self.out.push(')');
        };
        self.type_name(ty);
        for (index, part) in values.chunks(values.len() / count as usize).enumerate() {
            self.out.push_str(if index == 0 { "(" } else { ", " });
            self.constant(element, part);
        }
        self.out.push(')');
    }

    /// WebGL clears a variable that has no first value, and other hosts may not.
    pub(super) fn zero_initializer(&mut self, ty: Type) {
        if self.portable.is_some() {
            self.out.push_str(" = ");
            self.zero(ty);
        }
    }

    fn zero(&mut self, ty: Type) {
        let parts: Vec<Type> = match (ty.array, ty.shape) {
            (Some(length), shape) => vec![shape.into(); length as usize],
            (None, Shape::Struct(id)) => self.linked.program.structs[id].fields.iter().map(|(_, ty)| *ty).collect(),
            _ => return self.constant(ty, &vec![0.0; self.linked.program.size_of(ty)]),
        };
        self.type_name(ty);
        self.out.extend(ty.array.map(|length| format!("[{length}]")));
        for (index, part) in parts.into_iter().enumerate() {
            self.out.push_str(if index == 0 { "(" } else { ", " });
            self.zero(part);
        }
        self.out.push(')');
    }

    fn entry(&mut self) {
        self.line("\n// Pixels count from the bottom left. The colour is sRGB, and not clamped.");
        self.line("vec4 badgeColor(vec2 pixel, vec2 resolution, float time, float seed) {");
        let (linked, mut color) = (self.linked, String::new());
        for &id in linked.globals.iter().filter(|&&id| is_passed(&linked.program.globals[id].variable)) {
            let (global, name) = (&linked.program.globals[id], self.names.globals[&id].clone());
            self.out.push_str("  ");
            self.declarator(Storage::Plain, global.variable.ty, &name);
            match (global.variable.storage, global.variable.name.as_str()) {
                (Storage::FragCoord, _) => self.out.push_str(" = vec4(pixel, 0.5, 1.0)"),
                (Storage::Uniform, "uResolution") => self.out.push_str(" = resolution"),
                (Storage::Uniform, "uTime") => self.out.push_str(" = time"),
                (Storage::Uniform, "uSeed") => self.out.push_str(" = seed"),
                _ => self.initializer(global.variable.ty, global.init.as_ref()),
            }
            self.line(";");
            if global.variable.storage == Storage::FragColor {
                color = name;
            }
        }
        let main = *linked.functions.last().expect("`main` is always linked");
        self.out.extend(["  ", &self.names.functions[&main], "("]);
        self.passed_globals(main, false);
        self.line(&format!(");\n  return {color};\n}}"));
    }
}
