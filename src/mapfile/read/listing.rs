//! Takes each block through the later stages, and lists whatever may be a map.

use super::blocks::{Block, Blocks};
use super::candidate::{Candidate, Evidence, Found, KSource, is_usual_row};
use super::cells::Cells;
use super::error::ReadResult;
use super::forms::{self, Parsed, array, json, judge};
use super::k_line::KLine;
use super::legend::Legend;
use super::limits::Totals;
use super::line::{Line, Lines, offset_in};
use super::size_line::SizedBlock;
use super::symbols::{self, EMPTY, distinct};
use super::{ErrorKind, Form, meaning, setting, title};
use crate::mapfile::{Assumption, Hints, Place};
use crate::puzzles::Choice;

/// The candidates of a file, faulty ones included. It fails only if it cannot go on reading.
pub fn list<'a>(text: &'a str, options: &Hints) -> ReadResult<'a, Vec<Candidate<'a>>> {
    let legend = Legend::new(options.clone());
    let mut list =
        List { text, options, from_lines: Hints::default(), legend, candidates: Vec::new() };
    let mut blocks = Blocks::new(text);
    let mut totals = Totals::default();
    while let Some((first, block)) = blocks.next(&list.legend)? {
        let known = list.candidates.len();
        match block {
            Block::Sized(block) => list.add_sized(&block, first),
            Block::Json(objects, after) => list.add_json(&objects, first, after),
            Block::Array(lines, opening) => list.add_array(&lines, opening),
            Block::Plain(lines) => list.add_plain(&lines),
        }
        totals.count(&list.candidates[known..], first, blocks.last_line())?;
    }
    Ok(list.candidates)
}

struct List<'a, 'o> {
    text: &'a str,
    options: &'o Hints,
    /// The hints that lines of the file have given since the last map.
    from_lines: Hints,
    /// The options over `from_lines`.
    legend: Legend,
    candidates: Vec<Candidate<'a>>,
}

impl<'a> List<'a, '_> {
    fn set_hints(&mut self, hints: Hints) {
        if hints != self.from_lines {
            self.legend = Legend::new(self.options.over(&hints));
            self.from_lines = hints;
        }
    }

    /// Takes in the settings among `lines`, and says whether there were any.
    fn take_settings(&mut self, lines: &[Line]) -> bool {
        let settings: Vec<Hints> =
            lines.iter().filter_map(|line| setting::parse(line.body)).collect();
        settings.iter().for_each(|hints| self.set_hints(hints.over(&self.from_lines)));
        !settings.is_empty()
    }

    fn add(&mut self, candidate: Candidate<'a>) {
        if candidate.counts() {
            self.set_hints(Hints::default());
        } else {
            self.take_settings(&candidate.rows);
        }
        self.candidates.push(candidate);
    }

    fn add_sized(&mut self, block: &SizedBlock<'a>, first: Line<'a>) {
        let reading = judge::parse(block, &self.legend).and_then(|(parsed, problem, k)| {
            let remarks = Vec::from_iter(block.has_remarks.then_some(first.number));
            Ok(Found { k, remarks, ..self.found(parsed, problem)? })
        });
        let is_row = |row: &&str| self.legend.is_row(row) || is_usual_row(row, &self.legend);
        let is_map = reading.is_ok() || block.rows.is_empty() || block.rows.iter().any(is_row);
        let (evidence, below) = (Evidence::map_if(is_map), block.below);
        self.add(Candidate { reading, evidence, first, last: below.taken(), below, rows: vec![] });
    }

    /// `after` is what follows the JSON on its last line.
    fn add_json(&mut self, objects: &[json::Object<'a>], first: Line<'a>, after: Line<'a>) {
        let (last, below) = (after.number, Lines::after(&after.body[..0], after.number, self.text));
        for object in objects {
            let reading =
                object.members().and_then(|json::Members { hints, k, answer, skipped_keys }| {
                    self.set_hints(hints.over(&self.from_lines));
                    if after.text.contains(['{', '[']) {
                        return Err(ErrorKind::StrayRow.at(after.text));
                    }
                    let found = self.found(object.parse(&self.legend)?, None)?;
                    Ok(Found {
                        k: k.map_or(found.k, KSource::Beside),
                        answer,
                        skipped_keys,
                        ..found
                    })
                });
            let evidence = Evidence::Map;
            self.add(Candidate { reading, evidence, first, last, below, rows: vec![] });
        }
    }

    fn add_array(&mut self, lines: &[Line<'a>], opening: &'a str) {
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let before = first.with_body(&first.body[..offset_in(first.body, opening)]).text;
        if array::is_code(before, lines, opening) {
            return;
        }
        let reading = array::parse(lines, opening, &self.legend).and_then(|(parsed, after)| {
            let after = last.with_body(after).text;
            let is_leetcode = self.legend.hints.choice.is_none()
                && lines.len() == 1
                && array::is_leetcode_input(before, &parsed, after);
            let problem = Choice::on_leetcode().next().filter(|_| is_leetcode);
            let mut found = self.found(parsed, problem)?;
            let k = match KLine::parse(after)?.filter(|k| k.given().is_some()) {
                Some(k) => Some(k.or_earlier(KLine::parse(before)?)?),
                None => KLine::parse(before)?,
            };
            found.k = k.map_or(found.k, KSource::Beside);
            if let Some(problem) = problem {
                // The text around the array is part of that problem's form, so it is no remark.
                found.assume(Assumption::LeetCode(problem));
            } else {
                found.remarks = cut_lines(lines);
                found.remarks.extend((!before.is_empty()).then_some(first.number));
                found.remarks.extend((!after.is_empty()).then_some(last.number));
            }
            Ok(found)
        });
        let is_map = reading.as_ref().is_ok_and(|found| found.is_marked)
            || array::starts_with_known_cells(lines, opening, &self.legend);
        let (evidence, below) =
            (Evidence::map_if(is_map), Lines::after(last.raw, last.number, self.text));
        self.add(Candidate { reading, evidence, first, last: last.number, below, rows: vec![] });
    }

    fn add_plain(&mut self, lines: &[Line<'a>]) {
        let mut rows = title::find_rows(lines, &self.legend);
        // The settings above the rows may give symbols, and so show more lines to be rows.
        let above = rows.as_ref().map_or(lines.len(), |rows| rows.range.start);
        if self.take_settings(&lines[..above]) {
            rows = title::find_rows(lines, &self.legend);
        }
        let Some(rows) = rows else { return };
        let reading = forms::parse(&rows, &self.legend).and_then(|parsed| {
            let found = Found { remarks: cut_lines(&rows.lines), ..self.found(parsed, None)? };
            let is_bare_answer = |line: &&Line| symbols::integer(line.text).is_some();
            match lines.get(rows.range.end).filter(is_bare_answer) {
                _ if rows.size_line.is_some() => Ok(Found { is_marked: true, ..found }),
                Some(line) => Err(ErrorKind::BareAnswer.at(line.text)),
                None => Ok(found),
            }
        });
        let evidence = Evidence::of_rows(&rows.lines, &reading, &self.legend);
        let own = lines[rows.range.clone()].to_vec();
        let (first, last) = (own[0], own[own.len() - 1]);
        let below = Lines::after(last.raw, last.number, self.text);
        self.add(Candidate { reading, evidence, first, last: last.number, below, rows: own });
        self.take_settings(&lines[rows.range.end..]);
    }

    /// Stage 5, for `parsed` and its alternatives. `problem` is the one whose form it has.
    fn found(&self, parsed: Parsed<'a>, problem: Option<Choice>) -> ReadResult<'a, Found<'a>> {
        let Parsed { form, cells, mut assumptions, alternatives } = parsed;
        let (hints, choice) = (&self.legend.hints, self.legend.hints.choice);
        let rules = choice.or(problem).map(Choice::rules);
        let meaning = match meaning::of(&cells, &self.legend, rules) {
            Ok(meaning) => meaning,
            // Text that is a map in one way only is not ambiguous.
            Err(error) => {
                let read = |cells| self.found(Parsed::new(form, cells), problem).ok();
                return alternatives.into_iter().find_map(read).ok_or(error);
            }
        };
        let alternative = |cells: &Cells| Some(meaning::of(cells, &self.legend, rules).ok()?.map);

        assumptions.splice(..0, meaning.guessed_wall.map(Assumption::Wall));
        // A line such as `start: 1,1` may only describe the map, and count from 1.
        let ends = [self.from_lines.start, self.from_lines.goal];
        let names_a_cell = ends.iter().any(|end| matches!(end, Some(Place::Cell(_))));
        if names_a_cell && (meaning.has_marks || form == Form::Judge) {
            assumptions.push(Assumption::CellsFromZero);
        }
        let has_floor = || cells.symbols().iter().any(|&symbol| self.legend.is_floor(symbol));
        let is_among_spaces = form == Form::Drawn && !has_floor() && !cells.has_wall_border();
        let written = cells.symbols().iter().copied().filter(|&symbol| symbol != EMPTY);
        Ok(Found {
            map: meaning.map,
            form,
            k: KSource::LineOr(0),
            choice,
            answer: None,
            is_marked: meaning.has_marks || self.legend.has_coordinates_for_both_ends(),
            has_own_spelling: hints.describes_cells()
                || meaning.guessed_wall.is_some()
                || assumptions.contains(&Assumption::Labels),
            has_symbol_line: self.from_lines.symbols().next().is_some(),
            assumptions,
            alternatives: alternatives.iter().filter_map(alternative).collect(),
            symbols_among_spaces: is_among_spaces.then(|| distinct(written.chain(['#']), 8)),
            remarks: Vec::new(),
            skipped_keys: Vec::new(),
        })
    }
}

/// The numbers of those `lines` from which a comment marker or a remark was taken off.
fn cut_lines(lines: &[Line]) -> Vec<usize> {
    lines.iter().filter(|line| line.is_cut()).map(|line| line.number).collect()
}
