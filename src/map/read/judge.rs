//! The judge's form: a size, then exactly that many rows.

use super::error::{Flaw, Reading};
use super::header::{Header, Size, first_row, next_text};
use super::line::Lines;
use super::sheet::{Found, Sheet, check_side};
use super::{Fault, Form, cells, label};
use crate::map::MAX_STATES;
use crate::{MapError, Puzzle};

/// Reads the map under `header`, and returns it with the lines after it.
pub fn read(header: Header<'_>) -> Reading<'_, (Found<'_>, Lines<'_>)> {
    let (puzzle, jumps, width, height) = match header.size {
        Size::Log { side } => (Puzzle::Log, 0, side, side),
        Size::Monkey { jumps, width, height } => {
            let jumps = jumps.ok_or(Fault::MissingJumps.at(header.place))?;
            let jumps = label::natural(jumps).ok_or(Fault::NegativeJumps.at(header.start))?;
            (Puzzle::Monkey, jumps, width, height)
        }
    };
    check_side(width, header.place)?;
    check_side(height, header.place)?;
    if jumps >= MAX_STATES / (width * height) {
        return Err(Fault::Map(MapError::TooManyStates).at(header.start));
    }

    let (sheet, lines) = rows(header, width, height).map_err(|flaw| {
        if rows(header, height, width).is_ok() {
            Fault::HeightFirst { width: height, height: width }.at(header.place)
        } else {
            flaw
        }
    })?;
    let map = sheet.into_map(Some(puzzle), jumps)?;
    let found = Found { map, form: Form::Judge, start: header.start, trimmed: false, marked: true };
    Ok((found, lines))
}

fn rows(header: Header<'_>, width: usize, height: usize) -> Reading<'_, (Sheet<'_>, Lines<'_>)> {
    let mut lines = header.lines;
    let mut sheet = Sheet::new(width);
    let missing = |found| Fault::MissingRows { promised: height, found }.at(header.place);

    let tail = Some(header.tail).filter(|tail| !tail.is_empty());
    let mut row = tail.or_else(|| first_row(&mut lines, header.hashed)).ok_or(missing(0))?;

    if height > 1 && cells::is_row(row) && cells::width(row) == width * height {
        for _ in 0..height {
            let rest = cells::from_symbol(row, width);
            sheet.push_symbols(&row[..row.len() - rest.len()])?;
            row = rest;
        }
        return Ok((sheet, lines));
    }
    loop {
        if let Some(flaw) = cells::foreign(row) {
            return Err(mistyped(row, width, flaw).unwrap_or(missing(sheet.rows())));
        }
        sheet.push_symbols(row)?;
        if sheet.rows() == height {
            return Ok((sheet, lines));
        }
        row = next_text(&mut lines, header.hashed).ok_or(missing(sheet.rows()))?;
    }
}

/// `flaw`, if the line was meant as a row and is not what follows a map that is too short.
fn mistyped<'a>(row: &str, width: usize, flaw: Flaw<'a>) -> Option<Flaw<'a>> {
    let as_row = cells::resembles_a_row_of(width, row) || cells::resembles_a_row(row);
    (as_row || cells::width(row) >= width.max(3)).then_some(flaw)
}
