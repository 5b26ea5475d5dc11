//! A corridor that winds to and fro over a whole board.

use crate::solver::map::{Cell, Grid};

/// Lanes that are joined at alternate ends. They are laid out along the rows, and mirrored in the
/// diagonal if they are `upright`.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub rows: usize,
    pub cols: usize,
    pub upright: bool,
    /// The distance from one lane to the next.
    pub spacing: usize,
    /// The rows above the first lane, which are a room as wide as a gap.
    pub top: usize,
    /// The width of the gap that joins two lanes.
    pub gap: usize,
}

impl Lanes {
    /// Lanes for a piece of one cell, in each direction that gives another corridor.
    pub fn of(rows: usize, cols: usize, spacing: usize) -> impl Iterator<Item = Self> {
        let directions: &[bool] = if rows == cols { &[false] } else { &[false, true] };
        directions.iter().map(move |&upright| Self { rows, cols, upright, spacing, top: 0, gap: 1 })
    }

    /// Swaps the row and the column if the lanes are upright. This converts between a place along
    /// the lanes and a cell of the board, in either direction.
    pub fn mirrored(self, cell: Cell) -> Cell {
        if self.upright { Cell::new(cell.col, cell.row) } else { cell }
    }

    /// The number of cells in a lane.
    pub fn length(self) -> usize {
        if self.upright { self.rows } else { self.cols }
    }

    /// The number of the last lane that there is room for.
    pub fn last(self) -> Option<usize> {
        let across = if self.upright { self.cols } else { self.rows };
        Some(across.checked_sub(self.top + 1)? / self.spacing)
    }

    /// The walls, with lanes up to number `last`.
    pub fn grid(self, last: usize) -> Option<Grid> {
        let is_wall = |cell| {
            let Cell { row, col } = self.mirrored(cell);
            let Some(depth) = row.checked_sub(self.top) else { return col >= self.gap };
            let lane = (depth / self.spacing).min(last);
            let in_gap = if lane.is_multiple_of(2) {
                col + self.gap >= self.length()
            } else {
                col < self.gap
            };
            depth != lane * self.spacing && !in_gap
        };
        Grid::from_fn(self.rows, self.cols, is_wall).ok()
    }
}
