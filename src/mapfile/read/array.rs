//! Maps as source code has them: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["S.", "#G"]`.

use super::cells::{self, is_filler, is_symbol};
use super::error::Reading;
use super::line::{Line, Lines};
use super::sheet::{Found, Sheet, check_side};
use super::{Fault, Form};
use crate::mapfile::Hints;

/// How far into a line an array may open, and how much of it is looked at to recognize it.
const REACH: usize = 100;
const GLIMPSE: usize = 12;

/// The rest of `line` from the bracket that opens a map, if one does. `lines` are those after it.
pub fn opening<'a>(line: Line<'a>, lines: Lines<'a>) -> Option<&'a str> {
    let text = line.body;
    let brackets = text.bytes().take(REACH).enumerate().filter(|&(_, byte)| opens(byte));
    let array = brackets.take(6).map(|(at, _)| &text[at..]).find(|rest| is_map(rest, lines))?;
    // A program's own tables: directions, or a comprehension.
    (!array.contains(['-', '*']) && !array.contains(" for ")).then_some(array)
}

fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'{')
}

fn is_map(first: &str, mut lines: Lines<'_>) -> bool {
    let more = std::iter::from_fn(|| lines.take().map(|line| line.body)).take(3);
    let bytes = std::iter::once(first).chain(more).flat_map(|text| text.bytes().take(REACH));
    let glimpse = bytes.filter(|byte| !b" \t".contains(byte)).take(GLIMPSE).skip(1);
    let (mut nested, mut quoted, mut symbols) = (false, false, 0);
    for byte in glimpse {
        match byte {
            b'v' | b'e' | b'c' | b'!' if symbols == 0 && !nested && !quoted => {}
            _ if opens(byte) && symbols == 0 && !nested => nested = true,
            b'"' | b'\'' if symbols == 0 && !quoted => quoted = true,
            _ if is_symbol(byte) && (nested || quoted) => symbols += 1,
            b'"' | b'\'' => return quoted && symbols > usize::from(!nested),
            b',' | b']' | b'}' => return nested && symbols > 0,
            _ => return false,
        }
    }
    symbols > 0
}

/// Reads from `opening` to the bracket that closes it. Also returns the rest of that line.
pub fn read<'a>(
    opening: &'a str,
    lines: &mut Lines<'a>,
    hints: Hints,
) -> Reading<'a, (Found<'a>, &'a str)> {
    let mut rows = Rows::default();
    let (mut depth, mut rest) = (0_usize, opening);
    let mut previous = 0;
    loop {
        let Some(&byte) = rest.as_bytes().first() else {
            rest = lines.take_filled().ok_or(Fault::Unclosed.at(opening))?.body;
            continue;
        };
        let mut length = 1;
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if opens(previous) => return Err(Fault::StrayRow.at(rest)),
            b',' if depth > 1 && (previous == b',' || opens(previous)) => {
                rows.add(cells::EMPTY, rest)?
            }
            b']' | b'}' => {
                rows.end_row()?;
                depth -= 1;
                if depth == 0 {
                    break;
                }
            }
            b'"' | b'\'' if depth == 1 => {
                let (string, _) =
                    rest[1..].split_once(char::from(byte)).ok_or(Fault::Unclosed.at(rest))?;
                rows.add_string(string)?;
                length += string.len() + 1;
            }
            b'v' if rest.starts_with("vec!") => length = 4,
            b'#' if rest.starts_with("# ") => (lines.has_notes, length) = (true, rest.len()),
            _ if is_symbol(byte) => {
                if rest.as_bytes().get(1).is_some_and(|&next| is_symbol(next)) {
                    return Err(Fault::MixedSpacing.at(&rest[1..]));
                }
                rows.add(byte, rest)?;
            }
            _ if is_filler(byte) => {}
            _ => return Err(cells::foreign(rest).unwrap_or(Fault::Unclosed.at(opening))),
        }
        if !byte.is_ascii_whitespace() {
            previous = byte;
        }
        rest = &rest[length..];
    }
    // The next map starts on the next line, so more cells on this one would be lost.
    let after = Line::new(&rest[1..]).text;
    if after.contains(['[', '{']) && cells::width(after) > 1 {
        return Err(Fault::StrayRow.at(after));
    }
    let sheet = rows.sheet.ok_or(Fault::NoMap.at(opening))?;
    Ok((sheet.into_found(Form::Table, hints, false)?, after))
}

/// The rows that are complete, and the one that is not.
#[derive(Default)]
struct Rows<'a> {
    sheet: Option<Sheet<'a>>,
    row: Vec<u8>,
    source: &'a str,
}

impl<'a> Rows<'a> {
    fn add(&mut self, symbol: u8, place: &'a str) -> Reading<'a, ()> {
        if self.row.is_empty() {
            self.source = place;
        }
        self.row.push(symbol);
        check_side(self.row.len(), place)
    }

    /// Adds a whole row. As in a drawn maze, its spaces are free, unless they part every cell.
    fn add_string(&mut self, string: &'a str) -> Reading<'a, ()> {
        cells::foreign(string).map_or(Ok(()), Err)?;
        let spaced = string.len() > 1 && string.bytes().skip(1).step_by(2).all(is_filler);
        let spaced = spaced && string.bytes().any(cells::is_floor);
        for (at, byte) in string.bytes().enumerate().step_by(if spaced { 2 } else { 1 }) {
            self.add(if is_symbol(byte) { byte } else { cells::EMPTY }, &string[at..])?;
        }
        self.end_row()
    }

    fn end_row(&mut self) -> Reading<'a, ()> {
        if self.row.is_empty() {
            return Ok(());
        }
        let sheet = self.sheet.get_or_insert_with(|| Sheet::new(self.row.len()));
        sheet.push(self.source, self.row.drain(..))
    }
}
