//! What is written in the corners of tiles, and the cursor.

use ratatui::style::Modifier;

use super::labels::{arrival_sign, times};
use super::{Painter, Tile};
use crate::solver::map::Cell;
use crate::tui::view::Ink;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

impl Painter<'_> {
    pub(super) fn paint_corner_marks(&mut self) {
        let goal = self.scene.goal_cells();
        for tile in self.tiles.clone().into_iter().filter(|tile| tile.growth.is_none()) {
            let (x, y) = self.viewport.corner(tile.cell);
            let right = x + self.size.0 - 1;
            if self.is_flat() {
                if tile.tone == Tone::Floor {
                    self.mark_turn(tile, self.viewport.anchor(tile.cell));
                }
                continue;
            }
            self.mark_turn(tile, (right, y));
            if goal == [tile.cell] && tile.tone != Tone::Goal {
                let letter = self.scene.map.puzzle().format().drawn.goal.to_string();
                self.pixels.write((right, y), &letter, self.theme.patch(Ink::Goal));
                self.legend.add(Meaning::Goal, format!(" {letter} "), self.theme.patch(Ink::Goal));
            }
            if self.scene.badges.iter().any(|&(cell, ..)| cell == tile.cell) {
                continue;
            }
            if tile.copies > 1 {
                let (text, style) = (
                    times(tile.copies, self.size.0 as usize),
                    self.theme.patch(Ink::copied(tile.copies)),
                );
                self.pixels.write((right + 1 - text.chars().count() as i32, y), &text, style);
                self.legend.add(Meaning::Copies, text, style);
            } else if tile.number.is_some() {
                self.mark_arrival(tile);
            }
        }
    }

    /// An arrow along the way that the piece would lie, where it has room to turn.
    fn mark_turn(&mut self, tile: Tile, place: (i32, i32)) {
        let (map, plane, Some(_)) =
            (self.scene.map, self.scene.plane.unwrap_or(0), self.scene.search)
        else {
            return;
        };
        let turn = map.moves().iter().find(|mv| mv.is_turn());
        let Some(to) = turn.and_then(|&mv| map.apply(tile.cell.in_plane(plane), mv).ok()) else {
            return;
        };
        let is_upright = map.rules().shape(to.plane)[0].1 == 0;
        self.write_over(place, if is_upright { "↕" } else { "↔" }, Ink::Crossing);
        self.legend.add(Meaning::Turn, "↕↔", self.theme.bold(Ink::Crossing));
    }

    /// The move by which a state came from another plane. A piece that hides its edge gets a sign too.
    fn mark_arrival(&mut self, tile: Tile) {
        let Some((mv, crossed)) = tile.arrival else { return };
        let (x, y) = self.viewport.corner(tile.cell);
        if self.small_piece_on(tile.cell).is_some() {
            let edge_is_hidden = crossed || self.size.1 == 4 && mv.offset().0 != 0;
            if edge_is_hidden && self.scene.search.is_some() {
                self.pixels.write(
                    (x, y),
                    &arrival_sign(mv, crossed).to_string(),
                    self.theme.patch(tile.ground()),
                );
            }
        } else if crossed {
            // An arrow up from this tile makes way, to the end of its row.
            let middle = (x + self.size.0 / 2, y);
            if self.pixels.letter(middle) == Some('▲') && middle.0 < x + mv.name().len() as i32 {
                self.write_over((x + mv.name().len() as i32, y), "▲", Ink::Edge);
            }
            let (ground, theme) = (tile.ground(), self.theme);
            let style = theme.text(ground.bearing(Ink::Edge)).bg(theme.colour(ground));
            self.pixels.write((x, y), mv.name(), style);
            self.legend.add(Meaning::crossing(mv), mv.name(), self.theme.text(Ink::Edge));
        }
    }

    /// What came of each move. Those that share a tile go side by side, then on its last row.
    pub(super) fn paint_badges(&mut self) {
        for (nth, &(cell, outcome, mv)) in self.scene.badges.iter().enumerate() {
            let Some(tile) = self.tile(cell).filter(|tile| tile.growth.is_none()) else { continue };
            let ((sign, ink), (x, y)) = (outcome.look(), self.viewport.corner(cell));
            let (text, style) = (format!("{sign}{mv}"), self.theme.patch(ink));
            let earlier =
                self.scene.badges[..nth].iter().filter(|&&(other, ..)| other == cell).count()
                    as i32;
            if !self.is_flat() {
                let in_a_row = (self.size.0 / text.len() as i32).max(1);
                let y = if earlier < in_a_row { y } else { y + self.size.1 - 2 };
                self.pixels.write((x + earlier % in_a_row * text.len() as i32, y), &text, style);
            } else if tile.number.is_none() {
                self.pixels.write((x, y), &text[..text.len().min(self.size.0 as usize)], style);
            } else {
                self.pixels.write((self.extent(tile).left.max(x), y), &sign.to_string(), style);
            }
            self.legend.add(outcome.into(), format!(" {sign} "), style);
        }
    }

    /// A border of pixels that leaves any letter as it is. With no colours or no room, it is corners.
    pub(super) fn paint_highlights(&mut self) {
        for &cell in &self.scene.highlights {
            let ((left, top), (width, height)) = (self.viewport.corner(cell), self.size);
            if !self.has_pictures() {
                self.paint_corners(cell);
                continue;
            }
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                // A tile of two rows has none to spare, and gets only the sides.
                let is_border =
                    x == 0 || x == width - 1 || height > 4 && (y == 0 || y == height - 1);
                let letter = self.pixels.letter((left + x, top + y));
                if is_border && letter.is_none_or(|letter| letter == ' ') {
                    self.pixels.dot(left + x, top + y, Ink::Cursor);
                }
            }
        }
    }

    pub(super) fn paint_cursor(&mut self) {
        self.scene.cursor.into_iter().for_each(|cell| self.paint_corners(cell));
    }

    /// The corners of the tile, or on one too small for those, the tile itself.
    fn paint_corners(&mut self, cell: Cell) {
        let Some(tile) = self.tile(cell) else { return };
        let ((x, y), (width, height)) = (self.viewport.corner(tile.cell), self.size);
        let style = self.theme.patch(Ink::Cursor);
        if self.is_flat() {
            for x in x..x + width {
                let letter =
                    self.pixels.letter((x, y)).filter(|&letter| letter != ' ').unwrap_or('_');
                self.pixels.write((x, y), &letter.to_string(), style);
            }
            return;
        }
        let style = self
            .theme
            .bold(Ink::Cursor)
            .add_modifier(Modifier::REVERSED)
            .bg(self.theme.colour(Ink::Paper));
        for (place, corner) in [
            ((x, y), "┏"),
            ((x + width - 1, y), "┓"),
            ((x, y + height - 2), "┗"),
            ((x + width - 1, y + height - 2), "┛"),
        ] {
            self.pixels.write(place, corner, style);
        }
    }
}
