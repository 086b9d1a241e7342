//! TOML that does not parse: one fault for each slip, on the line of the slip.

use std::ops::Range;
use std::sync::Arc;

use toml_parser::lexer::TokenKind;

use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// A bracket or quote that is never closed makes the parser stumble on the lines after it, and not on its own.
pub(super) fn faults(source: &Arc<Source>, errors: &[toml::de::Error]) -> Vec<Diagnostic> {
    let text = &source.text;
    let unclosed = unclosed(text);
    let mut slips: Vec<(Range<usize>, String, String)> = Vec::new();
    let mut rest = text.as_bytes().to_vec();
    let mut blanked = 0;
    for opener in &unclosed {
        let (sign, start) = (&text[opener.clone()], line_around(text, opener.start).start);
        let closer = [("[", "]"), ("{", "}")].iter().find(|(open, _)| *open == sign).map_or(sign, |(_, close)| close);
        slips.push((opener.clone(), format!("this `{sign}` is never closed"), format!("end it with `{closer}`")));
        let end = if sign.len() > 1 { text.len() } else { end_of_statement(text, opener.start.max(blanked)) };
        rest[start.max(blanked)..end].fill(b' ');
        blanked = end;
    }
    // Without those statements, the parser finds the other slips. A lost header would make keys seem doubled.
    let rest = String::from_utf8_lossy(&rest);
    let mut others = if unclosed.is_empty() { errors.to_vec() } else { toml::de::DeTable::parse_recoverable(&rest).1 };
    others.retain(|error| unclosed.is_empty() || !error.message().contains("duplicate"));
    slips.extend(others.iter().map(|error| {
        let help = match error.message().contains("duplicate") {
            true => "keep one of the two, or rename this one",
            false => "write `key = value`, with text in quotes and lists in [ ]",
        };
        (error.span().unwrap_or(0..0), error.message().into(), help.into())
    }));
    slips.sort_by_key(|(range, ..)| range.start);

    // The parser's later complaints about a line follow from its first.
    let (mut faults, mut next_line) = (Vec::new(), 0);
    for (range, message, help) in slips {
        if range.start >= next_line {
            let line = line_around(text, range.start);
            next_line = line.end + 1;
            faults.push(Diagnostic::new(source.span(range), message, cause(&text[line]).map_or(help, String::from)));
        }
    }
    faults
}

fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[offset..].find('\n').map_or(text.len(), |newline| offset + newline)
}

/// The end of the last line before the next header, or the next key that is not indented under this statement.
fn end_of_statement(text: &str, offset: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let first = line_around(text, offset);
    let starts_statement = |line: &str| {
        let key = line.trim_start().strip_prefix('[').or_else(|| line.split_once('=').map(|(key, _)| key.trim()));
        indent(line) <= indent(&text[first.clone()]) && key.is_some_and(|key| key.starts_with(char::is_alphabetic))
    };
    let following = text[first.end..].split('\n').skip(1).take_while(|line| !starts_statement(line));
    first.end + following.map(|line| line.len() + 1).sum::<usize>()
}

/// Each opening bracket or quote that has no partner, in order, and at most one a line.
fn unclosed(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut found): (Vec<(TokenKind, usize)>, Vec<Range<usize>>) = (Vec::new(), Vec::new());
    let mut line_start = 0;
    for token in toml_parser::Source::new(text).lex() {
        let (start, kind) = (token.span().start(), token.kind());
        let mut give_up_on = |open: &mut Vec<(TokenKind, usize)>, other: TokenKind| {
            while let Some((_, at)) = open.pop_if(|(kind, _)| *kind == other) {
                found.push(at..at + 1);
            }
        };
        match kind {
            TokenKind::Newline => line_start = start,
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => open.push((kind, start)),
            // A list holds no keys.
            TokenKind::Equals => give_up_on(&mut open, TokenKind::LeftSquareBracket),
            TokenKind::RightCurlyBracket => {
                give_up_on(&mut open, TokenKind::LeftSquareBracket);
                open.pop();
            }
            TokenKind::RightSquareBracket => drop(open.pop_if(|(kind, _)| *kind == TokenKind::LeftSquareBracket)),
            TokenKind::BasicString
            | TokenKind::LiteralString
            | TokenKind::MlBasicString
            | TokenKind::MlLiteralString => {
                let width = if matches!(kind, TokenKind::BasicString | TokenKind::LiteralString) { 1 } else { 3 };
                let (quote, rest) = text[start..token.span().end()].split_at(width);
                if !rest.ends_with(quote) {
                    // It has swallowed the closing brackets of its line.
                    while open.pop_if(|(_, at)| *at >= line_start).is_some() {}
                    found.push(start..start + width);
                }
            }
            _ => {}
        }
    }
    found.extend(open.into_iter().map(|(_, at)| at..at + 1));
    // Of several on a line, the innermost is the slip.
    found.sort_by_key(|range| std::cmp::Reverse(range.start));
    found.dedup_by(|outer, inner| !text[outer.start..inner.start].contains('\n'));
    found.reverse();
    found
}

/// What in a line is the likely cause of any complaint about it.
fn cause(line: &str) -> Option<&'static str> {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let has_decimal_comma =
        value.as_bytes().array_windows().any(|bytes| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']));
    Some(if line.contains(['“', '”', '‘', '’', '„']) {
        "this line has curly (smart) quotes; use straight ones: \""
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}']) {
        "this line has a non-breaking or invisible space; type a plain one"
    } else if line.contains(['−', '–']) {
        "this line has a typographic dash; use the plain minus: -"
    } else if line.contains('\0') {
        "the file looks like UTF-16; save it as UTF-8"
    } else if line.trim_end().contains('\r') {
        "its lines end with a lone carriage return; save it with LF or CRLF line endings"
    } else if line.starts_with("```") {
        "this is a Markdown fence, copied along with the code; delete the line"
    } else if has_decimal_comma && !value.contains(['[', '"']) {
        "write decimals with a point, not a comma: 0.2"
    } else if value.trim_start_matches(['[', ' ']).starts_with('#') {
        "`#` starts a comment; put a colour in quotes: \"#4d7cfe\""
    } else if !value.contains(['"', '\'']) && (value.starts_with('.') || value.contains(" .") || value.contains("[.")) {
        "a number needs a digit on each side of its point: 0.5"
    } else {
        return None;
    })
}
