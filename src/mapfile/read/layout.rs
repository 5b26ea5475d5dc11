//! How the lines of a block are cut into cells.

use super::cells::{self, EMPTY, is_floor, is_symbol};
use super::error::Reading;
use super::line::{Line, offset_in};
use super::sheet::{Sheet, check_side};
use super::{Fault, Form};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `S.#`: every symbol is a cell, and spaces mean nothing.
    Packed,
    /// `S . #`
    Spaced,
    /// `#S #`: every character is a cell, or every second one in `# S   #`.
    Maze { step: usize },
    /// `S,,#`: every field is a cell.
    Delimited(u8),
}

impl Layout {
    pub fn of<'a>(rows: &[Line<'a>]) -> Reading<'a, Self> {
        let any = |test: &dyn Fn(&str) -> bool| rows.iter().any(|row| test(inner(row.text)));
        let is_used =
            |separator: u8| rows.iter().any(|row| row.body.contains(char::from(separator)));
        let bracketed = rows.iter().any(|row| row.text.ends_with([']', '}']));
        let separator = b",;\t".iter().copied().find(|&separator| is_used(separator));
        if let Some(separator) = separator.filter(|_| !bracketed) {
            let crowded = rows.iter().find_map(|row| second_in_a_field(row.text, separator));
            match crowded {
                None => return Ok(Self::Delimited(separator)),
                Some(place) if separator != b'\t' && any(&|row| row.contains([',', ';'])) => {
                    return Err(Fault::MixedSpacing.at(place));
                }
                // The tabs indent, or the commas end lines of code.
                Some(_) => {}
            }
        }

        let has_floor = any(&|row| row.bytes().any(is_floor));
        let has_gap = |row: &str| !row.bytes().all(is_symbol);
        if !any(&has_gap) {
            return Ok(Self::Packed);
        }
        if !any(&|row| touching(row).is_some()) {
            let (length, width) = (rows[0].text.len(), cells::width(rows[0].text));
            let aligned = !any(&|row| {
                row.len() != length || row.bytes().skip(1).step_by(2).any(|byte| byte != b' ')
            });
            let has_holes = aligned && !has_floor && any(&|row| cells::width(row) != width);
            return Ok(if has_holes { Self::Maze { step: 2 } } else { Self::Spaced });
        }
        let is_open = |row: &str| row.bytes().take(1).chain(row.bytes().last()).any(is_floor);
        let is_drawn = !any(&|row| row.bytes().any(|byte| byte != b' ' && !is_symbol(byte)));
        if is_drawn && !any(&is_open) && !(has_floor && any(&|row| row.contains('0'))) {
            return Ok(Self::Maze { step: 1 });
        }
        let spaced_rows = rows.iter().map(|row| inner(row.text)).filter(|row| has_gap(row));
        match spaced_rows.filter_map(touching).next() {
            Some(place) => Err(Fault::MixedSpacing.at(place)),
            None => Ok(Self::Packed),
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::Packed | Self::Maze { .. } => Form::Drawn,
            Self::Spaced | Self::Delimited(_) => Form::Table,
        }
    }

    pub fn has_empty_cells(self) -> bool {
        matches!(self, Self::Delimited(_))
    }

    /// The cells of `rows`, and whether empty columns were dropped from their edges.
    pub fn cut<'a>(self, rows: &[Line<'a>]) -> Reading<'a, (Sheet<'a>, bool)> {
        let width = |row: &Line| match self {
            Self::Maze { step } => inner(row.text).len().div_ceil(step),
            _ => cells::width(row.text),
        };
        if let Self::Delimited(separator) = self {
            return cut_fields(rows, separator);
        }
        // When the first row is the odd one out, it is the one to point at.
        let width = match rows {
            [_, second, third, ..] if width(second) == width(third) => width(second),
            _ => width(&rows[0]),
        };
        check_side(width, rows[0].text)?;
        let mut sheet = Sheet::new(width);
        for row in rows {
            match self {
                Self::Maze { step } => {
                    sheet.push(row.text, inner(row.text).bytes().step_by(step))?
                }
                _ => sheet.push_symbols(row.text)?,
            }
        }
        Ok((sheet, false))
    }
}

/// A row without the brackets and quotes around it.
fn inner(row: &str) -> &str {
    row.trim_matches(|c| u8::try_from(c).is_ok_and(cells::is_filler))
}

/// Where a symbol first follows another directly.
fn touching(row: &str) -> Option<&str> {
    let at = row.as_bytes().windows(2).position(|pair| is_symbol(pair[0]) && is_symbol(pair[1]))?;
    Some(&row[at + 1..])
}

/// Where a symbol first follows another with no `separator` between them.
fn second_in_a_field(row: &str, separator: u8) -> Option<&str> {
    let mut filled = false;
    let at = row.bytes().position(|byte| {
        let second = filled && is_symbol(byte);
        filled = byte != separator && (filled || is_symbol(byte));
        second
    })?;
    Some(&row[at..])
}

fn cut_fields<'a>(rows: &[Line<'a>], separator: u8) -> Reading<'a, (Sheet<'a>, bool)> {
    let separators = |text: &str| text.bytes().filter(|&byte| byte == separator).count();
    let indent = |row: &Line| separators(&row.body[..offset_in(row.body, row.text)]);
    let filled = || rows.iter().filter(|row| !row.text.is_empty());
    let left = filled().map(indent).min().unwrap_or(0);
    let right = filled().map(|row| indent(row) + separators(row.text) + 1).max().unwrap_or(1);
    let width = right - left;
    check_side(width, rows[0].text)?;

    // Editors strip the tabs at the end of a line. That cannot be what shortened a row if free
    // cells are spelled out.
    let may_be_short = separator == b'\t' && !rows.iter().any(|row| row.text.bytes().any(is_floor));
    let (mut sheet, mut narrowed) = (Sheet::new(width), left > 0);
    for row in rows {
        let fields = separators(row.body) + 1;
        narrowed |= fields > right;
        let found = if may_be_short { width } else { fields.min(right).saturating_sub(left) };
        let (mut cells, mut col) = (vec![EMPTY; found], indent(row).saturating_sub(left));
        for byte in row.text.bytes() {
            col += usize::from(byte == separator);
            if let Some(cell) = cells.get_mut(col).filter(|_| is_symbol(byte)) {
                *cell = byte;
            }
        }
        sheet.push(row.body, cells.into_iter())?;
    }
    Ok((sheet, narrowed))
}
