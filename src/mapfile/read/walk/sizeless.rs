//! Maps with no size line: JSON, tables, arrays and blocks of rows.

use super::{Above, Attempt, Previous, Walk};
use crate::mapfile::Doubt;
use crate::mapfile::read::array::{self, Opening};
use crate::mapfile::read::block::{self, Block};
use crate::mapfile::read::collection::Remains;
use crate::mapfile::read::error::{LocatedFault, Reading};
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::line::{Line, offset_in};
use crate::mapfile::read::meaning::{self, Found};
use crate::mapfile::read::table::Table;
use crate::mapfile::read::{Fault, Form, cells, json};

impl<'a> Walk<'a, '_> {
    /// Reads the JSON objects that start on `line`, and says whether they held a map.
    pub(super) fn json(&mut self, line: Line<'a>) -> Reading<'a, bool> {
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
        self.previous = Previous::Nothing;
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

    fn is_untried(&self, attempt: Attempt, place: &str) -> bool {
        offset_in(self.text, place) >= self.tried_to[attempt as usize]
    }

    pub(super) fn table(&mut self, table: &Table<'a>) -> Reading<'a, ()> {
        self.lines = table.lines;
        let found =
            table.cut().and_then(|sheet| meaning::of_drawing(sheet, Form::Table, &self.legend));
        self.maps.has_own_spelling |= found.is_ok();
        self.add_if_map(found, !table.has_known_row(&self.legend))
    }

    pub(super) fn opening(&self, line: Line<'a>) -> Option<Opening<'a>> {
        let opening = array::opening(line, self.lines, &self.legend)?;
        (opening.is_certain || self.is_untried(Attempt::Array, opening.text)).then_some(opening)
    }

    pub(super) fn array(&mut self, line: Line<'a>, opening: Opening<'a>) -> Reading<'a, ()> {
        let before = Line::new(&line.body[..offset_in(line.body, opening.text)]).text;
        let mut lines = self.lines;
        let cut = array::cut(opening.text, &mut lines, &self.legend);
        let (sheet, after) = match cut {
            Err(flaw) if !opening.is_certain => {
                self.tried_to[Attempt::Array as usize] = offset_in(self.text, lines.rest());
                self.picture.get_or_insert(Err(flaw));
                return self.note(line, false);
            }
            cut => cut?,
        };
        self.lines = lines;
        self.lines.has_notes |= !before.is_empty() || !after.is_empty();
        if array::is_first_state(before, &sheet) {
            self.previous = Previous::Nothing;
            return Ok(());
        }
        let k_after = KLine::parse(after)?.filter(|said| said.certainty > Certainty::Mention);
        for said in KLine::parse(before)?.into_iter().chain(k_after) {
            self.k = Some(said.or_earlier(self.k)?);
        }
        let found = meaning::of_drawing(sheet, Form::Table, &self.legend);
        self.add_if_map(found, !opening.is_certain)
    }

    pub(super) fn block(&mut self, first: Line<'a>, above: Above) -> Reading<'a, ()> {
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
            self.maps.doubt_last(Doubt::Split);
            found.doubts.push(Doubt::Split);
        }
        self.add(found, false)
    }

    /// A mistyped row cuts its block short, which then lacks a goal or the like.
    pub(super) fn blame_next_line(&self, flaw: LocatedFault<'a>, width: usize) -> LocatedFault<'a> {
        let Some(next) = self.lines.peek().filter(|_| !matches!(flaw.fault, Fault::Unknown(_)))
        else {
            return flaw;
        };
        let neighbour = block::check_neighbour(next.text, width, &self.legend).err();
        neighbour.or_else(|| self.slip_in(next.text)).unwrap_or(flaw)
    }
}
