//! What is written in the corners of tiles, and the cursor.

use ratatui::style::Modifier;

use super::{Arrival, Painter};
use crate::solver::map::Cell;
use crate::support::theme::Ink;
use crate::tui::view::board::scene::passes_over_cells;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

/// The mark on a state that the path reaches from another plane, where no link may show that.
pub const CROSSING: char = '◆';

/// `×12`, or `×49k` if that is all that `room` columns hold. A count that fits in neither way is
/// given by a bound, as `99+` or `9k+`.
pub fn times(copies: usize, room: usize) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M")];
    let counts = (units.into_iter().filter(|&(unit, _)| copies >= unit))
        .map(|(unit, letter)| format!("×{}{letter}", (copies + unit / 2) / unit));
    let bounds = [(9_000_000, "9M+"), (9_000, "9k+"), (99, "99+"), (9, "9+"), (1, "+")];
    let bounds = bounds.into_iter().filter(|&(bound, _)| copies > bound);
    let mut forms = counts.chain(bounds.map(|(_, form)| form.to_owned()));
    forms.find(|form| form.chars().count() <= room).unwrap_or_default()
}

impl Painter<'_> {
    /// At the top left, the badge of a tone. At the top right, how often a state was queued, or
    /// that its cell is the goal. On a trail, where it changes planes with no link to show it.
    pub(super) fn paint_corner_marks(&mut self) {
        if self.is_flat() {
            return;
        }
        for tile in self.tiles.clone() {
            if tile.growth.is_some() || self.covered.contains(&tile.cell) {
                continue;
            }
            let (left, top) = self.viewport.corner(tile.cell);
            let end = left + self.size.0;
            self.paint_item_letter(tile.cell, (left, top));
            if let Some(badge) = tile.tone.badge().filter(|badge| *badge != self.label(tile)) {
                self.pixels.write((left, top), &badge, self.theme.patch(tile.ground()));
            }
            let is_stop = |Arrival { from, changes_plane, .. }| {
                changes_plane && !passes_over_cells(from.cell, tile.cell)
            };
            if self.scene.has_trail() && tile.number.is_none() && tile.arrival.is_some_and(is_stop)
            {
                self.write_over(self.viewport.anchor(tile.cell), CROSSING, Ink::Trail);
                self.explain_crossing();
            }
            if tile.copies > 1 {
                let text = times(tile.copies, self.room());
                let style = self.theme.patch(Ink::copied(tile.copies));
                self.pixels.write((end - text.chars().count() as i32, top), &text, style);
                self.legend.add(Meaning::Copies, text, style);
            } else if self.scene.goal_on(tile.cell).is_some()
                && tile.tone != Tone::Goal
                && !self.pixels.ink((end - 1, top)).is_of_piece()
            {
                self.paint_goal_letter((end - 1, top), None);
            }
        }
    }

    pub(super) fn explain_crossing(&mut self) {
        let ink = if self.scene.search.is_some() { Ink::Text } else { Ink::Trail };
        self.legend.add(Meaning::Crossing, CROSSING, self.theme.text(ink));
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

    /// The corners of the tile, or on one too small for those, the tile itself.
    pub(super) fn paint_corners(&mut self, cell: Cell) {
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
        let style = self.theme.bold(Ink::Cursor).add_modifier(Modifier::REVERSED);
        let (right, bottom) = (x + width - 1, y + height - 2);
        let corners = [(x, y), (right, y), (x, bottom), (right, bottom)];
        for (place, corner) in corners.into_iter().zip(["┏", "┓", "┗", "┛"]) {
            self.pixels.write(place, corner, style.bg(self.theme.colour(Ink::Paper)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::times;

    #[test]
    fn every_count_is_written_however_narrow_its_tile() {
        let counts = [12, 126, 3_432, 48_620];
        assert_eq!(counts.map(|copies| times(copies, 4)), ["×12", "×126", "×3k", "×49k"]);
        assert_eq!(counts.map(|copies| times(copies, 3)), ["×12", "99+", "×3k", "9k+"]);
        assert_eq!(counts.map(|copies| times(copies, 2)), ["9+"; 4]);
        assert_eq!(counts.map(|copies| times(copies, 1)), ["+"; 4]);
    }
}
