//! Lines that may or may not be a map, judged by what else their file holds.

use crate::mapfile::read::error::RawError;
use crate::mapfile::read::item::{Candidate, Evidence, Found, Item};
use crate::mapfile::read::legend::Legend;
use crate::mapfile::read::symbols::{self, separator};
use crate::mapfile::read::{ErrorKind, prose};
use crate::mapfile::{Assumption, Hints};
use crate::solver::map::MAX_SIDE;

/// In a file with no sure map, makes one of the first picture that reads, or failing that, of the
/// first that is shaped like a grid. It fails if there is none.
pub fn believe_a_picture(items: &mut [Item]) -> Option<()> {
    let mut candidates: Vec<&mut Candidate> =
        items.iter_mut().filter_map(Item::candidate_mut).collect();
    if candidates.iter().any(|candidate| candidate.evidence != Evidence::None) {
        return Some(());
    }
    let has_rows = |candidate: &Candidate| {
        candidate.last > candidate.first.number || candidate.first.text.contains(['[', '{'])
    };
    let is_wide =
        |candidate: &Candidate| candidate.lines.iter().all(|line| symbols::width(line.raw) != 1);
    let is_faulty_grid = |candidate: &Candidate| {
        let is_prose = |error: &RawError| error.fault == ErrorKind::TextAmongRows;
        has_rows(candidate)
            && is_wide(candidate)
            && !candidate.reading.as_ref().is_err_and(is_prose)
    };
    let readable =
        candidates.iter().position(|candidate| candidate.reading.is_ok() && has_rows(candidate));
    let at =
        readable.or_else(|| candidates.iter().position(|candidate| is_faulty_grid(candidate)))?;
    let candidate = &mut candidates[at];
    candidate.evidence = Evidence::Rows;
    let has_values = |error: &RawError| matches!(error.fault, ErrorKind::NoCell(_));
    if candidate.reading.as_ref().is_err_and(has_values)
        && !candidate.first.text.contains(['[', '{'])
    {
        candidate.reading = Err(ErrorKind::OtherGrid.at(candidate.first.text));
    }
    Some(())
}

/// Why a text has no map. Three lines that are laid out as a grid are one of something else.
pub fn no_map(text: &str) -> RawError<'_> {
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

/// Refuses the lines that a blank line may have cut off from a map, and notes two maps that may be
/// the halves of one.
pub fn refuse_stray_rows(items: &mut [Item]) {
    let is_sure = |item: &&Item| matches!(item, Item::Candidate(candidate) if candidate.evidence != Evidence::None);
    let has_several = items.iter().filter(is_sure).nth(1).is_some();
    for at in 0..items.len() {
        for other in [at.wrapping_sub(1), at + 1] {
            if let Ok([Item::Candidate(candidate), Item::Candidate(other)]) =
                items.get_disjoint_mut([at, other])
                && other.evidence != Evidence::None
                && !other.lines.is_empty()
                && let Ok(neighbour) = &mut other.reading
            {
                candidate.compare_with(neighbour);
            }
        }
        if let Item::Candidate(candidate) = &mut items[at]
            && candidate.evidence == Evidence::OneRow
            && candidate.reading.is_ok()
            && has_several
        {
            candidate.refuse_as_stray();
        }
    }
}

impl<'a> Item<'a> {
    fn candidate_mut(&mut self) -> Option<&mut Candidate<'a>> {
        if let Self::Candidate(candidate) = self { Some(candidate) } else { None }
    }
}

impl Candidate<'_> {
    /// Holds these lines against a map with no size line, from which only blank lines separate them.
    fn compare_with(&mut self, neighbour: &mut Found) {
        if self.evidence == Evidence::Map || self.lines.is_empty() {
            return;
        }
        let cols = neighbour.map.grid().cols();
        let mut own = self.lines.iter().flat_map(|line| symbols::symbols(line.text));
        // Where spaces are the floor, a row of free cells is a blank line.
        let could_be_the_rest = neighbour.symbols_among_spaces.as_ref();
        if could_be_the_rest.is_some_and(|symbols| own.all(|symbol| symbols.contains(&symbol))) {
            return self.refuse_as_stray();
        }
        match &mut self.reading {
            _ if self.evidence == Evidence::None => {
                let is_usual = Legend::new(Hints::default()).is_row(self.first.text);
                if is_usual && cols > 2 && symbols::width(self.first.text) == cols {
                    self.refuse_as_stray();
                }
            }
            Ok(found) if found.map.grid().cols() == cols => {
                found.assume(Assumption::TwoMaps);
                neighbour.assume(Assumption::TwoMaps);
            }
            _ => {}
        }
    }

    fn refuse_as_stray(&mut self) {
        self.reading = Err(ErrorKind::StrayRow.at(self.first.text));
        self.evidence = Evidence::OneRow;
    }
}
