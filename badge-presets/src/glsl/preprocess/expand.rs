//! Macros, expanded as C expands them: arguments first, and never a macro inside itself.

use std::rc::Rc;

use lang_util::SmolStr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::token::Token;
use super::{Place, Placed};
use crate::glsl::limits;

pub(super) struct Macro {
    /// `None` if it takes no brackets.
    pub parameters: Option<Vec<SmolStr>>,
    pub body: Vec<Token>,
}

#[derive(Default)]
pub(super) struct Macros {
    pub defined: FxHashMap<SmolStr, Rc<Macro>>,
    /// Those being expanded.
    open: FxHashSet<SmolStr>,
    /// Tokens read or made so far.
    spent: usize,
}

/// What is still to be read, with the next at the end.
enum Due {
    Token(Token),
    EndOf(SmolStr),
}

impl Macros {
    pub fn spend(&mut self, count: usize, at: &Token) -> Result<(), Placed> {
        self.spent += count;
        if self.spent > limits::EXPANDED_TOKENS {
            let help =
                format!("the limit is {} tokens, with macros and includes; use functions", limits::EXPANDED_TOKENS);
            return Err(at.fault("the code grows too large here", help));
        }
        Ok(())
    }

    pub fn expand(&mut self, tokens: Vec<Token>, depth: usize) -> Result<Vec<Token>, Placed> {
        let mut out = Vec::with_capacity(tokens.len());
        let mut due: Vec<Due> = tokens.into_iter().rev().map(Due::Token).collect();
        while let Some(mut name) = self.next(&mut due) {
            if name.text == "__LINE__" {
                name.text = name.line.to_string().into();
            }
            let known = self.defined.get(&name.text).filter(|_| !name.is_spent).cloned();
            name.is_spent |= known.is_some() && self.open.contains(&name.text);
            let is_called = || matches!(due.iter().rfind(|each| matches!(each, Due::Token(_))), Some(Due::Token(next)) if next.text == "(");
            let Some(used) = known.filter(|own| !name.is_spent && (own.parameters.is_none() || is_called())) else {
                out.push(name);
                continue;
            };
            if depth + self.open.len() >= limits::MACRO_DEPTH {
                return Err(name.fault("macros nest too deeply here", format!("the limit is {}", limits::MACRO_DEPTH)));
            }
            let arguments = used.parameters.as_ref().map(|own| self.arguments(&mut name, own.len(), &mut due));
            let body = self.substituted(&used, &name, &arguments.transpose()?.unwrap_or_default(), depth)?;
            self.open.insert(name.text.clone());
            due.push(Due::EndOf(name.text));
            due.extend(body.into_iter().rev().map(Due::Token));
        }
        Ok(out)
    }

    fn next(&mut self, due: &mut Vec<Due>) -> Option<Token> {
        loop {
            match due.pop()? {
                Due::Token(token) => return Some(token),
                Due::EndOf(name) => drop(self.open.remove(&name)),
            }
        }
    }

    /// It stretches the place of `name` over them.
    fn arguments(&mut self, name: &mut Token, wanted: usize, due: &mut Vec<Due>) -> Result<Vec<Vec<Token>>, Placed> {
        let (mut arguments, mut brackets) = (Vec::<Vec<Token>>::new(), 0);
        loop {
            let unclosed = || name.fault(format!("the arguments of `{}` never end", name.text), "add a `)`");
            let mut token = self.next(due).ok_or_else(unclosed)?;
            token.is_spent |= self.open.contains(&token.text);
            brackets += i32::from(token.text == "(") - i32::from(token.text == ")");
            match (token.text.as_str(), brackets) {
                (_, 0) => {
                    name.place = name.place.until(&token.place);
                    break;
                }
                ("(" | ",", 1) => arguments.push(Vec::new()),
                _ => arguments.last_mut().expect("a bracket comes first").push(token),
            }
        }
        arguments.pop_if(|only| wanted == 0 && only.is_empty());
        if arguments.len() != wanted {
            let message = format!("the macro `{}` takes {wanted} arguments, not {}", name.text, arguments.len());
            return Err(name.fault(message, "give one for each of its parameters"));
        }
        Ok(arguments)
    }

    fn substituted(
        &mut self,
        used: &Macro,
        name: &Token,
        given: &[Vec<Token>],
        depth: usize,
    ) -> Result<Vec<Token>, Placed> {
        let mut expanded: Vec<Option<Vec<Token>>> = vec![None; given.len()];
        let mut out: Vec<Token> = Vec::with_capacity(used.body.len());
        let is_joint = |index: usize| used.body.get(index).is_some_and(|token| token.text == "##");
        self.spend(1 + given.iter().map(Vec::len).sum::<usize>(), name)?;
        for (index, token) in used.body.iter().enumerate().filter(|(index, _)| !is_joint(*index)) {
            let (start, is_joined) = (out.len(), is_joint(index.wrapping_sub(1)));
            match used.parameters.iter().flatten().position(|parameter| *parameter == token.text) {
                Some(which) if is_joined || is_joint(index + 1) => out.extend_from_slice(&given[which]),
                Some(which) => {
                    if expanded[which].is_none() {
                        expanded[which] = Some(self.expand(given[which].clone(), depth + 1)?);
                    }
                    out.extend(expanded[which].iter().flatten().cloned());
                }
                None => {
                    let (place, source) = (name.place.clone(), Some(name.text.clone()));
                    let (line, starts_line) = (name.line, index == 0 && name.starts_line);
                    out.push(Token { place, source, line, starts_line, ..token.clone() });
                }
            }
            self.spend(out.len() - start, name)?;
            if is_joined && start > 0 && out.len() > start {
                let second = out.remove(start);
                out[start - 1].text = [out[start - 1].text.as_str(), &second.text].concat().into();
                self.spend(out[start - 1].text.len(), name)?;
            }
        }
        Ok(out)
    }
}

impl Place {
    /// From here to the end of `last`, if that comes later in the same file.
    pub(super) fn until(&self, last: &Self) -> Self {
        let end = if last.file == self.file { last.range.end.max(self.range.end) } else { self.range.end };
        Self { file: self.file, range: self.range.start..end }
    }
}
