//! Drawings: one character a cell.

use super::Parsed;
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::line::Line;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols::{EMPTY, any_byte, distinct, is_filler, is_symbol, symbols, words};

pub fn parse<'a>(lines: &[Line<'a>], legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    let rows: Vec<&str> = lines.iter().map(drawn_part).collect();
    let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_matches(' ')).collect();
    let is_rectangle = trimmed.iter().all(|row| length(row) == length(trimmed[0]));
    let has_inner_spaces = trimmed.iter().any(|row| row.contains(' '));

    // Spaces at the sides may be cells only in a map that has no symbol for a free cell. If there
    // are two unknown symbols, one of them is assumed to be the floor.
    let has_floor = trimmed.iter().any(|row| row.contains(|c| legend.is_floor(c)))
        || !has_inner_spaces
            && distinct(trimmed.iter().flat_map(|row| legend.unknown(row)), 2).len() == 2
            && is_rectangle;
    let has_spaces = rows.iter().any(|row| row.contains(' '));
    if !legend.spaces_are_cells() && (has_floor || !has_spaces) {
        return Ok(Parsed::new(Form::Drawn, as_written(&trimmed)?));
    }
    // A maze that was copied often loses the indentation of its first line.
    if is_rectangle && rows[1..].iter().all(|row| indent(row) == indent(rows[1])) {
        let cells = as_written(&trimmed)?;
        if cells.has_wall_border() {
            return Ok(Parsed::new(Form::Drawn, cells));
        }
    }
    with_spaces_for_floor(&rows, legend)
}

/// A row without the quotes, brackets and commas that code puts around it.
fn drawn_part<'a>(line: &Line<'a>) -> &'a str {
    let is_punctuation = |c| c != ' ' && !is_symbol(c);
    let row = line.body.trim_start_matches('\t');
    if row.trim_start().starts_with(is_punctuation) {
        row.trim().trim_matches(is_punctuation)
    } else {
        row.trim_end_matches(is_punctuation)
    }
}

fn length(row: &str) -> usize {
    row.chars().count()
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
}

fn cells_of(row: &str) -> impl Iterator<Item = char> {
    row.chars().map(|c| if is_symbol(c) { c } else { EMPTY })
}

/// The cells of rows that are all written out to their ends.
fn as_written<'a>(rows: &[&'a str]) -> ReadResult<'a, Cells<'a>> {
    // When the first row is the odd one out, it is the one to point at.
    let cols = match rows {
        [_, second, third, ..] if length(second) == length(third) => length(second),
        _ => length(rows[0]),
    };
    check_side(cols, rows[0])?;
    let mut cells = Cells::new(cols);
    for row in rows {
        // A word processor joins three dots into one character, and the row is then too short.
        if let Some(at) = row.find('…') {
            return Err(ErrorKind::BadCell('…').at(&row[at..]));
        }
        match any_byte(row, is_filler) {
            true => cells.push(row, cells_of(row))?,
            false => cells.push_packed(row)?,
        }
    }
    Ok(cells)
}

/// The cells of rows that line up by their columns. Editors strip the spaces at the end of a line,
/// so a short row goes on with free cells.
fn with_spaces_for_floor<'a>(rows: &[&'a str], legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    let shortest = rows.iter().map(|row| length(row)).min().unwrap_or(0);
    let longest = rows.iter().map(|row| length(row.trim_end())).max().unwrap_or(0);
    let cols = longest.max(shortest);
    check_side(cols, rows[0])?;
    let padded = |row| cells_of(row).chain(std::iter::repeat(EMPTY)).take(cols);
    let mut cells = Cells::new(cols);
    rows.iter().try_for_each(|row| cells.push(row, padded(row)))?;
    let mut parsed = Parsed::new(Form::Drawn, cells).settle_empty_edges(legend);
    if legend.spaces_are_cells() {
        return Ok(parsed);
    }

    if let Some(short) = rows.iter().find(|row| length(row) < longest) {
        // With its start and goal marked, a maze needs no opening in its border, so a short row is
        // an error.
        let is_marked = legend.marked_ends(rows.iter().copied()) != [false; 2];
        if is_marked && parsed.cells.has_wall_border() {
            let margin = cols - parsed.cells.cols();
            let (found, expected) = (length(short).saturating_sub(margin), parsed.cells.cols());
            return Err(ErrorKind::RowWidth { found, expected }.at(&short[short.len()..]));
        }
        // A row that was made a comment is longer than all the others.
        let mut longer = rows.iter().filter(|row| length(row) >= longest);
        if let (Some(row), None) = (longer.next(), longer.next())
            && row.starts_with('#')
        {
            return Err(ErrorKind::WallOrComment.at(row));
        }
        parsed.assumptions.push(Assumption::ShortRows);
    }
    // With a space after every symbol, the spaces might only separate the cells.
    if let Some(spaced) = every_second_column(rows, longest) {
        if spaced.has_wall_border() {
            return Ok(Parsed::new(Form::Drawn, spaced));
        }
        parsed.alternatives.insert(0, spaced);
    }
    if rows.iter().flat_map(|row| words(row)).all(|word| length(word) == 1) {
        parsed.assumptions.push(Assumption::SpacesAreFree);
    }
    Ok(parsed)
}

/// The cells in every second column, if no symbol is in the others and each row has at least two.
fn every_second_column<'a>(rows: &[&'a str], longest: usize) -> Option<Cells<'a>> {
    let margin = indent(rows[0]);
    let mut cells = Cells::default();
    for row in rows {
        let drawn = row.get(margin..).filter(|_| indent(row) == margin)?.trim_end();
        let is_spaced = drawn.chars().skip(1).step_by(2).all(|c| c == ' ');
        if !is_spaced || length(drawn) + margin != longest || symbols(drawn).count() < 2 {
            return None;
        }
        cells.push(row, cells_of(drawn).step_by(2)).ok()?;
    }
    let has_empty_cells = cells.symbols().contains(&EMPTY);
    (!has_empty_cells || cells.has_wall_border()).then_some(cells)
}
