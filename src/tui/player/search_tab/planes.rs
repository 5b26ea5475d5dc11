//! Which planes are in view, and whether they are on one board.

use std::cmp::max_by_key;

use super::SearchTab;
use crate::solver::search::Boards;
use crate::tui::controls::{Direction, Regions};
use crate::tui::player::{Side, StepSize};

/// With more boards than this, counting the planes of both sides, they start out merged.
const MOST_BOARDS: usize = 8;

impl SearchTab {
    /// Whether the planes are on one board. Unless the user has chosen, many planes are merged
    /// while whole layers are watched, and are apart to show the moves of a single state.
    pub fn is_merged(&self) -> bool {
        let boards =
            self.searches.correct.trace.boards(usize::MAX).count() * self.searches.sides().count();
        let watches_layers = self.step_size() == StepSize::Layer && self.is_watching();
        !self.is_tree()
            && self.prediction().is_none()
            && self.options.merged.unwrap_or(boards > MOST_BOARDS && watches_layers)
    }

    /// The boards that `side` has by now. A prediction also needs those that its layer reaches.
    pub fn boards(&self, side: &Side) -> Boards {
        let layer = self.prediction().and_then(|prediction| side.trace.layer(prediction.layer));
        let predicted = layer.map_or(0, |entries| entries.indices().end);
        side.trace.boards(self.moment(side).visited().len().max(predicted))
    }

    /// The boards that the cursor can go to: those of whichever side has more.
    pub(super) fn boards_to_visit(&self) -> Boards {
        let others = self.searches.other.iter().map(|side| self.boards(side));
        others.fold(self.boards(&self.searches.correct), |one, other| {
            max_by_key(other, one, Boards::count)
        })
    }

    /// The plane to keep in view: the piece's, unless the user has chosen another.
    pub fn plane_in_view(&self, side: &Side) -> usize {
        if self.follows_piece() { self.focus(side).state().plane } else { self.cursor.plane }
    }

    pub fn follows_piece(&self) -> bool {
        self.is_watching() && !self.has_paged
    }

    pub(in crate::tui::player) fn toggle_merged(&mut self) {
        self.options.merged = Some(!self.is_merged());
    }

    /// Goes to the next plane. With a cursor that is the one beside it, and without one it is the
    /// first that is out of view. Merged planes are only taken apart.
    pub(in crate::tui::player) fn page_planes(&mut self, direction: Direction, regions: &Regions) {
        if self.is_merged() {
            self.options.merged = Some(false);
            return;
        }
        let boards = self.boards_to_visit();
        let shown = regions.boards.iter().filter_map(|board| Some(boards.index_of(board.plane?)));
        let edge = if direction == Direction::Forward { shown.max() } else { shown.min() };
        let beyond = edge.map(|edge| direction.step_within(edge, boards.count()));
        let in_view = boards.index_of(self.plane_in_view(&self.searches.correct));
        self.cursor.plane = boards.plane(match beyond {
            Some(index) if beyond != edge && self.is_watching() => index,
            _ => direction.step_within(in_view, boards.count()),
        });
        self.has_paged = true;
    }
}
