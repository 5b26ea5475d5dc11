//! From cells to pixels: the part of a board that is in view, at some scale.

use ratatui::layout::Rect;

use super::scale::Scale;
use crate::solver::map::{Cell, Grid};
use crate::tui::controls::Camera;

/// How far from its cell a piece can get in one move, or reach after it.
pub const REACH: usize = 2;

/// What the camera follows.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    /// This is always in view, with the cells that a move from it reaches.
    pub cell: Cell,
    /// The corners of a rectangle that is in view too, if there is room.
    pub around: [Cell; 2],
}

impl From<Cell> for Focus {
    fn from(cell: Cell) -> Self {
        Self { cell, around: [cell; 2] }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub origin: Cell,
    pub rows: usize,
    pub cols: usize,
    pub scale: Scale,
}

impl Viewport {
    /// As much of `grid` as `area` holds, where `camera` is, moved if it must be to show `focus`.
    pub fn new(grid: &Grid, scale: Scale, area: Rect, camera: Camera, focus: Focus) -> Self {
        let holds = |pixels: u16, per_cell: f64, cells| {
            ((f64::from(pixels) / per_cell + 1e-6) as usize).clamp(1, cells)
        };
        let rows = holds(area.height.saturating_mul(2), scale.pixels().1, grid.rows());
        let cols = holds(area.width, scale.pixels().0, grid.cols());
        let first = |along: fn(Cell) -> usize, shown: usize, cells: usize| {
            let (cell, [low, high]) = (along(focus.cell), focus.around.map(along));
            let margin = (shown / 4).max(REACH).min((shown - 1) / 2);
            let mut first = match camera.centre {
                Some(centre) => along(centre).saturating_sub(shown / 2),
                // Page by page, so that it seldom moves and a moment always looks the same.
                None => {
                    let page = shown - 2 * margin;
                    cell.saturating_sub(margin) / page * page
                }
            };
            let mut show = |low: usize, high: usize| {
                first = first.min(low).max((high + 1).saturating_sub(shown))
            };
            if camera.follows {
                show(cell.saturating_sub(margin), cell + margin);
                if high - low < shown {
                    show(low, high);
                }
                show(cell, cell);
            }
            first.min(cells - shown)
        };
        let origin = Cell::new(
            first(|cell| cell.row, rows, grid.rows()),
            first(|cell| cell.col, cols, grid.cols()),
        );
        Self { origin, rows, cols, scale }
    }

    /// The index of `cell` among the cells in view, counted row by row.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (row, col) =
            (cell.row.checked_sub(self.origin.row)?, cell.col.checked_sub(self.origin.col)?);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// By how many rows or columns `cell` is out of view.
    pub fn cells_from(&self, cell: Cell) -> usize {
        let outside = |place: usize, first: usize, count: usize| {
            first.saturating_sub(place).max((place + 1).saturating_sub(first + count))
        };
        let rows = outside(cell.row, self.origin.row, self.rows);
        let cols = outside(cell.col, self.origin.col, self.cols);
        rows.max(cols)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { origin, rows, cols, .. } = *self;
        (0..rows * cols)
            .map(move |index| Cell::new(origin.row + index / cols, origin.col + index % cols))
    }

    /// The pixel position of a point given in cells, where a cell's centre is at `.5`.
    pub fn point(&self, row: f64, col: f64) -> (f64, f64) {
        let (width, height) = self.scale.pixels();
        ((col - self.origin.col as f64) * width, (row - self.origin.row as f64) * height)
    }

    /// The top left pixel of `cell`, which may be off the board on any side.
    pub fn corner(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.point(cell.row.cast_signed() as f64, cell.col.cast_signed() as f64);
        ((x + 1e-6).floor() as i32, (y + 1e-6).floor() as i32)
    }

    /// The pixels that one cell is drawn with.
    pub fn tile(&self) -> (i32, i32) {
        let (width, height) = self.scale.pixels();
        (width.ceil() as i32, height.ceil() as i32)
    }

    /// The pixel in the middle of `cell` at which its distance is written and its edges meet.
    pub fn anchor(&self, cell: Cell) -> (i32, i32) {
        let ((x, y), (width, height)) = (self.corner(cell), self.tile());
        (x + width / 2, y + height / 4 * 2)
    }
}
