//! Gives every symbol a name of its own, so that printing can never rebind one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Dialect;
use crate::glsl::tree::{Function, Storage};
use crate::glsl::{builtins, lex::is_reserved, link::Linked};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Default)]
pub struct Names {
    pub structs: FxHashMap<usize, String>,
    pub globals: FxHashMap<usize, String>,
    pub functions: FxHashMap<usize, String>,
    taken: FxHashSet<String>,
    /// For other hosts, names end with `_`, as none of their keywords, built-ins or macros do.
    is_portable: bool,
}

impl Names {
    pub fn new(linked: &Linked<'_>, dialect: Dialect) -> Self {
        let is_portable = dialect != Dialect::WebGl1;
        let program = linked.program;
        let mut names = Self { is_portable, ..Self::default() };
        // Hosts know the inputs and `main` by name, and programs share a library's text, so those choose first.
        let (inputs, globals): (Vec<usize>, Vec<usize>) = linked
            .globals
            .iter()
            .partition(|&&id| !matches!(program.globals[id].variable.storage, Storage::Plain | Storage::Const));
        for id in inputs {
            let name = match &program.globals[id].variable {
                color if color.storage == Storage::FragColor && dialect == Dialect::WebGl2 => "color".into(),
                other => other.name.to_string(),
            };
            names.taken.insert(name.clone());
            names.globals.insert(id, name);
        }
        let main = program.functions[program.main].name.to_string();
        names.taken.insert(main.clone());
        let mut functions: Vec<usize> = linked.functions.iter().copied().filter(|id| *id != program.main).collect();
        functions.sort_unstable();
        names.functions = functions.into_iter().map(|id| (id, names.claim(&program.functions[id].name, id))).collect();
        names.functions.insert(program.main, main);
        for id in globals {
            let name = names.claim(&program.globals[id].variable.name, id);
            names.globals.insert(id, name);
        }
        names.structs = linked.structs.iter().map(|&id| (id, names.claim(&program.structs[id].name, id))).collect();
        names
    }

    pub fn field(&self, name: &str, index: usize) -> String {
        if self.is_portable || is_reserved(name) { format!("m{index}{name}") } else { name.to_owned() }
    }

    pub fn readable_locals(&self, function: &Function) -> Vec<String> {
        let (mut taken, mut counts) = (FxHashSet::default(), FxHashMap::<String, usize>::default());
        let mut claim = |wanted: &str| {
            let count = counts.entry(wanted.into()).and_modify(|count| *count += 1).or_insert(1);
            let name = self.free_name(wanted, (*count).max(2), &taken);
            taken.insert(name.clone());
            name
        };
        function.locals.iter().map(|local| claim(&local.name)).collect()
    }

    /// A letter, or a letter and digits, which no keyword or built-in is.
    /// A variable tends to get the same one in every program, which gzip rewards.
    pub fn short_locals(&self, function: &Function) -> Vec<String> {
        let mut used = [false; 128];
        let mut spare = (0..).map(|number| format!("v{number}")).filter(|name| !self.taken.contains(name));
        let mut shorten = |name: &str| {
            let own = name.bytes().filter(u8::is_ascii_alphabetic).flat_map(|letter| [letter, letter ^ 32]);
            let letter = own.chain(LETTERS.iter().copied()).find(|&letter| {
                !std::mem::replace(&mut used[usize::from(letter)], true)
                    && !self.taken.contains(char::from(letter).encode_utf8(&mut [0]) as &str)
            });
            letter
                .map(|letter| char::from(letter).to_string())
                .or_else(|| spare.next())
                .expect("the numbers never run out")
        };
        function.locals.iter().map(|local| shorten(&local.name)).collect()
    }

    fn claim(&mut self, wanted: &str, id: usize) -> String {
        let name = self.free_name(wanted, id, &FxHashSet::default());
        self.taken.insert(name.clone());
        name
    }

    /// `wanted` if it is free, or else `wanted` with a number, counting from `first`.
    fn free_name(&self, wanted: &str, first: usize, locals: &FxHashSet<String>) -> String {
        let is_free = |name: &String| {
            !self.taken.contains(name)
                && !locals.contains(name)
                && builtins::named(name).next().is_none()
                && !is_reserved(name)
        };
        if let Some(name) = Some(wanted.to_owned()).filter(|name| !self.is_portable && is_free(name)) {
            return name;
        }
        // No name may hold `__`.
        let words: Vec<&str> = wanted[..wanted.len().min(200)].split('_').filter(|word| !word.is_empty()).collect();
        let stem = words.join("_");
        // `gl` is a fine name, and `gl_2` is not.
        let stem = if stem.starts_with(char::is_alphabetic) && !is_reserved(&format!("{stem}_")) {
            stem
        } else {
            format!("my{stem}")
        };
        let ending = if self.is_portable { "_" } else { "" };
        let numbered = (first..).map(|number| format!("{stem}_{number}{ending}"));
        self.is_portable
            .then(|| format!("{stem}_"))
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .expect("the numbers never run out")
    }
}
