//! From cells to pixels: the part of a board that is in view, at some scale.

use ratatui::layout::Rect;

use super::fit::Scale;
use crate::controls::Camera;
use crate::map::{Cell, Grid};

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub origin: Cell,
    pub rows: usize,
    pub cols: usize,
    pub scale: Scale,
}

impl Viewport {
    /// As much of `grid` as `area` holds, where `camera` is, moved if it must be to show `focus`.
    pub fn new(grid: &Grid, scale: Scale, area: Rect, camera: Camera, focus: Cell) -> Self {
        let holds = |pixels: u16, per_cell: f64, cells| {
            ((f64::from(pixels) / per_cell + 1e-6) as usize).clamp(1, cells)
        };
        let rows = holds(area.height.saturating_mul(2), scale.height, grid.rows());
        let cols = holds(area.width, scale.width, grid.cols());
        let first = |centre: usize, focus: usize, shown: usize, cells: usize| {
            let (first, margin) = (centre.saturating_sub(shown / 2), shown / 4);
            let following = first
                .min(focus.saturating_sub(margin))
                .max((focus + margin + 1).saturating_sub(shown));
            if camera.follows { following } else { first }.min(cells - shown)
        };
        let centre = camera.centre.unwrap_or(focus);
        let origin = Cell::new(
            first(centre.row, focus.row, rows, grid.rows()),
            first(centre.col, focus.col, cols, grid.cols()),
        );
        Self { origin, rows, cols, scale }
    }

    /// The place of `cell` among the cells in view, counted row by row.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (row, col) =
            (cell.row.checked_sub(self.origin.row)?, cell.col.checked_sub(self.origin.col)?);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { origin, rows, cols, .. } = *self;
        (0..rows * cols)
            .map(move |index| Cell::new(origin.row + index / cols, origin.col + index % cols))
    }

    /// The pixel position of a point given in cells, where a cell's centre is at `.5`.
    pub fn point(&self, row: f64, col: f64) -> (f64, f64) {
        (
            (col - self.origin.col as f64) * self.scale.width,
            (row - self.origin.row as f64) * self.scale.height,
        )
    }

    /// The top left pixel of `cell`.
    pub fn corner(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.point(cell.row as f64, cell.col as f64);
        (x.floor() as i32, y.floor() as i32)
    }

    /// The pixels that one cell is drawn with.
    pub fn tile(&self) -> (i32, i32) {
        (self.scale.width.ceil() as i32, self.scale.height.ceil() as i32)
    }
}
