//! The tokens of preprocessed GLSL ES, in the form that glsl-lang's parser takes.
//!
//! glsl-lang's own lexer speaks desktop GLSL: it reserves `sample`, and misreads `1e-3+t`. Words that 1.00 leaves
//! free stay names here, so the types that 3.00 adds are the checker's to declare.

use std::ops::Range;

use glsl_lang::lexer::Token;

use super::fault::{Fault, Topic};
use super::limits::NAME_LENGTH;

pub type Lexeme = (Token, Range<usize>);

/// What is no token is left out. Only the first such fault of a line has a message.
/// Only a text that `is_whole`, as a shader, may declare inputs and outputs.
pub fn lex(text: &str, is_whole: bool) -> (Vec<Lexeme>, Vec<Fault>) {
    let (mut lexemes, mut faults) = (Vec::with_capacity(text.len() / 3), Vec::new());
    let (mut at, mut quiet_until) = (0, 0);
    while at < text.len() {
        match next(&text[at..], at, is_whole) {
            Ok((token, length)) => {
                lexemes.extend(token.map(|token| (token, at..at + length)));
                at += length;
            }
            Err(fault) => {
                let is_first_of_line = at >= quiet_until;
                if is_first_of_line {
                    quiet_until = text[at..].find('\n').map_or(text.len(), |length| at + length);
                }
                at = fault.range.end;
                faults.push(if is_first_of_line { fault } else { Fault { range: fault.range, ..Fault::follow_on() } });
            }
        }
    }
    if lexemes.iter().any(|(token, _)| *token == Token::Switch) {
        let cases = lexemes.iter_mut().filter(|(token, _)| matches!(token, Token::Identifier(name) if name == "case"));
        cases.for_each(|(token, _)| *token = Token::Case);
    }
    (lexemes, faults)
}

/// The token at the start of `rest`, if that is no space or comment, and its length.
fn next(rest: &str, at: usize, is_whole: bool) -> Result<(Option<Token>, usize), Fault> {
    let (token, length) = match rest.as_bytes() {
        [b' ' | b'\t'..=b'\r', ..] => return Ok((None, 1)),
        // The library's own text comes with no preprocessor.
        [b'/', b'/', ..] => return Ok((None, rest.find('\n').unwrap_or(rest.len()))),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let word = &rest[..number_length(rest)];
            (number(word, at)?, word.len())
        }
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => match &rest[..word_length(rest)] {
            word @ "uniform" if is_whole => (Token::Uniform, word.len()),
            word @ "varying" if is_whole => (Token::Varying, word.len()),
            word @ "packed" if is_whole => (Token::Identifier(word.into()), word.len()),
            // How an input is interpolated makes no difference here.
            word @ ("smooth" | "flat" | "centroid" | "invariant")
                if is_whole && qualifies_input(&rest[word.len()..]) =>
            {
                return Ok((None, word.len()));
            }
            "precision" if is_whole && sets_precision_of_a_sampler(rest) => {
                return Ok((None, rest.find(';').map_or(0, |end| end + 1)));
            }
            word @ "layout" if is_whole && rest[word.len()..].starts_with(" ( location") => (Token::Layout, word.len()),
            word => (name(word, at)?, word.len()),
        },
        _ => punctuation(rest, at)?,
    };
    Ok((Some(token), length))
}

fn qualifies_input(rest: &str) -> bool {
    [" in ", " varying ", " centroid "].iter().any(|next| rest.starts_with(next))
}

/// Some shaders set it for kinds that they never use.
fn sets_precision_of_a_sampler(rest: &str) -> bool {
    let mut words = rest.split_whitespace().skip(2);
    words.next().is_some_and(|ty| ty.contains("sampler")) && words.next() == Some(";")
}

pub(super) fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()
}

pub(super) fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let continues = |&i: &usize| match bytes[i] {
        b'+' | b'-' => !is_hex && matches!(bytes[i - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.',
    };
    (0..bytes.len()).take_while(continues).count()
}

/// The bits of an int or a uint, with no suffix.
pub(super) fn whole_number(word: &str) -> Option<u32> {
    match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => u32::from_str_radix(word, if word.starts_with('0') { 8 } else { 10 }).ok(),
    }
}

fn number(word: &str, at: usize) -> Result<Token, Fault> {
    let token = match word.strip_suffix(['u', 'U']) {
        Some(digits) => whole_number(digits).map(Token::UIntConstant),
        None if word.contains(['.', 'e', 'E']) && !word.contains(['x', 'X']) => {
            let value = word.strip_suffix(['f', 'F']).unwrap_or(word).parse::<f32>();
            value.ok().map(|value| Token::FloatConstant(value.min(f32::MAX)))
        }
        None => whole_number(word).map(|bits| Token::IntConstant(bits as i32)),
    };
    token.ok_or_else(|| {
        let help = match word.strip_suffix(['f', 'F']).and_then(|bare| bare.parse::<f32>().ok()) {
            Some(value) => format!("write `{value:?}`"),
            None => "write an int such as `12` (below 2^32, no leading zero) or a float such as `0.5`".into(),
        };
        Fault::new(at..at + word.len(), format!("`{word}` is not a number in GLSL"), help)
    })
}

fn name(word: &str, at: usize) -> Result<Token, Fault> {
    let fault = |message: String, help: &str| Err(Fault::new(at..at + word.len(), message, help));
    if let Some(token) = keyword(word) {
        return Ok(token);
    }
    if let Some((message, help)) = refusal(word) {
        let fault = Fault::new(at..at + word.len(), format!("`{word}` {message}"), help);
        return Err(fault.about(Topic::Keyword(word.into())));
    }
    if word.len() > NAME_LENGTH {
        return fault("this name is too long".into(), "WebGL takes names of up to 256 characters");
    }
    Ok(Token::Identifier(word.into()))
}

/// Whether no variable may have this name.
pub fn is_reserved(word: &str) -> bool {
    keyword(word).is_some() || refusal(word).is_some() || word.starts_with("gl_")
}

fn refusal(word: &str) -> Option<(&'static str, &'static str)> {
    Some(match word {
        "uniform" | "attribute" | "varying" | "invariant" => ("cannot be used here", "remove it"),
        "samplerCube" | "sampler3D" => {
            ("is not supported", "textures are `sampler2D`: there are no cube maps or volumes")
        }
        "asm"
        | "class"
        | "union"
        | "enum"
        | "typedef"
        | "template"
        | "this"
        | "packed"
        | "goto"
        | "inline"
        | "noinline"
        | "volatile"
        | "public"
        | "static"
        | "extern"
        | "external"
        | "interface"
        | "flat"
        | "long"
        | "short"
        | "double"
        | "half"
        | "fixed"
        | "unsigned"
        | "superp"
        | "input"
        | "output"
        | "hvec2"
        | "hvec3"
        | "hvec4"
        | "dvec2"
        | "dvec3"
        | "dvec4"
        | "fvec2"
        | "fvec3"
        | "fvec4"
        | "sampler1D"
        | "sampler1DShadow"
        | "sampler2DShadow"
        | "sampler2DRect"
        | "sampler3DRect"
        | "sampler2DRectShadow"
        | "sizeof"
        | "cast"
        | "namespace"
        | "using"
        | "GL_ES"
        | "GL_FRAGMENT_PRECISION_HIGH" => ("is a reserved word in WebGL", "choose another name"),
        _ if word.contains("__") => ("has two underscores in a row, which WebGL reserves", "use one"),
        _ if word.starts_with("webgl_") || word.starts_with("_webgl_") => {
            ("has a prefix that WebGL reserves", "choose another name")
        }
        _ => return None,
    })
}

fn keyword(word: &str) -> Option<Token> {
    Some(match word {
        "float" => Token::Float,
        "vec2" => Token::Vec2,
        "vec3" => Token::Vec3,
        "vec4" => Token::Vec4,
        "int" => Token::Int,
        "ivec2" => Token::IVec2,
        "ivec3" => Token::IVec3,
        "ivec4" => Token::IVec4,
        "bool" => Token::Bool,
        "bvec2" => Token::BVec2,
        "bvec3" => Token::BVec3,
        "bvec4" => Token::BVec4,
        "mat2" => Token::Mat2,
        "mat3" => Token::Mat3,
        "mat4" => Token::Mat4,
        "sampler2D" => Token::Sampler2D,
        "void" => Token::Void,
        "struct" => Token::Struct,
        "true" => Token::BoolConstant(true),
        "false" => Token::BoolConstant(false),
        "const" => Token::Const,
        "in" => Token::In,
        "out" => Token::Out,
        "inout" => Token::InOut,
        "lowp" => Token::LowPrecision,
        "mediump" => Token::MediumPrecision,
        "highp" => Token::HighPrecision,
        "precision" => Token::Precision,
        "if" => Token::If,
        "else" => Token::Else,
        "for" => Token::For,
        "while" => Token::While,
        "do" => Token::Do,
        "switch" => Token::Switch,
        "default" => Token::Default,
        "discard" => Token::Discard,
        "break" => Token::Break,
        "continue" => Token::Continue,
        "return" => Token::Return,
        _ => return None,
    })
}

fn punctuation(text: &str, at: usize) -> Result<(Token, usize), Fault> {
    let two = match text.get(..2).unwrap_or_default() {
        "++" => Token::IncOp,
        "--" => Token::DecOp,
        "+=" => Token::AddAssign,
        "-=" => Token::SubAssign,
        "*=" => Token::MulAssign,
        "/=" => Token::DivAssign,
        "<=" => Token::LeOp,
        ">=" => Token::GeOp,
        "==" => Token::EqOp,
        "!=" => Token::NeOp,
        "&&" => Token::AndOp,
        "||" => Token::OrOp,
        "^^" => Token::XorOp,
        "%=" => Token::ModAssign,
        "&=" => Token::AndAssign,
        "|=" => Token::OrAssign,
        "^=" => Token::XorAssign,
        "<<" if text.starts_with("<<=") => return Ok((Token::LeftAssign, 3)),
        ">>" if text.starts_with(">>=") => return Ok((Token::RightAssign, 3)),
        "<<" => Token::LeftOp,
        ">>" => Token::RightOp,
        _ => return single(text, at).map(|token| (token, 1)),
    };
    Ok((two, 2))
}

fn single(text: &str, at: usize) -> Result<Token, Fault> {
    let letter = text.chars().next().unwrap_or_default();
    Ok(match letter {
        '(' => Token::LeftParen,
        ')' => Token::RightParen,
        '[' => Token::LeftBracket,
        ']' => Token::RightBracket,
        '{' => Token::LeftBrace,
        '}' => Token::RightBrace,
        '.' => Token::Dot,
        ',' => Token::Comma,
        ';' => Token::Semicolon,
        ':' => Token::Colon,
        '?' => Token::Question,
        '=' => Token::Equal,
        '!' => Token::Bang,
        '+' => Token::Plus,
        '-' => Token::Dash,
        '*' => Token::Star,
        '/' => Token::Slash,
        '<' => Token::LeftAngle,
        '>' => Token::RightAngle,
        '%' => Token::Percent,
        '&' => Token::Ampersand,
        '|' => Token::VerticalBar,
        '^' => Token::Caret,
        '~' => Token::Tilde,
        _ => {
            let message = format!("the character {:?} cannot stand in GLSL", &text[..letter.len_utf8()]);
            let help = match letter {
                '#' => "a directive starts its line",
                '`' => "this may be a Markdown fence, copied along with the code; delete the line",
                '"' => "GLSL has no text; from a JSON export, take just the value of `code`",
                _ => "outside comments, type plain ASCII: no quotes, typographic dashes or non-breaking spaces",
            };
            return Err(Fault::new(at..at + letter.len_utf8(), message, help));
        }
    })
}
