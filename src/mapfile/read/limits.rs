//! The limits on a file as a whole, counted while it is read, so that a refusal is quick.

use super::candidate::Candidate;
use super::error::{RawError, ReadResult};
use super::line::Line;
use super::{ErrorKind, MAX_CASES, MAX_FILE_BYTES, MAX_TEXT_LINES};

/// How many more lines of other text each map allows.
const TEXT_LINES_PER_MAP: usize = 10;
/// The most cells in all the maps of a file. Only rows that leave out their last blanks can have
/// more cells than bytes.
const MAX_CELLS: usize = MAX_FILE_BYTES;
/// The most faulty maps that are passed over.
const MAX_FAULTS: usize = 200;

/// How much of a file's limits is used up.
#[derive(Default)]
pub struct Totals<'a> {
    maps: usize,
    cells: usize,
    faults: Vec<RawError<'a>>,
    text_lines: usize,
}

impl<'a> Totals<'a> {
    /// Counts a block that runs from the line `first` to the one numbered `last`.
    pub fn count(
        &mut self,
        candidates: &[Candidate<'a>],
        first: Line<'a>,
        last: usize,
    ) -> ReadResult<'a, ()> {
        let mut lines = last + 1 - first.number;
        for candidate in candidates.iter().filter(|candidate| candidate.counts()) {
            match &candidate.reading {
                Ok(found) => {
                    self.maps += 1;
                    self.cells += found.map.grid().area();
                    lines = lines.saturating_sub(candidate.last + 1 - candidate.first.number);
                }
                Err(fault) => self.faults.push(fault.clone()),
            }
        }
        self.text_lines += lines;
        if self.faults.len() > MAX_FAULTS {
            Err(self.faults[0].clone())
        } else if self.maps > MAX_CASES || self.cells > MAX_CELLS {
            Err(ErrorKind::TooManyMaps.at(first.raw))
        } else if self.text_lines > MAX_TEXT_LINES + TEXT_LINES_PER_MAP * self.maps {
            Err(ErrorKind::TooMuchText.at(first.raw))
        } else {
            Ok(())
        }
    }
}
