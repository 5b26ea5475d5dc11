//! How a program numbers its rows, columns and planes.

use super::lines::Lines;
use crate::solver::map::{Cell, Map, Offset, State};

/// A state as a program names it, which need not be on the board or in any plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PrintedState {
    pub row: i64,
    pub col: i64,
    pub plane: i64,
}

impl PrintedState {
    pub fn cell(self, map: &Map) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        map.grid().contains(cell).then_some(cell)
    }

    pub fn state(self, map: &Map) -> Option<State> {
        let plane = usize::try_from(self.plane).ok().filter(|&plane| plane < map.planes())?;
        Some(self.cell(map)?.in_plane(plane))
    }

    fn transposed(self) -> Self {
        Self { row: self.col, col: self.row, ..self }
    }

    /// The state `(down, right)` before this one, in the same plane.
    pub fn back_by(self, (down, right): Offset) -> Self {
        Self { row: self.row - down as i64, col: self.col - right as i64, ..self }
    }
}

impl From<State> for PrintedState {
    fn from(State { cell, plane }: State) -> Self {
        Self { row: cell.row as i64, col: cell.col as i64, plane: plane as i64 }
    }
}

/// The way from the numbers in a program's lines to those of the map.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// The number of the first row and column.
    base: isize,
    /// Which cell of a longer piece gives its position.
    part: usize,
    /// Whether the column is printed first.
    is_transposed: bool,
    /// What the first line prints for its plane, and the plane that this stands for.
    first_plane: (i64, i64),
    /// How far the first other plane that is printed is from that of the first line.
    step: i64,
}

impl Numbering {
    /// The numbering in which the first line is the start, if there is one.
    pub fn infer(lines: &Lines, map: &Map, is_transposed: bool) -> Option<Self> {
        /// Rows and columns count from 0, from 1, or from 2 inside a border that a jump cannot
        /// cross.
        const BASES: [isize; 3] = [0, 1, 2];
        let mut planes = (0..lines.len()).map(|line| lines.state(line).plane);
        let (first, start) = (planes.next()?, map.start());
        let step = planes.map(|plane| plane - first).find(|&step| step != 0).unwrap_or(1);
        let first_plane = (first, start.plane as i64);
        let parts = 0..map.rules().shape(start.plane).len();
        let mut numberings = parts.flat_map(|part| {
            BASES.map(|base| Self { base, part, is_transposed, first_plane, step })
        });
        numberings.find(|numbering| numbering.apply(lines.state(0), map) == start.into())
    }

    /// The same numbering for a program that has the piece in its other pose at the start.
    pub fn with_other_pose(self) -> Self {
        Self { first_plane: (self.first_plane.0, self.first_plane.1 ^ 1), ..self }
    }

    /// The state of `line`, numbered as in `map`.
    pub fn apply(self, line: PrintedState, map: &Map) -> PrintedState {
        let line = if self.is_transposed { line.transposed() } else { line };
        let (first, start) = self.first_plane;
        let change = line.plane - first;
        let plane = if map.rules().has_k() {
            // It counts what it has used of K or what is left, from any number.
            change * self.step.signum()
        } else {
            // Either the quarter turns are counted, or each pose has some value, such as 1 and -1.
            let turns = if self.step % 2 == 0 { i64::from(change != 0) } else { change };
            (start + turns).rem_euclid(2)
        };
        let (down, right) = map.rules().shape(plane.rem_euclid(2) as usize)[self.part];
        PrintedState { plane, ..line.back_by((down + self.base, right + self.base)) }
    }
}
