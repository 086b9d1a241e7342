//! Gives every symbol a name of its own, so that printing can never rebind one.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::glsl::tree::{Function, Storage};
use crate::glsl::{Linked, builtins};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Names {
    pub structs: FxHashMap<usize, String>,
    pub globals: FxHashMap<usize, String>,
    pub functions: FxHashMap<usize, String>,
    taken: FxHashSet<String>,
}

impl Names {
    pub fn new(linked: &Linked) -> Self {
        let program = &linked.program;
        let mut names = Self { structs: FxHashMap::default(), globals: FxHashMap::default(), functions: FxHashMap::default(), taken: FxHashSet::default() };
        // Hosts know the inputs by name, and presets share the library's text, so those two choose first.
        let (inputs, globals): (Vec<usize>, Vec<usize>) = linked.globals.iter().partition(|&&id| !matches!(program.globals[id].variable.storage, Storage::Plain | Storage::Const));
        for id in inputs {
            let variable = &program.globals[id].variable;
            let name = if variable.storage == Storage::Param { format!("u_{}", variable.name) } else { variable.name.to_string() };
            names.taken.insert(name.clone());
            names.globals.insert(id, name);
        }
        let mut functions = linked.functions.clone();
        functions.sort_unstable();
        functions.rotate_right(1);
        for id in functions {
            names.functions.insert(id, claim(&program.functions[id].name, id, &FxHashSet::default(), &mut names.taken));
        }
        for id in globals {
            names.globals.insert(id, claim(&program.globals[id].variable.name, id, &FxHashSet::default(), &mut names.taken));
        }
        for &id in &linked.structs {
            names.structs.insert(id, claim(&program.structs[id].name, id, &FxHashSet::default(), &mut names.taken));
        }
        names
    }

    pub fn readable_locals(&self, function: &Function) -> Vec<String> {
        let mut taken = FxHashSet::default();
        function.locals.iter().map(|local| claim(&local.name, 2, &self.taken, &mut taken)).collect()
    }

    /// A letter, or a letter and digits, which no keyword or built-in is.
    pub fn short_locals(&self, function: &Function) -> Vec<String> {
        let name = |index: usize| {
            let (round, letter) = (index / LETTERS.len(), char::from(LETTERS[index % LETTERS.len()]));
            if round == 0 { letter.to_string() } else { format!("{letter}{round}") }
        };
        (0..).map(name).filter(|name| !self.taken.contains(name)).take(function.locals.len()).collect()
    }
}

/// `wanted` if it is free, or else `wanted` with a number, counting from `first`.
fn claim(wanted: &str, first: usize, outer: &FxHashSet<String>, taken: &mut FxHashSet<String>) -> String {
    let stem = wanted[..wanted.len().min(200)].trim_end_matches('_');
    let numbered = (first..).map(|number| format!("{stem}_{number}"));
    let is_free = |name: &String| !outer.contains(name) && !taken.contains(name) && builtins::find(name).is_none();
    let name = std::iter::once(wanted.to_owned()).chain(numbered).find(is_free).expect("the numbers never run out");
    taken.insert(name.clone());
    name
}
