//! From the list of a file's candidates and text to its maps, each with its K, its number and its note.

mod doubtful;
mod gap;
mod k;

use std::ops::RangeInclusive;

use super::error::{RawError, ReadResult};
use super::item::{Candidate, Evidence, Found, Item};
use super::symbols::any_byte;
use super::{Case, Document, ErrorKind, Form};
use crate::mapfile::{Assumption, Hints, ReadNote};
use doubtful::{believe_a_picture, no_map, refuse_stray_rows};
use gap::{Gap, split};
use k::{Position, with_k};

/// The maps of a file that read, and what else it has.
struct Contents<'a> {
    maps: Vec<Numbered<'a>>,
    gaps: Vec<Gap<'a>>,
    /// How many maps have a number, faulty ones included.
    count: usize,
    first_fault: Option<RawError<'a>>,
}

pub fn assemble<'a>(
    text: &'a str,
    items: Vec<Item<'a>>,
    options: &Hints,
) -> ReadResult<'a, Document> {
    let Contents { mut maps, gaps, count, first_fault } = contents(text, items, options)?;
    let has_notes = first_fault.is_some()
        || gaps.iter().any(|gap| !gap.skipped.is_empty())
        || maps.iter().any(|map| map.found.has_notes());
    // A save puts nothing between cells but spaces.
    let has_own_spelling = maps.iter().any(|map| map.found.has_own_spelling)
        || !has_notes
            && any_byte(text, |byte| {
                matches!(byte, b',' | b';' | b'\t' | b'"' | b'[' | b'{' | b'|')
            });

    let mut fault_line = None;
    if let Some(error) = first_fault {
        maps.retain(|map| options.case == Some(map.number));
        if maps.is_empty() {
            return Err(if count > 0 {
                ErrorKind::NoSuchCase { maps: count }.everywhere()
            } else {
                error
            });
        }
        fault_line = Some(error.locate(text).line());
    }

    let (mut cases, mut symbols_were_told) = (Vec::new(), false);
    for mut map in maps {
        if symbols_were_told && !map.found.has_symbol_line {
            map.found.assume(Assumption::LineForOneMap);
        }
        symbols_were_told |= map.found.has_symbol_line;
        map.found.assumptions.extend(fault_line.map(Assumption::FaultElsewhere));
        cases.push(map.into_case(&gaps));
    }
    Ok(Document { cases, has_notes, has_own_spelling })
}

#[cfg(feature = "app")]
pub fn sound_maps<'a>(
    text: &'a str,
    items: Vec<Item<'a>>,
    options: &Hints,
) -> ReadResult<'a, Vec<(usize, crate::solver::map::Map)>> {
    let maps = contents(text, items, options)?.maps;
    Ok(maps.into_iter().map(|map| (map.number, map.found.map)).collect())
}

/// It fails at the first faulty map, or if `options` ask for one map, only at that.
fn contents<'a>(
    text: &'a str,
    mut items: Vec<Item<'a>>,
    options: &Hints,
) -> ReadResult<'a, Contents<'a>> {
    believe_a_picture(&mut items).ok_or_else(|| no_map(text))?;
    refuse_stray_rows(&mut items);
    let (candidates, mut gaps) = split(items);

    // A K between two maps is for the one below, unless that leaves the first map with none and
    // one over at the end.
    let takes_k =
        |candidate: &Candidate| candidate.reading.as_ref().is_ok_and(Found::takes_k_from_a_line);
    let gives_k = |gap: &Gap| matches!(gap.k, Ok(Some(k)) if k.given().is_some());
    let is_k_below =
        takes_k(&candidates[0]) && !gives_k(&gaps[0]) && gives_k(&gaps[candidates.len()]);

    let has_judges_map = candidates
        .iter()
        .any(|candidate| candidate.reading.as_ref().is_ok_and(|found| found.form == Form::Judge));
    let (count, mut number) = (candidates.len(), 0);
    let (mut maps, mut first_fault) = (Vec::new(), None);
    for (index, candidate) in candidates.into_iter().enumerate() {
        // Beside a judge's maps, faulty rows with no ends are a diagram from the statement.
        let has_a_number = candidate.reading.is_ok()
            || candidate.evidence == Evidence::Map
            || candidate.evidence == Evidence::Rows && !has_judges_map;
        number += usize::from(has_a_number);
        let place = Position { index, number, is_last: index + 1 == count, is_k_below };
        match with_k(*candidate, &mut gaps, place, options) {
            Ok(map) => maps.push(map),
            Err(error) if has_a_number && options.case == Some(number) => return Err(error),
            Err(error) if options.case.is_none() => return Err(error),
            Err(error) => _ = first_fault.get_or_insert(error),
        }
    }
    Ok(Contents { maps, gaps, count: number, first_fault })
}

/// A map with its K.
struct Numbered<'a> {
    found: Found<'a>,
    index: usize,
    number: usize,
    lines: RangeInclusive<usize>,
    k_line: Option<usize>,
    /// Whether an option changed its K, so that the answer written below it no longer holds.
    has_other_k: bool,
}

impl Numbered<'_> {
    fn into_case(self, gaps: &[Gap]) -> Case {
        let (above, below, first) = (&gaps[self.index], &gaps[self.index + 1], *self.lines.start());
        let Found { map, form, choice, answer, assumptions, remarks, skipped_keys, .. } =
            self.found;
        // A judge's size line checks its map, whatever is around it.
        let mut skipped_lines = Vec::new();
        if form != Form::Judge {
            skipped_lines.extend(above.skipped.iter().chain(&remarks).chain(&below.skipped));
            skipped_lines.sort_unstable();
            skipped_lines.dedup();
        }
        let read_note = ReadNote { lines: self.lines, assumptions, skipped_lines, skipped_keys };
        Case {
            map,
            form,
            choice,
            number: self.number,
            line: self.k_line.map_or(first, |line| line.min(first)),
            answer: answer.or(below.answer).filter(|_| !self.has_other_k),
            read_note: Some(read_note).filter(|read_note| !read_note.is_empty()),
        }
    }
}
