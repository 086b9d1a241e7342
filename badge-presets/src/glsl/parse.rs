//! Tokens to glsl-lang's syntax tree. Each piece is parsed alone, so none can reach into the code around it.

use std::fmt;
use std::ops::Range;

use glsl_lang::ast::{self, TranslationUnit};
use glsl_lang::lexer::{HasLexerError, ParseContext, Token};
use glsl_lang::parse::{HasParser, LangParser};
use lalrpop_util::ParseError;
use lang_util::position::LexerPosition;
use lang_util::{FileId, TextSize};
use rustc_hash::FxHashSet;

use super::fault::{Fault, Topic};
use super::lex::Lexeme;
use super::limits;
use super::tree::Shape;

const MISSING_SEMICOLON: &str = "a `;` is missing after this";

impl Fault {
    pub(super) fn is_missing_semicolon(&self) -> bool {
        self.message == MISSING_SEMICOLON
    }
}

/// Declarations at file scope.
pub fn unit(text: &str, mut lexemes: Vec<Lexeme>) -> Result<TranslationUnit, Fault> {
    check_shape(&lexemes)?;
    mark_type_names(&mut lexemes, true);
    run(text, lexemes)
}

/// The inside of a function.
pub fn statements(text: &str, mut lexemes: Vec<Lexeme>) -> Result<Vec<ast::Statement>, Fault> {
    check_shape(&lexemes)?;
    mark_type_names(&mut lexemes, false);
    let end = lexemes.last().map_or(0, |(_, range)| range.end);
    let head = [Token::Void, Token::Identifier("body".into()), Token::LeftParen, Token::RightParen, Token::LeftBrace];
    lexemes.splice(..0, head.map(|token| (token, 0..0)));
    lexemes.push((Token::RightBrace, end..end));
    match run(text, lexemes)?.0.pop().map(|declaration| declaration.content) {
        Some(ast::ExternalDeclarationData::FunctionDefinition(function)) => {
            Ok(function.content.statement.content.statement_list)
        }
        _ => unreachable!("balanced brackets inside a function parse as that function"),
    }
}

/// Balances the brackets, refuses the few forms that the parser wrongly takes, and bounds the depth of the tree,
/// which is dropped by recursion.
fn check_shape(lexemes: &[Lexeme]) -> Result<(), Fault> {
    // With the length of the statement before it, if it holds an array's elements.
    let mut open: Vec<(&Lexeme, Option<usize>)> = Vec::new();
    let (mut length, mut branches) = (0, 0);
    let mut previous = &Token::Semicolon;
    for lexeme @ (token, range) in lexemes {
        let fault = |message: &str, help: String| Err(Fault::new(range.clone(), message, help));
        match token {
            Token::LeftParen | Token::LeftBracket | Token::LeftBrace => {
                let is_call = *token == Token::LeftParen && *previous == Token::RightBracket;
                open.push((lexeme, is_call.then_some(length)));
            }
            Token::RightParen | Token::RightBracket | Token::RightBrace => {
                match (open.pop().map(|((token, _), _)| token), token) {
                    (Some(Token::LeftParen), Token::RightParen)
                    | (Some(Token::LeftBracket), Token::RightBracket)
                    | (Some(Token::LeftBrace), Token::RightBrace) => {}
                    _ => {
                        return fault(
                            "this bracket closes nothing",
                            "remove it, or close the bracket that is still open first".into(),
                        );
                    }
                }
            }
            Token::Else => branches += 1,
            Token::Comma if *previous == Token::LeftParen => {
                return fault("a value is missing before this `,`", "remove the comma".into());
            }
            Token::Comma => length = open.last().and_then(|(_, before)| *before).unwrap_or(length),
            _ => {}
        }
        length = if *token == Token::Semicolon { 0 } else { length + 1 };
        if open.len() > limits::BRACKET_DEPTH {
            return fault(
                "brackets nest too deeply here",
                format!("the limit is {}; use variables or functions", limits::BRACKET_DEPTH),
            );
        } else if length > limits::STATEMENT_TOKENS {
            return fault(
                "this statement is too long",
                format!("the limit is {} tokens; split it", limits::STATEMENT_TOKENS),
            );
        } else if branches > limits::BRANCHES {
            return fault(
                "this code has too many branches",
                format!("the limit is {} `else` branches", limits::BRANCHES),
            );
        }
        previous = token;
    }
    open.pop().map_or(Ok(()), |((_, range), _)| {
        Err(Fault::new(range.clone(), "this bracket is never closed", "add its partner"))
    })
}

/// The grammar needs type names told from other names. Their neighbours are enough to tell; scopes are the checker's job.
fn mark_type_names(lexemes: &mut [Lexeme], at_file_scope: bool) {
    let mut structs = FxHashSet::default();
    let (mut braces, mut in_initializer) = (usize::from(!at_file_scope), false);
    for index in 0..lexemes.len() {
        let before = index.checked_sub(1).map(|before| &lexemes[before].0);
        let after = lexemes.get(index + 1).map(|(token, _)| token);
        match &lexemes[index].0 {
            Token::LeftBrace => braces += 1,
            Token::RightBrace => braces -= 1,
            Token::Equal => in_initializer = true,
            Token::Semicolon => in_initializer = false,
            Token::Identifier(name) if before == Some(&Token::Struct) => drop(structs.insert(name.clone())),
            Token::Identifier(name) => {
                let is_unnamed_parameter = braces == 0
                    && !in_initializer
                    && (structs.contains(name) || Shape::added_in_300(name).is_some())
                    && matches!(
                        before,
                        Some(Token::LeftParen | Token::Comma | Token::In | Token::Out | Token::InOut | Token::Const)
                            | Some(Token::HighPrecision | Token::MediumPrecision | Token::LowPrecision)
                    )
                    && matches!(after, Some(Token::Comma | Token::RightParen | Token::LeftBracket));
                let declares = matches!(after, Some(Token::Identifier(_))) || is_array_type(&lexemes[index + 1..]);
                if is_unnamed_parameter || (declares && before != Some(&Token::Dot)) {
                    lexemes[index].0 = Token::TypeName(name.clone());
                }
            }
            _ => {}
        }
    }
}

/// Whether `[…]` comes next, and then a name or a constructor's arguments.
fn is_array_type(rest: &[Lexeme]) -> bool {
    let mut depth = 0;
    let end = rest.iter().position(|(token, _)| {
        depth += i32::from(*token == Token::LeftBracket) - i32::from(*token == Token::RightBracket);
        depth <= 0
    });
    let after = end.filter(|end| *end > 0).and_then(|end| rest.get(end + 1));
    matches!(after, Some((Token::Identifier(_) | Token::LeftParen, _)))
}

fn run(text: &str, lexemes: Vec<Lexeme>) -> Result<TranslationUnit, Fault> {
    let ends: Vec<usize> = lexemes.iter().map(|(_, range)| range.end).collect();
    let end = ends.last().copied().unwrap_or(0);
    let unexpected = |text, range: Range<usize>, expected: &[String]| {
        let previous_end = ends.iter().copied().rfind(|end| *end <= range.start).unwrap_or(0);
        unexpected(text, previous_end, range, expected)
    };
    let parser = <TranslationUnit as HasParser>::Parser::new();
    LangParser::parse(&parser, ParseContext::default(), &mut Feed(lexemes.into_iter())).map_err(|error| match error {
        ParseError::UnrecognizedToken { token: (start, _, end), expected } => {
            unexpected(text, start.offset.into()..end.offset.into(), &expected)
        }
        ParseError::UnrecognizedEof { expected, .. } => unexpected(text, end..end, &expected),
        _ => unexpected(text, end..end, &[]),
    })
}

fn unexpected(text: &str, previous_end: usize, range: Range<usize>, expected: &[String]) -> Fault {
    let before = &text[..previous_end];
    let starts_line = text[before.len()..range.start].contains('\n');
    let takes = |wanted: &str| expected.iter().any(|token| token.trim_matches('"') == wanted);
    // Where a declaration may start, the last one has ended.
    let takes_semicolon = takes(";") && !takes("precision");
    match &text[range.clone()] {
        found if takes_semicolon && (starts_line || found.is_empty() || found == "}") => {
            let last = before.char_indices().next_back().map_or(0, |(last, _)| last);
            Fault::new(last..before.len(), MISSING_SEMICOLON, "end the statement with `;`")
        }
        "" => Fault::new(range, "the code ends too soon", "finish the last statement"),
        "{" if before.ends_with(')') => {
            Fault::new(range, "unexpected `{`", "functions belong at file scope").about(Topic::Definition)
        }
        found => Fault::new(
            range,
            format!("unexpected `{found}`"),
            "look for a missing `;`, operator, name or bracket just before it",
        ),
    }
}

struct Feed(std::vec::IntoIter<Lexeme>);

impl Iterator for Feed {
    type Item = Result<(LexerPosition, Token, LexerPosition), Never>;

    fn next(&mut self) -> Option<Self::Item> {
        let position = |offset: usize| LexerPosition::new_raw(FileId::new(0), offset);
        self.0.next().map(|(token, range)| Ok((position(range.start), token, position(range.end))))
    }
}

impl HasLexerError for Feed {
    type Error = Never;
}

/// Lexing is over before parsing starts.
#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl lang_util::error::LexicalError for Never {
    fn location(&self) -> (LexerPosition, TextSize) {
        match *self {}
    }
}
