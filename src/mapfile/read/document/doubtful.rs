//! Lines that may or may not be a map, judged by what else their file holds.

use crate::mapfile::read::candidate::{Candidate, Evidence};
use crate::mapfile::read::error::{RawError, ReadResult};
use crate::mapfile::read::legend::Legend;
use crate::mapfile::read::symbols::{self, separator};
use crate::mapfile::read::{ErrorKind, prose};
use crate::mapfile::{Assumption, Hints};
use crate::solver::map::MAX_SIDE;

/// Keeps the `candidates` that were meant as maps, and fails if there are none.
pub fn keep_maps<'a>(text: &'a str, candidates: &mut Vec<Candidate<'a>>) -> ReadResult<'a, ()> {
    if !candidates.iter().any(Candidate::counts) {
        let at = likeliest_picture(candidates).ok_or_else(|| no_map(text))?;
        candidates[at].evidence = Evidence::Rows;
    }
    let has_several = candidates.iter().filter(|candidate| candidate.counts()).count() > 1;
    for at in 1..candidates.len() {
        if let [above, below] = &mut candidates[at - 1..=at]
            && !above.rows.is_empty()
            && !below.rows.is_empty()
            && above.below.nonblank().next().is_none_or(|line| line.number >= below.first.number)
        {
            above.compare_with(below);
            below.compare_with(above);
        }
    }
    candidates.retain(Candidate::counts);
    for candidate in candidates {
        if has_several && candidate.evidence == Evidence::OneRow && candidate.reading.is_ok() {
            candidate.refuse_as_stray();
        }
    }
    Ok(())
}

/// Of `candidates` with no evidence, the first that reads, or else the first shaped like a grid.
fn likeliest_picture(candidates: &[Candidate]) -> Option<usize> {
    let has_rows =
        |one: &Candidate| one.last > one.first.number || one.first.text.contains(['[', '{']);
    let is_grid = |one: &Candidate| {
        let is_prose = one.reading.as_ref().is_err_and(|e| e.fault == ErrorKind::TextAmongRows);
        has_rows(one) && !is_prose && one.rows.iter().all(|line| symbols::width(line.raw) != 1)
    };
    let readable = candidates.iter().position(|one| one.reading.is_ok() && has_rows(one));
    readable.or_else(|| candidates.iter().position(is_grid))
}

/// Why a text has no map. Three lines that are laid out as a grid are one of something else.
fn no_map(text: &str) -> RawError<'_> {
    let shape = |line: &str| match separator(line) {
        Some(separator) => Some(line.split(separator).count()).filter(|&fields| fields > 2),
        None if line.contains(' ') || prose::is_rule(line) => None,
        None => Some(line.chars().count()).filter(|&length| length > 2),
    };
    let lines: Vec<_> = text.lines().take(MAX_SIDE).map(|line| (line, shape(line))).collect();
    let mut runs = lines.chunk_by(|(_, one), (_, next)| one.is_some() && one == next);
    runs.find(|run| run.len() >= 3)
        .map_or(ErrorKind::NoMap.everywhere(), |run| ErrorKind::OtherGrid.at(run[0].0))
}

impl Candidate<'_> {
    /// Refuses these lines if a blank line may have cut them off from their `neighbour`, and notes
    /// two maps that may be the halves of one.
    fn compare_with(&mut self, neighbour: &mut Self) {
        let (true, Ok(neighbour)) = (neighbour.counts(), &mut neighbour.reading) else { return };
        if self.evidence == Evidence::Map {
            return;
        }
        let (top, cols) = (self.first.text, neighbour.map.grid().cols());
        let mut own = self.rows.iter().flat_map(|line| symbols::symbols(line.text));
        // Where spaces are the floor, a row of free cells is a blank line.
        let among_spaces = neighbour.symbols_among_spaces.as_ref();
        let could_be_the_rest = among_spaces.is_some_and(|used| own.all(|c| used.contains(&c)));
        let could_be_a_row =
            || cols > 2 && symbols::width(top) == cols && Legend::new(Hints::default()).is_row(top);
        if could_be_the_rest || !self.counts() && could_be_a_row() {
            self.refuse_as_stray();
        } else if self.counts()
            && let Ok(found) = &mut self.reading
            && found.map.grid().cols() == cols
        {
            found.assume(Assumption::TwoMaps);
            neighbour.assume(Assumption::TwoMaps);
        }
    }

    fn refuse_as_stray(&mut self) {
        self.reading = Err(ErrorKind::StrayRow.at(self.first.text));
        self.evidence = Evidence::OneRow;
    }
}
