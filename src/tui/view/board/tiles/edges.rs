//! Lines on a board: from each parent to its child, along a path, and the arc of a jump.

use std::collections::HashSet;

use super::labels::Extent;
use super::{Painter, Tile};
use crate::solver::map::Cell;
use crate::support::theme::Ink;
use crate::tui::view::board::scene::{Link, is_jump};
use crate::tui::view::board::tone::Tone;
use crate::tui::view::board::{lines, pieces};
use crate::tui::view::legend::Meaning;

impl Painter<'_> {
    /// Whether an arrow leads to `tile`. It does from the neighbour that is its parent, if the
    /// number there is one less. On a board of several planes, that cell may show another state.
    pub(super) fn has_edge(&self, tile: Tile) -> bool {
        let (Some(arrival), Some(number)) = (tile.arrival, tile.number) else { return false };
        let (down, right) = arrival.mv.offset();
        let adds_one = |parent: Tile| parent.number.is_some_and(|before| before + 1 == number);
        down.abs() + right.abs() == 1
            && self.scene.shows(arrival.from)
            && self.tile(arrival.from.cell).is_none_or(adds_one)
    }

    pub(super) fn paint_edges(&mut self) {
        if self.is_flat() {
            return;
        }
        for tile in self.tiles.clone().into_iter().filter(|tile| tile.growth.is_none()) {
            if let Some(arrival) = tile.arrival.filter(|_| self.has_edge(tile)) {
                self.edge(arrival.from.cell, tile.cell, tile.tone == Tone::Path);
            }
        }
    }

    fn extent_at(&self, cell: Cell) -> Extent {
        let (x, y) = self.viewport.anchor(cell);
        let point = Extent { left: x, right: x, top: y, bottom: y };
        self.tile(cell).map_or(point, |tile| self.extent(tile))
    }

    /// An arrow across the space between the labels of two neighbours.
    fn edge(&mut self, from: Cell, to: Cell, is_on_path: bool) {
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
        let start = self.viewport.anchor(from);
        let side = lines::side((x - start.0, y - start.1));
        let shaft = match from.row == to.row {
            _ if is_on_path => lines::heavy(side),
            true => '─',
            false => '│',
        };
        let ink = if is_on_path { Ink::Trail } else { Ink::Edge };
        if !places.is_empty() {
            self.legend.add(Meaning::Edge, "─►", self.theme.text(Ink::Dim));
        }
        for (nth, &place) in places.iter().enumerate() {
            let letter = if nth + 1 == places.len() { lines::head(side) } else { shaft };
            self.write_over(place, letter, ink);
        }
    }

    /// The line behind the piece. It has a gap wherever a move is drawn as a link.
    pub(super) fn paint_trail(&mut self) {
        if !self.scene.has_trail() || self.is_flat() {
            return;
        }
        // The moves of the path that follow each other make one line, so that its corners join.
        let mut trails: Vec<Vec<Cell>> = Vec::new();
        for nth in self.scene.path_indices_in(self.viewport).filter(|&nth| nth > 0) {
            let [from, to] = [nth - 1, nth].map(|nth| self.scene.path.states[nth]);
            match trails.last_mut() {
                _ if self.scene.is_link(from, to) => {}
                Some(trail) if trail.last() == Some(&from.cell) => trail.push(to.cell),
                _ => trails.push(vec![from.cell, to.cell]),
            }
        }
        for trail in trails {
            self.line(&trail);
        }
    }

    /// An arrow through the middles of `cells`. It ends before the label of the last.
    fn line(&mut self, cells: &[Cell]) {
        let middles = cells.iter().map(|&cell| self.viewport.anchor(cell));
        let corners: Vec<(i32, i32)> = middles.map(|(x, y)| (x, y.div_euclid(2))).collect();
        let mut places = lines::through(&corners);
        let label = cells.last().map(|&cell| self.extent_at(cell));
        let is_on_label = |&(x, row): &(i32, i32)| {
            label.is_some_and(|label| !label.is_empty() && label.has((x, 2 * row)))
        };
        while places.len() > 1 && places.last().is_some_and(is_on_label) {
            places.pop();
        }
        for ((x, row), letter) in lines::letters(&places) {
            self.write_over((x, row * 2), letter, Ink::Trail);
        }
    }

    /// The links that have both ends on this board, and so pass over its cells. A long step
    /// of the path is a line like any other, or dots if it is diagonal.
    pub(super) fn paint_arcs(&mut self) {
        let scene = self.scene;
        let of_path = scene.path_links(self.viewport).map(|(_, link)| link);
        // A stack's path may make one jump thousands of times.
        let mut drawn = HashSet::new();
        let is_on_board = |link: &Link| scene.shows(link.from) && scene.shows(link.to);
        let of_path =
            of_path.filter(is_on_board).filter(|link| drawn.insert((link.from.cell, link.to.cell)));
        for link in of_path.chain(scene.links.iter().copied().filter(is_on_board)) {
            let (from, to) = (link.from.cell, link.to.cell);
            let jumps = is_jump(scene.map, link.from, to);
            let is_straight = from.row == to.row || from.col == to.col;
            match jumps || !is_straight {
                true => self.arc(link, jumps),
                false if link.ink == Ink::Trail && link.progress >= 1.0 => self.line(&[from, to]),
                false => {}
            }
        }
    }

    /// Dots along the flight of the piece, and a head before the label where it lands. The labels
    /// are written afterwards, so it hides none.
    fn arc(&mut self, Link { from, to, ink, progress }: Link, is_jump: bool) {
        let (anchor, corner) = (self.viewport.anchor(from.cell), self.viewport.corner(from.cell));
        let (landing, samples) = (self.extent_at(to.cell), 8 * self.size.0);
        let place = |sample: i32| {
            let share = f64::from(sample) / f64::from(samples);
            let (row, col) = match is_jump {
                true => pieces::flight(self.viewport, from.cell, to.cell, share),
                false => pieces::straight(from.cell, to.cell, share),
            };
            let (x, y) = self.viewport.point(row, col);
            let (x, y) = (x + f64::from(anchor.0 - corner.0), y + f64::from(anchor.1 - corner.1));
            (x.round() as i32, 2 * (y / 2.0).round() as i32)
        };
        let flown = (0..=(f64::from(samples) * progress) as i32).map(place);
        let mut dots: Vec<(i32, i32)> = Vec::new();
        for (x, y) in flown.take_while(|&place| !landing.has(place)) {
            // A dot between two that touch at a corner would only thicken the line.
            match dots[..] {
                [.., last] if last == (x, y) => continue,
                [.., before, _] if (x - before.0).abs() <= 1 && (y - before.1).abs() <= 2 => {
                    dots.pop();
                }
                _ => {}
            }
            dots.push((x, y));
        }
        for (nth, &dot) in dots.iter().enumerate() {
            self.write_over(dot, if nth == 0 { '●' } else { '•' }, ink);
        }
        if let Some(&(x, y)) = dots.last().filter(|_| progress >= 1.0) {
            let right = x.clamp(landing.left, landing.right.max(landing.left)) - x;
            let down = y.clamp(landing.top, landing.bottom) - y;
            self.write_over((x, y), lines::head(lines::side((right, down))), ink);
        }
        let meaning = if from.plane == to.plane { Meaning::LongMove } else { Meaning::Crossing };
        self.legend.add(meaning, "••►", self.theme.bold(ink));
    }
}
