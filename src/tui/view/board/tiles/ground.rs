//! What lies under the numbers: colours, walls and the goal.

use ratatui::style::{Modifier, Style};

use super::{Arrival, Painter, Theme, Tile};
use crate::puzzles::parts::Art;
use crate::puzzles::parts::phrases::pose_mark;
use crate::solver::map::Cell;
use crate::support::theme::Ink;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

impl Tile {
    /// The colour behind it.
    pub(super) fn ground(self) -> Ink {
        match self.tone {
            Tone::Done(_) if self.copies > 1 => Ink::copied(self.copies),
            tone => tone.ground(),
        }
    }
}

impl Painter<'_> {
    pub(super) fn paint_ground(&mut self) {
        for tile in self.tiles.clone() {
            let is_wall = self.scene.map.grid().is_wall(tile.cell);
            let ink = match tile.tone {
                _ if tile.growth.is_some() => Ink::Floor,
                Tone::Void | Tone::Floor if !is_wall && self.scene.sweep.contains(&tile.cell) => {
                    Ink::Sweep
                }
                _ => tile.ground(),
            };
            self.fill(tile.cell, ink);
            match tile.tone {
                _ if is_wall => self.paint_wall(tile),
                _ if self.scene.map.grid().item(tile.cell).is_some() => self.paint_item(tile),
                Tone::Goal => self.paint_goal(tile.cell),
                Tone::Floor => self.paint_floor(tile.cell, ink),
                _ => {}
            }
        }
        for tile in self.tiles.clone() {
            self.paint_growth(tile);
        }
    }

    fn fill(&mut self, cell: Cell, ink: Ink) {
        self.fill_area(self.viewport.corner(cell), self.size, ink);
    }

    fn fill_area(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), ink: Ink) {
        // A tile is only a colour, so neither `mono` nor `--ascii` may draw the texture of its ink.
        let ink = if self.theme == Theme::Mono { Ink::Floor } else { ink };
        self.pixels.fill((x, y), (width, height), ink);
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
        let (corner, size) = match tile.arrival.filter(|arrival| !arrival.changes_plane) {
            Some(Arrival { mv, .. }) => {
                let (down, right) = mv.offset();
                let back = |by: isize, length: i32| part(length * by as i32, 1.0 - growth);
                ((x - back(right, width), y - back(down, height)), self.size)
            }
            None => {
                let size = (part(width, growth), part(height, growth));
                ((x + (width - size.0) / 2, y + (height - size.1) / 2), size)
            }
        };
        self.fill_area(corner, size, tile.ground());
    }

    /// The floor is plain. A faint dot on each cell lets them be counted.
    fn paint_floor(&mut self, cell: Cell, ink: Ink) {
        if let Some(picture) =
            self.scene.map.puzzle().art().floor.as_ref().filter(|_| self.has_pictures())
        {
            return picture.draw(self.pixels, self.viewport.corner(cell), self.size, |ink| ink);
        }
        let dot = match self.theme {
            Theme::Mono if ink == Ink::Sweep => "~",
            _ if self.size.0 < 4 && self.has_colours() => " ",
            _ if self.ascii => ".",
            _ => "·",
        };
        self.pixels.write(self.viewport.anchor(cell), dot, self.theme.text(Ink::Faint));
        if ink == Ink::Sweep {
            let mark = if self.theme == Theme::Mono { " ~ " } else { "   " };
            self.legend.add(Meaning::Sweep, mark, self.theme.patch(Ink::Sweep));
        }
    }

    fn paint_wall(&mut self, tile: Tile) {
        let (corner, art) = (self.viewport.corner(tile.cell), self.scene.map.puzzle().art());
        let is_entered = tile.is_entered && tile.growth.is_none_or(|growth| growth > 0.5);
        let is_blocker = self.scene.blockers.contains(&tile.cell);
        match art.broken_wall.as_ref().filter(|_| is_entered) {
            Some(rubble) if self.has_pictures() => {
                rubble.draw(self.pixels, corner, self.size, |ink| ink)
            }
            Some(_) if self.is_flat() => {}
            Some(_) => {
                self.write_over((corner.0 + self.size.0 - 1, corner.1), '#', Ink::Dim);
                self.legend.add(Meaning::Broken, "#", self.theme.text(Ink::Dim));
            }
            None if self.has_pictures() => art.wall.draw(self.pixels, corner, self.size, |ink| ink),
            None if !matches!(tile.tone, Tone::Void | Tone::Floor) => {}
            // A tile of one row has no room for the picture, and takes its colour.
            None if self.has_colours() => {
                let ink = art.wall.main_ink();
                self.fill(tile.cell, if is_blocker { Ink::Blocked } else { ink });
                self.legend.add_ink(Meaning::Wall, ink, self.theme, self.ascii);
            }
            None => {
                let ink = if is_blocker { Ink::Blocked } else { Ink::Wall };
                let style = self.theme.patch(ink).remove_modifier(Modifier::BOLD);
                let bricks = "#".repeat(self.size.0 as usize);
                for row in (0..self.size.1).step_by(2) {
                    self.pixels.write((corner.0, corner.1 + row), &bricks, style);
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
            let bare = Tile { tone: Tone::Void, is_entered: false, ..tile };
            if self.scene.map.grid().is_wall(cell) {
                self.paint_wall(bare);
            } else {
                self.paint_item(bare);
                self.paint_item_letter(cell, self.viewport.corner(cell));
            }
            self.legend.add(Meaning::Blocked, " x ", self.theme.patch(Ink::Blocked));
        }
    }

    /// A key that is not yet taken, or a door that is still locked. Once a tile has a number, the
    /// letter in its corner is all that is left of either.
    fn paint_item(&mut self, tile: Tile) {
        let Some(item) = self.scene.map.grid().item(tile.cell).filter(|_| tile.number.is_none())
        else {
            return;
        };
        let is_gone = self.scene.holds_key(item);
        if !self.has_pictures() {
            self.paint_item_letter(tile.cell, self.viewport.anchor(tile.cell));
        } else if !is_gone {
            Art::item(item)
                .draw(self.pixels, self.viewport.corner(tile.cell), self.size, |ink| ink);
        }
    }

    /// The letter of any key or door on `cell`: in its colour, or faint once its key is held.
    pub(super) fn paint_item_letter(&mut self, cell: Cell, place: (i32, i32)) {
        let Some(item) = self.scene.map.grid().item(cell) else { return };
        if self.scene.holds_key(item) {
            return self.write_over(place, item.letter(), Ink::Dim);
        }
        let style = self.theme.patch(Art::item(item).main_ink());
        self.pixels.write(place, &item.letter().to_string(), style);
        let pair = format!(
            "{} {}",
            item.letter().to_ascii_lowercase(),
            item.letter().to_ascii_uppercase()
        );
        self.legend.add(Meaning::Item, pair, style);
    }

    /// The picture of the goal if there is one and room for it, and otherwise its letter. Where a
    /// board shows every pose, an arrow gives the way that the piece must face.
    fn paint_goal(&mut self, cell: Cell) {
        let (map, has_room) = (self.scene.map, self.has_pictures() && self.size.1 >= 6);
        let needs_arrow =
            map.rules().ends_have_poses() && map.rules().is_one_cell() && self.size.0 > 2;
        let arrow =
            pose_mark(map, map.goal().plane).filter(|_| needs_arrow && self.scene.plane.is_none());
        match map.puzzle().art().goal.as_ref().filter(|_| has_room) {
            Some(picture) => {
                picture.draw(self.pixels, self.viewport.corner(cell), self.size, |ink| ink);
                self.paint_goal_letter(self.viewport.corner(cell), arrow);
            }
            None => self.paint_goal_letter(self.viewport.anchor(cell), arrow),
        }
    }

    pub(super) fn paint_goal_letter(&mut self, place: (i32, i32), arrow: Option<char>) {
        let letter = self.scene.map.puzzle().drawn_symbols().goal;
        let text = String::from_iter([letter].into_iter().chain(arrow));
        self.pixels.write(place, &text, self.theme.patch(Ink::Goal));
        self.legend.add(Meaning::Goal, format!(" {letter} "), self.theme.patch(Ink::Goal));
    }
}
