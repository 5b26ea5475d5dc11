//! From a file's candidates to its maps, each with its K, its number and its note.

mod doubtful;
mod gap;
mod k;

use super::candidate::{Candidate, Evidence, Found};
use super::error::{RawError, ReadResult};
use super::symbols::any_byte;
use super::{Case, Document, ErrorKind, Form, listing};
use crate::mapfile::{Assumption, Hints, ReadNote};
use gap::Gap;

/// All that a file holds, sound or faulty.
pub struct Contents<'a> {
    /// In the order of their numbers. Each has a note, though that may be empty.
    pub maps: Vec<ReadResult<'a, Case>>,
    /// It may be in lines that have no number as a map.
    first_fault: Option<RawError<'a>>,
    has_notes: bool,
    has_own_spelling: bool,
}

impl<'a> Contents<'a> {
    pub fn of(text: &'a str, options: &Hints) -> ReadResult<'a, Self> {
        let mut candidates = listing::list(text, options)?;
        doubtful::keep_maps(text, &mut candidates)?;
        let mut gaps = Gap::around(&candidates, text);
        let is_k_below = share_out_k(&candidates, &mut gaps);

        let found = || candidates.iter().flat_map(|candidate| &candidate.reading);
        let has_judges_map = found().any(|found| found.form == Form::Judge);
        let has_notes = gaps.iter().any(|gap| !gap.skipped.is_empty())
            || found().any(|found| !found.remarks.is_empty() || !found.skipped_keys.is_empty());
        // A save puts nothing between cells but spaces.
        let is_separator = |byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'[' | b'{' | b'|');
        let has_own_spelling = found().any(|found| found.has_own_spelling)
            || !has_notes && any_byte(text, is_separator);

        let (mut maps, mut first_fault, mut were_symbols_given) = (Vec::new(), None, false);
        for (mut candidate, gaps) in candidates.into_iter().zip(gaps.windows(2)) {
            if let Ok(found) = &mut candidate.reading {
                if were_symbols_given && !found.has_symbol_line {
                    found.assume(Assumption::LineForOneMap);
                }
                were_symbols_given |= found.has_symbol_line;
            }
            // Beside a judge's maps, faulty rows with no ends are a diagram from the statement.
            let has_a_number = candidate.reading.is_ok()
                || candidate.evidence == Evidence::Map
                || candidate.evidence == Evidence::Rows && !has_judges_map;
            let case = candidate.into_case(maps.len() + 1, gaps, is_k_below, options.k);
            first_fault = first_fault.or(case.as_ref().err().cloned());
            maps.extend(has_a_number.then_some(case));
        }
        Ok(Self { maps, first_fault, has_notes, has_own_spelling })
    }

    /// It fails at the first fault, or if one map is `wanted`, only at a fault of that.
    pub fn into_document(self, wanted: Option<usize>, text: &str) -> ReadResult<'a, Document> {
        let Self { maps, first_fault, has_notes, has_own_spelling } = self;
        let has_notes = has_notes || first_fault.is_some();
        let mut cases = match (first_fault, wanted) {
            (None, _) => maps.into_iter().flatten().collect(),
            (Some(fault), Some(number)) if !maps.is_empty() => {
                let no_such_case = ErrorKind::NoSuchCase { maps: maps.len() }.everywhere();
                let mut case =
                    maps.into_iter().nth(number.wrapping_sub(1)).ok_or(no_such_case)??;
                if let Some(note) = &mut case.read_note {
                    note.assumptions.push(Assumption::FaultElsewhere(fault.locate(text).line()));
                }
                vec![case]
            }
            (Some(fault), _) => return Err(fault),
        };
        for case in &mut cases {
            case.read_note.take_if(|note| note.is_empty());
        }
        Ok(Document { cases, has_notes, has_own_spelling })
    }
}

/// Marks the K lines that `maps` take as read, and tells whether each is below its map.
///
/// A K between two maps is for the one below, unless that leaves the first map with none and one
/// over at the end.
fn share_out_k(maps: &[Candidate], gaps: &mut [Gap]) -> bool {
    let takes_k = |map: &Candidate| map.reading.as_ref().is_ok_and(Found::takes_k_from_a_line);
    let is_k_below =
        takes_k(&maps[0]) && gaps[0].k_line.is_none() && gaps[maps.len()].k_line.is_some();
    for (map, gap) in maps.iter().zip(&mut gaps[usize::from(is_k_below)..]) {
        if takes_k(map) {
            gap.use_k();
        }
    }
    is_k_below
}

impl<'a> Candidate<'a> {
    /// Reads this map together with the two `gaps` around it.
    fn into_case(
        self,
        number: usize,
        gaps: &[Gap<'a>],
        is_k_below: bool,
        option_k: Option<usize>,
    ) -> ReadResult<'a, Case> {
        let (first, last) = (self.first.number, self.last);
        let (above, below, with_k) = (&gaps[0], &gaps[1], &gaps[usize::from(is_k_below)]);
        let said = with_k.k.clone()?;
        let mut found = self.reading?;
        let written_k = found.written_k(said, option_k)?;
        if below.is_last && !is_k_below && option_k.is_none() {
            below.k.clone()?.map_or(Ok(()), |late| found.check_late_k(late, written_k))?;
        }
        let map = found.map_with_k(option_k.unwrap_or(written_k), self.first)?;

        let k_line = with_k.k_line.filter(|_| found.takes_k_from_a_line());
        // A K that touches the bottom of this map, and that the next one takes, may be meant for this.
        let k_touches = !below.is_last && below.k_line.is_some_and(|line| line.number == last + 1);
        if k_touches && k_line.is_none() && found.takes_k_from_a_line() {
            found.assume(Assumption::LineForOneMap);
        }
        let Found { form, choice, mut assumptions, skipped_keys, .. } = found;
        let mut skipped_lines = Vec::new();
        if form == Form::Judge {
            // Its size line checks it, so of the text around it only numbers may matter.
            let unread = above.numbers_on(first - 1).or(below.numbers_on(last + 1));
            assumptions.extend(unread.map(Assumption::UnreadNumbers));
        } else {
            let around = above.skipped.iter().chain(&below.skipped);
            skipped_lines.extend(around.map(|line| line.number).chain(found.remarks));
            skipped_lines.sort_unstable();
            skipped_lines.dedup();
        }
        Ok(Case {
            // With another K, the answer that is written below it no longer holds.
            answer: found.answer.or(below.answer).filter(|_| map.k() == written_k),
            map,
            form,
            choice,
            number,
            line: k_line.map_or(first, |line| line.number.min(first)),
            read_note: Some(ReadNote {
                lines: first..=last,
                assumptions,
                skipped_lines,
                skipped_keys,
            }),
        })
    }
}
