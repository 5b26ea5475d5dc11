//! Lines on a board: from each parent to its child, along a way, and the L of a jump.

use super::labels::Extent;
use super::{Painter, Tile};
use crate::solver::map::{Cell, MoveKind};
use crate::support::theme::Ink;
use crate::tui::view::board::lines;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

impl Painter<'_> {
    /// Whether an arrow leads to `tile`. It does from the neighbour that is its parent, if the
    /// number there is one less. On a board of several planes, that cell may show another state.
    pub(super) fn has_edge(&self, tile: Tile) -> bool {
        let (Some(arrival), Some(number)) = (tile.arrival, tile.number) else { return false };
        let is_on_this_board = !arrival.changes_plane || self.scene.plane.is_none();
        let adds_one = |parent: Tile| parent.number.is_some_and(|before| before + 1 == number);
        arrival.mv.kind() == MoveKind::Step
            && is_on_this_board
            && self.tile(arrival.from).is_none_or(adds_one)
    }

    pub(super) fn paint_edges(&mut self) {
        if self.is_flat() {
            return;
        }
        for tile in self.tiles.clone().into_iter().filter(|tile| tile.growth.is_none()) {
            if let Some(arrival) = tile.arrival.filter(|_| self.has_edge(tile)) {
                self.edge(arrival.from, tile.cell, tile.tone == Tone::Path);
            }
        }
    }

    fn extent_at(&self, cell: Cell) -> Extent {
        let (x, y) = self.viewport.anchor(cell);
        let point = Extent { left: x, right: x, top: y, bottom: y };
        self.tile(cell).map_or(point, |tile| self.extent(tile))
    }

    /// An arrow across the space between the labels of two neighbours.
    fn edge(&mut self, from: Cell, to: Cell, is_on_way: bool) {
        let (x, y) = self.viewport.anchor(to);
        let (first, second) = (self.extent_at(from.min(to)), self.extent_at(from.max(to)));
        let mut places: Vec<(i32, i32)> = if from.row == to.row {
            // Where there is room, a space keeps the arrow off each label.
            let inset = i32::from(second.left - first.right > 4);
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
        if !places.is_empty() {
            self.legend.add(Meaning::Edge, "─►", self.theme.text(Ink::Dim));
        }
        for (nth, &place) in places.iter().enumerate() {
            let letter = if nth + 1 == places.len() { head } else { shaft };
            self.write_over(place, letter, ink);
        }
    }

    /// The trail behind the piece, and the moves that are on show.
    pub(super) fn paint_lines(&mut self) {
        // The moves of the way that follow each other make one line, so that its corners join.
        let mut trails: Vec<Vec<Cell>> = Vec::new();
        let has_line = |from: Cell, to: Cell| match self.scene.has_trail() {
            true => !self.is_flat(),
            false => self.scene.plane.is_none() && from.row != to.row && from.col != to.col,
        };
        for nth in self.scene.way_in(self.viewport).filter(|&nth| nth > 0) {
            let [from, to] = [nth - 1, nth].map(|nth| self.scene.way.states[nth].cell);
            match trails.last_mut() {
                _ if !has_line(from, to) => {}
                Some(trail) if self.scene.has_trail() && trail.last() == Some(&from) => {
                    trail.push(to)
                }
                _ => trails.push(vec![from, to]),
            }
        }
        for trail in trails {
            self.line(&trail, Ink::Trail);
        }
        let ink = if self.scene.search.is_some() { Ink::Moving } else { Ink::Trail };
        for &(from, mv) in &self.scene.moves {
            self.line(&[from, mv.shift(from)], ink);
        }
    }

    /// An arrow through the middles of `cells`, which goes up or down first and then across. It
    /// ends before the label of the last.
    fn line(&mut self, cells: &[Cell], ink: Ink) {
        // A jump may lead off the board, where a cell's row or column has wrapped around.
        let (x, y) = self.viewport.anchor(cells[0]);
        let middle = |cell: &Cell| {
            let down = cell.row.wrapping_sub(cells[0].row) as i32;
            let right = cell.col.wrapping_sub(cells[0].col) as i32;
            (x + right * self.size.0, (y + down * self.size.1).div_euclid(2))
        };
        let mut corners = vec![middle(&cells[0])];
        for pair in cells.windows(2) {
            let (from, to) = (middle(&pair[0]), middle(&pair[1]));
            corners.extend([(from.0, to.1), to]);
        }
        let label = cells.last().and_then(|&cell| self.tile(cell)).map(|tile| self.extent(tile));
        let is_on_label = |&(x, row): &(i32, i32)| {
            label.is_some_and(|label| {
                (label.left..=label.right).contains(&x)
                    && (label.top..=label.bottom).contains(&(2 * row))
            })
        };
        let mut places = lines::through(&corners);
        while places.len() > 1 && places.last().is_some_and(is_on_label) {
            places.pop();
        }
        for ((x, row), letter) in lines::letters(&places) {
            self.write_over((x, row * 2), letter, ink);
        }
    }
}
