//! Every syntax error of a piece in one run. The parser stops at the first, so each statement is then tried alone.

use glsl_lang::lexer::Token;

use super::fault::Fault;
use super::lex::{Lexeme, lex};
use super::parse;

pub(super) fn read<T>(
    text: &str,
    [at_file_scope, is_whole]: [bool; 2],
    parse: fn(&str, Vec<Lexeme>) -> Result<T, Fault>,
) -> Result<T, Vec<Fault>> {
    let (lexemes, mut faults) = lex(text, is_whole);
    let first = match parse(text, lexemes) {
        Ok(tree) if faults.is_empty() => return Ok(tree),
        result => result.err(),
    };
    let lexemes = lex(text, is_whole).0;
    let mut lost: &[Fault] = &faults.clone();
    for Piece { lexemes, until, is_outermost } in pieces(&lexemes) {
        // A statement with a token missing would fail for that alone.
        let damaged = lost.iter().take_while(|fault| fault.range.start < until).count();
        lost = &lost[damaged..];
        if damaged == 0 {
            faults.extend(faults_of(text, lexemes, at_file_scope && is_outermost));
        }
    }
    // Only the whole shows a lone brace, or an `else` with no `if`.
    let is_brace = |fault: &Fault| ["{", "}"].contains(&&text[fault.range.clone()]);
    let is_new =
        |fault: &Fault| faults.is_empty() || (is_brace(fault) && faults.iter().all(|other| other.range != fault.range));
    let first = first.filter(is_new);
    Err(faults.into_iter().chain(first).filter(|fault| !fault.message.is_empty()).collect())
}

/// A statement up to its `;`, or the head of a block up to its `{`.
struct Piece<'a> {
    lexemes: &'a [Lexeme],
    /// The offset of whatever follows it.
    until: usize,
    is_outermost: bool,
}

fn pieces(lexemes: &[Lexeme]) -> Vec<Piece<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    // Whether each open brace is a struct's.
    let mut braces: Vec<bool> = Vec::new();
    let (mut semicolons_of_for, mut follows_struct) = (0, false);
    for (index, (token, range)) in lexemes.iter().enumerate() {
        let is_last = index + 1 == lexemes.len();
        let end = match token {
            Token::For => {
                semicolons_of_for = 2;
                continue;
            }
            Token::Semicolon if semicolons_of_for > 0 && !is_last => {
                semicolons_of_for -= 1;
                continue;
            }
            Token::RightBrace => index,
            Token::Semicolon | Token::LeftBrace => index + 1,
            _ if is_last => index + 1,
            _ => continue,
        };
        let own = &lexemes[start..end];
        let opens_struct = own.iter().any(|(token, _)| *token == Token::Struct);
        let until = if is_last { usize::MAX } else { range.end };
        let is_half = opens_struct || follows_struct || own.iter().any(|(token, _)| *token == Token::Do);
        let own = if is_half { &[] } else { own };
        pieces.push(Piece { lexemes: own, until, is_outermost: braces.is_empty() });
        braces.extend((*token == Token::LeftBrace).then_some(opens_struct));
        follows_struct = *token == Token::RightBrace && braces.pop() == Some(true);
        (start, semicolons_of_for) = (index + 1, 0);
    }
    pieces
}

fn faults_of(text: &str, mut lexemes: &[Lexeme], at_file_scope: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    while let Some((last, range)) = lexemes.last() {
        let mut whole = lexemes[usize::from(lexemes[0].0 == Token::Else)..].to_vec();
        whole.extend((*last == Token::LeftBrace).then_some((Token::RightBrace, range.clone())));
        let fault = if at_file_scope { parse::unit(text, whole).err() } else { parse::statements(text, whole).err() };
        // After a missing `;` the next statement starts.
        let next = fault.as_ref().filter(|fault| fault.is_missing_semicolon()).map(|fault| fault.range.end);
        let done = next.map_or(lexemes.len(), |next| lexemes.partition_point(|(_, range)| range.start < next).max(1));
        lexemes = &lexemes[done..];
        faults.extend(fault);
    }
    faults
}
