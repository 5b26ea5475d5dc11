//! The walk through a file: which lines are maps, which are answers, and which are notes.

use super::block::{self, Block};
use super::error::{LocatedFault, Reading};
use super::header::{Header, Size};
use super::k_line::{Certainty, KLine};
use super::line::{Line, Lines, offset_in};
use super::sheet::Found;
use super::{Case, Document, Fault, Form, array, cells, judge, label};
use crate::mapfile::{Hints, MAX_FILE_BYTES};
use crate::puzzles::Choice;

/// The most cells in all the maps of a file. Only tables that leave out their last tabs can
/// have more cells than bytes.
const MAX_CELLS: usize = MAX_FILE_BYTES;

/// Reads the maps in `text`. More than `most` of them are the fault `excess`.
pub fn read(text: &str, hints: Hints, most: usize, excess: Fault) -> Reading<'_, Document> {
    let mut walk = Walk {
        text,
        lines: Lines::new(text),
        cases: Vec::new(),
        counted: (0, 1),
        cells: 0,
        previous: Previous::Nothing,
        k: None,
        hints,
        named: None,
        doubtful: None,
    };
    while let Some(start) = walk.step()? {
        if walk.cases.len() > most {
            return Err(excess.at(start));
        }
    }
    walk.finish()
}

struct Walk<'a> {
    text: &'a str,
    lines: Lines<'a>,
    cases: Vec<Case>,
    /// An offset in the text and the number of its line, from which counting goes on.
    counted: (usize, usize),
    cells: usize,
    previous: Previous<'a>,
    hints: Hints,
    /// The puzzle that a line has named since the last map.
    named: Option<Choice>,
    /// What has been said about K since the last map.
    k: Option<KLine<'a>>,
    /// A single unmarked row or column, which is only believed as a file's one map.
    doubtful: Option<&'a str>,
}

/// What the last line with any text was.
#[derive(Clone, Copy)]
enum Previous<'a> {
    Nothing,
    Note(&'a str),
    Map { hashed: bool },
}

impl<'a> Walk<'a> {
    /// Reads one map or one note, and returns where it started.
    fn step(&mut self) -> Reading<'a, Option<&'a str>> {
        let mut before = self.lines;
        let Some(mut line) = self.lines.take() else { return Ok(None) };
        let (adjacent, mut padded) = (!line.text.is_empty(), false);
        if !adjacent {
            padded = before.skip_blank();
            self.lines = before;
            let Some(filled) = self.lines.take() else { return Ok(None) };
            line = filled;
        }

        if self.map_above().is_none() && cells::is_only_words(line.text) {
            // Nothing below would apply, and a file may have millions of such lines.
            (self.lines.has_notes, self.previous) = (true, Previous::Note(line.text));
        } else if let Some(choice) = label::puzzle(line.text) {
            (self.named, self.previous) = (Some(choice), Previous::Note(""));
        } else if let Some(header) = Header::parse(line, self.lines) {
            self.judge_map(line, header)?;
        } else if let Some(opening) = array::opening(line, self.lines) {
            self.array(line, opening)?;
        } else if self.is_extra_row(line, adjacent) {
            return Err(self.extra_row(line.text));
        } else if self.trails_a_judges_map() && label::is_measurement(line.text) {
            (self.lines.has_notes, self.previous) = (true, Previous::Note(""));
        } else if cells::is_row(line.text) && !self.is_answer(line) {
            self.block(line, adjacent, padded)?;
        } else {
            self.note(line, adjacent)?;
        }
        Ok(Some(line.text))
    }

    fn judge_map(&mut self, line: Line<'a>, header: Header<'a>) -> Reading<'a, ()> {
        let flaw = match judge::read(header, Hints { choice: self.choice(), ..self.hints }) {
            Ok((found, lines)) => {
                self.lines = lines;
                return self.add(found, header.hashed);
            }
            Err(flaw) => flaw,
        };
        // One number above rows that do not bear it out: it may have nothing to do with them.
        let Size::Side(side) = header.size else { return Err(flaw) };
        if self.is_extra_row(line, true) {
            return Err(self.extra_row(line.text));
        }
        let mut ahead = self.lines;
        let first = ahead.take_filled().ok_or(flaw)?;
        if Header::parse(first, ahead).is_some_and(|next| next.is_borne_out()) {
            return self.note(line, false);
        }
        if !cells::is_row(first.text) {
            return Err(flaw);
        }
        let block = Block::gather(first, ahead).map_err(|_| flaw)?;
        if block.is_decoration() {
            return self.note(line, false);
        }
        let found = block.read(Hints::default(), false).map_err(|_| flaw)?;
        let is_its_size = header.is_borne_out() && first.text.contains(['0', '1']);
        if header.hashed || self.awaits_answer() && !is_its_size {
            self.note(line, false)
        } else if found.map.rules().has_k() {
            Err(Fault::LoneNumber(side).at(header.start))
        } else {
            Err(flaw)
        }
    }

    fn array(&mut self, line: Line<'a>, opening: &'a str) -> Reading<'a, ()> {
        let before = Line::new(&line.body[..offset_in(line.body, opening)]).text;
        if let Some(said) = KLine::parse(before)? {
            self.k = Some(said.or_earlier(self.k)?);
        }
        let hints = self.for_sizeless_map();
        let (found, after) = array::read(opening, &mut self.lines, hints)?;
        if let Some(said) = KLine::parse(after)? {
            said.settle_below(&found.map, found.form)?;
        }
        self.lines.has_notes |= !before.is_empty() || !after.is_empty();
        self.add(found, false)
    }

    fn block(&mut self, first: Line<'a>, adjacent: bool, padded: bool) -> Reading<'a, ()> {
        let block = Block::gather(first, self.lines)?;
        self.lines = block.lines;
        let width = cells::width(first.text);
        let continues = |case: &Case| case.map.grid().cols() == width;
        let above = self.map_above().filter(|case| continues(case)).map(|case| case.form);
        if block.is_decoration() {
            // Cut off from its map by a blank line, a row of walls or of free cells looks the same.
            if width > 2 && above.is_some_and(|form| form != Form::Judge) {
                return Err(Fault::StrayRow.at(first.text));
            }
            return self.note(first, false);
        }
        let found = block.read(self.for_sizeless_map(), padded);
        if above == Some(Form::Judge) && !found.as_ref().is_ok_and(|found| found.marked) {
            let is_marked = first.text.contains(|c: char| c.is_ascii_alphabetic());
            if found.is_ok() || adjacent && !is_marked {
                return Err(self.extra_row(first.text));
            }
        }
        if let Previous::Note(note) = self.previous {
            if adjacent {
                let cols = found.as_ref().map_or(width, |found| found.map.grid().cols());
                block::check_neighbour(note, cols)?;
            } else if cells::is_row(note) && width > 2 && cells::width(note) == width {
                return Err(Fault::StrayRow.at(note));
            }
        }
        let found = found.map_err(|flaw| self.blame_next_line(flaw, width))?;
        self.add(found, false)
    }

    /// A mistyped row cuts its block short, which then lacks a goal or the like.
    fn blame_next_line(&self, flaw: LocatedFault<'a>, width: usize) -> LocatedFault<'a> {
        let Some(next) = self.lines.peek() else { return flaw };
        let mistyped = cells::foreign(next.text).filter(|_| is_mistyped_row(next.text));
        mistyped.or(block::check_neighbour(next.text, width).err()).unwrap_or(flaw)
    }

    fn note(&mut self, line: Line<'a>, adjacent: bool) -> Reading<'a, ()> {
        let text = line.text;
        if let Some(case) = self.map_above().filter(|case| adjacent && case.form != Form::Judge) {
            let is_answer = label::integer(text).is_some() && text.len() < 3;
            if !is_answer {
                block::check_neighbour(text, case.map.grid().cols())?;
            }
        }
        let k = KLine::parse(text)?.or_else(|| KLine::above_a_size(text, self.lines.peek()?.text));
        if let Some(said) = k {
            self.k = Some(said.or_earlier(self.k)?);
        } else if let Some(answer) = self.awaits_answer().then(|| label::answer(text)).flatten() {
            if let Some(case) = self.cases.last_mut() {
                case.answer = Some(answer);
            }
        } else if let Some(flaw) = cells::foreign(text).filter(|_| is_mistyped_row(text)) {
            return Err(flaw);
        }
        // Below a `puzzle:` line, `K = 2` is no heading or line of code.
        let least = if self.named.is_some() { Certainty::Assignment } else { Certainty::Setting };
        let is_part_of_map = k.is_some_and(|k| k.certainty >= least);
        self.lines.has_notes |= !is_part_of_map || text.contains(['#', '(']);
        self.previous = Previous::Note(text);
        Ok(())
    }

    fn add(&mut self, found: Found<'a>, hashed: bool) -> Reading<'a, ()> {
        let Found { map, form, mut start, trimmed, marked, rival } = found;
        self.named = None;
        if let Some(said) = self.k.take()
            && said.settle_above(&map, form)?
        {
            start = said.place;
        }
        if !marked && map.grid().rows().min(map.grid().cols()) == 1 {
            self.doubtful = self.doubtful.or(Some(start));
        }
        if let Some(row) = self.doubtful.filter(|_| !self.cases.is_empty()) {
            return Err(Fault::StrayRow.at(row));
        }
        self.cells += map.grid().area();
        if self.cells > MAX_CELLS {
            return Err(Fault::TooManyMaps.at(start));
        }
        let line = self.line_of(start);
        self.cases.push(Case { map, form, line, answer: None, trimmed, rival });
        self.previous = Previous::Map { hashed };
        Ok(())
    }

    fn finish(self) -> Reading<'a, Document> {
        let last = self.cases.last().ok_or(Fault::NoMap.everywhere())?;
        if let Some(said) = self.k {
            said.settle_below(&last.map, last.form)?;
        }
        Ok(Document { cases: self.cases, has_notes: self.lines.has_notes || self.k.is_some() })
    }

    /// The puzzle of the next map, if that has been named.
    fn choice(&self) -> Option<Choice> {
        self.hints.choice.or(self.named)
    }

    /// The puzzle and the K of a map that has no size line.
    fn for_sizeless_map(&self) -> Hints {
        let choice = self.choice();
        let said = self.k.filter(|said| said.certainty > Certainty::Mention).map(|said| said.count);
        Hints { choice, k: choice.and_then(|choice| choice.problem().fixed_k()).or(said) }
    }

    /// The last map, if only blank lines have come since.
    fn map_above(&self) -> Option<&Case> {
        self.cases.last().filter(|_| matches!(self.previous, Previous::Map { .. }))
    }

    /// Whether the line just taken comes after a judge's map, and has no rows below it.
    fn trails_a_judges_map(&self) -> bool {
        self.cases.last().is_some_and(|case| case.form == Form::Judge)
            && self.k.is_none()
            && !self.lines.peek().is_some_and(|next| cells::is_row(next.text))
    }

    fn awaits_answer(&self) -> bool {
        self.cases.last().is_some_and(|case| case.answer.is_none())
            && self.k.is_none_or(|said| said.certainty == Certainty::Mention)
    }

    /// Whether a line of cells, such as `10`, is the last map's answer and not the top of a block.
    fn is_answer(&self, line: Line<'a>) -> bool {
        let width = cells::width(line.text);
        let row_below = |below: Line| {
            cells::is_row(below.text)
                && cells::width(below.text) == width
                && (width > 2 || label::integer(below.text).is_none())
        };
        let is_remark = line.text.starts_with("# ") && width > 2;
        let as_wide = |case: &Case| width > 2 && case.map.grid().cols() == width;
        self.awaits_answer()
            && label::answer(line.text).is_some()
            && width <= 7
            && (is_remark || !self.lines.peek().is_some_and(row_below))
            && !(label::integer(line.text).is_some() && self.cases.last().is_some_and(as_wide))
    }

    /// Whether a line below a judge's map is a number as wide as its rows, or a commented row.
    fn is_extra_row(&self, line: Line<'a>, adjacent: bool) -> bool {
        let Some(case) = self.map_above().filter(|case| case.form == Form::Judge) else {
            return false;
        };
        let cols = case.map.grid().cols();
        let hashed = matches!(self.previous, Previous::Map { hashed: true });
        let text = line.behind_hash().filter(|_| hashed).unwrap_or(line).text;
        let is_number = label::integer(text).is_some();
        if is_number {
            let row_below = self.lines.peek().is_some_and(|next| cells::is_row(next.text));
            let heads_a_block = !adjacent && row_below && cells::is_row(text);
            cols > 2 && text.len() == cols && !text.starts_with('-') && !heads_a_block
        } else {
            text.len() < line.text.len() && cells::is_row(text) && cells::width(text) == cols
        }
    }

    fn extra_row(&self, row: &'a str) -> LocatedFault<'a> {
        let promised = self.cases.last().map_or(0, |case| case.map.grid().rows());
        Fault::ExtraRow { promised }.at(row)
    }

    /// The number of the line that holds `place`. Places are asked for in order.
    fn line_of(&mut self, place: &str) -> usize {
        let (from, line) = self.counted;
        let to = offset_in(self.text, place);
        self.counted = (to, line + self.text[from..to].bytes().filter(|&b| b == b'\n').count());
        self.counted.1
    }
}

fn is_mistyped_row(text: &str) -> bool {
    cells::resembles_a_row(text) && !(text.len() <= 7 && label::is_numbering(text))
}
