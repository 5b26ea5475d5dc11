//! Reading the rows below the header that was chosen, or finding why they do not match it.

use super::header::{Header, cells_in, is_digits};
use super::starts;
use crate::mapfile::error::{ErrorKind, RawError, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::forms::{OwnText, Parsed};
use crate::mapfile::read::line::Line;
use crate::mapfile::symbols::{any_byte, from_symbol, is_filler, width};
use crate::mapfile::values::natural;
use crate::solver::map::{MAX_STATES, MapError};

impl<'a> Header<'a> {
    /// Checks the header and reads the rows. The cursor may move past a faulty row.
    pub fn read(&mut self, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
        let k = self.k.map(|k| natural(k).ok_or(ErrorKind::BadK.at(self.first))).transpose()?;
        check_side(self.cols, self.last)?;
        check_side(self.rows, self.last)?;
        if k.unwrap_or(0) >= MAX_STATES / (self.rows * self.cols) {
            return Err(ErrorKind::Map(MapError::TooManyStates).at(self.first));
        }
        let cells = self.cells(legend)?;
        let has_poses = self.ends_have_poses();
        let hints =
            self.ends.clone().map_err(|line| ErrorKind::BadEndLine { has_poses }.at(line))?;
        if let Some(row) = self.extra_row(legend).filter(|_| !starts(self.below, legend)) {
            return Err(ErrorKind::ExtraRow { promised: self.rows }.at(row));
        }
        if self.is_one_line() && self.could_be_cells(legend) && cells_in(self.last) == Some(4) {
            return Err(ErrorKind::RowOrMap.at(self.first));
        }
        let form = match self.problem {
            None if !self.fitting.iter().all(|row| is_digits(row)) => {
                if any_byte(self.fitting[0], is_filler) { Form::Table } else { Form::Drawn }
            }
            _ => Form::Judge,
        };
        let (problem, is_exact) = (self.problem, self.is_exact());
        let own = OwnText {
            size_line: Some(self.last),
            problem,
            is_exact,
            k,
            hints,
            ..OwnText::default()
        };
        Ok(Parsed { own, ..Parsed::new(form, cells) })
    }

    fn cells(&mut self, legend: &Legend) -> ReadResult<'a, Cells<'a>> {
        let mut cells = Cells::new(self.cols);
        cells.reserve(self.fitting.len());
        for mut rest in self.fitting.iter().copied() {
            while self.fitting.len() < self.rows && self.is_filled() && width(rest) > self.cols {
                let row;
                (row, rest) = rest.split_at(rest.len() - from_symbol(rest, self.cols).len());
                cells.push_spelled(row, legend)?;
            }
            cells.push_spelled(rest, legend)?;
        }
        if self.is_filled() {
            return Ok(cells);
        }
        Err(self.too_few_rows(cells, legend))
    }

    /// The error for an input in which only `cells`, too few rows, fit the header.
    fn too_few_rows(&mut self, mut cells: Cells<'a>, legend: &Legend) -> RawError<'a> {
        let (width, height) = (self.rows, self.cols);
        // Only the lines below the header are tried with the sides swapped.
        let swapped = Self { inline_cells: None, ..self.clone().swapped() };
        if self.fitting.is_empty() && swapped.with_rows(legend).is_filled() {
            let width_goes_first = self.problem.is_some_and(|one| one.problem().is_width_first());
            return ErrorKind::SwappedSides { width, height, width_goes_first }.at(self.last);
        }
        let missing = ErrorKind::MissingRows { promised: self.rows, found: cells.rows() };
        let mut ahead = self.below;
        let is_near = |line: &Line| line.shares_paragraph(&self.below.last) || cells.rows() == 0;
        match ahead.next_in_scope().filter(is_near).map(|line| line.text) {
            Some(row) if legend.starts_with_row(row, self.cols) => {
                ErrorKind::TextOnRow.at(from_symbol(row, self.cols))
            }
            Some(row) if row.starts_with("//") => ErrorKind::TextAmongRows.at(row),
            Some(row) if legend.is_mostly_known(row) && !starts(self.below, legend) => {
                self.below = ahead;
                cells.push_spelled(row, legend).err().unwrap_or(ErrorKind::MixedSpacing.at(row))
            }
            _ => missing.at(self.last),
        }
    }
}
