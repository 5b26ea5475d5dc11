//! The judge's form: a size, then exactly that many rows.

use super::error::{LocatedFault, Reading};
use super::header::{Header, Size, first_row, next_text};
use super::legend::Legend;
use super::likeness::{self, Alphabet};
use super::line::{Line, Lines};
use super::meaning::{self, Found};
use super::sheet::{Sheet, check_side};
use super::{Fault, Form, cells, label};
use crate::mapfile::Doubt;
use crate::puzzles::{Choice, Field, Puzzle};
use crate::solver::map::{Cell, MAX_STATES, Map, MapError};

/// What a header says when it is taken for that of one problem.
#[derive(Clone, Copy)]
struct Meaning {
    choice: Choice,
    width: usize,
    height: usize,
    k: i64,
    /// Whether K came from elsewhere. The header is then no judge's, and its sides have no order.
    lacks_k: bool,
}

/// Reads the map under `header`, and returns it with the lines after it.
///
/// A header may suit several problems. The first that the rows bear out wins, unless it would
/// leave over rows that a later one takes.
pub fn read<'a>(
    header: Header<'a>,
    legend: &Legend,
    given_k: Option<usize>,
) -> Reading<'a, (Found<'a>, Lines<'a>)> {
    let choice = legend.hints.choice;
    let unsuited = match (header.size, choice) {
        (Size::Pair(_), None) => Fault::MissingK,
        (Size::Pair(_), Some(choice)) if choice.puzzle.rules().has_k() => Fault::MissingK,
        (_, choice) => Fault::OtherHeader(choice.unwrap_or(Puzzle::PLAIN.into())),
    };
    let read_as = |meaning| read_as(header, meaning, legend);
    let mut meanings = meanings(header, choice, given_k).into_iter();
    let first = meanings.next().ok_or(unsuited.at(header.place))?;
    meanings.fold(read_as(first), |best, later| match (best, read_as(later)) {
        (Ok(best), Ok(other)) if leaves_rows_over(&best.0.map, &other.0.map) => Ok(other),
        (Ok((mut found, lines)), other) => {
            let rows = found.map.grid().rows();
            let takes_every_row = other.is_ok_and(|(other, _)| other.map.grid().rows() >= rows);
            if takes_every_row || has_unspaced_rows(header) {
                found.doubts.push(Doubt::Rival(later.choice.puzzle));
            }
            Ok((found, lines))
        }
        (Err(flaw), Err(_)) if !has_unspaced_rows(header) => Err(flaw),
        (Err(_), other) => other,
    })
}

/// Unspaced rows below one line of numbers are the later problem's own form, and are only put up
/// with in the earlier's.
fn has_unspaced_rows(header: Header) -> bool {
    let row = first_row(&mut { header.lines }, header.hashed).unwrap_or_default();
    header.tail.is_empty() && row.len() > 1 && !row.bytes().any(cells::is_filler)
}

/// Whether `longer`, read from the same rows, has some that cannot be notes after `shorter`. One
/// row such as `10` can be: it is the answer.
fn leaves_rows_over(shorter: &Map, longer: &Map) -> bool {
    let grid = longer.grid();
    let last_row_is_number =
        grid.cols() == 1 || grid.cols() == 2 && grid.is_wall(Cell::new(grid.rows() - 1, 0));
    grid.rows() > shorter.grid().rows() + usize::from(last_row_is_number)
}

/// What `header` would mean to each problem that it suits and that the `choice` allows.
fn meanings(header: Header, choice: Option<Choice>, given_k: Option<usize>) -> Vec<Meaning> {
    let (numbers, one_line) = match header.size {
        Size::Side(side) => (vec![i64::try_from(side).unwrap_or(i64::MAX)], true),
        Size::Pair(numbers) => (numbers.to_vec(), true),
        Size::Triple { numbers, one_line } => (numbers.to_vec(), one_line),
    };
    // Two numbers could be anything, so they are read only as the user says.
    let allowed = match (header.size, choice, given_k) {
        (Size::Pair(_), None, None) => return Vec::new(),
        (Size::Pair(_), None, Some(_)) => Some(Puzzle::PLAIN.into()),
        (_, choice, _) => choice,
    };
    let is_allowed = |choice: &Choice| allowed.is_none_or(|allowed| allowed.covers(*choice));
    let has_the_lines = |choice: &Choice| one_line || choice.problem().header.len() > 1;
    let choices = Choice::numbers().filter(is_allowed).filter(has_the_lines);
    let meanings = choices.filter_map(|choice| meaning(choice, &numbers, given_k));
    meanings.take(if allowed.is_some() { 1 } else { usize::MAX }).collect()
}

/// `given_k` stands in for a K that the numbers lack.
fn meaning(choice: Choice, numbers: &[i64], given_k: Option<usize>) -> Option<Meaning> {
    let problem = choice.problem();
    let lacks_k = given_k.is_some() && problem.fields().count() == numbers.len() + 1;
    let fields: Vec<Field> =
        problem.fields().filter(|&field| !lacks_k || field != Field::K).collect();
    if fields.len() != numbers.len() {
        return None;
    }
    let value =
        |wanted: &[Field]| Some(numbers[fields.iter().position(|field| wanted.contains(field))?]);
    let implied_k = problem.fixed_k().or(given_k).map(|k| i64::try_from(k).unwrap_or(i64::MAX));
    Some(Meaning {
        choice,
        width: label::natural(value(&[Field::Cols, Field::Side])?)?,
        height: label::natural(value(&[Field::Rows, Field::Side])?)?,
        k: value(&[Field::K]).or(implied_k)?,
        lacks_k,
    })
}

fn read_as<'a>(
    header: Header<'a>,
    meaning: Meaning,
    legend: &Legend,
) -> Reading<'a, (Found<'a>, Lines<'a>)> {
    let Meaning { choice, width, height, k, lacks_k } = meaning;
    let k = label::natural(k).ok_or(Fault::NegativeK.at(header.start))?;
    check_side(width, header.place)?;
    check_side(height, header.place)?;
    if k >= MAX_STATES / (width * height) {
        return Err(Fault::Map(MapError::TooManyStates).at(header.start));
    }

    let (sheet, lines) = rows(header, width, height, legend).or_else(|flaw| {
        let (width, height) = (height, width);
        let swapped = rows(header, width, height, legend).map_err(|_| flaw)?;
        match choice.problem().fields().find(|&field| field != Field::K) {
            _ if lacks_k => Ok(swapped),
            Some(Field::Cols) => Err(Fault::HeightFirst { width, height }.at(header.place)),
            _ => Err(Fault::WidthFirst { width, height }.at(header.place)),
        }
    })?;
    let found = meaning::of(sheet, Form::Judge, legend, Some(choice.puzzle), k)?;
    Ok((Found { start: header.start, marked: true, ..found }, lines))
}

fn rows<'a>(
    header: Header<'a>,
    width: usize,
    height: usize,
    legend: &Legend,
) -> Reading<'a, (Sheet<'a>, Lines<'a>)> {
    let mut lines = header.lines;
    let mut sheet = Sheet::new(width);
    let missing = |found| Fault::MissingRows { promised: height, found }.at(header.place);

    let tail = Some(header.tail).filter(|tail| !tail.is_empty());
    let mut row = tail.or_else(|| first_row(&mut lines, header.hashed)).ok_or(missing(0))?;

    if height > 1 && cells::width(row) == width * height && legend.is_row(row) {
        for _ in 0..height {
            let rest = cells::from_symbol(row, width);
            sheet.push_symbols(&row[..row.len() - rest.len()])?;
            row = rest;
        }
        return Ok((sheet, lines));
    }
    let (mut alphabet, mut above) = (Alphabet::default(), None);
    loop {
        if let Some(unknown) = legend.at_unknown(row) {
            let is_new_row = || match above {
                None => {
                    likeness::is_patterned(row, legend)
                        || likeness::opens_a_grid(Line::new(row), lines, legend)
                }
                Some(above) => likeness::continues_a_grid(Line::new(row), Line::new(above), legend),
            };
            let is_as_wide = cells::width(row) == width;
            let is_row = if alphabet.covers(row, legend) {
                is_as_wide || label::integer(row).is_none()
            } else {
                is_as_wide && is_new_row()
            };
            if !is_row {
                return Err(mistyped(row, width, unknown).unwrap_or(missing(sheet.rows())));
            }
            alphabet.learn(row, legend);
        }
        sheet.push_symbols(row)?;
        if sheet.rows() == height {
            return Ok((sheet, lines));
        }
        above = Some(row);
        row = next_text(&mut lines, header.hashed).ok_or(missing(sheet.rows()))?;
    }
}

/// The fault at `unknown`, if the line was meant as a row and is not what follows a short map.
fn mistyped<'a>(row: &'a str, width: usize, unknown: &'a str) -> Option<LocatedFault<'a>> {
    if likeness::is_row_with_remark(width, row) {
        return Some(Fault::RemarkOnRow.at(cells::from_symbol(row, width)));
    }
    let as_row = likeness::resembles_a_row_of(width, row) || likeness::resembles_a_row(row);
    (as_row || cells::usual_count(row) >= width.max(3)).then(|| cells::bad_cell(unknown))
}
