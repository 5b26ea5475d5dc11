//! The limits on a file as a whole, counted while it is read, so that a refusal is quick.

use super::error::ReadResult;
use super::item::{Evidence, Item};
use super::line::Line;
use super::{ErrorKind, MAX_CASES, MAX_FILE_BYTES, MAX_TEXT_LINES};

/// How many more lines of other text each map allows.
const TEXT_LINES_PER_MAP: usize = 10;
/// The most cells in all the maps of a file. Only rows that leave out their last blanks can have
/// more cells than bytes.
const MAX_CELLS: usize = MAX_FILE_BYTES;

/// How much of a file's limits is used up.
#[derive(Default)]
pub struct Totals {
    maps: usize,
    cells: usize,
    pub faults: usize,
    text_lines: usize,
}

impl Totals {
    /// Counts the `items` of a block that runs from the line `first` to the one numbered `last`.
    pub fn count<'a>(
        &mut self,
        items: &[Item<'a>],
        first: Line<'a>,
        last: usize,
    ) -> ReadResult<'a, ()> {
        let mut lines = last + 1 - first.number;
        for item in items {
            self.faults += usize::from(item.fault().is_some());
            if let Item::Candidate(candidate) = item
                && let (Ok(found), true) =
                    (&candidate.reading, candidate.evidence != Evidence::None)
            {
                self.maps += 1;
                self.cells += found.map.grid().area();
                lines = lines.saturating_sub(candidate.last + 1 - candidate.first.number);
            }
        }
        self.text_lines += lines;
        if self.maps > MAX_CASES || self.cells > MAX_CELLS {
            Err(ErrorKind::TooManyMaps.at(first.raw))
        } else if self.text_lines > MAX_TEXT_LINES + TEXT_LINES_PER_MAP * self.maps {
            Err(ErrorKind::TooMuchText.at(first.raw))
        } else {
            Ok(())
        }
    }
}
