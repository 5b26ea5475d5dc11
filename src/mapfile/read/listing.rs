//! Takes each block through the later stages, and lists what a file holds: candidates and other text.

use super::blocks::{Block, Blocks};
use super::cells::Cells;
use super::error::ReadResult;
use super::forms::{self, Parsed, array, json, judge};
use super::item::{Candidate, Evidence, Found, Item, KSource};
use super::k_line::KLine;
use super::legend::Legend;
use super::limits::Totals;
use super::line::{Line, offset_in};
use super::size_line::SizedBlock;
use super::symbols::{self, EMPTY, distinct};
use super::title::{self, Rows};
use super::{ErrorKind, Form, meaning, prose, setting};
use crate::mapfile::{Assumption, Hints, Place};
use crate::puzzles::Choice;

/// The most faulty maps that are passed over on the way to the wanted one.
const MAX_FAULTS: usize = 200;

/// Lists the candidates and the other text of a file. Unless `options` ask for one map, the list ends
/// with the first faulty one.
pub fn list<'a>(text: &'a str, options: &Hints) -> ReadResult<'a, Vec<Item<'a>>> {
    let legend = Legend::new(options.clone());
    let mut list = List { options, told: Hints::default(), legend, items: Vec::new() };
    let mut blocks = Blocks::new(text);
    let mut totals = Totals::default();
    while let Some((first, block)) = blocks.next(&list.legend)? {
        let (known, last) = (list.items.len(), blocks.last_line());
        match block {
            Block::Sized(block) => list.add_sized(&block, first, last),
            Block::Json(objects, after) => list.add_json(&objects, first, after),
            Block::Array(lines, opening) => list.add_array(lines, opening),
            Block::Plain(lines) => list.add_plain(&lines),
        }
        totals.count(&list.items[known..], first, last)?;
        if totals.faults > if options.case.is_some() { MAX_FAULTS } else { 0 } {
            let error = |item: &Item<'a>| item.fault().cloned();
            return match list.items.iter().find_map(error) {
                Some(first_error) if options.case.is_some() => Err(first_error),
                _ => Ok(list.items),
            };
        }
    }
    Ok(list.items)
}

struct List<'a, 'o> {
    options: &'o Hints,
    /// What lines have told the reader since the last map.
    told: Hints,
    /// The options over `told`.
    legend: Legend,
    items: Vec<Item<'a>>,
}

impl<'a> List<'a, '_> {
    fn tell(&mut self, told: Hints) {
        if told != self.told {
            self.legend = Legend::new(self.options.over(&told));
            self.told = told;
        }
    }

    /// Takes in the settings among `lines`, and says whether there were any.
    fn take_settings(&mut self, lines: &[Line]) -> bool {
        let settings: Vec<Hints> =
            lines.iter().filter_map(|line| setting::parse(line.body)).collect();
        settings.iter().for_each(|hints| self.tell(hints.over(&self.told)));
        !settings.is_empty()
    }

    fn add_text(&mut self, lines: &[Line<'a>]) {
        let is_blank = |line: &&Line| line.raw.trim().is_empty();
        let item = |&line: &Line<'a>| match setting::parse(line.body) {
            Some(_) => Item::Setting(line),
            None => Item::Text(line),
        };
        self.items.extend(lines.iter().filter(|line| !is_blank(line)).map(item));
    }

    fn add_candidate(&mut self, candidate: Candidate<'a>) {
        if candidate.evidence == Evidence::None {
            self.take_settings(&candidate.lines);
        } else {
            self.tell(Hints::default());
        }
        self.items.push(Item::Candidate(Box::new(candidate)));
    }

    fn add_sized(&mut self, block: &SizedBlock<'a>, first: Line<'a>, last: usize) {
        let last = last - block.unread_numbers.iter().filter(|&&line| line > first.number).count();
        let reading = judge::parse(block, &self.legend).and_then(|(parsed, size)| {
            let mut found = self.found(parsed, size.problem)?;
            let named = self.legend.hints.choice;
            // Two numbers are the whole size line of a problem that has only one K.
            let fixed_k = Choice::numbers()
                .filter(|&problem| named.is_some_and(|named| named.covers(problem)))
                .find_map(|problem| problem.problem().fixed_k());
            let has_ends = self.legend.hints.start.and(self.legend.hints.goal).is_some();
            found.k = match (size.k.and_then(symbols::natural), fixed_k) {
                (Some(k), _) => {
                    found.map =
                        found.map.with_k(k).map_err(|e| ErrorKind::Map(e).at(block.start))?;
                    KSource::SizeLine
                }
                (None, Some(k)) => KSource::LineOr(k),
                (None, None) if found.form == Form::Judge && !has_ends => {
                    KSource::Needed(block.sides)
                }
                (None, None) => KSource::LineOr(0),
            };
            found.is_marked = true;
            found.remarks.extend(block.has_remarks.then_some(first.number));
            let unread = block.unread_numbers.iter().min();
            found.assumptions.extend(unread.map(|&line| Assumption::UnreadNumbers(line)));
            Ok(found)
        });
        let is_map = reading.is_ok()
            || block.rows.is_empty()
            || block.rows.iter().any(|row| self.is_usual_row(row) || self.legend.is_row(row));
        let evidence = if is_map { Evidence::Map } else { Evidence::None };
        self.add_candidate(Candidate { reading, evidence, first, last, lines: Vec::new() });
    }

    fn add_json(&mut self, objects: &[json::Object<'a>], first: Line<'a>, after: Line<'a>) {
        for object in objects {
            let reading = object.members().and_then(|members| {
                self.tell(members.hints.over(&self.told));
                if after.text.contains(['{', '[']) {
                    return Err(ErrorKind::StrayRow.at(after.text));
                }
                let found = self.found(object.parse(&self.legend)?, None)?;
                Ok(Found {
                    k: members.k.map_or(found.k, KSource::Beside),
                    answer: members.answer,
                    skipped_keys: members.skipped_keys,
                    is_marked: true,
                    has_own_spelling: true,
                    ..found
                })
            });
            let (evidence, last) = (Evidence::Map, after.number);
            self.add_candidate(Candidate { reading, evidence, first, last, lines: Vec::new() });
        }
        self.add_text(&[after].map(|line| Line { raw: line.body, ..line }));
    }

    fn add_array(&mut self, lines: Vec<Line<'a>>, opening: &'a str) {
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let before = first.with_body(&first.body[..offset_in(first.body, opening)]).text;
        if array::is_code(before, &lines, opening) {
            return self.add_text(&lines);
        }
        let reading = array::parse(&lines, opening, &self.legend).and_then(|(parsed, after)| {
            let after = last.with_body(after).text;
            let mut found = self.found(parsed, None)?;
            let k_after = KLine::parse(after)?.filter(|k| k.given().is_some());
            let k_before = KLine::parse(before)?;
            if let Some(k) = k_after.map(|k| k.or_earlier(k_before)).transpose()?.or(k_before) {
                found.k = KSource::Beside(k);
            }
            found.remarks.extend((!before.is_empty()).then_some(first.number));
            found.remarks.extend(lines.iter().filter(|line| line.is_cut()).map(|line| line.number));
            found.remarks.extend((!after.is_empty()).then_some(last.number));
            Ok(found)
        });
        // With other symbols in its first row, it may be any list of a program's.
        let inside = [opening].into_iter().chain(lines[1..].iter().map(|line| line.body));
        let top_row: String =
            inside.flat_map(str::chars).take_while(|c| !"]}".contains(*c)).take(100).collect();
        let is_value = |word| symbols::cell_of(word).is_some_and(|cell| self.legend.knows(cell));
        let is_known = |word| word == "vec!" || self.legend.is_row(word) || is_value(word);
        let mut words = symbols::words(&top_row).peekable();
        let is_map = words.peek().is_some() && words.all(is_known)
            || reading.as_ref().is_ok_and(|found| found.is_marked);
        let (evidence, lines) =
            if is_map { (Evidence::Map, Vec::new()) } else { (Evidence::None, lines) };
        self.add_candidate(Candidate { reading, evidence, first, last: last.number, lines });
    }

    fn add_plain(&mut self, lines: &[Line<'a>]) {
        let mut rows = title::find_rows(lines, &self.legend);
        // The settings above the rows may give symbols, and so show more lines to be rows.
        let above = rows.as_ref().map_or(lines.len(), |rows| rows.range.start);
        if self.take_settings(&lines[..above]) {
            rows = title::find_rows(lines, &self.legend);
        }
        let Some(rows) = rows else { return self.add_text(lines) };
        let (mut above, below) = (&lines[..rows.range.start], &lines[rows.range.end..]);
        let size_line = above.last().copied().filter(|line| prose::size(line.text).is_some());
        let reading = self.read_rows(&rows, size_line, below.first());
        let evidence = self.evidence(&rows.lines, &reading);
        let mut own = rows.range.clone();
        if size_line.is_some() {
            above = &above[..above.len() - 1];
            own.start -= 1;
        }

        self.add_text(above);
        let (first, last) = (lines[own.start], lines[own.end - 1].number);
        self.add_candidate(Candidate {
            reading,
            evidence,
            first,
            last,
            lines: lines[own].to_vec(),
        });
        self.take_settings(below);
        self.add_text(below);
    }

    /// The map of `rows`. A `size_line` above them gives its two sides in either order.
    fn read_rows(
        &self,
        rows: &Rows<'a>,
        size_line: Option<Line<'a>>,
        below: Option<&Line<'a>>,
    ) -> ReadResult<'a, Found<'a>> {
        rows.intruder.clone()?;
        let texts = || rows.lines.iter().map(|line| line.text);
        let top = rows.lines[0].text;
        let may_be_a_comment = texts().all(|row| row.starts_with("# "))
            && !texts().all(|row| row.ends_with('#'))
            && texts().any(|row| row.contains(|c| self.legend.is_floor(c)));
        if may_be_a_comment && !self.legend.hints.wall.contains('#') {
            return Err(ErrorKind::WallOrComment.at(top));
        }
        if texts().eq(["0 1 1 0"]) {
            return Err(ErrorKind::RowOrMap.at(top));
        }

        let mut parsed = forms::parse(rows, &self.legend)?;
        if let Some(line) = size_line {
            parsed = of_size(parsed, line)?;
        }
        let mut found = self.found(parsed, None)?;
        found.is_marked |= size_line.is_some();
        found
            .remarks
            .extend(rows.lines.iter().filter(|line| line.is_cut()).map(|line| line.number));
        match below.filter(|line| size_line.is_none() && symbols::integer(line.text).is_some()) {
            Some(line) => Err(ErrorKind::BareAnswer.at(line.text)),
            None => Ok(found),
        }
    }

    fn evidence(&self, rows: &[Line], reading: &ReadResult<Found>) -> Evidence {
        let texts = || rows.iter().map(|line| line.text);
        // A few digits alone are rather an answer.
        let is_number =
            |row| prose::lone_number(row).is_some() && (rows.len() == 1 || row.len() < 3);
        let has_usual_row = texts().any(|row| self.is_usual_row(row) && !is_number(row));
        let has_end = |end: usize| {
            let marks =
                |row| self.legend.marked_ends(row)[end] && !prose::has_word(row, &self.legend);
            texts().any(|row| marks(row) && !row.contains(char::is_lowercase))
        };
        match reading {
            Ok(found) if found.is_marked => Evidence::Map,
            Ok(found) if found.map.grid().rows().min(found.map.grid().cols()) > 1 => Evidence::Rows,
            Err(_)
                if has_end(0)
                    && has_end(1)
                    && texts().any(|row| self.legend.is_mostly_known(row)) =>
            {
                Evidence::Map
            }
            _ if !has_usual_row => Evidence::None,
            _ if rows.len() == 1 && !has_end(0) && !has_end(1) => Evidence::OneRow,
            _ => Evidence::Rows,
        }
    }

    /// Whether `text` can hardly be anything but a row. `####`, `...` and `#1` can.
    fn is_usual_row(&self, text: &str) -> bool {
        let width = symbols::width(text);
        let is_decoration = matches!(distinct(symbols::symbols(text), 2)[..], ['#' | '.']);
        width > 1
            && (self.legend.is_row(text) || 4 * self.legend.unknown(text).count() <= width)
            && !is_decoration
            && !text.contains(char::is_lowercase)
            && !prose::is_caption(text, &self.legend)
    }

    /// Stage 5, for `parsed` and its alternatives. `problem` is that of its size line.
    fn found(&self, parsed: Parsed<'a>, problem: Option<Choice>) -> ReadResult<'a, Found<'a>> {
        let Parsed { form, cells, mut assumptions, alternatives } = parsed;
        let (hints, choice) = (&self.legend.hints, self.legend.hints.choice);
        let puzzle = problem.or(choice).map(|choice| choice.puzzle);
        let meaning = match meaning::of(&cells, &self.legend, puzzle) {
            Ok(meaning) => meaning,
            // Text that is a map in one way only is not ambiguous.
            Err(error) => {
                let read = |(cells, _)| self.found(Parsed::new(form, cells), problem).ok();
                return alternatives.into_iter().find_map(read).ok_or(error);
            }
        };
        let alternative = |(cells, fault): (Cells, ErrorKind)| {
            Some((meaning::of(&cells, &self.legend, puzzle).ok()?.map, fault))
        };

        assumptions.splice(..0, meaning.guessed_wall.map(Assumption::Wall));
        // A line such as `start: 1,1` may only describe the map, and count from 1.
        let ends = [self.told.start, self.told.goal];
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
            k: KSource::LineOr(choice.and_then(|choice| choice.problem().fixed_k()).unwrap_or(0)),
            choice,
            answer: None,
            is_marked: meaning.has_marks || self.legend.places_both_ends(),
            has_own_spelling: hints.describes_cells()
                || meaning.guessed_wall.is_some()
                || assumptions.contains(&Assumption::Labels),
            assumptions,
            alternatives: alternatives.into_iter().filter_map(alternative).collect(),
            symbols_among_spaces: is_among_spaces.then(|| distinct(written.chain(['#']), 8)),
            remarks: Vec::new(),
            skipped_keys: Vec::new(),
            has_symbol_line: self.told.symbols().next().is_some(),
        })
    }
}

/// The one of `parsed`'s readings that has the size on `line`.
fn of_size<'a>(parsed: Parsed<'a>, line: Line<'a>) -> ReadResult<'a, Parsed<'a>> {
    let sides = prose::size(line.text).unwrap_or_default();
    let fits = |cells: &Cells| {
        [[cells.rows(), cells.cols()], [cells.cols(), cells.rows()]].contains(&sides)
    };
    let wrong_size = ErrorKind::WrongSize { rows: parsed.cells.rows(), cols: parsed.cells.cols() };
    let others = parsed.alternatives.into_iter().map(|(cells, _)| cells);
    let cells =
        [parsed.cells].into_iter().chain(others).find(fits).ok_or(wrong_size.at(line.text))?;
    let is_settled = |assumption: &Assumption| {
        matches!(
            assumption,
            Assumption::EdgesKept | Assumption::SpacesAreFree | Assumption::ShortRows
        )
    };
    let assumptions = parsed.assumptions.into_iter().filter(|assumption| !is_settled(assumption));
    Ok(Parsed {
        form: parsed.form,
        cells,
        assumptions: assumptions.collect(),
        alternatives: Vec::new(),
    })
}
