//! The distance on each tile.

use super::marks::{CROSSING, times};
use super::{LargeDigits, Painter, Theme, Tile};
use crate::puzzles::parts::phrases::move_arrows;
use crate::support::theme::Ink;
use crate::tui::view::board::tone::Tone;
use crate::tui::view::legend::Meaning;

/// The terminal cells that a tile's label takes, as the first and last pixel each way.
#[derive(Clone, Copy)]
pub struct Extent {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Painter<'_> {
    /// The columns that a label may take. One is left free, so that two numbers never touch.
    pub(super) fn room(&self) -> usize {
        self.size.0 as usize - 1
    }

    fn label(&self, tile: Tile) -> String {
        tile.tone.label(tile.number.filter(|_| self.has_numbers), self.room(), self.theme)
    }

    /// On a tile of one row there is no room for edges, so a sign before the distance tells how
    /// the state was reached.
    fn text(&self, tile: Tile) -> String {
        let label = self.label(tile);
        if !self.is_flat() {
            return label;
        }
        if tile.copies > 1 {
            return times(tile.copies, self.room());
        }
        let is_bare = tile.tone.markers(self.theme).0.is_none() && label.len() < self.room();
        let sign = match tile.arrival.filter(|_| is_bare) {
            // Where there is no room for numbers, only the path has its changes of plane marked.
            Some(_) if label.is_empty() && tile.tone != Tone::Path => String::new(),
            Some(arrival) if arrival.changes_plane => CROSSING.to_string(),
            Some(arrival) if self.has_edge(tile) && !label.is_empty() => move_arrows(arrival.mv),
            _ => String::new(),
        };
        sign + &label
    }

    /// Large digits are for a distance. Keys and the marks of a prediction stay letters.
    fn large_for(&self, tile: Tile) -> Option<(LargeDigits, String)> {
        let is_distance = tile.tone.markers(Theme::Dark).0.is_none();
        self.large.filter(|_| is_distance).zip(tile.number.map(|number| number.to_string()))
    }

    pub(super) fn extent(&self, tile: Tile) -> Extent {
        let ((x, y), (across, down)) =
            (self.viewport.corner(tile.cell), self.viewport.anchor(tile.cell));
        let (width, height) = self.size;
        if self.covered.contains(&tile.cell) {
            return Extent { left: x, right: x + width - 1, top: y, bottom: y + height - 2 };
        }
        if let Some((digits, number)) = self.large_for(tile) {
            let (wide, high) = digits.size(&number);
            let (left, top) = (x + (width - wide + 1) / 2, y + (height - high + 1) / 4 * 2);
            return Extent { left, right: left + wide - 1, top, bottom: (top + high - 1) & !1 };
        }
        let length = self.text(tile).chars().count() as i32;
        let left = if self.is_flat() {
            x + width - length - i32::from(width - length > 2)
        } else {
            (across - length / 2).clamp(x + 1, x + width - length)
        };
        Extent { left, right: left + length - 1, top: down, bottom: down }
    }

    pub(super) fn paint_labels(&mut self) {
        for tile in self.tiles.clone() {
            if self.covered.contains(&tile.cell) {
                continue;
            }
            // A tile that is still growing has no label, but the legend tells its colour.
            let (text, extent) = (self.text(tile), self.extent(tile));
            self.explain_label(tile, &text);
            if tile.growth.is_some() {
                continue;
            }
            let (ground, place) = (tile.ground(), (extent.left, extent.top));
            if let Some((digits, number)) = self.large_for(tile) {
                let ink = if self.theme == Theme::Mono { Ink::Text } else { ground.lettering() };
                digits.draw(self.pixels, place, &number, ink);
                self.mark_large_label(tile, extent);
            } else {
                self.pixels.write(place, &text, self.theme.patch(ground));
            }
        }
    }

    /// In `mono`, large digits have no colour to say that they wait.
    fn mark_large_label(&mut self, tile: Tile, extent: Extent) {
        let (before, after) = tile.tone.markers(self.theme);
        for (x, marker) in [(extent.left - 1, before), (extent.right + 1, after)] {
            let Some(marker) = marker else { continue };
            for y in [extent.top, extent.bottom] {
                self.pixels.write((x, y), &marker.to_string(), self.theme.patch(tile.ground()));
            }
        }
    }

    fn explain_label(&mut self, tile: Tile, text: &str) {
        let style = self.theme.patch(tile.ground());
        if text.starts_with('×') {
            return self.legend.add(Meaning::Copies, text, style);
        }
        if let Some(arrival) = tile.arrival.filter(|_| text.starts_with(CROSSING)) {
            self.explain_crossing(arrival.mv);
        }
        let meaning = match (tile.tone, self.scene.search) {
            (Tone::Waiting, Some(search)) => Some(search.waiting_meaning()),
            (Tone::Done(_), _) if !self.has_numbers => Some(Meaning::Shade),
            (tone, _) => tone.meaning(),
        };
        if let Some(meaning) = meaning.filter(|_| tile.copies == 1) {
            self.legend.add(meaning, format!(" {:1} ", self.label(tile)), style);
        }
    }
}
