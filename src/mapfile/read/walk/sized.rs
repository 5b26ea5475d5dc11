//! What starts with numbers: a judge's map, a drawing with its size, or neither.

use super::{Above, Walk};
use crate::mapfile::read::block::{self, Block};
use crate::mapfile::read::error::{LocatedFault, Reading};
use crate::mapfile::read::header::{Header, Size};
use crate::mapfile::read::k_line::KLine;
use crate::mapfile::read::line::Line;
use crate::mapfile::read::meaning::Found;
use crate::mapfile::read::{Fault, cells, judge, label, likeness, table};
use crate::solver::map::MapError;

impl<'a> Walk<'a, '_> {
    pub(super) fn sized_map(
        &mut self,
        line: Line<'a>,
        header: Header<'a>,
        above: Above,
    ) -> Reading<'a, ()> {
        let flaw = match judge::read(header, &self.legend, self.said_k()) {
            Ok((found, lines)) => {
                self.lines = lines;
                return self.add(found, header.hashed);
            }
            Err(flaw) => flaw,
        };
        if self.is_like_the_line_below(line) {
            // No judge parts its numbers with commas, or gives a side of 0.
            if self.is_ruler(line)
                && (table::separator(line.text).is_some() || line.text.starts_with('0'))
            {
                self.skip();
                return Ok(());
            }
            if self.is_row_of_numbers(line) || flaw.fault == Fault::Map(MapError::Side(0)) {
                return self.block(line, above);
            }
        }
        let mut ahead = header.lines;
        let first =
            ahead.take_filled().and_then(|first| block::top_row(first, ahead, &self.legend));
        let block = first.and_then(|first| Block::gather(first, ahead, &self.legend).ok());
        let says_k = KLine::parse(line.text).is_ok_and(|k| k.and_then(KLine::given).is_some());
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
        is_told || is_packed && likeness::is_patterned(line.text, &self.legend)
    }

    fn is_like_the_line_below(&self, line: Line<'a>) -> bool {
        self.lines
            .peek()
            .is_some_and(|next| likeness::has_same_shape(line, next) && cells::width(line.text) > 2)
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
}
