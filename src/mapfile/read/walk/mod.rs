//! The walk through a file: which lines are maps, which are answers, and which are notes.

mod notes;
mod sized;
mod sizeless;

use super::collection::{Collection, Kept, Remains};
use super::error::{LocatedFault, Reading};
use super::header::Header;
use super::k_line::KLine;
use super::legend::Legend;
use super::line::{LONGEST_GAP, Line, Lines};
use super::meaning::Found;
use super::table::Table;
use super::{Document, Fault, Form, MAX_NOTES, NOTES_PER_MAP, block, label, recovery, setting};
use crate::mapfile::{Doubt, Hints, Place};

/// Reads the maps in `text`.
pub fn read<'a>(text: &'a str, options: &Hints) -> Reading<'a, Document> {
    let walk = Walk::through(text, options, false)?;
    // A K is left over at the end, and the first map has none: each K is below its map.
    if walk.k.and_then(KLine::given).is_some() && walk.maps.is_k_one_map_late() {
        return Walk::through(text, options, true)?.finish();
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
    /// Whether a line about K is for the map above it.
    k_follows: bool,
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
    /// The start of the file, or a line that has no bearing on the next.
    Nothing,
    Note(&'a str),
    Map {
        hashed: bool,
    },
}

/// What is right above a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Text,
    Blank,
    /// A table's row with nothing in it: `,,,`.
    EmptyRow,
}

impl<'a, 'o> Walk<'a, 'o> {
    fn through(text: &'a str, options: &'o Hints, k_follows: bool) -> Reading<'a, Self> {
        let legend = Legend::new(options.clone());
        let mut walk = Self {
            text,
            lines: Lines::new(text, legend.has_marker_symbols()),
            maps: Collection::new(text, options),
            previous: Previous::Nothing,
            options,
            told: Hints::default(),
            legend,
            k: None,
            bad_k: None,
            k_follows,
            picture: None,
            tried_to: [0; 2],
        };
        let mut notes = 0;
        while let Some((line, above)) = walk.next_line() {
            let (maps, after) = (walk.maps.len(), walk.lines);
            if let Err(flaw) = walk.step(line, above) {
                walk.pass_over(line, above, after, flaw)?;
            }
            if walk.maps.len() == maps || walk.maps.last().is_none() {
                let lines = 1 + walk.lines.since(after).matches('\n').count();
                notes += if line.text.is_empty() { LONGEST_GAP } else { lines };
            }
            if notes > MAX_NOTES + NOTES_PER_MAP * walk.maps.len() {
                return Err(Fault::TooManyNotes.at(line.text));
            }
        }
        Ok(walk)
    }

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
            self.previous = Previous::Nothing;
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
            self.skip();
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
        self.previous = Previous::Nothing;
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

    /// Passes over a line that is known to be neither a row nor an answer.
    fn skip(&mut self) {
        (self.lines.has_notes, self.previous) = (true, Previous::Nothing);
    }
}
