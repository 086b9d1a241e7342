//! A stylesheet without what formatters change: spacing, quotes, the case of colours, and how numbers are spelt.

use std::fmt::Write;

use cssparser::{ParseError, Parser, ToCss, Token};

/// Ours nest far less, so anything deeper is an edit, whatever it says.
const MAX_DEPTH: usize = 64;

pub fn of(text: &str) -> String {
    let mut shape = String::new();
    add(&mut Parser::new(text), &mut shape, 0);
    shape
}

fn add(parser: &mut Parser<'_>, shape: &mut String, depth: usize) {
    let (mut follows_name, mut is_apart) = (false, false);
    while let Ok(token) = parser.next_including_whitespace_and_comments().cloned() {
        // Here a space is the descendant combinator.
        if follows_name && is_apart && matches!(token, Token::Colon | Token::Delim('.') | Token::SquareBracketBlock) {
            shape.push_str("in ");
        }
        let _ = match &token {
            Token::WhiteSpace(_) => {
                is_apart = true;
                continue;
            }
            Token::Semicolon => Ok(()),
            Token::Comment(words) => write!(shape, "/*{}*/", words.split_whitespace().collect::<String>()),
            Token::Ident(word) | Token::QuotedString(word) => write!(shape, "{} ", word.to_lowercase()),
            Token::Hash(digits) | Token::IDHash(digits) => write!(shape, "#{} ", digits.to_lowercase()),
            Token::Number { value, .. } => write!(shape, "{value} "),
            Token::Percentage { unit_value, .. } => write!(shape, "{unit_value}% "),
            Token::Dimension { value, unit, .. } => write!(shape, "{value}{} ", unit.to_lowercase()),
            other => other.to_css(shape),
        };
        let opens = matches!(token, Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock);
        (follows_name, is_apart) = (opens || matches!(token, Token::Ident(_)), false);
        if (opens || token == Token::CurlyBracketBlock) && depth < MAX_DEPTH {
            let _: Result<(), ParseError<()>> = parser.parse_nested_block(|inner| {
                add(inner, shape, depth + 1);
                Ok(())
            });
            shape.push(')');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::of;

    /// If this changes, users' formatted files turn into edited ones when they upgrade.
    #[test]
    fn it_stays_the_same_from_release_to_release() {
        for text in [
            "a[b='c'] :is(d){e:#FFF .50px 10%}/* why */",
            "a[b=\"c\"]\n  :is(d) {\n  e: #fff 0.5px 10.0%;\n}\n/* why */",
        ] {
            assert_eq!(of(text), "a [b =c )in :is(d ){e :#fff 0.5px 0.1% )/*why*/");
        }
    }

    #[test]
    fn every_real_edit_shows() {
        for (before, after) in [
            ("a { b: 1px }", "a { b: 2px }"),
            ("a { b: 1px }", "a { b: 1em }"),
            ("a :hover {}", "a:hover {}"),
            ("a b {}", "ab {}"),
            ("a { b {} c {} }", "a { b {} } c {}"),
            ("a {}", "a {} /* mine */"),
        ] {
            assert_ne!(of(before), of(after), "{before}");
        }
    }
}
