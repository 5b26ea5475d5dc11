//! Which planes are in view, and whether they are on one board.

use super::{Mode, Player, Side, StepSize};
use crate::tui::controls::{Direction, Regions};

/// With more boards than this, planes times sides, the player opens on the merged board.
const MOST_BOARDS: usize = 8;

impl Player {
    /// The most planes that a side has.
    pub fn planes(&self) -> usize {
        self.searches.sides().map(|side| side.trace.planes()).max().unwrap_or(1)
    }

    /// Many planes are merged while whole layers are watched. A single state's moves need them apart.
    pub fn is_merged(&self) -> bool {
        let is_crowded = self.map().planes() * self.searches.sides().count() > MOST_BOARDS;
        let watches_layers = self.step_size == StepSize::Layer && matches!(self.mode, Mode::Watch);
        !self.shows_tree()
            && self.prediction().is_none()
            && self.merged.unwrap_or(is_crowded && watches_layers)
    }

    /// The plane to keep in view: the piece's, unless the user has chosen another.
    pub fn plane_in_view(&self, side: &Side) -> usize {
        if self.follows_piece() { self.focus(side).state().plane } else { self.plane }
    }

    pub fn follows_piece(&self) -> bool {
        matches!(self.mode, Mode::Watch) && !self.paged
    }

    /// With a cursor, the next plane is the one beside it. Without, it is the next one not in view.
    pub(super) fn page_planes(&mut self, direction: Direction, regions: &Regions) {
        if self.is_merged() {
            self.merged = Some(false);
            return;
        }
        let shown = regions.boards.iter().filter_map(|board| board.plane);
        let edge = if direction == Direction::Forward { shown.max() } else { shown.min() };
        let beyond = edge.map(|edge| direction.clamped(edge, self.planes()));
        self.plane = match beyond {
            Some(plane) if beyond != edge && matches!(self.mode, Mode::Watch) => plane,
            _ => direction.clamped(self.plane_in_view(&self.searches.right), self.planes()),
        };
        self.paged = true;
    }
}
