//! The lines between maps: K, answers, and rows that have come adrift.

use super::{Previous, Walk};
use crate::mapfile::Doubt;
use crate::mapfile::read::collection::Kept;
use crate::mapfile::read::error::{LocatedFault, Reading};
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::line::Line;
use crate::mapfile::read::{Fault, Form, block, cells, label, likeness, table};

impl<'a> Walk<'a, '_> {
    pub(super) fn note(&mut self, line: Line<'a>, adjacent: bool) -> Reading<'a, ()> {
        let text = line.text;
        let touched = self.map_above().filter(|found| adjacent && found.form != Form::Judge);
        let is_short_answer = label::integer(text).is_some() && text.len() < 3;
        if let Some(found) = touched.filter(|_| !is_short_answer) {
            block::check_neighbour(text, found.map.grid().cols(), &self.legend)?;
        }
        let may_be_for_the_map_above =
            touched.is_some() && self.maps.last().is_some_and(|kept| kept.k_line.is_none());
        self.previous = Previous::Note(text);
        match self.k_line(text) {
            Ok(true) => {
                if may_be_for_the_map_above && self.lines.is_before_a_gap() {
                    self.maps.doubt_last(Doubt::SharedLine);
                }
                return Ok(());
            }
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
        if !(self.k_follows && self.maps.take_k_from_below(said)?) {
            self.k = Some(said.or_earlier(self.k)?);
        }
        Ok(true)
    }

    /// The unknown symbol in a line that can only be a mistyped row.
    pub(super) fn slip_in(&self, text: &'a str) -> Option<LocatedFault<'a>> {
        let is_numbering = text.len() <= label::LONGEST_NUMBER && label::is_numbering(text);
        let is_row = likeness::resembles_a_row(text) && !is_numbering;
        self.legend.at_unknown(text).filter(|_| is_row).map(cells::bad_cell)
    }

    /// `0,1,2,3` above a sheet.
    pub(super) fn is_ruler(&self, line: Line<'a>) -> bool {
        table::is_ruler(line) && !self.legend.is_row(line.text)
    }

    /// Whether the line just taken comes after a judge's map, and has no rows below it.
    pub(super) fn trails_a_judges_map(&self) -> bool {
        self.maps.last().is_some_and(|kept| kept.found.form == Form::Judge)
            && self.k.is_none()
            && !self.lines.peek().is_some_and(|next| cells::is_row(next.text))
    }

    pub(super) fn awaits_answer(&self) -> bool {
        self.maps.last().is_some_and(|kept| kept.answer.is_none())
            && self.k.and_then(KLine::given).is_none()
    }

    /// Whether a line of cells, such as `10`, is the last map's answer and not the top of a block.
    pub(super) fn is_answer(&self, line: Line<'a>) -> bool {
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
    pub(super) fn is_extra_row(&self, line: Line<'a>, adjacent: bool) -> bool {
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

    pub(super) fn extra_row(&self, row: &'a str) -> LocatedFault<'a> {
        let promised = self.maps.last().map_or(0, |kept| kept.found.map.grid().rows());
        Fault::ExtraRow { promised }.at(row)
    }
}
