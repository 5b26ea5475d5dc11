//! The characters of a row: which are cells, and which only come between cells.

use crate::puzzles::MINUS_ONE;

/// Stands for a free cell that was written as nothing: a space, or an empty field.
pub const EMPTY: char = ' ';

/// What may come between a label and its value, in prose or in a sheet.
pub const PADDING: [char; 6] = [' ', '\t', ',', ';', '"', '\''];

/// A longer line is prose or a row, and is not searched for a label or a number.
pub const LONGEST_LABEL: usize = 200;

/// What may come between or around cells, and so is never one.
const FILLERS: [u8; 10] = *b" \t,;\"'[]{}";

/// Whether a byte is one of the [`FILLERS`].
#[inline]
pub fn is_filler(byte: u8) -> bool {
    // Written without branches, so that a pass over a whole row is vectorized.
    FILLERS.iter().fold(false, |any, &filler| any | (byte == filler))
}

/// Whether `is_wanted` holds for any byte of `text`. It has no early exit, so that it is
/// vectorized: most of a large file is rows, in which no byte matches.
#[inline]
pub fn any_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |any, byte| any | is_wanted(byte))
}

/// Whether a character of a row is a cell, whatever it means.
#[inline]
pub fn is_symbol(c: char) -> bool {
    const IS_FILLER: [bool; 128] = {
        let (mut table, mut at) = ([false; 128], 0);
        while at < FILLERS.len() {
            table[FILLERS[at] as usize] = true;
            at += 1;
        }
        table
    };
    IS_FILLER.get(c as usize) != Some(&true)
}

/// The symbols in `text`, whatever is between them.
pub fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| is_symbol(c))
}

/// The runs of symbols in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| !is_symbol(c)).filter(|word| !word.is_empty())
}

/// The symbols of which a large map is nearly all made.
pub const PLAIN: &str = "01.#";

/// Whether `text` has only [`PLAIN`] symbols and spaces. Most long rows need no closer look.
pub fn is_all_plain(text: &str) -> bool {
    !any_byte(text, |byte| !(is_plain(byte) | (byte == b' ')))
}

/// Whether a byte is one of [`PLAIN`].
#[inline]
pub fn is_plain(byte: u8) -> bool {
    (byte & !1 == b'0') | (byte == b'.') | (byte == b'#')
}

/// Whether `row` is zeros and ones with one space between each two.
pub fn is_spaced_digits(row: &str) -> bool {
    let pairs = row.as_bytes().chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    let is_digit_and_space = |pair: u16| pair & !1 == u16::from_le_bytes(*b"0 ");
    row.len() % 2 == 1
        && row.ends_with(['0', '1'])
        && pairs.fold(true, |all, pair| all & is_digit_and_space(pair))
}

/// The cells of a row that has one space between each two, and spells some of them `-1`.
pub fn with_minus_ones(row: &str) -> Option<impl Iterator<Item = char>> {
    let (bytes, minus) = (row.as_bytes(), MINUS_ONE as u8);
    row.find(MINUS_ONE)?;
    let may_follow = |(&byte, &next): (&u8, &u8)| {
        (byte == minus) & (next == b'1')
            | (byte == b' ') & (next != b' ')
            | byte.is_ascii_alphanumeric() & (next == b' ')
    };
    let is_spaced =
        bytes.iter().zip(bytes.get(1..)?).fold(true, |all, pair| all & may_follow(pair));
    let starts_a_cell = |(before, byte): (u8, u8)| (before == b' ').then_some(char::from(byte));
    let is_whole = bytes[0] != b' ' && bytes.last()?.is_ascii_alphanumeric();
    (is_spaced && is_whole)
        .then(|| [b' '].into_iter().chain(row.bytes()).zip(row.bytes()).filter_map(starts_a_cell))
}

/// How many symbols `text` has.
pub fn width(text: &str) -> usize {
    // The judges' rows are the long ones. Counting their bytes a few at a time is vectorized.
    fn count(text: &str, is_wanted: impl Fn(u8) -> bool) -> usize {
        let in_chunk =
            |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_wanted(byte))).sum::<u8>();
        text.as_bytes().chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }
    let plain = count(text, is_plain);
    if plain + count(text, |byte| byte == b' ') == text.len() {
        plain
    } else {
        symbols(text).count()
    }
}

/// `text` from the symbol with index `n` on, or its empty end if there is no such symbol.
pub fn from_symbol(text: &str, n: usize) -> &str {
    let mut places = text.char_indices().filter(|&(_, c)| is_symbol(c));
    &text[places.nth(n).map_or(text.len(), |(at, _)| at)..]
}

/// The first `most` distinct `symbols`, in order of appearance.
pub fn distinct(symbols: impl Iterator<Item = char>, most: usize) -> Vec<char> {
    let (mut found, mut has_ascii) = (Vec::new(), [false; 128]);
    for symbol in symbols {
        let is_new = match has_ascii.get_mut(symbol as usize) {
            Some(has) => !std::mem::replace(has, true),
            None => !found.contains(&symbol),
        };
        if is_new {
            found.push(symbol);
            if found.len() == most {
                break;
            }
        }
    }
    found
}

/// What separates the fields of a sheet's line.
pub fn separator(line: &str) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator))
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn looks_like_zero(symbol: char) -> bool {
    matches!(symbol, 'O' | 'o' | 'ㅇ')
}
