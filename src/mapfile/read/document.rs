//! The walk through a file: which lines are maps, which are answers, and which are notes.

use super::array::{self, Opening};
use super::block::{self, Block};
use super::collection::{Collection, Kept, Remains};
use super::error::{LocatedFault, Reading};
use super::header::{Header, Size};
use super::k_line::{Certainty, KLine};
use super::legend::Legend;
use super::line::{Line, Lines, offset_in};
use super::meaning::{self, Found};
use super::table::{self, Table};
use super::{
    Document, Fault, Form, MAX_NOTES, cells, json, judge, label, likeness, recovery, setting,
};
use crate::mapfile::{Doubt, Hints, Place};

/// Reads the maps in `text`.
pub fn read<'a>(text: &'a str, options: &Hints) -> Reading<'a, Document> {
    let legend = Legend::new(options.clone());
    let mut walk = Walk {
        text,
        lines: Lines::new(text, legend.has_marker_symbols()),
        maps: Collection::new(text, options),
        previous: Previous::Nothing,
        options,
        told: Hints::default(),
        legend,
        k: None,
        bad_k: None,
        picture: None,
        tried_to: [0; 2],
    };
    let mut notes = 0;
    while let Some((line, above)) = walk.next_line() {
        let (maps, after) = (walk.maps.len(), walk.lines);
        if let Err(flaw) = walk.step(line, above) {
            walk.pass_over(line, above, after, flaw)?;
        }
        if walk.maps.len() == maps {
            notes += 1 + walk.lines.since(after).matches('\n').count();
        }
        if notes > MAX_NOTES {
            return Err(Fault::TooManyNotes.at(line.text));
        }
    }
    walk.finish()
}

struct Walk<'a, 'o> {
    text: &'a str,
    lines: Lines<'a>,
    maps: Collection<'a>,
    previous: Previous<'a>,
    options: &'o Hints,
    /// What lines have told since the last map.
    told: Hints,
    /// The options over `told`.
    legend: Legend,
    /// What has been said about K since the last map, and the fault in that.
    k: Option<KLine<'a>>,
    bad_k: Option<LocatedFault<'a>>,
    /// The first grid that may be a mere picture. It counts only in a file with no other map.
    picture: Option<Reading<'a, Found<'a>>>,
    /// How far the text has been tried in vain, by [`Attempt`], so that none of it is tried twice.
    tried_to: [usize; 2],
}

/// A reading that may fail many lines on.
#[derive(Clone, Copy)]
enum Attempt {
    Json,
    Array,
}

/// What the last line with any text was.
#[derive(Clone, Copy)]
enum Previous<'a> {
    Nothing,
    Note(&'a str),
    Map { hashed: bool },
}

/// What is right above a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Text,
    Blank,
    /// A table's row with nothing in it: `,,,`.
    EmptyRow,
}

impl<'a> Walk<'a, '_> {
    fn next_line(&mut self) -> Option<(Line<'a>, Above)> {
        let before = self.lines;
        let line = self.lines.take()?;
        if !line.text.is_empty() {
            return Some((line, Above::Text));
        }
        self.lines = before;
        let above = if self.lines.skip_blank() { Above::EmptyRow } else { Above::Blank };
        self.lines.has_notes |= !self.lines.since(before).trim_ascii().is_empty();
        Some((self.lines.take()?, above))
    }

    /// Reads the map or the note that starts with `line`.
    fn step(&mut self, line: Line<'a>, above: Above) -> Reading<'a, ()> {
        if self.json(line)? {
            return Ok(());
        }
        if let Some(hints) = setting::parse(line.body) {
            self.tell(hints.over(&self.told));
            self.previous = Previous::Note("");
        } else if let Some(table) = Table::gather(line, self.lines) {
            self.table(&table)?;
        } else if let Some(header) = Header::parse(line, self.lines, &self.legend) {
            self.sized_map(line, header, above)?;
        } else if let Some(opening) = self.opening(line) {
            self.array(line, opening)?;
        } else if self.is_extra_row(line, above == Above::Text) {
            return Err(self.extra_row(line.text));
        } else if self.is_ruler(line)
            || self.trails_a_judges_map() && label::is_measurement(line.text)
        {
            (self.lines.has_notes, self.previous) = (true, Previous::Note(""));
        } else if let Some(first) =
            block::top_row(line, self.lines, &self.legend).filter(|_| !self.is_answer(line))
        {
            self.block(first, above)?;
        } else {
            self.note(line, above == Above::Text)?;
        }
        Ok(())
    }

    /// Makes `told` what the lines have told of the next map.
    fn tell(&mut self, told: Hints) {
        if told != self.told {
            self.legend = Legend::new(self.options.over(&told));
            self.lines.keeps_markers = self.legend.has_marker_symbols();
            self.told = told;
        }
    }

    fn is_untried(&self, attempt: Attempt, place: &str) -> bool {
        offset_in(self.text, place) >= self.tried_to[attempt as usize]
    }

    /// Reads the JSON objects that start on `line`, and says whether they held a map.
    fn json(&mut self, line: Line<'a>) -> Reading<'a, bool> {
        if !line.text.starts_with(['{', '[']) || !self.is_untried(Attempt::Json, line.text) {
            return Ok(false);
        }
        let start = offset_in(self.text, line.text);
        let value = json::value(&self.text[start..]);
        let end = start + value.map_or_else(|length| length, str::len);
        self.tried_to[Attempt::Json as usize] = end;
        let objects = value.map(json::objects).unwrap_or_default();
        if objects.is_empty() {
            return Ok(false);
        }
        let (rest_of_line, rest) = self.text[end..]
            .split_once('\n')
            .unwrap_or((&self.text[end..], &self.text[self.text.len()..]));
        if rest_of_line.contains(['{', '[']) {
            return Err(Fault::StrayRow.at(rest_of_line));
        }
        self.lines.go_to(rest);
        self.lines.has_notes |=
            !rest_of_line.trim_ascii().is_empty() || objects.iter().any(|object| object.is_nested);
        self.maps.has_own_spelling = true;
        for object in objects {
            if let Err(flaw) = self.json_map(&object) {
                self.add_broken(Remains::Map, flaw)?;
            }
        }
        Ok(true)
    }

    fn json_map(&mut self, object: &json::Object<'a>) -> Reading<'a, ()> {
        let told = object.told()?;
        self.tell(told.hints.over(&self.told));
        self.k = told.k.or(self.k);
        self.lines.has_notes |= told.has_notes;
        let found = meaning::of_drawing(object.cut(&self.legend)?, Form::Table, &self.legend)?;
        self.add(Found { marked: true, ..found }, false)?;
        if let Some(kept) = self.maps.last_mut() {
            kept.answer = told.answer;
        }
        Ok(())
    }

    fn table(&mut self, table: &Table<'a>) -> Reading<'a, ()> {
        self.lines = table.lines;
        let found =
            table.cut().and_then(|sheet| meaning::of_drawing(sheet, Form::Table, &self.legend));
        self.maps.has_own_spelling |= found.is_ok();
        self.add_if_map(found, !table.has_known_row(&self.legend))
    }

    fn sized_map(&mut self, line: Line<'a>, header: Header<'a>, above: Above) -> Reading<'a, ()> {
        let flaw = match judge::read(header, &self.legend, self.said_k()) {
            Ok((found, lines)) => {
                self.lines = lines;
                return self.add(found, header.hashed);
            }
            Err(flaw) => flaw,
        };
        if self.is_row_of_numbers(line) {
            return self.block(line, above);
        }
        let mut ahead = header.lines;
        let first =
            ahead.take_filled().and_then(|first| block::top_row(first, ahead, &self.legend));
        let block = first.and_then(|first| Block::gather(first, ahead, &self.legend).ok());
        let says_k = KLine::parse(line.text)
            .is_ok_and(|k| k.is_some_and(|k| k.certainty > Certainty::Mention));
        match (header.size, block) {
            (Size::Pair(sides), Some(block)) if !block.is_bare() || self.ends_are_told() => {
                self.sized_drawing(header, sides, &block)
            }
            // `K = 2` above `3 5` is no judge's header if the rows or the puzzle say otherwise.
            (Size::Triple { one_line: false, .. }, Some(block))
                if says_k && (!block.is_bare() || matches!(flaw.fault, Fault::OtherHeader(_))) =>
            {
                self.note(line, false)
            }
            (_, Some(block)) if block.may_be_a_picture(&self.legend) => {
                self.picture.get_or_insert(Err(flaw));
                self.note(line, false)
            }
            (Size::Side(side), block) => self.lone_number(line, header, side, block, flaw),
            _ => Err(flaw),
        }
    }

    /// Whether a line of numbers is rather the top row of a map with digits for marks: `2000` above
    /// `0103`, or `2 1 3` once `2` and `3` have been told.
    fn is_row_of_numbers(&self, line: Line<'a>) -> bool {
        let is_told = self.legend.is_row(line.text) && !cells::is_row(line.text);
        let is_packed =
            line.text.len() > 2 && label::integer(line.text).is_some() && !cells::is_row(line.text);
        let has_its_like_below =
            self.lines.peek().is_some_and(|next| likeness::has_same_shape(line, next));
        has_its_like_below
            && (is_told || is_packed && likeness::is_patterned(line.text, &self.legend))
    }

    fn ends_are_told(&self) -> bool {
        self.legend.hints.start.is_some() && self.legend.hints.goal.is_some()
    }

    /// Two numbers above a drawing are its size, in either order.
    fn sized_drawing(
        &mut self,
        header: Header<'a>,
        sides: [i64; 2],
        block: &Block<'a>,
    ) -> Reading<'a, ()> {
        self.lines = block.lines;
        let found = block.read(&self.legend, false).and_then(|found| {
            let (rows, cols) = (found.map.grid().rows(), found.map.grid().cols());
            let sides = sides.map(label::natural);
            if sides != [Some(rows), Some(cols)] && sides != [Some(cols), Some(rows)] {
                return Err(Fault::WrongSize { rows, cols }.at(header.place));
            }
            Ok(Found { start: header.start, marked: true, ..found })
        });
        let found = found.map_err(|flaw| self.blame_next_line(flaw, block.width()));
        let is_doubtful = found.is_err() && block.may_be_a_picture(&self.legend);
        self.add_if_map(found, is_doubtful)
    }

    /// One number above rows that do not bear it out: it may have nothing to do with them.
    fn lone_number(
        &mut self,
        line: Line<'a>,
        header: Header<'a>,
        number: usize,
        block: Option<Block<'a>>,
        flaw: LocatedFault<'a>,
    ) -> Reading<'a, ()> {
        if self.is_extra_row(line, true) {
            return Err(self.extra_row(line.text));
        }
        let mut ahead = self.lines;
        let Some(first) = ahead.take_filled() else { return Err(flaw) };
        if Header::parse(first, ahead, &self.legend).is_some_and(|next| next.is_borne_out()) {
            return self.note(line, false);
        }
        let Some(block) = block else { return Err(flaw) };
        if block.is_decoration() {
            return self.note(line, false);
        }
        let Ok(found) = block.read(&self.legend, false) else { return Err(flaw) };
        let is_its_size = header.is_borne_out() && first.text.contains(['0', '1']);
        let has_k = found.map.rules().has_k();
        let k_is_known = has_k && self.said_k().is_some();
        if header.hashed || k_is_known || self.awaits_answer() && !is_its_size {
            self.note(line, false)
        } else if has_k {
            Err(Fault::LoneNumber(number).at(header.start))
        } else {
            Err(flaw)
        }
    }

    fn opening(&self, line: Line<'a>) -> Option<Opening<'a>> {
        let opening = array::opening(line, self.lines, &self.legend)?;
        (opening.is_certain || self.is_untried(Attempt::Array, opening.text)).then_some(opening)
    }

    fn array(&mut self, line: Line<'a>, opening: Opening<'a>) -> Reading<'a, ()> {
        let before = Line::new(&line.body[..offset_in(line.body, opening.text)]).text;
        let mut lines = self.lines;
        let cut = array::cut(opening.text, &mut lines, &self.legend);
        if cut.is_err() && !opening.is_certain {
            self.tried_to[Attempt::Array as usize] = offset_in(self.text, lines.rest());
            return self.note(line, false);
        }
        let (sheet, after) = cut?;
        self.lines = lines;
        self.lines.has_notes |= !before.is_empty() || !after.is_empty();
        if array::is_first_state(before, &sheet) {
            self.previous = Previous::Note("");
            return Ok(());
        }
        let k_after = KLine::parse(after)?.filter(|said| said.certainty > Certainty::Mention);
        for said in KLine::parse(before)?.into_iter().chain(k_after) {
            self.k = Some(said.or_earlier(self.k)?);
        }
        let found = meaning::of_drawing(sheet, Form::Table, &self.legend);
        self.add_if_map(found, !opening.is_certain && !self.legend.hints.describes_cells())
    }

    /// `0,1,2,3` above a sheet.
    fn is_ruler(&self, line: Line<'a>) -> bool {
        table::is_ruler(line) && !self.legend.is_row(line.text)
    }

    fn block(&mut self, first: Line<'a>, above: Above) -> Reading<'a, ()> {
        let block = Block::gather(first, self.lines, &self.legend)?;
        self.lines = block.lines;
        let width = block.width();
        let as_wide_above = self.map_above().filter(|found| found.map.grid().cols() == width);
        let form_above = as_wide_above.map(|found| found.form);
        if block.is_decoration() {
            // Cut off from its map by a blank line, a row of walls or of free cells looks the same.
            if width > 2 && form_above.is_some_and(|form| form != Form::Judge) {
                return Err(Fault::StrayRow.at(first.text));
            }
            return self.note(first, false);
        }
        let found = block.read(&self.legend, above == Above::EmptyRow);
        if block.may_be_a_picture(&self.legend) {
            return self.add_if_map(found, true);
        }
        if form_above == Some(Form::Judge) && !found.as_ref().is_ok_and(|found| found.marked) {
            let is_marked = first.text.contains(|c: char| c.is_ascii_alphabetic());
            if found.is_ok() || above == Above::Text && !is_marked {
                return Err(self.extra_row(first.text));
            }
        }
        if let Previous::Note(note) = self.previous {
            if above == Above::Text {
                let cols = found.as_ref().map_or(width, |found| found.map.grid().cols());
                block::check_neighbour(note, cols, &self.legend)?;
            } else if cells::is_row(note) && width > 2 && cells::width(note) == width {
                return Err(Fault::StrayRow.at(note));
            }
        }
        let mut found = found.map_err(|flaw| self.blame_next_line(flaw, width))?;
        // With no marks, the two halves of one map are each a map.
        if form_above.is_some() && !found.marked && self.k.is_none() {
            self.maps.last_mut().into_iter().for_each(|kept| kept.doubt(Doubt::Split));
            found.doubts.push(Doubt::Split);
        }
        self.add(found, false)
    }

    /// A mistyped row cuts its block short, which then lacks a goal or the like.
    fn blame_next_line(&self, flaw: LocatedFault<'a>, width: usize) -> LocatedFault<'a> {
        let Some(next) = self.lines.peek().filter(|_| !matches!(flaw.fault, Fault::Unknown(_)))
        else {
            return flaw;
        };
        let neighbour = block::check_neighbour(next.text, width, &self.legend).err();
        neighbour.or_else(|| self.slip_in(next.text)).unwrap_or(flaw)
    }

    /// The unknown symbol in a line that can only be a mistyped row.
    fn slip_in(&self, text: &'a str) -> Option<LocatedFault<'a>> {
        let is_numbering = text.len() <= label::LONGEST_NUMBER && label::is_numbering(text);
        let is_row = likeness::resembles_a_row(text) && !is_numbering;
        self.legend.at_unknown(text).filter(|_| is_row).map(cells::bad_cell)
    }

    fn note(&mut self, line: Line<'a>, adjacent: bool) -> Reading<'a, ()> {
        let text = line.text;
        let touched = self.map_above().filter(|found| adjacent && found.form != Form::Judge);
        let is_short_answer = label::integer(text).is_some() && text.len() < 3;
        if let Some(found) = touched.filter(|_| !is_short_answer) {
            block::check_neighbour(text, found.map.grid().cols(), &self.legend)?;
        }
        let touches_a_drawing = touched.is_some();
        self.previous = Previous::Note(text);
        match self.k_line(text) {
            Ok(true) if touches_a_drawing && self.lines.is_before_a_gap() => {
                self.maps
                    .last_mut()
                    .filter(|kept| kept.k_line.is_none())
                    .into_iter()
                    .for_each(|kept| kept.doubt(Doubt::SharedLine));
                return Ok(());
            }
            Ok(true) => return Ok(()),
            Ok(false) => self.lines.has_notes = true,
            // The fault is the next map's, so it need not refuse the others.
            Err(flaw) if self.options.case.is_some() => self.bad_k = Some(flaw),
            Err(flaw) => return Err(flaw),
        }
        let answer = label::answer(text).filter(|_| self.awaits_answer());
        match (answer, self.maps.last_mut()) {
            (Some(_), Some(kept)) => kept.answer = answer,
            _ => return self.slip_in(text).map_or(Ok(()), Err),
        }
        Ok(())
    }

    /// Takes in what `text` says about K, and tells whether it says anything.
    fn k_line(&mut self, text: &'a str) -> Reading<'a, bool> {
        let said =
            KLine::parse(text)?.or_else(|| KLine::above_a_size(text, self.lines.peek()?.text));
        let Some(said) = said else { return Ok(false) };
        let has_remark = said.certainty == Certainty::Mention || text.contains(['#', '(']);
        self.lines.has_notes |= has_remark || self.k.is_some();
        self.k = Some(said.or_earlier(self.k)?);
        Ok(true)
    }

    /// The K that an option or a line gives the next map.
    fn said_k(&self) -> Option<usize> {
        self.options.k.or(self.k.and_then(KLine::given))
    }

    /// Adds a map. One that `may_be_a_picture` is only believed for its start and goal.
    fn add_if_map(
        &mut self,
        found: Reading<'a, Found<'a>>,
        may_be_a_picture: bool,
    ) -> Reading<'a, ()> {
        if !may_be_a_picture || found.as_ref().is_ok_and(|found| found.marked) {
            return self.add(found?, false);
        }
        let is_grid = found.as_ref().err().is_none_or(|flaw| flaw.fault.shows_a_grid());
        if is_grid && self.picture.is_none() {
            self.picture = Some(found);
        } else {
            self.lines.has_notes = true;
        }
        self.previous = Previous::Note("");
        Ok(())
    }

    fn add(&mut self, mut found: Found<'a>, hashed: bool) -> Reading<'a, ()> {
        if let Some(flaw) = self.bad_k.take() {
            return self.add_broken(Remains::Map, flaw);
        }
        // A line such as `start: 1,1` may only describe the map, and count from 1.
        let names_a_cell =
            [self.told.start, self.told.goal].iter().any(|end| matches!(end, Some(Place::Cell(_))));
        if names_a_cell && (found.has_marks || found.form == Form::Judge) {
            found.doubts.push(Doubt::MovedEnds);
        }
        let mut kept = Kept::new(found, &self.legend, &self.told);
        match kept.take_k_from_above(self.k, self.options) {
            Ok(()) => self.lines.has_notes |= self.k.is_some() && kept.k_line.is_none(),
            Err(flaw) => return self.add_broken(Remains::Map, flaw),
        }
        self.begin_next_map(Previous::Map { hashed });
        self.maps.add(kept)
    }

    /// Refuses the file for `flaw`, or notes it if another map may be the one that is wanted.
    fn add_broken(&mut self, remains: Remains, flaw: LocatedFault<'a>) -> Reading<'a, ()> {
        self.begin_next_map(Previous::Nothing);
        self.maps.add_broken(remains, flaw)
    }

    fn begin_next_map(&mut self, previous: Previous<'a>) {
        (self.k, self.bad_k, self.previous) = (None, None, previous);
        self.tell(Hints::default());
    }

    /// Goes on below the faulty map that starts with `line`, if the file is not refused for it.
    fn pass_over(
        &mut self,
        line: Line<'a>,
        above: Above,
        after: Lines<'a>,
        flaw: LocatedFault<'a>,
    ) -> Reading<'a, ()> {
        if self.options.case.is_none() || flaw.fault == Fault::TooManyMaps {
            return Err(flaw);
        }
        let touches_a_map = above == Above::Text && self.maps.ends_just_above(line.text);
        let (remains, lines) =
            recovery::skip(line, after, self.lines, &self.legend, touches_a_map, &flaw.fault);
        self.lines = lines;
        self.add_broken(remains, flaw)
    }

    fn finish(mut self) -> Reading<'a, Document> {
        match self.picture.take() {
            Some(picture) if self.maps.len() == 0 => self.add(picture?, false)?,
            Some(_) => self.lines.has_notes = true,
            None => {}
        }
        if let Some(flaw) = self.bad_k.take() {
            self.maps.add_broken(Remains::Tail, flaw)?;
        } else if let Some(said) = self.k {
            self.lines.has_notes |= !self.maps.take_k_from_below(said)?;
        }
        self.maps.into_document(self.lines.has_notes || self.told != Hints::default())
    }

    /// The last map, if only blank lines have come since.
    fn map_above(&self) -> Option<&Found<'a>> {
        let last = self.maps.last().filter(|_| matches!(self.previous, Previous::Map { .. }));
        last.map(|kept| &kept.found)
    }

    /// Whether the line just taken comes after a judge's map, and has no rows below it.
    fn trails_a_judges_map(&self) -> bool {
        self.maps.last().is_some_and(|kept| kept.found.form == Form::Judge)
            && self.k.is_none()
            && !self.lines.peek().is_some_and(|next| cells::is_row(next.text))
    }

    fn awaits_answer(&self) -> bool {
        self.maps.last().is_some_and(|kept| kept.answer.is_none())
            && self.k.and_then(KLine::given).is_none()
    }

    /// Whether a line of cells, such as `10`, is the last map's answer and not the top of a block.
    fn is_answer(&self, line: Line<'a>) -> bool {
        let width = cells::width(line.text);
        let row_below = |below: Line| {
            self.legend.is_row(below.text)
                && cells::width(below.text) == width
                && (width > 2 || label::integer(below.text).is_none())
        };
        let is_remark = line.text.starts_with("# ") && width > 2;
        let as_wide = |kept: &Kept| {
            width > 2 && kept.found.map.grid().cols() == width && cells::is_row(line.text)
        };
        self.awaits_answer()
            && label::answer(line.text).is_some()
            && width <= label::LONGEST_NUMBER
            && (is_remark || !self.lines.peek().is_some_and(row_below))
            && !(label::integer(line.text).is_some() && self.maps.last().is_some_and(as_wide))
    }

    /// Whether a line below a judge's map is a number as wide as its rows, or a commented row.
    fn is_extra_row(&self, line: Line<'a>, adjacent: bool) -> bool {
        let Some(found) = self.map_above().filter(|found| found.form == Form::Judge) else {
            return false;
        };
        let cols = found.map.grid().cols();
        let hashed = matches!(self.previous, Previous::Map { hashed: true });
        let text = line.behind_hash().filter(|_| hashed).unwrap_or(line).text;
        if label::integer(text).is_some() {
            let row_below = self.lines.peek().is_some_and(|next| cells::is_row(next.text));
            let heads_a_block = !adjacent && row_below && cells::is_row(text);
            cols > 2 && text.len() == cols && !text.starts_with('-') && !heads_a_block
        } else {
            text.len() < line.text.len() && cells::is_row(text) && cells::width(text) == cols
        }
    }

    fn extra_row(&self, row: &'a str) -> LocatedFault<'a> {
        let promised = self.maps.last().map_or(0, |kept| kept.found.map.grid().rows());
        Fault::ExtraRow { promised }.at(row)
    }
}
