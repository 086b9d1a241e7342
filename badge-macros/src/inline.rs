//! `key = value, …` tokens, rewritten as the TOML that the compiler reads.

use std::fmt::Write;
use std::ops::Range;

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Lit, LitStr, Result, Token, braced, bracketed, token};

const MAX_DEPTH: usize = 8;

pub struct Inline {
    pub toml: String,
    /// Which token each part of the TOML came from, inner parts first.
    origins: Vec<(Range<usize>, Span)>,
}

impl Inline {
    pub fn token_at(&self, offset: usize) -> Option<Span> {
        self.origins.iter().find(|(range, _)| range.contains(&offset)).map(|(_, span)| *span)
    }

    fn push(&mut self, text: &str, span: Span) {
        self.origins.push((self.toml.len()..self.toml.len() + text.len(), span));
        self.toml.push_str(text);
    }

    fn entry(&mut self, input: ParseStream<'_>, depth: usize) -> Result<()> {
        loop {
            let key = Ident::parse_any(input).map_err(|error| {
                Error::new(error.span(), "expected an option, such as `palette = [\"navy\", \"teal\"]`")
            })?;
            self.push(&quoted(&key.unraw().to_string()), key.span());
            if input.parse::<Option<Token![.]>>()?.is_none() {
                break;
            }
            self.toml.push('.');
        }
        input
            .parse::<Token![=]>()
            .map_err(|error| Error::new(error.span(), "expected `=` between the option and its value"))?;
        self.toml.push_str(" = ");
        self.value(input, depth)
    }

    fn value(&mut self, input: ParseStream<'_>, depth: usize) -> Result<()> {
        let (start, span) = (self.toml.len(), input.span());
        let inner;
        if depth > MAX_DEPTH {
            return Err(input.error("no option nests this deeply"));
        } else if input.peek(token::Bracket) {
            bracketed!(inner in input);
            self.list(&inner, ['[', ']'], |inline| inline.value(&inner, depth + 1))?;
        } else if input.peek(token::Brace) {
            braced!(inner in input);
            self.list(&inner, ['{', '}'], |inline| inline.entry(&inner, depth + 1))?;
        } else {
            self.toml += &match input.parse() {
                Ok(Lit::Str(text)) => quoted(&text.value()),
                Ok(Lit::Bool(flag)) => flag.value.to_string(),
                Ok(Lit::Int(int)) => int.base10_digits().to_owned(),
                Ok(Lit::Float(float)) => format!("{:?}", float.base10_parse::<f64>()?),
                _ => {
                    return Err(Error::new(
                        span,
                        "expected a literal, `[…]` or `{ … }`; a macro cannot see the values of constants",
                    ));
                }
            };
        }
        self.origins.push((start..self.toml.len(), span));
        Ok(())
    }

    fn list(
        &mut self,
        input: ParseStream<'_>,
        [open, close]: [char; 2],
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.toml.push(open);
        while !input.is_empty() {
            item(self)?;
            if !separator(input)? {
                self.toml.push_str(", ");
            }
        }
        self.toml.push(close);
        Ok(())
    }
}

/// Takes the comma after an item, and tells whether that was the last.
fn separator(input: ParseStream<'_>) -> Result<bool> {
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(input.is_empty())
}

impl Parse for Inline {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut options = Self { toml: String::new(), origins: Vec::new() };
        let mut name: Option<LitStr> = None;
        while !input.is_empty() {
            if input.fork().parse::<Ident>().is_ok_and(|key| key == "name") && input.peek2(Token![=]) {
                let (key, _) = (input.parse::<Ident>()?, input.parse::<Token![=]>()?);
                if name.replace(input.parse()?).is_some() {
                    return Err(Error::new(key.span(), "`name` is given twice; keep one"));
                }
            } else {
                options.entry(input, 0)?;
                options.toml.push('\n');
            }
            separator(input)?;
        }
        let name =
            name.ok_or_else(|| Error::new(Span::call_site(), "this preset has no name; add `name = \"my-badge\"`"))?;
        let mut inline = Self { toml: String::new(), origins: Vec::new() };
        inline.push(&format!("[presets.{}]\n", quoted(&name.value())), name.span());
        let shift = inline.toml.len();
        inline
            .origins
            .extend(options.origins.into_iter().map(|(range, span)| (range.start + shift..range.end + shift, span)));
        inline.toml += &options.toml;
        Ok(inline)
    }
}

fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            _ if letter.is_control() => write!(out, "\\u{:04x}", u32::from(letter)).expect("a String takes any write"),
            _ => out.push(letter),
        }
    }
    out + "\""
}
