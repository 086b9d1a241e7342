//! A file as the preprocessor's tokens, each with its place.

use std::ops::Range;

use lang_util::SmolStr;

use super::{Place, Placed};
use crate::glsl::fault::Fault;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub text: SmolStr,
    /// For a part of a macro's body, the place of the macro's use.
    pub place: Place,
    /// The macro whose body it is from.
    pub source: Option<SmolStr>,
    /// For `__LINE__`.
    pub line: u32,
    pub starts_line: bool,
    /// It names a macro, and stood inside that macro's own expansion.
    pub is_spent: bool,
}

impl Token {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    pub fn fault(&self, message: impl Into<String>, help: impl Into<String>) -> Placed {
        (self.place.file, Fault::new(self.place.range.clone(), message, help))
    }
}

const OPERATORS: [&str; 22] = [
    "<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<", ">>", "<=", ">=", "==", "!=", "&&",
    "||", "^^", "##",
];

/// If `is_strict`, a comment may not run on over a `\`, which is seldom meant.
pub(super) fn tokens(file: usize, text: &str, is_strict: bool) -> Result<Vec<Token>, Placed> {
    let fault = |range: Range<usize>, message: &str, help: &str| Err((file, Fault::new(range, message, help)));
    let (mut tokens, mut at, mut starts_line) = (Vec::with_capacity(text.len() / 4), 0, true);
    let mut line = 1;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match rest.as_bytes() {
            [b'\n' | b'\r', ..] => {
                starts_line = true;
                1
            }
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', b'\n' | b'\r', ..] => 2,
            [b' ' | b'\t'..=b'\r', ..] => 1,
            // Text that was copied from a web page has these.
            _ if !is_strict && (first.is_whitespace() || first == '\u{feff}') => first.len_utf8(),
            [b'/', b'*', ..] => match rest[2..].find("*/") {
                Some(length) => length + 4,
                None => return fault(at..at + 2, "this comment never ends", "close it with `*/`"),
            },
            [b'/', b'/', ..] => match rest.find(['\n', '\r']).unwrap_or(rest.len()) {
                length if is_strict && rest[..length].ends_with('\\') => {
                    let message = "a `\\` at the end of a comment swallows the next line in browsers";
                    return fault(at + length - 1..at + length, message, "remove it");
                }
                _ => joined_line_length(rest),
            },
            _ => {
                let length = token_length(rest, first);
                let (text, place) = (rest[..length].into(), Place { file, range: at..at + length });
                let starts_line = std::mem::take(&mut starts_line);
                tokens.push(Token { text, place, source: None, line, starts_line, is_spent: false });
                length
            }
        };
        line += rest.bytes().take(length).filter(|byte| *byte == b'\n').count() as u32;
        at += length;
    }
    Ok(tokens)
}

fn joined_line_length(text: &str) -> usize {
    let is_end = |at: &usize| !text[..*at].ends_with('\\') && !text[..=*at].ends_with("\\\r\n");
    text.match_indices(['\n', '\r']).map(|(at, _)| at).find(is_end).unwrap_or(text.len())
}

fn token_length(text: &str, first: char) -> usize {
    match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => crate::glsl::lex::number_length(text),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => crate::glsl::lex::word_length(text),
        [_, b'=' | b'<' | b'>' | b'+' | b'-' | b'&' | b'|' | b'^' | b'#', ..] => {
            OPERATORS.iter().find(|operator| text.starts_with(**operator)).map_or(1, |operator| operator.len())
        }
        _ => first.len_utf8(),
    }
}
