//! Checks a `fallback`, and rewrites it in characters that are plain text in every target.

use std::fmt::Write;
use std::sync::Arc;

use cssparser::{ParseError, Parser, ToCss, Token};
use serde::de::{Deserialize, Deserializer};

use super::forms;
use super::values::{Kind, OptionType, Value, harmless};
use crate::node::advised;

const HELP: &str = r#"write the value of a CSS `background`, such as "linear-gradient(navy, teal)""#;

const MAX_DEPTH: usize = 8;

/// The value of a CSS `background`.
#[derive(Clone, Debug, PartialEq)]
pub struct Background(pub Arc<str>);

impl<'de> Deserialize<'de> for Background {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        forms::text(deserializer, r#""linear-gradient(navy, teal)""#, |text| {
            background(harmless(text)?).map(|css| Self(css.into())).map_err(|cause| advised(cause, HELP))
        })
    }
}

impl OptionType for Background {
    const KIND: Kind = Kind::Text;

    fn value(&self) -> Value {
        Value::Text(self.0.to_string())
    }
}

/// Comments go, spaces are evened out and URLs are percent-encoded; what CSS would not take is refused.
fn background(text: &str) -> Result<String, String> {
    let text = text.trim().trim_end_matches(';');
    let mut out = String::new();
    rewrite(&mut Parser::new(text), &mut out, 0)?;
    let out = out.trim().to_owned();
    // CSS closes open brackets at the end by itself, which would hide a slip.
    if !out.contains("url(") && text.matches('(').count() > text.matches(')').count() {
        return Err("a `(` in this fallback is never closed".into());
    }
    if out.is_empty() { Err("this fallback is empty".into()) } else { Ok(out) }
}

fn rewrite(parser: &mut Parser<'_>, out: &mut String, depth: usize) -> Result<(), String> {
    if depth > MAX_DEPTH {
        return Err(format!("this fallback nests deeper than {MAX_DEPTH} brackets"));
    }
    while let Ok(token) = parser.next_including_whitespace_and_comments().cloned() {
        match &token {
            Token::WhiteSpace(_) | Token::Comment(_) if out.ends_with(' ') => {}
            Token::WhiteSpace(_) | Token::Comment(_) => out.push(' '),
            Token::UnquotedUrl(url) => push_url(url, out),
            Token::Function(name) if name.eq_ignore_ascii_case("url") => {
                let url = parser.parse_nested_block(|inner| Ok::<_, ParseError<()>>(inner.expect_string()?.clone()));
                push_url(&url.map_err(|_| "this fallback has a broken `url()`")?, out);
            }
            Token::Function(_) | Token::ParenthesisBlock => {
                push_plain(&token, out)?;
                let mut result = Ok(());
                let _: Result<(), ParseError<()>> = parser.parse_nested_block(|inner| {
                    result = rewrite(inner, out, depth + 1);
                    Ok(())
                });
                result?;
                out.push(')');
            }
            Token::Hash(digits) | Token::IDHash(digits) if csscolorparser::parse(&format!("#{digits}")).is_err() => {
                return Err(format!("`#{digits}` in this fallback is not a colour"));
            }
            Token::Ident(word) if depth == 0 && out.is_empty() && parser.is_exhausted() && !is_color_word(word) => {
                return Err(format!("`{word}` is not a colour or a gradient"));
            }
            Token::CloseParenthesis => return Err("a `)` in this fallback closes nothing".into()),
            _ => push_plain(&token, out)?,
        }
    }
    Ok(())
}

fn is_color_word(word: &str) -> bool {
    csscolorparser::parse(word).is_ok() || ["none", "currentcolor"].contains(&word.to_lowercase().as_str())
}

fn push_plain(token: &Token<'_>, out: &mut String) -> Result<(), String> {
    let text = token.to_css_string();
    let closes_comment = out.ends_with('*') && text == "/";
    if closes_comment || !text.chars().all(|letter| letter.is_ascii_alphanumeric() || "#%(),./*+-_".contains(letter)) {
        return Err(format!("`{text}` cannot stand in a CSS background"));
    }
    out.push_str(&text);
    Ok(())
}

fn push_url(url: &str, out: &mut String) {
    out.push_str("url(");
    for byte in url.bytes() {
        if byte.is_ascii_alphanumeric() || b"#%&+,-./:;=?@_~".contains(&byte) {
            out.push(char::from(byte));
        } else {
            write!(out, "%{byte:02X}").expect("a String takes any write");
        }
    }
    out.push(')');
}
