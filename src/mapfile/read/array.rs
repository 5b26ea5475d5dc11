//! Maps as source code has them: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["S.", "#G"]`.

use super::cells::{self, EMPTY, is_cell, is_usual};
use super::error::Reading;
use super::legend::Legend;
use super::line::{Line, Lines};
use super::sheet::{Sheet, check_side};
use super::{Fault, label, likeness};
use crate::mapfile::Doubt;

/// How far into a line an array may open, and how much of it is looked at to recognize it.
const REACH: usize = 100;
const GLIMPSE: usize = 12;

/// Where an array opens.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// The rest of the line, from the bracket.
    pub text: &'a str,
    /// Whether it starts with known symbols. With others it may be any list of a program's.
    pub is_certain: bool,
}

/// The bracket in `line` that opens a map, if one does. `lines` are those after it.
pub fn opening<'a>(line: Line<'a>, lines: Lines<'a>, legend: &Legend) -> Option<Opening<'a>> {
    let brackets = line.body.bytes().take(REACH).enumerate().filter(|&(_, byte)| opens(byte));
    let mut arrays = brackets.take(6).map(|(at, _)| &line.body[at..]);
    let is_known = |text: &&str| {
        let start = glimpse(text, lines);
        starts_with_usual_row(&start)
            || top_row(&start).is_some_and(|row| is_of_told_symbols(row, legend))
    };
    let is_possible =
        |text: &&str| top_row(&glimpse(text, lines)).is_some_and(|row| could_be_a_row(row, legend));
    let known = arrays.clone().find(is_known);
    let text = known.or_else(|| arrays.find(is_possible))?;
    (!is_computed(text)).then_some(Opening { text, is_certain: known.is_some() })
}

/// Whether a whole value, such as one in a JSON object, is an array of the usual symbols.
pub fn is_grid(value: &str) -> bool {
    let start: String = value.chars().filter(|c| !c.is_whitespace()).take(GLIMPSE).collect();
    value.starts_with('[') && starts_with_usual_row(&start) && !is_computed(value)
}

fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'{')
}

/// A program's own tables: `[[0,1],[-1,0]]`, `[[0] * w for _ in range(h)]`. In quotes, `*` is a cell.
fn is_computed(array: &str) -> bool {
    let mut outside_quotes = array.split(['"', '\'']).step_by(2);
    outside_quotes.any(|code| code.contains(['-', '*']) || code.contains(" for "))
}

/// A queue with its first state in it: `deque([[0, 0, 0]])` or `q = [[0, 0]]`. `before` is the code
/// that leads up to the array.
pub fn is_first_state(before: &str, sheet: &Sheet) -> bool {
    let is_argument = before.ends_with('(') && !before.ends_with("array(");
    let name = before.trim_end_matches(['=', ' ']);
    let is_queue =
        ["q", "dq", "queue", "stack"].iter().any(|word| label::ends_with_word(name, word));
    sheet.rows() == 1
        && sheet.symbols().iter().all(char::is_ascii_digit)
        && (is_argument || is_queue)
}

/// The start of an array, without its spaces and line ends.
fn glimpse(first: &str, mut lines: Lines<'_>) -> String {
    let more = std::iter::from_fn(|| lines.take().map(|line| line.body)).take(3);
    let chars = std::iter::once(first).chain(more).flat_map(|text| text.chars().take(REACH));
    chars.filter(|c| !matches!(c, ' ' | '\t')).take(2 * GLIMPSE).collect()
}

fn starts_with_usual_row(glimpse: &str) -> bool {
    let (mut nested, mut quoted, mut symbols) = (false, false, 0);
    for byte in glimpse.bytes().take(GLIMPSE).skip(1) {
        match byte {
            b'v' | b'e' | b'c' | b'!' if symbols == 0 && !nested && !quoted => {}
            _ if opens(byte) && symbols == 0 && !nested => nested = true,
            b'"' | b'\'' if symbols == 0 && !quoted => quoted = true,
            _ if is_usual(byte) && (nested || quoted) => symbols += 1,
            b'"' | b'\'' => return quoted && symbols > usize::from(!nested),
            b',' | b']' | b'}' => return nested && symbols > 0,
            _ => return false,
        }
    }
    symbols > 0
}

/// The first inner list or string of an array.
fn top_row(glimpse: &str) -> Option<&str> {
    let inside = glimpse.get(1..)?;
    match inside.chars().next()? {
        '[' | '{' => inside.split([']', '}']).next(),
        quote @ ('"' | '\'') => inside[1..].split(quote).next(),
        _ => None,
    }
}

fn is_of_told_symbols(row: &str, legend: &Legend) -> bool {
    legend.is_row(row) && !cells::is_row(row)
}

/// `XX.`, `['X', '.'`, `[2, 0, 0`, `[NaN, 0, 1` or `[true, false`.
fn could_be_a_row(row: &str, legend: &Legend) -> bool {
    let is_of_values = row.split(|c| !is_cell(c)).nth(1).and_then(cells::digit_of).is_some();
    let has_a_slip = likeness::resembles_a_row_of(row.split(',').count(), row);
    is_of_values
        || has_a_slip
        || cells::width(row) > 1 && (likeness::is_patterned(row, legend) || likeness::is_rule(row))
}

/// Reads from `opening` to the bracket that closes it. Also returns the rest of that line.
pub fn cut<'a>(
    opening: &'a str,
    lines: &mut Lines<'a>,
    legend: &Legend,
) -> Reading<'a, (Sheet<'a>, &'a str)> {
    let mut rows = Rows::default();
    let (mut depth, mut rest) = (0_usize, opening);
    let mut previous = ' ';
    loop {
        let Some(next) = rest.chars().next() else {
            rest = lines
                .take_filled()
                .filter(|line| !line.text.is_empty())
                .ok_or(Fault::Unclosed.at(opening))?
                .body;
            continue;
        };
        let mut length = next.len_utf8();
        let follows_opening = matches!(previous, '[' | '{');
        match next {
            '[' | '{' => depth += 1,
            ']' | '}' if follows_opening => return Err(Fault::StrayRow.at(rest)),
            ',' if depth > 1 && (previous == ',' || follows_opening) => rows.add(EMPTY, rest)?,
            ']' | '}' => {
                rows.end_row()?;
                depth -= 1;
                if depth == 0 {
                    break;
                }
            }
            '"' | '\'' => {
                let (string, _) = rest[1..].split_once(next).ok_or(Fault::Unclosed.at(rest))?;
                rows.add_string(string, depth, legend)?;
                length += string.len() + 1;
            }
            'v' if rest.starts_with("vec!") => length = 4,
            '#' if rest.starts_with("# ") => (lines.has_notes, length) = (true, rest.len()),
            _ if !is_cell(next) => {}
            _ if rest[length..].starts_with(is_cell) => {
                length = rest.find(|c| !is_cell(c)).unwrap_or(rest.len());
                rows.add_value(&rest[..length])?;
            }
            _ if next.is_alphanumeric() || legend.knows(next) => rows.add(next, rest)?,
            _ => return Err(cells::bad_cell(rest)),
        }
        if !next.is_ascii_whitespace() {
            previous = next;
        }
        rest = &rest[length..];
    }
    // The next map starts on the next line, so more cells on this one would be lost.
    let after = Line::new(&rest[1..]).text;
    let another = after.find(['[', '{']).filter(|&at| {
        is_grid(&after[at..])
            || !after.contains(char::is_alphabetic) && cells::usual_count(after) > 1
    });
    if another.is_some() {
        return Err(Fault::StrayRow.at(after));
    }
    check_side(rows.sheet.rows(), opening)?;
    Ok((rows.sheet, after))
}

/// The cells of a row that is one string. As in a maze its spaces are free, unless they part every
/// cell, as in `"0 1 0"`.
pub fn cells_of_string(string: &str, legend: &Legend) -> impl Iterator<Item = char> {
    let is_parted = string.len() > 1 && !string.chars().skip(1).step_by(2).any(is_cell);
    let is_spaced = is_parted && string.contains(cells::is_floor) && !legend.spaces_are_cells();
    let chars = string.chars().filter(|&c| c != '\u{fe0f}').step_by(if is_spaced { 2 } else { 1 });
    chars.map(|c| if is_cell(c) { c } else { EMPTY })
}

/// The rows that are complete, and the one that is not.
#[derive(Default)]
struct Rows<'a> {
    sheet: Sheet<'a>,
    row: Vec<char>,
    source: &'a str,
}

impl<'a> Rows<'a> {
    fn add(&mut self, symbol: char, place: &'a str) -> Reading<'a, ()> {
        if self.row.is_empty() {
            self.source = place;
        }
        self.row.push(symbol);
        check_side(self.row.len(), place)
    }

    fn add_value(&mut self, value: &'a str) -> Reading<'a, ()> {
        let digit = cells::digit_of(value).ok_or(Fault::LongField.at(value))?;
        if value.starts_with(char::is_alphabetic) && self.sheet.doubts.is_empty() {
            self.sheet.doubts.push(Doubt::Booleans);
        }
        self.add(digit, value)
    }

    /// A string is a row in the outer brackets, and a cell in the inner ones.
    fn add_string(&mut self, string: &'a str, depth: usize, legend: &Legend) -> Reading<'a, ()> {
        if depth == 1 {
            self.end_row()?;
            return if string.is_empty() {
                Ok(())
            } else {
                self.sheet.push(string, cells_of_string(string, legend))
            };
        }
        if string.split(|c| !is_cell(c)).any(|field| cells::width(field) > 1) {
            return Err(Fault::LongField.at(string));
        }
        if cells::width(string) == 0 {
            return self.add(EMPTY, string);
        }
        cells::symbols(string).try_for_each(|symbol| self.add(symbol, string))
    }

    fn end_row(&mut self) -> Reading<'a, ()> {
        if self.row.is_empty() { Ok(()) } else { self.sheet.push(self.source, self.row.drain(..)) }
    }
}
