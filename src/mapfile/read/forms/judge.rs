//! The judge's form: a size, then exactly that many rows.

use super::Parsed;
use crate::mapfile::read::candidate::KSource;
use crate::mapfile::read::cells::{Cells, check_side};
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::legend::Legend;
use crate::mapfile::read::size_line::SizedBlock;
use crate::mapfile::read::symbols::{any_byte, from_symbol, is_filler, natural};
use crate::mapfile::read::{ErrorKind, Form};
use crate::mapfile::{Assumption, Hints};
use crate::puzzles::Choice;
use crate::solver::map::{MAX_STATES, MapError};

/// The cells of `block`, the problem whose input it is, and where its K comes from.
pub fn parse<'a>(
    block: &SizedBlock<'a>,
    legend: &Legend,
) -> ReadResult<'a, (Parsed<'a>, Option<Choice>, KSource<'a>)> {
    let size = block.size.clone().map_err(|fault| fault.at(block.sides))?;
    let k = natural(size.k.unwrap_or(0)).ok_or(ErrorKind::BadK.at(block.start))?;
    check_side(size.cols, block.sides)?;
    check_side(size.rows, block.sides)?;
    if k >= MAX_STATES / (size.rows * size.cols) {
        return Err(ErrorKind::Map(MapError::TooManyStates).at(block.start));
    }

    let mut cells = Cells::new(size.cols);
    cells.reserve(block.rows.len());
    match block.rows[..] {
        [mut all] if size.is_all_in(all) => {
            while !all.is_empty() {
                let row;
                (row, all) = all.split_at(all.len() - from_symbol(all, size.cols).len());
                cells.push_spelled(row, legend)?;
            }
        }
        _ => block.rows.iter().try_for_each(|row| push_row(&mut cells, row, legend))?,
    }
    if cells.rows() < size.rows {
        let missing = ErrorKind::MissingRows { promised: size.rows, found: cells.rows() };
        return Err(missing.at(block.sides));
    }
    if let Some(row) = block.extra_row {
        return Err(ErrorKind::ExtraRow { promised: size.rows }.at(row));
    }

    let is_bare = || cells.symbols().iter().all(|symbol| matches!(symbol, '0' | '1'));
    let is_spaced = block.rows.iter().any(|row| any_byte(row, is_filler));
    let form = match size.problem {
        None if !is_bare() && is_spaced => Form::Table,
        None if !is_bare() => Form::Drawn,
        _ => Form::Judge,
    };
    let mut parsed = Parsed::new(form, cells);
    parsed.assumptions.extend(size.rival.map(|rival| Assumption::NotPuzzle(rival.puzzle)));

    // Two numbers are the whole size line of a problem that has only one K.
    let Hints { choice, start, goal, .. } = legend.hints;
    let mut named = Choice::numbers().filter(|&problem| choice.is_some_and(|c| c.covers(problem)));
    let k = match named.find_map(|problem| problem.problem().fixed_k()) {
        _ if size.k.is_some() => KSource::SizeLine(k),
        Some(fixed_k) => KSource::LineOr(fixed_k),
        None if form == Form::Judge && start.and(goal).is_none() => KSource::Needed(block.sides),
        None => KSource::LineOr(0),
    };
    Ok((parsed, size.problem, k))
}

fn push_row<'a>(cells: &mut Cells<'a>, row: &'a str, legend: &Legend) -> ReadResult<'a, ()> {
    let cols = cells.cols();
    cells.push_spelled(row, legend).map_err(|fault| match legend.starts_with_row(row, cols) {
        true => ErrorKind::TextOnRow.at(from_symbol(row, cols)),
        false => fault,
    })
}
