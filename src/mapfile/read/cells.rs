//! The characters that rows are made of.

use super::Fault;
use super::error::LocatedFault;

/// Stands for a free cell that was written as nothing: a space, or an empty field.
pub const EMPTY: char = ' ';

/// Whether a byte is one of the usual symbols. A table, because this is asked of every byte.
#[inline]
pub fn is_usual(byte: u8) -> bool {
    const USUAL: [bool; 256] = table(b"01.#SBGEsbge");
    USUAL[usize::from(byte)]
}

/// Whether a byte may stand between or around cells.
#[inline]
pub fn is_filler(byte: u8) -> bool {
    const FILLERS: [bool; 256] = table(b" \t,;\"'[]{}");
    FILLERS[usize::from(byte)]
}

const fn table(mut members: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [member, rest @ ..] = members {
        table[*member as usize] = true;
        members = rest;
    }
    table
}

/// Whether a character of a row is a cell, whatever it means.
#[inline]
pub fn is_cell(c: char) -> bool {
    !u8::try_from(c).is_ok_and(is_filler)
}

/// Whether a character is a free cell that was spelled out in the usual way.
pub fn is_floor(c: char) -> bool {
    matches!(c, '0' | '.')
}

/// The digit that a program wrote as `1.0`, `1.` or `True`.
pub fn digit_of(value: &str) -> Option<char> {
    match value {
        "true" | "True" | "TRUE" => Some('1'),
        "false" | "False" | "FALSE" => Some('0'),
        _ => match value.trim_end_matches('0').as_bytes() {
            &[digit, b'.'] if digit.is_ascii_digit() => Some(char::from(digit)),
            _ => None,
        },
    }
}

/// The cells in `text`, whatever is between them.
pub fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| is_cell(c))
}

pub fn width(text: &str) -> usize {
    text.chars().count() - text.bytes().filter(|&byte| is_filler(byte)).count()
}

/// How many of the usual symbols `text` has.
pub fn usual_count(text: &str) -> usize {
    text.bytes().filter(|&byte| is_usual(byte)).count()
}

/// `text` from its cell number `n` on, or its end if it has no more.
pub fn from_symbol(text: &str, n: usize) -> &str {
    let mut places = text.char_indices().filter(|&(_, c)| is_cell(c));
    &text[places.nth(n).map_or(text.len(), |(at, _)| at)..]
}

/// `text` from its first character that is neither a usual symbol nor a filler.
pub fn from_unusual(text: &str) -> Option<&str> {
    Some(&text[text.bytes().position(|byte| !(is_usual(byte) | is_filler(byte)))?..])
}

/// The fault that the first character of `place` is no symbol.
pub fn bad_cell(place: &str) -> LocatedFault<'_> {
    Fault::BadCell(place.chars().next().unwrap_or(EMPTY)).at(place)
}

/// Whether `text` is a row of the usual symbols.
pub fn is_row(text: &str) -> bool {
    from_unusual(text).is_none() && symbols(text).next().is_some()
}
