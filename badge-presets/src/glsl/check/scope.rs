//! Which declaration a name refers to.

use glsl_lang::ast;
use lang_util::SmolStr;
use rustc_hash::FxHashMap;

use super::{Checked, Checker, fault};
use crate::glsl::builtins::BUILTINS;
use crate::glsl::fault::{Fault, Topic};
use crate::glsl::tree::Shape;
use crate::suggest::closest;

#[derive(Clone, Debug)]
pub(super) enum Symbol {
    Local(usize),
    Global(usize),
    Type(Shape),
    /// The overloads of one name.
    Functions(Vec<usize>),
    /// Its declaration has a fault.
    Broken,
}

type Scope = FxHashMap<SmolStr, Symbol>;

/// From the outside in: the library, the current module, and the blocks of the current function.
#[derive(Clone, Default)]
pub(super) struct Scopes {
    pub library: Scope,
    pub module: Option<Scope>,
    blocks: Vec<Scope>,
}

impl Scopes {
    pub fn at_file_scope(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn innermost(&mut self) -> &mut Scope {
        self.blocks.last_mut().or(self.module.as_mut()).unwrap_or(&mut self.library)
    }

    pub fn insert(&mut self, name: SmolStr, symbol: Symbol) {
        self.innermost().insert(name, symbol);
    }

    pub fn in_blocks(&self, name: &str) -> Option<&Symbol> {
        self.blocks.iter().rev().find_map(|scope| scope.get(name))
    }

    pub fn in_module(&self, name: &str) -> Option<&Symbol> {
        self.module.as_ref()?.get(name)
    }

    /// The types that 3.00 adds stand beside the library, since 1.00 lets code have their names.
    pub fn in_library(&self, name: &str) -> Option<Symbol> {
        self.library.get(name).cloned().or_else(|| Shape::added_in_300(name).map(Symbol::Type))
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.in_blocks(name).or_else(|| self.in_module(name)).cloned().or_else(|| self.in_library(name))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.blocks
            .iter()
            .chain(&self.module)
            .chain([&self.library])
            .flat_map(|scope| scope.keys().map(SmolStr::as_str))
    }
}

impl Checker {
    pub(super) fn in_block<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.blocks.push(Scope::default());
        let result = check(self);
        self.scopes.blocks.pop();
        result
    }

    pub(super) fn declare(&mut self, name: &ast::Identifier, symbol: Symbol) -> Checked<()> {
        check_new_name(name)?;
        if self.scopes.innermost().contains_key(&name.0) {
            return fault(
                name,
                format!("`{}` is already declared here", name.0),
                "rename it, or drop the type to assign to it",
            );
        }
        self.scopes.insert(name.0.clone(), symbol);
        Ok(())
    }

    pub(super) fn undeclared(&self, name: &str, range: std::ops::Range<usize>) -> Fault {
        // A suggestion scans every name, so a piece with many faults stops getting them.
        let suggestion = || {
            let outer = self.function.outer_variables().iter().map(|variable| variable.name.as_str());
            let names = self.scopes.names().chain(outer).chain(BUILTINS.iter().map(|builtin| builtin.name));
            closest(name, names.filter(|_| self.faults.len() < 20)).map(|name| format!("did you mean `{name}`?"))
        };
        let help = advice(name).map(String::from).or_else(suggestion);
        let topic = Topic::Undeclared { name: name.into(), has_hint: help.is_some() };
        let help = help.unwrap_or_else(|| "declare it above its first use".into());
        Fault::new(range, format!("`{name}` is not declared"), help).about(topic)
    }
}

pub(super) fn check_new_name(name: &ast::Identifier) -> Checked<()> {
    if name.0.starts_with("gl_") {
        return fault(name, "names that start with `gl_` are reserved", "choose another name");
    }
    Ok(())
}

/// What to write in place of names from other languages.
fn advice(name: &str) -> Option<&'static str> {
    Some(match name {
        "textureCube" => "textures are `sampler2D`: there are no cube maps",
        "saturate" => "write `clamp(x, 0.0, 1.0)`",
        "lerp" => "write `mix`",
        "frac" => "write `fract`",
        "atan2" => "write `atan(y, x)`",
        _ if name.starts_with("gl_") => "of the `gl_` names, there are `gl_FragCoord` and `gl_FragColor`",
        _ => return None,
    })
}
