//! The tokens of GLSL ES 1.00, in the form that glsl-lang's parser takes.
//!
//! glsl-lang's own lexer speaks desktop GLSL: it takes `1.0f`, reserves `sample`, and misreads `1e-3+t`.

use std::ops::Range;

use glsl_lang::lexer::Token;

use super::fault::{Fault, Topic};

pub type Lexeme = (Token, Range<usize>);

const MAX_NAME: usize = 256;

/// What is no token is left out. Only the first such fault of a line has a message.
pub fn lex(text: &str) -> (Vec<Lexeme>, Vec<Fault>) {
    let (mut lexemes, mut faults) = (Vec::with_capacity(text.len() / 3), Vec::new());
    let (mut at, mut quiet_until) = (0, 0);
    while at < text.len() {
        match next(&text[at..], at) {
            Ok((token, length)) => {
                lexemes.extend(token.map(|token| (token, at..at + length)));
                at += length;
            }
            Err(fault) => {
                let line_end = text[at..].find('\n').map_or(text.len(), |length| at + length);
                let is_first_of_line = at >= quiet_until;
                (at, quiet_until) = match text.as_bytes()[at..] {
                    [b'/', b'*', ..] => (text.len(), line_end),
                    [b'#', ..] => (line_end, line_end),
                    _ => (fault.range.end, line_end),
                };
                faults.push(if is_first_of_line { fault } else { Fault { range: fault.range, ..Fault::follow_on() } });
            }
        }
    }
    (lexemes, faults)
}

/// The token at the start of `rest`, if that is no space or comment, and its length.
fn next(rest: &str, at: usize) -> Result<(Option<Token>, usize), Fault> {
    let (token, length) = match rest.as_bytes() {
        [b' ' | b'\t'..=b'\r', ..] => return Ok((None, 1)),
        [b'/', b'/' | b'*', ..] => return Ok((None, comment(rest, at)?)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => number(rest, at)?,
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            let word = &rest[..word_length(rest)];
            (name(word, at)?, word.len())
        }
        _ => punctuation(rest, at)?,
    };
    Ok((Some(token), length))
}

fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()
}

fn comment(text: &str, at: usize) -> Result<usize, Fault> {
    if let Some(body) = text.strip_prefix("/*") {
        let end =
            body.find("*/").ok_or_else(|| Fault::new(at..at + 2, "this comment never ends", "close it with `*/`"))?;
        return Ok(end + 4);
    }
    let length = text.find(['\n', '\r']).unwrap_or(text.len());
    if text[..length].ends_with('\\') {
        let message = "a `\\` at the end of a comment swallows the next line in browsers";
        return Err(Fault::new(at + length - 1..at + length, message, "remove it"));
    }
    Ok(length)
}

fn number(text: &str, at: usize) -> Result<(Token, usize), Fault> {
    let bytes = text.as_bytes();
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let continues = |&i: &usize| match bytes[i] {
        b'+' | b'-' => !is_hex && matches!(bytes[i - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.',
    };
    let word = &text[..(0..bytes.len()).take_while(continues).count()];
    let token = if is_hex {
        i32::from_str_radix(&word[2..], 16).ok().map(Token::IntConstant)
    } else if word.contains(['.', 'e', 'E']) {
        word.parse().ok().filter(|value: &f32| value.is_finite()).map(Token::FloatConstant)
    } else {
        i32::from_str_radix(word, if word.starts_with('0') { 8 } else { 10 }).ok().map(Token::IntConstant)
    };
    token.map(|token| (token, word.len())).ok_or_else(|| {
        let bare = word.trim_end_matches(['f', 'F', 'u', 'U']);
        let help = match bare.parse::<f32>() {
            Ok(value) if bare != word && word.ends_with(['f', 'F']) => format!("drop the suffix: `{value:?}`"),
            Ok(_) if bare != word => format!("drop the suffix: `{bare}`"),
            _ => "write an int such as `12` (below 2^31, no leading zero) or a float such as `0.5` (below 3e38)".into(),
        };
        Fault::new(at..at + word.len(), format!("`{word}` is not a number in WebGL1"), help)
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
    if word.len() > MAX_NAME {
        return fault("this name is too long".into(), "WebGL1 takes names of up to 256 characters");
    }
    Ok(Token::Identifier(word.into()))
}

/// Whether no variable may have this name.
pub fn is_reserved(word: &str) -> bool {
    keyword(word).is_some() || refusal(word).is_some() || word.starts_with("gl_")
}

fn refusal(word: &str) -> Option<(&'static str, &'static str)> {
    Some(match word {
        "while" | "do" => {
            ("loops are not in WebGL1", "use a `for` with constant bounds, and `break` to leave it early")
        }
        "switch" => ("is not in WebGL1", "use `if` and `else`"),
        "discard" | "uniform" | "attribute" | "varying" | "invariant" => ("cannot be used here", "remove it"),
        "samplerCube" => ("is not supported", "textures are `sampler2D`"),
        "asm"
        | "class"
        | "union"
        | "enum"
        | "typedef"
        | "template"
        | "this"
        | "packed"
        | "goto"
        | "default"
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
        | "sampler3D"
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
        | "GL_FRAGMENT_PRECISION_HIGH" => ("is a reserved word in WebGL1", "choose another name"),
        _ if word.contains("__") => ("has two underscores in a row, which WebGL1 reserves", "use one"),
        _ if word.starts_with("webgl_") || word.starts_with("_webgl_") => {
            ("has a prefix that WebGL1 reserves", "choose another name")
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
        shift @ ("<<" | ">>") => return Err(stray(shift, at)),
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
        '#' => return Err(stray(&text[..1 + word_length(&text[1..])], at)),
        _ => return Err(stray(&text[..letter.len_utf8()], at)),
    })
}

fn stray(text: &str, at: usize) -> Fault {
    let (message, help) = match text {
        "%" => ("WebGL1 has no `%`".into(), "use `mod(a, b)` on floats"),
        "&" | "|" | "^" | "~" | "<<" | ">>" => (
            format!("WebGL1 has no bitwise `{text}`"),
            "use `&&`, `||` and `!` on bools, and `pow` or `mod` on numbers",
        ),
        _ if text.starts_with('#') => (
            format!("the preprocessor (`{text}`) is not supported"),
            "use a `const` or a function in place of `#define`, and remove other directives",
        ),
        _ => (
            format!("the character {text:?} cannot stand in GLSL"),
            "outside comments, type plain ASCII: no quotes, typographic dashes or non-breaking spaces",
        ),
    };
    Fault::new(at..at + text.len(), message, help)
}
