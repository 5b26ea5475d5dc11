//! Which boards a picture has, and where they go.

use super::canvas::{Point, point};
use crate::solver::map::{Carry, Grid, Item, Map};
use crate::solver::search::Trace;

/// The smallest cell with room for a number or a picture.
pub const SMALLEST_NUMBERED_CELL: f64 = 16.0;
pub const LARGEST_CELL: f64 = 44.0;
/// The most boards that are drawn apart, and the most cells in all of them.
pub const MOST_BOARDS: usize = 12;
const MOST_CELLS: usize = 5_000;

/// Room for a board's row numbers, and for its name and column numbers.
const GUTTER: Point = Point { x: 24.0, y: 46.0 };
const GAP: Point = Point { x: 12.0, y: 16.0 };
/// Room for a name above even the narrowest board.
pub const NAME_WIDTH: f64 = 124.0;

/// Boards of one size, in rows.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardGrid {
    pub cell: f64,
    pub boards: usize,
    pub per_row: usize,
}

impl BoardGrid {
    /// As many boards to a row as fit in `width`, in rows of equal length: four boards go two and
    /// two, not three and one.
    pub fn wrapped(grid: &Grid, cell: f64, boards: usize, width: f64) -> Self {
        let with = |per_row| Self { cell, boards, per_row };
        let most = (1..=boards).rev().find(|&n| with(n).size(grid).x <= width).unwrap_or(1);
        with(boards.div_ceil(boards.div_ceil(most)))
    }

    /// The size of a cell at which `per_row` boards fill `width`.
    pub fn cell_to_fill(grid: &Grid, per_row: usize, width: f64) -> f64 {
        ((width + GAP.x) / per_row as f64 - GAP.x - GUTTER.x) / grid.cols() as f64
    }

    /// From one board to the next, across and down.
    fn pitch(self, grid: &Grid) -> Point {
        let width = (self.cell * grid.cols() as f64).max(NAME_WIDTH);
        point(width, self.cell * grid.rows() as f64).plus(GUTTER.x + GAP.x, GUTTER.y + GAP.y)
    }

    pub fn size(self, grid: &Grid) -> Point {
        let (pitch, rows) = (self.pitch(grid), self.boards.div_ceil(self.per_row));
        point(pitch.x * self.per_row as f64 - GAP.x, pitch.y * rows as f64 - GAP.y)
    }

    /// The top left corner of the cells of board `nth`, if the boards start `at`.
    pub fn origin(self, grid: &Grid, nth: usize, at: Point) -> Point {
        let (across, down) = ((nth % self.per_row) as f64, (nth / self.per_row) as f64);
        let pitch = self.pitch(grid);
        at.plus(GUTTER.x + across * pitch.x, GUTTER.y + down * pitch.y)
    }
}

/// The planes that a search might reach, as far as can be told without one: all, but for those
/// that need a key that is not on the map.
pub fn possible_planes(map: &Map) -> Vec<usize> {
    let (rules, items) = (map.rules(), map.grid().items());
    let keys = items
        .filter(|(_, item)| matches!(item, Item::Key(_)))
        .fold(0, |keys, (_, key)| keys | key.bit());
    let is_possible =
        |&plane: &usize| rules.carry != Carry::Keys || rules.carried(plane) & !keys == 0;
    (0..map.planes()).filter(is_possible).collect()
}

/// The planes that get a board: all of them if they are few, and otherwise those that were reached.
pub fn planes_to_show(trace: &Trace) -> Vec<usize> {
    let mut is_shown = vec![trace.planes() <= 4; trace.planes()];
    trace.entries().for_each(|entry| is_shown[entry.state().plane] = true);
    (0..trace.planes()).filter(|&plane| is_shown[plane]).collect()
}

/// A board for each of `planes`, or one merged board if they would be too many or too small to read.
pub fn apart_or_merged(grid: &Grid, planes: Vec<usize>, cell: f64) -> Vec<Option<usize>> {
    let is_crowded = planes.len() > MOST_BOARDS || planes.len() * grid.area() > MOST_CELLS;
    if planes.len() > 1 && (is_crowded || cell < SMALLEST_NUMBERED_CELL) {
        return vec![None];
    }
    planes.into_iter().map(Some).collect()
}
