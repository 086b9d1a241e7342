//! The preprocessor: directives and macros out, plain text in, and the way back from that text to the author's.

mod condition;
mod expand;
mod token;

use std::ops::Range;
use std::rc::Rc;

use lang_util::SmolStr;
use rustc_hash::FxHashSet;

use super::fault::Fault;
use super::limits;
use expand::{Macro, Macros};
use token::Token;

/// The caller numbers the files.
pub trait Files {
    fn text(&self, file: usize) -> &str;
    /// The file that `#include "name"` means in the file `from`, or why it cannot be read.
    fn included(&self, from: usize, name: &str) -> Result<usize, String>;
}

/// One text, which includes nothing.
impl Files for &str {
    fn text(&self, _: usize) -> &str {
        self
    }

    fn included(&self, _: usize, name: &str) -> Result<usize, String> {
        Err(format!("there is no file `{name}`"))
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    pub file: usize,
    pub range: Range<usize>,
}

/// A fault, and the file that its range is in.
pub type Placed = (usize, Fault);

/// Macros last from one run to the next.
pub struct Preprocessor {
    macros: Macros,
    /// The files that have said `#pragma once`.
    seen: FxHashSet<usize>,
    is_strict: bool,
}

pub struct Expanded {
    pub text: String,
    /// With where each starts in `text`.
    tokens: Vec<(usize, Token)>,
    file: usize,
}

/// An `#if` that is open.
struct Branch {
    opener: Token,
    is_active: bool,
    /// One of its parts has been taken, or none may be.
    is_settled: bool,
    has_else: bool,
}

impl Preprocessor {
    /// `version` is `__VERSION__` until a `#version` says otherwise.
    pub fn new(version: &str, is_strict: bool) -> Self {
        let mut new = Self { macros: Macros::default(), seen: FxHashSet::default(), is_strict };
        let flags = ["GL_ES", "GL_FRAGMENT_PRECISION_HIGH", "GL_OES_standard_derivatives"];
        for (name, value) in
            flags.map(|flag| (flag, "1")).into_iter().chain([("__FILE__", "0"), ("__VERSION__", version)])
        {
            new.define(name, None, token::tokens(0, value, true).expect("it is a number"));
        }
        new
    }

    pub fn run(&mut self, file: usize, files: &impl Files) -> Result<Expanded, Placed> {
        let mut tokens = Vec::new();
        self.file(file, files, 0, &mut tokens)?;
        let mut code = Expanded { text: String::with_capacity(4 * tokens.len()), tokens: Vec::new(), file };
        code.extend(tokens);
        Ok(code)
    }

    /// Ends `code` with `text`, which uses the macro `name`, if there is such a macro. Faults in it point at that.
    pub fn append_use(&mut self, name: &str, text: &str, code: &mut Expanded) -> Result<(), Placed> {
        let used = self.macros.defined.get(name).filter(|used| used.parameters.is_some());
        let Some(body) = used.and_then(|used| used.body.first()) else { return Ok(()) };
        let placed = |token| Token { place: body.place.clone(), ..token };
        let tokens = token::tokens(0, text, true)?.into_iter().map(placed).collect();
        self.macros.expand(tokens, 0).map(|tokens| code.extend(tokens))
    }

    fn define(&mut self, name: &str, parameters: Option<Vec<SmolStr>>, body: Vec<Token>) {
        self.macros.defined.insert(name.into(), Rc::new(Macro { parameters, body }));
    }

    fn file(&mut self, file: usize, files: &impl Files, depth: usize, out: &mut Vec<Token>) -> Result<(), Placed> {
        let tokens = token::tokens(file, files.text(file), self.is_strict)?;
        tokens.first().map_or(Ok(()), |first| self.macros.spend(tokens.len(), first))?;
        let (mut branches, mut waiting) = (Vec::<Branch>::new(), Vec::new());
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let is_active = branches.last().is_none_or(|branch| branch.is_active);
            match line {
                [hash] if hash.text == "#" => {}
                [hash, directive, rest @ ..] if hash.text == "#" => {
                    out.extend(self.macros.expand(std::mem::take(&mut waiting), 0)?);
                    if !self.branch(directive, rest, &mut branches)? && is_active {
                        let included = self.directive(directive, rest, files, depth)?;
                        included.map_or(Ok(()), |included| self.file(included, files, depth + 1, out))?;
                    }
                }
                _ if is_active => waiting.extend_from_slice(line),
                _ => {}
            }
        }
        out.extend(self.macros.expand(waiting, 0)?);
        branches.pop().map_or(Ok(()), |open| Err(open.opener.fault("this `#if` never ends", "add `#endif`")))
    }

    /// Tells whether it is a directive that chooses what is read.
    fn branch(&mut self, directive: &Token, rest: &[Token], branches: &mut Vec<Branch>) -> Result<bool, Placed> {
        let word = directive.text.as_str();
        let mut branch = match word {
            "if" | "ifdef" | "ifndef" => {
                let is_settled = branches.last().is_some_and(|outer| !outer.is_active);
                Branch { opener: directive.clone(), is_active: false, is_settled, has_else: false }
            }
            "elif" | "else" | "endif" => branches
                .pop_if(|open| !open.has_else || word == "endif")
                .ok_or_else(|| directive.fault(format!("this `#{word}` has no `#if`"), "add one, or remove this"))?,
            _ => return Ok(false),
        };
        branch.is_active = match word {
            "endif" => return Ok(true),
            _ if branch.is_settled => false,
            "else" => true,
            "if" | "elif" => self.holds(rest, directive)?,
            _ => self.macros.defined.contains_key(name_after(directive, rest)?) == (word == "ifdef"),
        };
        branches.push(Branch { is_settled: branch.is_settled || branch.is_active, has_else: word == "else", ..branch });
        Ok(true)
    }

    fn holds(&mut self, mut rest: &[Token], directive: &Token) -> Result<bool, Placed> {
        let mut tokens = Vec::new();
        while let Some(token) = rest.split_off_first() {
            let (name, length) = match rest {
                _ if token.text != "defined" => {
                    tokens.push(token.clone());
                    continue;
                }
                [open, name, close, ..] if open.text == "(" && close.text == ")" => (&name.text, 3),
                _ => (name_after(token, rest)?, 1),
            };
            let text = if self.macros.defined.contains_key(name) { "1" } else { "0" };
            tokens.push(Token { text: text.into(), ..token.clone() });
            rest = &rest[length..];
        }
        condition::holds(&self.macros.expand(tokens, 0)?, directive, self.is_strict)
    }

    /// Gives the file to read next, if it includes one.
    fn directive(
        &mut self,
        directive: &Token,
        rest: &[Token],
        files: &impl Files,
        depth: usize,
    ) -> Result<Option<usize>, Placed> {
        let Place { file, range } = rest
            .first()
            .zip(rest.last())
            .map_or(directive.place.clone(), |(first, last)| first.place.until(&last.place));
        let words = &files.text(file)[range.clone()];
        let fault = |message: String, help: &str| Err((file, Fault::new(range.clone(), message, help)));
        match directive.text.as_str() {
            "define" => {
                let name = name_after(directive, rest)?;
                let (parameters, body) = parameters_of(&rest[0], &rest[1..])?;
                self.define(name, parameters, body.into());
            }
            "undef" => drop(self.macros.defined.remove(name_after(directive, rest)?)),
            "version" => self.define("__VERSION__", None, rest.iter().take(1).cloned().collect()),
            "pragma" if words == "once" => drop(self.seen.insert(file)),
            "pragma" | "extension" | "line" => {}
            "error" => return fault(format!("the shader says: {words}"), "define what it asks for above this line"),
            "include" if depth >= limits::INCLUDE_DEPTH => {
                let help =
                    format!("the limit is {}; a file that includes itself needs `#pragma once`", limits::INCLUDE_DEPTH);
                return fault("includes nest too deeply here".into(), &help);
            }
            "include" => {
                let Some(name) = words.strip_circumfix(['"', '<'], ['"', '>']) else {
                    return fault("this names no file".into(), "write `#include \"noise.glsl\"`");
                };
                return match files.included(file, name) {
                    Ok(included) => Ok(Some(included).filter(|included| !self.seen.contains(included))),
                    Err(cause) => fault(cause, "the path starts at the folder of the file that includes it"),
                };
            }
            other => return Err(directive.fault(format!("there is no directive `#{other}`"), "remove the line")),
        }
        Ok(None)
    }
}

fn name_after<'a>(word: &Token, rest: &'a [Token]) -> Result<&'a SmolStr, Placed> {
    let name = rest.first().filter(|name| name.is_name() && name.text != "defined");
    name.map(|name| &name.text).ok_or_else(|| word.fault("a macro's name must follow this", "add one"))
}

/// Only a bracket with no space before it starts parameters. Gives the body too.
fn parameters_of<'a>(name: &Token, rest: &'a [Token]) -> Result<(Option<Vec<SmolStr>>, &'a [Token]), Placed> {
    if !rest.first().is_some_and(|open| open.text == "(" && open.place.range.start == name.place.range.end) {
        return Ok((None, rest));
    }
    let wrong = || name.fault("these are no parameters", "write them like `#define NAME(a, b) …`");
    let end = rest
        .iter()
        .position(|token| token.text == ")")
        .filter(|end| *end <= 2 * limits::PARAMETERS)
        .ok_or_else(wrong)?;
    let names = rest[1..end].split(|token| token.text == ",").filter(|_| end > 1).map(|part| match part {
        [only] if only.is_name() => Ok(only.text.clone()),
        _ => Err(wrong()),
    });
    Ok((Some(names.collect::<Result<_, _>>()?), &rest[end + 1..]))
}

impl Expanded {
    fn extend(&mut self, tokens: Vec<Token>) {
        self.tokens.extend(tokens.into_iter().map(|token| {
            self.text.push(if token.starts_line { '\n' } else { ' ' });
            let start = self.text.len();
            self.text.push_str(&token.text);
            (start, token)
        }));
    }

    /// Where a range of the text came from, and from which macro, if from one.
    pub fn locate(&self, range: Range<usize>) -> (Place, Option<&str>) {
        let at = |offset: usize| self.tokens.get(self.tokens.partition_point(|(start, _)| *start <= offset).max(1) - 1);
        let Some(((start, first), (_, last))) = at(range.start).zip(at(range.end.max(range.start + 1) - 1)) else {
            return (Place { file: self.file, range: 0..0 }, None);
        };
        let mut place = first.place.until(&last.place);
        // A part of one token, or the point just after it.
        if first.text.len() == first.place.range.len()
            && range.end <= start + first.text.len()
            && first.source.is_none()
        {
            let within = |offset: usize| first.place.range.start + offset.saturating_sub(*start);
            place.range = within(range.start)..within(range.end);
        }
        (place, first.source.as_deref())
    }
}
