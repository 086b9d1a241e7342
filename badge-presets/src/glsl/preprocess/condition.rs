//! The whole-number expression of an `#if`, once its macros are expanded.

use super::Placed;
use super::token::Token;
use crate::glsl::{lex, limits};

/// From the loosest to the tightest.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// A name that is left counts as 0, as in C. If it `is_strict`, as WebGL is, one whose value matters is a fault.
pub(super) fn holds(tokens: &[Token], directive: &Token, is_strict: bool) -> Result<bool, Placed> {
    let mut reader = Reader { tokens, directive, is_strict };
    let value = reader.binary(0, 0)?;
    if reader.tokens.is_empty() { Ok(value != 0) } else { Err(reader.stuck()) }
}

struct Reader<'a> {
    tokens: &'a [Token],
    directive: &'a Token,
    is_strict: bool,
}

impl Reader<'_> {
    fn stuck(&self) -> Placed {
        let help = "it takes whole numbers, macros, `defined(NAME)`, and operators such as `==` and `&&`";
        self.tokens.first().unwrap_or(self.directive).fault("this condition cannot be worked out", help)
    }

    fn binary(&mut self, least: usize, depth: usize) -> Result<i32, Placed> {
        let mut a = self.operand(depth)?;
        while let Some((operator, rest)) = self.tokens.split_first()
            && let Some(level) = (least..LEVELS.len()).find(|level| LEVELS[*level].contains(&operator.text.as_str()))
        {
            self.tokens = rest;
            let is_strict = self.is_strict;
            self.is_strict &= !matches!((operator.text.as_str(), a != 0), ("||", true) | ("&&", false));
            let b = self.binary(level + 1, depth)?;
            self.is_strict = is_strict;
            a = match operator.text.as_str() {
                "||" => (a != 0 || b != 0).into(),
                "&&" => (a != 0 && b != 0).into(),
                "|" => a | b,
                "^" => a ^ b,
                "&" => a & b,
                "==" => (a == b).into(),
                "!=" => (a != b).into(),
                "<" => (a < b).into(),
                ">" => (a > b).into(),
                "<=" => (a <= b).into(),
                ">=" => (a >= b).into(),
                "<<" => a.wrapping_shl(b as u32),
                ">>" => a.wrapping_shr(b as u32),
                "+" => a.wrapping_add(b),
                "-" => a.wrapping_sub(b),
                "*" => a.wrapping_mul(b),
                "/" => a.checked_div(b).unwrap_or(0),
                _ => a.checked_rem(b).unwrap_or(0),
            };
        }
        Ok(a)
    }

    fn operand(&mut self, depth: usize) -> Result<i32, Placed> {
        let stuck = self.stuck();
        let first = self.tokens.split_off_first().filter(|_| depth < limits::BRACKET_DEPTH).ok_or(stuck.clone())?;
        Ok(match first.text.as_str() {
            "(" => {
                let inner = self.binary(0, depth + 1)?;
                self.tokens.split_off_first().filter(|last| last.text == ")").ok_or(stuck)?;
                inner
            }
            "+" => self.operand(depth + 1)?,
            "-" => self.operand(depth + 1)?.wrapping_neg(),
            "~" => !self.operand(depth + 1)?,
            "!" => (self.operand(depth + 1)? == 0).into(),
            name if first.is_name() && self.is_strict => {
                return Err(
                    first.fault(format!("there is no macro `{name}`"), format!("define it, or test `defined({name})`"))
                );
            }
            _ if first.is_name() => 0,
            digits => lex::whole_number(digits.trim_end_matches(['u', 'U'])).ok_or(stuck)? as i32,
        })
    }
}
