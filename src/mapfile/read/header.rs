//! The numbers that start a map in the judge's form.
//!
//! `0`, `1 1` and `10` are rows as well as numbers, so the next line has a say.

use super::label::{self, integer, natural};
use super::legend::Legend;
use super::line::{LONGEST_GAP, Line, Lines};
use super::{cells, likeness};
use crate::puzzles::Choice;

/// How much of a line is searched for the numbers at its start.
const REACH: usize = 128;

/// The numbers of a header. Which is which depends on the puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// One number: the side of a square.
    Side(usize),
    /// Two sides.
    Pair([i64; 2]),
    /// K and two sides, which are on one line or have K on a line of its own.
    Triple { numbers: [i64; 3], one_line: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    pub size: Size,
    /// Where the first number is, and where the size is.
    pub start: &'a str,
    pub place: &'a str,
    /// The cells that follow on the same line, in a map that lost its line ends.
    pub tail: &'a str,
    /// Whether every line of the map is in a `#` comment.
    pub hashed: bool,
    /// The lines after it.
    pub lines: Lines<'a>,
}

impl<'a> Header<'a> {
    /// The header that starts with `first`, if one does. `lines` are those after it.
    pub fn parse(first: Line<'a>, mut lines: Lines<'a>, legend: &Legend) -> Option<Self> {
        let hashed = first.behind_hash().is_some();
        let start = first.behind_hash().unwrap_or(first).text;
        let numbers = Numbers::of(start)?;
        if numbers.label.is_some_and(|label| !label::prompts_for_k(label)) {
            return None;
        }
        lines.has_notes |= hashed || numbers.annotated;
        let header = |size, tail| Self { size, start, place: start, tail, hashed, lines };
        let is_row = |text| text == "0" || could_be_row(text);
        let grid_follows = || !hashed && is_above_a_grid(numbers.values(), lines, legend);
        let row_follows =
            || next_text(&mut { lines }, hashed).is_some_and(is_row) || grid_follows();

        match *numbers.values() {
            [first] if numbers.tail.is_empty() => {
                let mut header = header(Size::Side(natural(first).unwrap_or(0)), "");
                let next = next_text(&mut { lines }, hashed)?;
                if header.take_size_line(first).is_some() {
                    return Some(header);
                }
                let width = cells::width(next);
                let fits = natural(first) == Some(width) && width > 1;
                let is_a_row = cells::is_row(start) && width == start.len();
                let may_be_side = fits || !is_a_row && !is_title(first);
                let has_rows = || could_be_row(next) || grid_follows();
                (numbers.label.is_none() && may_be_side && has_rows()).then_some(header)
            }
            _ if numbers.are_cells()
                && !is_smallest_map(start, next_text(&mut { lines }, hashed)) =>
            {
                None
            }
            [side, ..] if holds_a_square(numbers.after_first, side) => {
                Some(header(Size::Side(natural(side)?), numbers.after_first))
            }
            [first, second] if numbers.tail.is_empty() && row_follows() => {
                (first > 0 && second > 0).then_some(header(Size::Pair([first, second]), ""))
            }
            [first, middle, last] => {
                let has_cells = match numbers.tail {
                    "" => row_follows(),
                    tail => is_row(tail),
                };
                // K comes first or last, and a side is never below 1.
                let has_sides = middle > 0 && (first > 0 || last > 0);
                let size = Size::Triple { numbers: [first, middle, last], one_line: true };
                (has_cells && has_sides).then_some(header(size, numbers.tail))
            }
            _ => None,
        }
    }

    /// Takes the next line as `W H`, if it is that.
    fn take_size_line(&mut self, k: i64) -> Option<()> {
        let mut lines = self.lines;
        let place = next_text(&mut lines, self.hashed)?;
        let numbers = Numbers::of(place)?;
        let (&[width, height], "") = (numbers.values(), numbers.tail) else { return None };
        let row = || first_row(&mut { lines }, self.hashed).filter(|row| cells::is_row(row));
        // `0 1` is a row, and `start: 2 3` is a note, unless the line below agrees with it.
        let doubtful = numbers.label.is_some() || cells::is_row(place) && width.min(height) < 1;
        let agrees = |row| [width, height].contains(&(cells::width(row) as i64));
        if doubtful && (width < 1 || height < 1 || !row().is_some_and(agrees)) {
            return None;
        }
        if width < 0 || height < 0 {
            return None;
        }
        let size = Size::Triple { numbers: [k, width, height], one_line: false };
        lines.has_notes |= numbers.annotated;
        *self = Self { size, place, lines, ..*self };
        Some(())
    }

    /// Whether the map's first row is as wide as this says.
    pub fn is_borne_out(&self) -> bool {
        let Size::Side(side) = self.size else { return true };
        let row = next_text(&mut { self.lines }, self.hashed);
        row.is_some_and(|row| cells::width(row) == side)
    }
}

/// The next line with any text; if `hashed`, what is behind its `#`.
pub fn next_text<'a>(lines: &mut Lines<'a>, hashed: bool) -> Option<&'a str> {
    for _ in 0..LONGEST_GAP {
        let line = lines.take_filled().filter(|line| !line.text.is_empty())?;
        let text = if hashed { line.behind_hash()?.text } else { line.text };
        if !text.is_empty() {
            return Some(text);
        }
    }
    None
}

/// [`next_text`], past one prompt such as `Enter the rows:`.
pub fn first_row<'a>(lines: &mut Lines<'a>, hashed: bool) -> Option<&'a str> {
    let text = next_text(lines, hashed)?;
    lines.has_notes |= text.ends_with(':');
    if text.ends_with(':') { next_text(lines, hashed) } else { Some(text) }
}

/// Whether a lone number is rather a heading. Notes are often titled with a problem's number.
fn is_title(number: i64) -> bool {
    number < 0 || Choice::numbers().any(|choice| i64::from(choice.problem().number) == number)
}

/// Whether a line of ones starts a 1×1 map, whose one cell is on the same line or alone below.
fn is_smallest_map(line: &str, below: Option<&str>) -> bool {
    const HEADERS: [&str; 3] = ["1 1", "1 1 0", "1 1 1"];
    line == "1 1 1 0" || HEADERS.contains(&line) && below == Some("0")
}

/// Whether `text` is a whole map of `side` rows with its start marked, run together.
fn holds_a_square(text: &str, side: i64) -> bool {
    side > 1
        && cells::is_row(text)
        && side.checked_pow(2) == Some(cells::width(text) as i64)
        && text.contains(['B', 'b'])
}

/// Whether `text` is a row, mistyped or not, rather than a number.
fn could_be_row(text: &str) -> bool {
    !label::is_numbering(text)
        && !label::is_measurement(text)
        && (cells::is_row(text) || likeness::resembles_a_row(text))
}

/// Whether `lines` start with rows of unusual symbols, as wide as one of the `numbers`: `3 4` above
/// `████`.
fn is_above_a_grid(numbers: &[i64], mut lines: Lines, legend: &Legend) -> bool {
    let Some(row) = lines.take_filled().filter(|row| !cells::is_row(row.text)) else {
        return false;
    };
    let widths = [cells::width(row.text), row.text.chars().count()];
    let is_as_wide = numbers.iter().filter_map(|&n| natural(n)).any(|n| widths.contains(&n));
    is_as_wide && (legend.is_row(row.text) || likeness::opens_a_grid(row, lines, legend))
}

/// Up to three numbers at the start of a line, or after its label.
struct Numbers<'a> {
    label: Option<&'a str>,
    values: [i64; 3],
    count: usize,
    /// What follows the first number, and what follows the last.
    after_first: &'a str,
    tail: &'a str,
    /// Whether the line has a label or a comment.
    annotated: bool,
}

impl<'a> Numbers<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (label, text) = match label::labelled(line) {
            Some((label, value)) => (Some(label), value),
            None => (None, line),
        };
        let (mut values, mut count, mut after_first, mut tail) = ([0; 3], 0, text, text);
        while count < values.len() {
            let length = tail.bytes().take(REACH).take_while(|&b| !cells::is_filler(b)).count();
            let Some(value) = tail.get(..length).and_then(integer) else { break };
            values[count] = value;
            count += 1;
            tail = &tail[length..];
            tail = &tail[tail.bytes().take_while(|&byte| cells::is_filler(byte)).count()..];
            if count == 1 {
                after_first = tail;
            }
        }
        let commented = tail.starts_with('#') && !cells::is_row(tail);
        let tail = if commented { "" } else { tail };
        let annotated = commented || label.is_some();
        (count > 0).then_some(Self { label, values, count, after_first, tail, annotated })
    }

    /// Whether the numbers could as well be a row: `0 1 0`.
    fn are_cells(&self) -> bool {
        self.values().iter().all(|value| (0..=1).contains(value))
    }

    fn values(&self) -> &[i64] {
        &self.values[..self.count]
    }
}
