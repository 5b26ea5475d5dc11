//! Lines on a board: from each parent to its child, along a way, and the L of a jump.

use super::Painter;
use super::labels::Extent;
use crate::solver::map::{Cell, Move, MoveKind};
use crate::tui::view::Ink;
use crate::tui::view::board::lines;
use crate::tui::view::legend::Meaning;

impl Painter<'_> {
    pub(super) fn paint_edges(&mut self) {
        if self.is_flat() {
            return;
        }
        for tile in self.tiles.clone().into_iter().filter(|tile| tile.growth.is_none()) {
            // On a merged board, a step into another plane is between neighbours all the same.
            let is_here = |&(mv, crossed): &(Move, bool)| {
                mv.kind() == MoveKind::Step && (!crossed || self.scene.plane.is_none())
            };
            if let Some((mv, _)) = tile.arrival.filter(is_here).filter(|_| tile.number.is_some()) {
                let (down, right) = mv.offset();
                if let Some(parent) = self.scene.map.grid().neighbour(tile.cell, (-down, -right)) {
                    self.edge(parent, tile.cell, false);
                }
            }
        }
        for pair in self.scene.steps_in(self.viewport) {
            let [from, to] = [pair[0].cell, pair[1].cell];
            let is_step = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
            if is_step && pair.iter().all(|&state| self.scene.shows(state)) {
                self.edge(from, to, true);
            }
        }
    }

    /// An arrow across the space between the labels of two neighbours.
    fn edge(&mut self, from: Cell, to: Cell, is_on_way: bool) {
        if self.tile(from).or(self.tile(to)).is_none() {
            return;
        }
        let extent = |cell| match self.tile(cell) {
            Some(tile) => self.extent(tile),
            None => {
                let (x, y) = self.viewport.anchor(cell);
                Extent { left: x, right: x, top: y, bottom: y }
            }
        };
        let ((x, y), (first, second)) =
            (self.viewport.anchor(to), (extent(from.min(to)), extent(from.max(to))));
        let mut places: Vec<(i32, i32)> = if from.row == to.row {
            // Where there is room, a space keeps the arrow off each label.
            let inset = i32::from(second.left - first.right > 5);
            (first.right + 1 + inset..second.left - inset).map(|x| (x, y)).collect()
        } else if self.large.is_some() && self.size.1 == 6 {
            // The digits fill their tiles from top to bottom, so the arrow runs beside them.
            let beside = (first.left.min(second.left) - 2).max(self.viewport.corner(to).0);
            let top = self.viewport.anchor(from.min(to)).1;
            vec![(beside, top + 2), (beside, top + 4)]
        } else {
            (first.bottom + 2..second.top).step_by(2).map(|y| (x, y)).collect()
        };
        if to < from {
            places.reverse();
        }
        let (shaft, head) = lines::arrow(from.row == to.row, to > from, is_on_way);
        let ink = if is_on_way { Ink::Trail } else { Ink::Edge };
        for (nth, &place) in places.iter().enumerate() {
            let letter = if nth + 1 == places.len() { head } else { shaft };
            self.write_over(place, &letter.to_string(), ink);
        }
        if !is_on_way && self.scene.search.is_some() {
            self.legend.add(Meaning::Edge, "─►", self.theme.text(Ink::Edge));
        }
    }

    /// The jump being made, and on a merged board those of the way.
    pub(super) fn paint_leaps(&mut self) {
        let steps = self.scene.plane.is_none().then(|| self.scene.steps_in(self.viewport));
        let made = steps.into_iter().flatten().map(|[from, to]| (from.cell, to.cell));
        let making = self.scene.leap.map(|(from, mv)| (from, mv.shift(from)));
        for (from, to) in
            made.chain(making).filter(|(from, to)| from.row != to.row && from.col != to.col)
        {
            if self.tile(from).or(self.tile(to)).is_none() {
                continue;
            }
            // A jump's name spells its way: first up or down, then across.
            let (x, y) = self.viewport.anchor(from);
            let (down, right) =
                (to.row.wrapping_sub(from.row) as i32, to.col.wrapping_sub(from.col) as i32);
            let bend = (x, y + down * self.size.1);
            let tip = (
                x + right * self.size.0
                    - right.signum() * (self.size.0 / 2 + 1).min(self.size.0 - 1),
                bend.1,
            );
            for ((x, row), letter) in
                lines::through(&[(x, y), bend, tip].map(|(x, y)| (x, y.div_euclid(2))))
            {
                self.write_over((x, row * 2), &letter.to_string(), Ink::Trail);
            }
            self.legend.add(Meaning::Leap, "┗━►", self.theme.bold(Ink::Trail));
        }
    }
}
