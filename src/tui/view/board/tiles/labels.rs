//! The distance on each tile.

use ratatui::layout::{Offset, Rect};

use super::marks::{CROSSING, times};
use super::{LargeDigits, Painter, Theme, Tile};
use crate::puzzles::parts::phrases::{move_arrows, pose_mark};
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

impl Extent {
    /// Whether the tile has no label. The extent then stands for the one cell where it would start.
    pub fn is_empty(self) -> bool {
        self.right < self.left
    }

    pub fn has(self, (x, y): (i32, i32)) -> bool {
        (self.left..=self.right.max(self.left)).contains(&x)
            && (self.top..=self.bottom).contains(&y)
    }

    /// Its place on the screen, for a board whose tiles cover `board`.
    pub fn within(self, board: Rect) -> Rect {
        let (cols, rows) = ((self.right - self.left).max(0) + 1, (self.bottom - self.top) / 2 + 1);
        let place = Rect { width: cols as u16, height: rows as u16, ..board };
        place.offset(Offset::new(self.left, self.top / 2)).clamp(board)
    }
}

impl Painter<'_> {
    /// The columns that a label may take. One is left free, so that two numbers never touch.
    pub(super) fn room(&self) -> usize {
        self.size.0 as usize - 1
    }

    pub(super) fn label(&self, tile: Tile) -> String {
        let (number, room) = (tile.number.filter(|_| self.has_numbers), self.room());
        let label = tile.tone.label(number, room, self.theme);
        match tile.tone.badge() {
            // With no corner for it, or nothing else to show, the badge is the label.
            Some(badge) if self.is_flat() || label.is_empty() => {
                match badge.chars().count() <= room {
                    true => badge,
                    false => badge.replace(['[', ']'], ""),
                }
            }
            _ => label,
        }
    }

    /// On a tile of one row there is no room for edges, so a sign before the distance tells how
    /// the state was reached. On a waiting state, it tells how a long piece lies.
    fn text(&self, tile: Tile) -> String {
        let label = self.label(tile);
        if !self.is_flat() {
            return label;
        }
        if tile.copies > 1 {
            return times(tile.copies, self.room());
        }
        let is_bare = tile.tone.markers(self.theme).is_none()
            && tile.tone.badge().is_none()
            && label.chars().count() < self.room();
        let pose = tile.state.filter(|_| tile.tone == Tone::Waiting && !label.is_empty());
        if let Some(mark) = pose.and_then(|state| pose_mark(self.scene.map, state.plane))
            && is_bare
        {
            return format!("{mark}{label}");
        }
        let sign = match tile.arrival.filter(|_| is_bare) {
            Some(arrival) if arrival.changes_plane && tile.tone == Tone::Path => {
                CROSSING.to_string()
            }
            Some(arrival) if self.has_edge(tile) && !label.is_empty() => move_arrows(arrival.mv),
            _ => String::new(),
        };
        sign + &label
    }

    /// Large digits would leave no corner for a badge.
    fn large_for(&self, tile: Tile) -> Option<(LargeDigits, String)> {
        let large = self.large.filter(|_| tile.tone.badge().is_none());
        large.zip(tile.number.map(|number| number.to_string()))
    }

    pub(super) fn extent(&self, tile: Tile) -> Extent {
        let ((x, y), (across, down)) =
            (self.viewport.corner(tile.cell), self.viewport.anchor(tile.cell));
        let (width, height) = self.size;
        if self.covered.contains(&tile.cell) || self.scene.blockers.contains(&tile.cell) {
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
        let Some((before, after)) = tile.tone.markers(self.theme) else { return };
        for (x, marker) in [(extent.left - 1, before), (extent.right + 1, after)] {
            for y in [extent.top, extent.bottom] {
                self.pixels.write((x, y), marker, self.theme.patch(tile.ground()));
            }
        }
    }

    fn explain_label(&mut self, tile: Tile, text: &str) {
        let style = self.theme.patch(tile.ground());
        if tile.copies > 1 && self.is_flat() {
            return self.legend.add(Meaning::Copies, text, style);
        }
        if text.starts_with(CROSSING) {
            self.explain_crossing();
        }
        let meaning = match (tile.tone, self.scene.search) {
            (Tone::Waiting, Some(search)) => Some(search.waiting_meaning()),
            (Tone::Done(_), _) if !self.has_numbers => Some(Meaning::Shade),
            (tone, _) => tone.meaning(),
        };
        if let Some(meaning) = meaning.filter(|_| tile.copies == 1) {
            let mark = tile.tone.badge().unwrap_or_else(|| self.label(tile));
            self.legend.add(meaning, format!(" {mark:1} "), style);
        }
    }
}
