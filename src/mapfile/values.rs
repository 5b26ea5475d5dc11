//! Parsing values: numbers, booleans, and the cell that a value in a table stands for.

use super::symbols::{EMPTY, LONGEST_LABEL, is_symbol, words};
use crate::solver::map::MAX_SIDE;

/// Parses a whole number such as `2`, `2.0` or `2e+00`. One that is too large saturates.
pub fn number(text: &str) -> Option<i64> {
    let value: f64 = text.parse().ok()?;
    (value.fract() == 0.0).then_some(value as i64)
}

/// A [`number`] that is alone on a line, or in a size line. There only plain digits are one,
/// since `010` and `1.0` are rows.
pub fn integer(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = matches!(digits.as_bytes(), [b'0'] | [b'1'..=b'9', ..])
        && digits.len() <= LONGEST_LABEL
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_plain.then(|| number(text))?
}

/// The integers of a line that has nothing else.
pub fn integers(text: &str) -> Option<Vec<i64>> {
    words(text).take(MAX_SIDE + 1).map(integer).collect()
}

/// `number` as a count, unless it is negative.
pub fn natural(number: i64) -> Option<usize> {
    (number >= 0).then(|| usize::try_from(number).unwrap_or(usize::MAX))
}

/// The cell that one value of a table stands for: its one symbol, or the digit that a program
/// wrote as `1.0` or `True`.
pub fn cell_of(value: &str) -> Option<char> {
    let mut chars = value.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(EMPTY),
        (Some(symbol), None) => Some(if is_symbol(symbol) { symbol } else { EMPTY }),
        _ => match boolean(value) {
            Some(truth) => Some(if truth { '1' } else { '0' }),
            None => char::from_digit(number(value)?.try_into().ok()?, 10),
        },
    }
}

pub fn boolean(value: &str) -> Option<bool> {
    let is = |name: &str| name.eq_ignore_ascii_case(value);
    (is("true") || is("false")).then(|| is("true"))
}
