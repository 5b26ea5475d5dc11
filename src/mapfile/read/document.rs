//! Turning the scan of a file into its maps, each with its number and its note.

use super::aside::Aside;
use super::cells::Form;
use super::context::{Context, Contexts};
use super::forms::Evidence;
use super::found::Found;
use super::k::MapInContext;
use super::line::Line;
use super::scan::{Entry, Gap, Scan, scan};
use crate::mapfile::error::{ErrorKind, RawError, ReadResult};
use crate::mapfile::hints::Hints;
use crate::mapfile::read_note::{Assumption, ReadNote};
use crate::mapfile::symbols::any_byte;
use crate::puzzles::ProblemId;
use crate::solver::map::Map;

/// One map of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The map itself.
    pub map: Map,
    /// How it was written.
    pub form: Form,
    /// The puzzle or problem that it was said to be, by an option or a line.
    pub problem_id: Option<ProblemId>,
    /// Whether it is laid out exactly as the input of a problem.
    pub is_exact_input: bool,
    /// Its place among the file's maps, faulty ones included, from 1.
    pub number: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The answer written after it.
    pub answer: Option<i64>,
    /// What the user must be told about it. A clean map has none.
    pub read_note: Option<ReadNote>,
}

/// Everything read from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// At least one map. If others are faulty, only the one that was asked for.
    pub cases: Vec<Case>,
    /// Whether the file holds anything but these maps and white space: titles, comments, answers.
    pub has_other_text: bool,
    /// Whether a map has a spelling that a save would not keep: its own symbols, labels, or JSON.
    pub has_own_spelling: bool,
}

/// Every map of a file, valid or faulty.
pub struct Contents<'a> {
    /// In the order of their numbers. Each has a note, though that may be empty.
    pub maps: Vec<ReadResult<'a, Case>>,
    /// The first fault of the file, which may be outside every map.
    first_fault: Option<RawError<'a>>,
    has_other_text: bool,
    has_own_spelling: bool,
}

impl<'a> Contents<'a> {
    pub fn parse(text: &'a str, options: &Hints) -> ReadResult<'a, Self> {
        let mut scan = scan(text, options)?;
        if scan.entries.is_empty() {
            return Err(scan.non_map_fault.unwrap_or(ErrorKind::NoMap.in_file()));
        }
        check_neighbours(&mut scan);
        let Scan { entries, gaps, .. } = &scan;
        let Contexts { each: contexts, file_fault, .. } = Contexts::new(&scan, options);
        let has_k_line = |context: &Context| context.k_line.is_some();
        let is_k_shared = has_k_line(&contexts[0]) && !contexts[1..].iter().any(has_k_line);
        let first_k = contexts[0].ks.first().filter(|_| is_k_shared).map(|&(k, _)| k);

        let found = || entries.iter().flat_map(|entry| &entry.found);
        let has_judges_map = found().any(|found| found.form == Form::Judge);
        let has_other_text = gaps.iter().any(|gap| skipped_lines(gap).next().is_some())
            || found()
                .any(|Found { own, .. }| own.skipped_lines.len() + own.skipped_keys.len() > 0);
        // A save puts nothing between cells but spaces.
        let is_separator = |byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'[' | b'{' | b'|');
        let has_own_spelling = found().any(|found| found.has_own_spelling)
            || !has_other_text && any_byte(text, is_separator);

        let (mut maps, mut first_fault) = (Vec::with_capacity(entries.len()), None);
        for ((entry, context), gaps) in entries.iter().zip(&contexts).zip(gaps.windows(2)) {
            let case = entry.found.as_ref().map_err(Clone::clone).and_then(|found| {
                context.fault.clone().map_or(Ok(()), Err)?;
                let place = entry.first.text;
                let in_context =
                    MapInContext { found, context, place, k_option: options.k, first_k };
                case(maps.len() + 1, entry, &in_context, gaps)
            });
            first_fault = first_fault.or_else(|| case.as_ref().err().cloned());
            // Beside a judge's maps, faulty rows with no ends are a diagram from the statement.
            let is_diagram = entry.found.is_err() && entry.evidence != Evidence::Map;
            maps.extend((!(is_diagram && has_judges_map)).then_some(case));
        }
        // On the same line, the fault of a map says more than that of the text beside it.
        let line_of = |fault: &RawError| fault.clone().locate(text).line();
        let first_fault = first_fault.into_iter().chain(file_fault).min_by_key(line_of);
        Ok(Self { maps, first_fault, has_other_text, has_own_spelling })
    }

    /// Fails at the first fault. If one map is `wanted`, only a fault in that map fails.
    pub fn into_document(self, wanted: Option<usize>, text: &str) -> ReadResult<'a, Document> {
        let Self { maps, first_fault, has_other_text, has_own_spelling } = self;
        let has_other_text = has_other_text || first_fault.is_some();
        let mut cases = match (first_fault, wanted) {
            (None, _) => maps.into_iter().flatten().collect(),
            (Some(fault), Some(number)) if !maps.is_empty() => {
                let no_such_case = ErrorKind::NoSuchCase { maps: maps.len() }.in_file();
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
        Ok(Document { cases, has_other_text, has_own_spelling })
    }
}

/// Refuses rows that may have been cut off from a map, and notes two maps that may be one.
fn check_neighbours(Scan { entries, gaps, .. }: &mut Scan) {
    let has_several = entries.len() > 1;
    let is_one_line = |entry: &&mut Entry| entry.first.number == entry.last.number;
    for entry in entries.iter_mut().filter(|entry| has_several && is_one_line(entry)) {
        // A size or a start and a goal make one line a map, unless it was made a comment.
        let is_comment = entry.first.is_stripped() || entry.first.text.starts_with("# ");
        let is_stray = |found: &Found| match entry.is_undelimited {
            true => is_comment || !found.is_marked,
            false => is_comment && found.own.size_line.is_some(),
        };
        // A row that was cut off may well have a wall at its end.
        let is_unmarked = |fault: &RawError| matches!(fault.kind, ErrorKind::CornerIsWall(_));
        if entry
            .found
            .as_ref()
            .map_or_else(|fault| entry.is_undelimited && is_unmarked(fault), is_stray)
        {
            entry.found = Err(ErrorKind::StrayRow.at(entry.first.text));
        }
    }
    for at in 1..entries.len() {
        let [above, below] = &mut entries[at - 1..=at] else { continue };
        if below.is_undelimited && above.last.breaks == below.first.breaks {
            let fault = ErrorKind::RowAfterMap.at(below.first.text);
            if above.is_undelimited && above.found.is_ok() {
                above.found = Err(fault.clone());
            }
            below.found = Err(fault);
        } else if above.is_undelimited
            && below.is_undelimited
            && gaps[at].is_empty()
            && let (Ok(upper), Ok(lower)) = (&mut above.found, &mut below.found)
            && !(upper.is_marked && lower.is_marked)
        {
            if upper.could_go_on_in(below.first.text) || lower.could_go_on_in(above.last.text) {
                below.found = Err(ErrorKind::StrayRow.at(below.first.text));
            } else if upper.map.grid().cols() == lower.map.grid().cols() {
                upper.assumptions.retain(|&assumed| assumed != Assumption::TwoMaps);
                upper.assumptions.push(Assumption::TwoMaps);
                lower.assumptions.push(Assumption::TwoMaps);
            }
        }
    }
}

/// Builds the case with this `number`. `gaps` are the one above it and the one below.
fn case<'a>(
    number: usize,
    entry: &Entry<'a>,
    in_context: &MapInContext<'a, '_>,
    gaps: &[Gap],
) -> ReadResult<'a, Case> {
    let (map, MapInContext { found, context, .. }) = (in_context.map()?, in_context);
    let (first, last) = (entry.first.number, entry.last.number);
    // Its size line checks a judge's map, so the text around that needs no note.
    let mut skipped = Vec::new();
    if found.form != Form::Judge {
        skipped.extend(gaps.iter().flat_map(skipped_lines).chain(found.own.skipped_lines.clone()));
        skipped.sort_unstable();
        skipped.dedup();
    }
    Ok(Case {
        // With another K, the answer that is written below it no longer holds.
        answer: context.answer.filter(|_| map.k() == in_context.written_k().unwrap_or(map.k())),
        map,
        form: found.form,
        problem_id: found.problem_id(),
        is_exact_input: found.own.is_exact,
        number,
        line: context.k_line.map_or(first, |line| line.min(first)),
        read_note: Some(ReadNote {
            lines: first..=last,
            assumptions: found.assumptions.clone(),
            skipped_lines: skipped,
            skipped_keys: found.own.skipped_keys.clone(),
        }),
    })
}

/// The numbers of the lines of `gap` that have text that is not read.
fn skipped_lines<'g>(gap: &'g Gap) -> impl Iterator<Item = usize> + 'g {
    let is_read = |line: &Line, aside: &Aside| match aside {
        Aside::Setting(_) => !line.is_stripped(),
        Aside::K(_) => !line.is_stripped() && !line.text.contains(['#', '(']),
        _ => false,
    };
    gap.iter().filter(move |(line, aside)| !is_read(line, aside)).map(|(line, _)| line.number)
}
