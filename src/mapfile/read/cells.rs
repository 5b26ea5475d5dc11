//! The characters that rows are made of, and lines that resemble rows.

use super::Fault;
use super::error::LocatedFault;
use crate::map::MAX_SIDE;

/// Stands for a free cell that was written as nothing: a space, or an empty field.
pub const EMPTY: u8 = b' ';

/// Whether a byte is a cell. A table, because this is asked of every byte of every map.
#[inline]
pub fn is_symbol(byte: u8) -> bool {
    const SYMBOLS: [bool; 256] = table(b"01.#SBGEsbge");
    SYMBOLS[usize::from(byte)]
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

pub fn is_wall(byte: u8) -> bool {
    matches!(byte, b'1' | b'#')
}

/// Whether a byte is a free cell that was spelled out.
pub fn is_floor(byte: u8) -> bool {
    matches!(byte, b'0' | b'.')
}

/// The cells in `text`, whatever is between them.
pub fn symbols(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| is_symbol(byte))
}

pub fn width(text: &str) -> usize {
    symbols(text).count()
}

/// `text` from its cell number `n` on, or its end if it has no more.
pub fn from_symbol(text: &str, n: usize) -> &str {
    let mut places = text.bytes().enumerate().filter(|&(_, byte)| is_symbol(byte));
    &text[places.nth(n).map_or(text.len(), |(at, _)| at)..]
}

/// The first character that has no place in a row.
pub fn foreign(text: &str) -> Option<LocatedFault<'_>> {
    let rest = &text[text.bytes().position(|byte| !(is_symbol(byte) | is_filler(byte)))?..];
    Some(Fault::BadCell(rest.chars().next()?).at(rest))
}

pub fn is_row(text: &str) -> bool {
    foreign(text).is_none() && symbols(text).next().is_some()
}

/// Whether `text` has nothing in it that could make it a row, a number, a setting or an array.
pub fn is_only_words(text: &str) -> bool {
    const TELLING: [bool; 256] = table(b"0123456789.#:=[{");
    !text.bytes().any(|byte| TELLING[usize::from(byte)]) && !is_row(text)
}

/// Whether `text` is so like a row that it cannot be a title, wherever it stands.
pub fn resembles_a_row(text: &str) -> bool {
    let heading = text.trim_start_matches('#');
    let text = if heading.starts_with(' ') && !heading.ends_with('#') { heading } else { text };
    let census = Census::of(text);
    // A row keeps to one family of symbols, while a date or a version mixes them.
    let (usual, unusual) = (census.digits.max(census.drawn), census.digits.min(census.drawn));
    !census.has_word && usual >= 2 && usual + census.marks >= 3 * (census.others + unusual)
}

/// Whether `text` could be a mistyped row of a map that is `width` wide.
pub fn resembles_a_row_of(width: usize, text: &str) -> bool {
    let census = Census::of(text);
    let cells = census.digits + census.drawn + census.marks;
    let fits = cells + census.others == width || text.chars().count() == width;
    let could_be_a_word = cells == census.marks && text.contains(char::is_lowercase);
    fits && !could_be_a_word && cells >= census.others && !census.has_word
        || is_mostly_fields(width, text)
}

/// Whether `text` is a row of a table but for a few fields, as in `0, NaN, 1`.
fn is_mostly_fields(width: usize, text: &str) -> bool {
    let fields = text.as_bytes().split(|&byte| is_filler(byte)).filter(|field| !field.is_empty());
    let (all, good) = fields.fold((0, 0), |(all, good), field| {
        (all + 1, good + usize::from(matches!(field, &[byte] if is_symbol(byte))))
    });
    all == width && 2 * good > width
}

/// What a line is made of, leaving out the fillers.
#[derive(Default)]
struct Census {
    digits: usize,
    drawn: usize,
    marks: usize,
    others: usize,
    /// Whether it has letters in a row that are neither marks nor likely slips for a cell.
    has_word: bool,
}

impl Census {
    fn of(text: &str) -> Self {
        let mut census = Self::default();
        let (mut letters, mut unlikely) = (0, false);
        for c in text.chars().take(4 * MAX_SIDE) {
            match u8::try_from(c) {
                Ok(b'0' | b'1') => census.digits += 1,
                Ok(b'.' | b'#') => census.drawn += 1,
                Ok(byte) if is_symbol(byte) => census.marks += 1,
                Ok(byte) if is_filler(byte) => {}
                _ => census.others += 1,
            }
            if c.is_ascii_alphabetic() || ('가'..='힣').contains(&c) {
                letters += if c.is_ascii() { 1 } else { 2 };
                unlikely |= !"sbgeoxliSBGEOXLI".contains(c);
            } else {
                (letters, unlikely) = (0, false);
            }
            if unlikely && letters >= 3 {
                return Self { has_word: true, ..census };
            }
        }
        census
    }
}
