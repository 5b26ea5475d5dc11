//! How the lines of a block are cut into cells.

use super::cells::{self, EMPTY, is_cell, is_floor};
use super::error::Reading;
use super::legend::{Legend, Role};
use super::line::{Line, offset_in};
use super::sheet::{Sheet, check_side};
use super::{Fault, Form};
use crate::mapfile::Doubt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `S.#`: every symbol is a cell, and spaces mean nothing.
    Packed,
    /// `S . #`
    Spaced,
    /// `#S #`: every character is a cell, or every second one in `# S   #`.
    Maze { step: usize },
    /// `S,,#`: every field is a cell.
    Delimited(char),
}

impl Layout {
    pub fn of<'a>(rows: &[Line<'a>], legend: &Legend) -> Reading<'a, Self> {
        let any = |test: &dyn Fn(&str) -> bool| rows.iter().any(|row| test(inner(row.text)));
        let is_used = |&separator: &char| rows.iter().any(|row| row.body.contains(separator));
        let bracketed = rows.iter().any(|row| row.text.ends_with([']', '}']));
        let separator = [',', ';', '\t'].into_iter().find(is_used);
        if let Some(separator) = separator.filter(|_| !bracketed) {
            let crowded = rows.iter().find_map(|row| second_in_a_field(row.text, separator));
            match crowded {
                None => return Ok(Self::Delimited(separator)),
                Some(place) if separator != '\t' && any(&|row| row.contains([',', ';'])) => {
                    return Err(Fault::LongField.at(place));
                }
                // The tabs indent, or the commas end lines of code.
                Some(_) => {}
            }
        }
        if legend.spaces_are_cells() {
            return Ok(Self::Maze { step: 1 });
        }
        let has_gap = |row: &str| row.bytes().any(cells::is_filler);
        if !any(&has_gap) {
            return Ok(Self::Packed);
        }
        if !any(&|row| touching(row).is_some()) {
            if is_spaced_maze(rows) {
                return Ok(Self::Maze { step: 2 });
            }
            let has_wide_gaps = any(&|row| row.contains("  "));
            let is_maze = has_wide_gaps && may_have_spaces_for_floor(rows, legend);
            return Ok(if is_maze { Self::Maze { step: 1 } } else { Self::Spaced });
        }
        let is_open = |row: &str| row.starts_with(is_floor) || row.ends_with(is_floor);
        let has_only_spaces = !any(&|row| row.contains(|c| c != ' ' && !is_cell(c)));
        if has_only_spaces && !any(&is_open) && !any(&|row| row.contains('0')) {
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

    pub fn cut<'a>(self, rows: &[Line<'a>], legend: &Legend) -> Reading<'a, Sheet<'a>> {
        let width = |row: &Line| match self {
            Self::Maze { step } => inner(row.text).chars().count().div_ceil(step),
            _ => cells::width(row.text),
        };
        match self {
            Self::Delimited(separator) => return cut_fields(rows, separator),
            Self::Maze { step: 1 } if rows.iter().any(|row| width(row) != width(&rows[0])) => {
                if let Some(sheet) = cut_with_side_gaps(rows, legend) {
                    return Ok(sheet);
                }
            }
            _ => {}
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
                Self::Maze { step } => sheet
                    .push(row.text, inner(row.text).chars().step_by(step).map(cell_or_empty))?,
                _ => sheet.push_symbols(row.text)?,
            }
        }
        let is_sparse = || rows.iter().all(|row| touching(row.text).is_none());
        if !legend.spaces_are_cells() && may_have_spaces_for_floor(rows, legend) && is_sparse() {
            sheet.doubts.push(if self == Self::Spaced {
                Doubt::SpacesPart
            } else {
                Doubt::SpacesAreFree
            });
        }
        Ok(sheet)
    }
}

fn cell_or_empty(c: char) -> char {
    if is_cell(c) { c } else { EMPTY }
}

/// A row without the brackets and quotes around it.
fn inner(row: &str) -> &str {
    row.trim_matches(|c| !is_cell(c))
}

/// Whether spaced rows also have spaces for cells: `# S   #` below `# # # #`.
fn is_spaced_maze(rows: &[Line]) -> bool {
    let (length, width) = (rows[0].text.chars().count(), cells::width(rows[0].text));
    let texts = || rows.iter().map(|row| inner(row.text));
    let is_aligned = |row: &str| {
        row.chars().count() == length && row.chars().skip(1).step_by(2).all(|c| c == ' ')
    };
    texts().any(|row| cells::width(row) != width)
        && texts().all(|row| is_aligned(row) && !row.contains(is_floor))
}

/// Whether rows in which no two symbols touch line up, and have no symbol for a free cell: `S  #`
/// above `#  G`, or `S #` above `# G`.
fn may_have_spaces_for_floor(rows: &[Line], legend: &Legend) -> bool {
    let length = |row: &Line| row.text.chars().count();
    let symbols = || rows.iter().flat_map(|row| cells::symbols(row.text));
    let mut unknown = symbols().filter(|&symbol| !legend.knows(symbol));
    let wall = unknown.next();
    rows.iter().all(|row| length(row) == length(&rows[0]) && row.text.contains(' '))
        && symbols().all(|symbol| legend.role(symbol) != Some(Role::Free))
        && unknown.all(|symbol| Some(symbol) == wall)
}

/// Where a symbol first follows another directly.
fn touching(row: &str) -> Option<&str> {
    let mut pairs = row.chars().zip(row.char_indices().skip(1));
    pairs.find(|&(one, (_, next))| is_cell(one) && is_cell(next)).map(|(_, (at, _))| &row[at..])
}

/// Where a symbol first follows another with no `separator` between them.
fn second_in_a_field(row: &str, separator: char) -> Option<&str> {
    let is_float = |field: &str| {
        field.trim().len() > 2 && cells::digit_of(field.trim()).is_some() && row.contains(separator)
    };
    let second = |field| {
        Some(cells::from_symbol(field, 1)).filter(|rest| !rest.is_empty() && !is_float(field))
    };
    row.split(separator).find_map(second).map(|place| &row[offset_in(row, place)..])
}

/// A maze whose way in or out is a space at the side, so that its row seems short. A marked maze
/// needs no such gap, so there a row that stops early has rather lost a cell.
fn cut_with_side_gaps<'a>(rows: &[Line<'a>], legend: &Legend) -> Option<Sheet<'a>> {
    let indent = |row: &Line| row.body.len() - row.body.trim_start_matches(' ').len();
    let margin = rows.iter().map(indent).min()?;
    let drawn = |row: &Line<'a>| &row.body[margin..];
    let width = rows.iter().map(|row| drawn(row).trim_end().chars().count()).max()?;
    let short = rows.iter().filter(|row| drawn(row).chars().count() < width).count();
    let gaps = rows.iter().filter(|row| row.text.chars().count() < width).count();
    let is_marked = || rows.iter().any(|row| legend.ends_in(row.text) != [false; 2]);
    if !legend.spaces_are_cells()
        && (gaps > 2 || short > 0 && is_marked() || rows[0].text.chars().count() < width)
    {
        return None;
    }
    check_side(width, rows[0].text).ok()?;
    let mut sheet = Sheet::new(width);
    for row in rows {
        let symbols = drawn(row).chars().map(cell_or_empty).chain(std::iter::repeat(EMPTY));
        sheet.push(row.text, symbols.take(width)).ok()?;
    }
    sheet.doubts.extend((short > 0 || !legend.spaces_are_cells()).then_some(Doubt::ShortRows));
    Some(sheet)
}

fn cut_fields<'a>(rows: &[Line<'a>], separator: char) -> Reading<'a, Sheet<'a>> {
    let separators = |text: &str| text.matches(separator).count();
    let indent = |row: &Line| separators(&row.body[..offset_in(row.body, row.text)]);
    let filled = || rows.iter().filter(|row| !row.text.is_empty());
    let left = filled().map(indent).min().unwrap_or(0);
    let right = filled().map(|row| indent(row) + separators(row.text) + 1).max().unwrap_or(1);
    let width = right - left;
    check_side(width, rows[0].text)?;

    // Editors strip the tabs at the end of a line. That cannot be what shortened a row if free
    // cells are spelled out.
    let spells_floor = rows.iter().any(|row| row.text.contains(is_floor));
    let may_be_short = separator == '\t' && !spells_floor;
    let (mut sheet, mut narrowed, mut has_empty_row) = (Sheet::new(width), left > 0, false);
    for row in rows {
        let fields = separators(row.body) + 1;
        narrowed |= fields > right;
        let is_blank = row.body.trim_matches(' ').is_empty();
        if is_blank && spells_floor {
            continue;
        }
        has_empty_row |= is_blank || row.text.is_empty() && spells_floor;
        let found =
            if may_be_short || is_blank { width } else { fields.min(right).saturating_sub(left) };
        let symbols =
            row.body.split(separator).map(|field| cells::symbols(field).next().unwrap_or(EMPTY));
        sheet.push(row.body, symbols.skip(left).chain(std::iter::repeat(EMPTY)).take(found))?;
    }
    sheet.doubts.extend(narrowed.then_some(Doubt::EmptyEdges));
    sheet.doubts.extend(has_empty_row.then_some(Doubt::EmptyRow));
    sheet.doubts.extend((sheet.rows() < rows.len()).then_some(Doubt::BlankLine));
    Ok(sheet)
}
