//! `key = value, …` tokens, as the spanned tree that the compiler reads.

use std::sync::Arc;

use badge_presets::node::{Content, Entry, Node};
use badge_presets::{Overlay, Source, Span as Place};
use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Lit, LitStr, Result, Token, braced, bracketed, token};

const MAX_DEPTH: usize = 16;

pub struct Inline {
    pub overlay: Overlay,
    pub tokens: Tokens,
}

/// Each token is a source of its own, whose text is its value.
#[derive(Default)]
pub struct Tokens(Vec<(Arc<Source>, Span)>);

impl Tokens {
    pub fn span_of(&self, place: &Place) -> Option<Span> {
        self.0.iter().find(|(source, _)| Arc::ptr_eq(source, &place.source)).map(|(_, span)| *span)
    }

    fn place(&mut self, text: &str, span: Span) -> Place {
        // Faults are sorted by the names of their sources.
        let source = Arc::new(Source { name: format!("token {:06}", self.0.len()), text: text.into() });
        self.0.push((Arc::clone(&source), span));
        source.span(0..text.len())
    }

    fn table(&mut self, input: ParseStream<'_>, depth: usize) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        separated(input, || self.entry(input, &mut entries, depth))?;
        Ok(entries)
    }

    /// Adds `key = value`, or goes into the table that `key.` names.
    fn entry(&mut self, input: ParseStream<'_>, entries: &mut Vec<Entry>, depth: usize) -> Result<()> {
        let span = input.span();
        let key = match input.peek(LitStr) {
            true => input.parse::<LitStr>()?.value(),
            false => Ident::parse_any(input)
                .map_err(|_| Error::new(span, "expected an option, such as `palette = [\"navy\", \"teal\"]`"))?
                .unraw()
                .to_string(),
        };
        let twice = || Error::new(span, format!("`{key}` is given twice; keep one"));
        let (key_span, earlier) = (self.place(&key, span), entries.iter().position(|entry| entry.key == key));
        if input.parse::<Option<Token![.]>>()?.is_some() {
            check_depth(input, depth)?;
            let index = earlier.unwrap_or_else(|| {
                entries.push(table_entry(&key, key_span, Vec::new()));
                entries.len() - 1
            });
            let Content::Table(inner) = &mut entries[index].node.content else { return Err(twice()) };
            return self.entry(input, inner, depth + 1);
        }
        if earlier.is_some() {
            return Err(twice());
        }
        input
            .parse::<Token![=]>()
            .map_err(|error| Error::new(error.span(), "expected `=` between the option and its value"))?;
        entries.push(Entry { key, key_span, node: self.value(input, depth)? });
        Ok(())
    }

    fn value(&mut self, input: ParseStream<'_>, depth: usize) -> Result<Node> {
        check_depth(input, depth)?;
        let span = input.span();
        let (content, text) = if input.peek(token::Bracket) {
            let list;
            bracketed!(list in input);
            let mut items = Vec::new();
            separated(&list, || self.value(&list, depth + 1).map(|item| items.push(item)))?;
            (Content::List(items), String::new())
        } else if input.peek(token::Brace) {
            let table;
            braced!(table in input);
            (Content::Table(self.table(&table, depth + 1)?), String::new())
        } else {
            match input.parse() {
                Ok(Lit::Str(text)) => (Content::Text(text.value()), text.value()),
                Ok(Lit::Bool(flag)) => (Content::Flag(flag.value), flag.value.to_string()),
                Ok(Lit::Int(int)) => (Content::Number(int.base10_parse()?), int.base10_digits().into()),
                Ok(Lit::Float(float)) => (Content::Number(float.base10_parse()?), float.base10_digits().into()),
                _ => {
                    let message = "expected a literal, `[…]` or `{ … }`; a macro cannot see the values of constants";
                    return Err(Error::new(span, message));
                }
            }
        };
        Ok(Node { content, span: self.place(&text, span) })
    }
}

fn check_depth(input: ParseStream<'_>, depth: usize) -> Result<()> {
    if depth > MAX_DEPTH { Err(input.error("no option nests this deeply")) } else { Ok(()) }
}

fn separated(input: ParseStream<'_>, mut item: impl FnMut() -> Result<()>) -> Result<()> {
    while !input.is_empty() {
        item()?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}

fn table_entry(key: &str, key_span: Place, entries: Vec<Entry>) -> Entry {
    Entry { key: key.into(), node: Node { content: Content::Table(entries), span: key_span.clone() }, key_span }
}

impl Parse for Inline {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut tokens = Tokens::default();
        let mut options = tokens.table(input, 0)?;
        let no_name = || Error::new(Span::call_site(), "this preset has no name; add `name = \"my-badge\"`");
        let Node { content, span } =
            options.remove(options.iter().position(|entry| entry.key == "name").ok_or_else(no_name)?).node;
        let Content::Text(name) = content else {
            return Err(Error::new(tokens.span_of(&span).unwrap_or(input.span()), "expected a name in quotes"));
        };
        let presets = table_entry("presets", span.clone(), vec![table_entry(&name, span, options)]);
        Ok(Self { overlay: Overlay(Ok(vec![presets])), tokens })
    }
}
