//! What lies under the numbers: colours, walls, the goal and frames.

use ratatui::style::{Modifier, Style};

use super::{Painter, Theme, Tile};
use crate::solver::map::Cell;
use crate::support::pixels::Sprite;
use crate::tui::view::Ink;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

impl Tile {
    /// The colour behind it.
    pub(super) fn ground(self) -> Ink {
        match self.tone {
            Tone::Done(_) if self.copies > 1 => Ink::copied(self.copies),
            tone => tone.ground((self.cell.row + self.cell.col) % 2 == 1),
        }
    }
}

impl Painter<'_> {
    pub(super) fn paint_ground(&mut self) {
        for tile in self.tiles.clone() {
            let is_bare = matches!(tile.tone, Tone::Void | Tone::Floor);
            let ink = match tile.growth {
                Some(_) => Tile { tone: Tone::Floor, ..tile }.ground(),
                None if is_bare && self.scene.sweep.contains(&tile.cell) => Ink::Sweep,
                None => tile.ground(),
            };
            self.fill(tile.cell, ink);
            if self.scene.map.grid().is_wall(tile.cell) {
                self.paint_wall(tile);
            } else if let (Tone::Goal, Some(picture)) = (tile.tone, self.goal_picture()) {
                picture.draw(self.pixels, self.viewport.corner(tile.cell), self.size, |ink| ink);
            } else if tile.tone == Tone::Floor {
                self.paint_floor(tile.cell, ink);
            }
        }
        for tile in self.tiles.clone() {
            self.paint_growth(tile);
        }
    }

    /// Where colour is all that an ink has, `mono` and `--ascii` must not draw its texture.
    fn plain(&self, ink: Ink) -> Ink {
        if self.theme == Theme::Mono { Ink::Floor } else { ink }
    }

    fn fill(&mut self, cell: Cell, ink: Ink) {
        self.fill_area(self.viewport.corner(cell), self.size, ink);
    }

    fn fill_area(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), ink: Ink) {
        self.pixels.fill((x, y), (width, height), self.plain(ink));
        if self.ascii {
            for row in (y..y + height).step_by(2) {
                self.pixels.write((x, row), &" ".repeat(width as usize), Style::new());
            }
        }
    }

    /// A new state slides out of its parent, or swells in place if that is on another board.
    fn paint_growth(&mut self, tile: Tile) {
        let Some(growth) = tile.growth else { return };
        let ((x, y), (width, height)) = (self.viewport.corner(tile.cell), self.size);
        let part = |length: i32, share: f64| (f64::from(length) * share).round() as i32;
        match tile.arrival {
            Some((mv, false)) => {
                let (down, right) = mv.offset();
                let back = |by: isize, length: i32| part(length * by as i32, 1.0 - growth);
                self.fill_area(
                    (x - back(right, width), y - back(down, height)),
                    self.size,
                    tile.ground(),
                );
            }
            _ => {
                let size = (part(width, growth), part(height, growth));
                self.fill_area(
                    (x + (width - size.0) / 2, y + (height - size.1) / 2),
                    size,
                    tile.ground(),
                );
            }
        }
    }

    /// A piece of one cell fits wherever there is no wall, which needs no saying.
    fn paint_floor(&mut self, cell: Cell, ink: Ink) {
        let dot = if self.theme == Theme::Mono { "." } else { " " };
        if self.theme == Theme::Mono {
            self.pixels.write(self.viewport.anchor(cell), dot, self.theme.text(Ink::Dim));
        }
        if ink != Ink::Sweep && !self.has_small_piece() && self.scene.search.is_some() {
            self.legend.add(Meaning::Fits, format!(" {dot} "), self.theme.patch(ink));
        }
    }

    pub(super) fn paint_wall(&mut self, tile: Tile) {
        let (corner, art) = (self.viewport.corner(tile.cell), self.scene.map.puzzle().art());
        let is_entered = tile.number.is_some() && tile.growth.is_none_or(|growth| growth > 0.5);
        match art.broken_wall().filter(|_| is_entered) {
            Some(rubble) if self.has_pictures() => {
                rubble.draw(self.pixels, corner, self.size, |ink| ink)
            }
            Some(_) if self.is_flat() => {}
            Some(_) => {
                let style =
                    self.write_over((corner.0 + self.size.0 - 1, corner.1), "#", Ink::Crossing);
                self.legend.add(Meaning::Broken, "#", style);
            }
            None if self.has_pictures() => {
                art.wall().draw(self.pixels, corner, self.size, |ink| ink)
            }
            None => {
                let ink =
                    if self.scene.blockers.contains(&tile.cell) { Ink::Blocked } else { Ink::Wall };
                let style = self.theme.patch(ink).remove_modifier(Modifier::BOLD);
                if matches!(tile.tone, Tone::Void) {
                    for row in (0..self.size.1).step_by(2) {
                        self.pixels.write(
                            (corner.0, corner.1 + row),
                            &"#".repeat(self.size.0 as usize),
                            style,
                        );
                    }
                }
                self.legend.add(Meaning::Wall, "##", self.theme.patch(Ink::Wall));
            }
        }
    }

    /// The walls that stop a move go on top of the ghost that ran into them.
    pub(super) fn paint_blockers(&mut self) {
        for &cell in &self.scene.blockers {
            let Some(tile) = self.tile(cell) else { continue };
            self.fill(tile.cell, Ink::Blocked);
            self.paint_wall(Tile { tone: Tone::Void, number: None, ..tile });
        }
    }

    fn goal_picture(&self) -> Option<&'static Sprite> {
        self.scene.map.puzzle().art().goal().filter(|_| self.has_pictures() && self.size.1 >= 6)
    }

    pub(super) fn paint_goal_letters(&mut self) {
        let letter = self.scene.map.puzzle().format().drawn.goal.to_string();
        for cell in self.scene.goal_cells() {
            if self.tile(cell).is_some_and(|tile| tile.tone == Tone::Goal) {
                let place = if self.goal_picture().is_some() {
                    self.viewport.corner(cell)
                } else {
                    self.viewport.anchor(cell)
                };
                self.pixels.write(place, &letter, self.theme.patch(Ink::Goal));
                self.legend.add(Meaning::Goal, format!(" {letter} "), self.theme.patch(Ink::Goal));
            }
        }
    }

    /// The outlines: of a long piece's goal, the room to turn, and where a jump starts and lands.
    pub(super) fn paint_frames(&mut self) {
        if self.is_flat() {
            return;
        }
        if let [first, .., last] = self.scene.goal_cells()[..] {
            self.frame(first, last, Ink::OnGoal);
        }
        if let [first, .., last] = self.scene.sweep[..] {
            let style = self.frame(first, last, Ink::Crossing);
            self.legend.add(Meaning::Sweep, "╭╮", style);
        }
        if let Some(cell) = self.scene.origin {
            let style = self.frame(cell, cell, Ink::Crossing);
            self.legend.add(Meaning::Origin, "╭╮", style);
        }
        if let Some((from, mv)) =
            self.scene.leap.filter(|&(from, mv)| self.scene.map.grid().contains(mv.shift(from)))
        {
            self.frame(mv.shift(from), mv.shift(from), Ink::Trail);
        }
    }

    /// A box just inside the cells from `first` to `last`.
    pub(super) fn frame(&mut self, first: Cell, last: Cell, ink: Ink) -> Style {
        let ((left, top), (x, y)) = (self.viewport.corner(first), self.viewport.corner(last));
        let (right, bottom) = (x + self.size.0 - 1, y + self.size.1 - 2);
        let line = "─".repeat((right - left - 1) as usize);
        for y in (top + 2..bottom).step_by(2) {
            self.write_over((left, y), "│", ink);
            self.write_over((right, y), "│", ink);
        }
        self.write_over((left, bottom), &format!("╰{line}╯"), ink);
        self.write_over((left, top), &format!("╭{line}╮"), ink)
    }
}
