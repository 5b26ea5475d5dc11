//! Telling a header from a row. `10`, `1 1` and `2 0 3` could be either, so the lines below decide.

use super::header::{Header, cells_in, is_digits};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::prose;
use crate::mapfile::symbols::{self, any_byte, width};
use crate::puzzles::ProblemId;
use crate::solver::map::MAX_SIDE;

impl Header<'_> {
    /// Whether these numbers are a header, and not the first row or the labels of a table.
    pub fn is_header(&self, legend: &Legend) -> bool {
        // The number of a problem is a title, unless the form shows it to be K.
        if ProblemId::named(self.first).is_some() && !(self.is_exact() && self.is_filled()) {
            return false;
        }
        // Once such a problem is named, numbers above a map are its header.
        if self.problem.is_some_and(|problem| problem.puzzle.must_be_named()) {
            return self.is_filled() || self.is_laid_out && !self.could_be_cells(legend);
        }
        match (self.inline_cells, self.top_row) {
            (Some(cells), _) => self.is_header_beside(cells, legend),
            (None, Some(top)) => self.is_header_above(top, legend),
            (None, None) => !self.is_one_line() && !self.could_be_cells(legend),
        }
    }

    /// The case in which all the `cells` follow on the header's own line.
    fn is_header_beside(&self, cells: &str, legend: &Legend) -> bool {
        if self.marks_ends() && legend.count_marks([cells]) == [0; 2] {
            return false;
        }
        let next = self.below.clone().next_in_paragraph();
        let is_table = next.is_some_and(|next| cells_in(next.text) == cells_in(self.last));
        let is_whole = self.is_filled() && !(is_table && legend.is_mostly_known(self.last));
        let is_cut_short =
            self.k.is_some() && self.cols > 1 && next.is_none() && !self.could_be_cells(legend);
        is_whole && legend.is_mostly_known(cells) || is_cut_short && legend.is_row(cells)
    }

    /// The case in which `top` is the line below the numbers.
    fn is_header_above(&self, top: &str, legend: &Legend) -> bool {
        let rows = || {
            let mut below = self.below;
            let others = std::iter::from_fn(move || Some(below.next_in_paragraph()?.text));
            let others = others.take_while(|row| legend.is_mostly_known(row));
            self.fitting.iter().copied().chain(others).take(self.rows.min(MAX_SIDE))
        };
        // A lone number is a side only above the marks of a long piece.
        if self.marks_ends() {
            let is_as_wide = rows().take(2).any(|row| width(row) == self.cols) || self.is_filled();
            let is_piece = |(row, next)| legend.count_marks([row, next]).iter().any(|&n| n > 1);
            return self.rows > 1
                && is_as_wide
                && rows().zip(rows().skip(1).chain([""])).any(is_piece);
        }
        // Above a drawing and its size, a lone number is no K.
        let is_mark = |byte: u8| matches!(byte | 0x20, b's' | b'b' | b'g');
        let is_drawn = || {
            top.contains('.') && !top.contains(['0', '1'])
                || rows().any(|row| any_byte(row, is_mark))
        };
        let fits = !self.fitting.is_empty();
        let labels: Vec<&str> = symbols::words(self.last).collect();
        let is_like_top = symbols::words(top).count() == labels.len();
        if !self.is_one_line() && is_drawn() {
            false
        } else if self.could_be_cells(legend) {
            fits && cells_in(top) != cells_in(self.last)
        } else if !self.is_one_line() {
            fits || legend.is_mostly_known(top)
        } else if self.rows.min(self.cols) == 0 {
            false
        } else if self.problem.is_none() && !is_digits(top) {
            // Such rows may have spaces for cells. The drawing's grammar then checks the size.
            self.is_filled()
        } else {
            fits || legend.is_row(top) && !is_like_top && !prose::counts_up(&labels)
        }
    }
}
