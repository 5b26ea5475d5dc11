//! Which part of a board is in view.

use super::{Action, Direction, Regions};
use crate::solver::map::Cell;

/// The view decides what fits; the camera holds only what the user asked for beyond that.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The scale that the user chose. With none, the view chooses one to suit what it shows.
    pub zoom: Option<usize>,
    /// The cell in the middle. `None` puts the action there.
    pub centre: Option<Cell>,
    /// Whether the view moves to keep the action in it.
    pub follows: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: None, centre: None, follows: true }
    }
}

impl Camera {
    /// Carries out `action` if it is the camera's, and says whether it was.
    pub fn act(&mut self, action: Action, regions: &Regions) -> bool {
        let Some(board) = regions.boards.first() else { return false };
        let zooms = board.zooms;
        let zoomed =
            |direction| if direction == Direction::Forward { zooms.closer } else { zooms.farther };
        match action {
            // With nothing to give back to the view, the key shows the whole board.
            Action::Fit if self.zoom.is_none() && self.follows && zooms.now > zooms.whole => {
                self.zoom = Some(zooms.whole)
            }
            Action::Fit => *self = Self::default(),
            Action::Zoom(direction) => {
                self.zoom = Some(zoomed(direction));
                self.follows |= zoomed(direction) == zooms.whole;
                self.centre = self.centre.filter(|_| !self.follows);
            }
            Action::ZoomAt(direction, cell) => {
                self.zoom = Some(zoomed(direction));
                self.follows = zoomed(direction) == zooms.whole;
                self.centre =
                    Some(if direction == Direction::Forward { cell } else { board.centre() });
            }
            Action::Pan(arrow) => {
                let ((down, right), centre) =
                    (arrow.offset(), self.centre.unwrap_or(board.centre()));
                let quarter = |cells: usize| cells.div_ceil(4) as isize;
                self.centre = Some(Cell::new(
                    centre.row.saturating_add_signed(down * quarter(board.rows)),
                    centre.col.saturating_add_signed(right * quarter(board.cols)),
                ));
                self.follows = zooms.now == zooms.whole;
            }
            _ => return false,
        }
        true
    }

    /// Stays where following the action has brought it, so that it moves only when it must.
    pub fn settle(&mut self, regions: &Regions) {
        self.centre = regions.boards.first().map(|board| board.centre()).or(self.centre);
    }
}
