//! The distance on each tile.

use ratatui::style::Style;

use super::{LargeDigits, Painter, Theme, Tile};
use crate::solver::map::{Cell, Move, MoveKind};
use crate::tui::view::Ink;
use crate::tui::view::board::Piece;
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
    /// The piece of one cell that rests on `cell` and hides its label, if one does.
    pub(super) fn small_piece_on(&self, cell: Cell) -> Option<Piece> {
        let rests_there = |piece: &&Piece| match piece.motion {
            None => piece.from.cell == cell,
            Some((mv, progress)) => progress >= 1.0 && mv.shift(piece.from.cell) == cell,
        };
        self.scene
            .pieces
            .iter()
            .find(rests_there)
            .copied()
            .filter(|&piece| self.has_small_piece() && self.is_drawn(piece))
    }

    /// On a tile of one row there is no room for edges, so a sign before the distance tells how
    /// the state was reached.
    fn text(&self, tile: Tile) -> String {
        let room = self.size.0 as usize;
        let label = tile.tone.label(tile.number, room);
        let (Some(number), true) = (tile.number, self.is_flat()) else {
            let needs_star =
                tile.tone == Tone::Path && self.theme == Theme::Mono && label.len() < room;
            return if needs_star { format!("*{label}") } else { label };
        };
        let badge = self.scene.badges.iter().find(|&&(cell, ..)| cell == tile.cell);
        let sign = match (badge, tile.tone, tile.arrival) {
            (Some((_, outcome, _)), ..) => outcome.look().0,
            _ if tile.copies > 1 => return times(tile.copies, room),
            (_, Tone::Path, _) if self.theme == Theme::Mono => '*',
            (
                _,
                Tone::Done(_) | Tone::Front | Tone::Next | Tone::Path | Tone::Current,
                Some((mv, crossed)),
            ) => arrival_sign(mv, crossed),
            _ => return label,
        };
        let signed = format!("{sign}{number}");
        if signed.chars().count() <= room { signed } else { label }
    }

    /// Large digits are for a plain distance. Keys and the marks of a prediction stay letters.
    fn large_for(&self, tile: Tile) -> Option<(LargeDigits, String)> {
        let is_plain = matches!(tile.tone, Tone::Done(_) | Tone::Front | Tone::Next | Tone::Path);
        let is_under_piece =
            |piece: &Piece| self.scene.map.cells_under(piece.from).any(|cell| cell == tile.cell);
        let is_covered = !self.has_small_piece() && self.scene.pieces.iter().any(is_under_piece);
        self.large
            .filter(|_| is_plain && !is_covered)
            .zip(tile.number.map(|number| number.to_string()))
    }

    pub(super) fn extent(&self, tile: Tile) -> Extent {
        let ((x, y), (across, down)) =
            (self.viewport.corner(tile.cell), self.viewport.anchor(tile.cell));
        let (width, height) = self.size;
        if self.small_piece_on(tile.cell).is_some() {
            return Extent { left: x, right: x + width - 1, top: y, bottom: y + height - 2 };
        }
        if let Some((digits, number)) = self.large_for(tile) {
            let (wide, high) = digits.size(&number);
            let (left, top) = (x + (width - wide + 1) / 2, y + (height - high + 1) / 4 * 2);
            return Extent { left, right: left + wide - 1, top, bottom: (top + high - 1) & !1 };
        }
        let length = self.text(tile).chars().count() as i32;
        let left = if self.is_flat() {
            x + width - length - i32::from(width - length > 1)
        } else {
            (across - length / 2).min(x + width - length)
        };
        Extent { left, right: left + length - 1, top: down, bottom: down }
    }

    pub(super) fn paint_labels(&mut self) {
        for tile in self.tiles.clone() {
            let (text, extent, ground) = (self.text(tile), self.extent(tile), tile.ground());
            let style = self.theme.patch(ground);
            if self.small_piece_on(tile.cell).is_some() {
                continue;
            }
            // A tile that is still growing has no label yet, but the legend does not wait for it.
            self.explain_label(tile, &text, style);
            if tile.growth.is_some() {
                continue;
            }
            if let Some((digits, number)) = self.large_for(tile) {
                let ink = if self.theme == Theme::Mono { Ink::Text } else { ground.lettering() };
                digits.draw(self.pixels, (extent.left, extent.top), &number, ink);
                self.mark_large_label(tile, extent);
            } else if self.lies_on_wood(extent)
                && !self.is_centre(tile.cell)
                && self.theme != Theme::Mono
                && tile.tone.markers().0.is_none()
            {
                self.write_over((extent.left, extent.top), &text, Ink::Text);
            } else {
                self.pixels.write((extent.left, extent.top), &text, style);
            }
        }
    }

    /// In `mono`, large digits have no colour to say that they wait.
    fn mark_large_label(&mut self, tile: Tile, extent: Extent) {
        let (before, after) =
            if tile.tone == Tone::Path { (Some('*'), None) } else { tile.tone.markers() };
        for (x, marker) in [(extent.left - 1, before), (extent.right + 1, after)] {
            let Some(marker) = marker.filter(|_| self.theme == Theme::Mono) else { continue };
            for y in [extent.top, extent.bottom] {
                self.pixels.write((x, y), &marker.to_string(), self.theme.patch(tile.ground()));
            }
        }
    }

    fn lies_on_wood(&self, extent: Extent) -> bool {
        matches!(self.pixels.ground((extent.left, extent.top)), Ink::Paint(paint) if paint.is_solid)
    }

    fn is_centre(&self, cell: Cell) -> bool {
        self.scene.pieces.iter().any(|piece| piece.from.cell == cell)
    }

    fn explain_label(&mut self, tile: Tile, text: &str, style: Style) {
        if text.starts_with('×') {
            return self.legend.add(Meaning::Copies, text, style);
        }
        let sign = text.chars().next().filter(|_| self.is_flat());
        match tile.arrival.filter(|&(mv, crossed)| sign == Some(arrival_sign(mv, crossed))) {
            Some((mv, false)) => {
                self.legend.add(Meaning::Edge, arrival_sign(mv, false), self.theme.bold(Ink::Text))
            }
            Some((mv, true)) => self.legend.add(
                Meaning::crossing(mv),
                arrival_sign(mv, true),
                self.theme.bold(Ink::Text),
            ),
            None => {}
        }
        let is_large = self.large_for(tile).is_some() && self.theme != Theme::Mono;
        let shown =
            tile.number.filter(|_| is_large).map_or(text.to_owned(), |number| number.to_string());
        if let Some(meaning) =
            tile.tone.meaning().filter(|_| tile.copies == 1 || self.scene.search.is_none())
        {
            self.legend.add(meaning, format!("{shown:^3}"), style);
        }
    }

    /// A piece of one cell keeps its distance in a corner, or beside its sign if it has no picture.
    pub(super) fn label_small_pieces(&mut self) {
        for tile in self.tiles.clone() {
            if self.small_piece_on(tile.cell).is_none() {
                continue;
            }
            let ((x, y), (width, height)) = (self.viewport.corner(tile.cell), self.size);
            let number = tile.number.map(|number| number.to_string()).unwrap_or_default();
            let length = number.len() as i32;
            if self.pixels.ground(self.viewport.anchor(tile.cell)) == Ink::Piece {
                let text = if length < width { format!("@{number}") } else { "@".to_owned() };
                let style = self.theme.patch(Ink::Piece);
                for row in (y..y + height).step_by(2) {
                    let text = if row == self.viewport.anchor(tile.cell).1 { &text } else { "" };
                    self.pixels.write((x, row), &format!("{text:^0$}", width as usize), style);
                }
                self.legend.add(Meaning::Piece, " @ ", style);
            } else if self.scene.search.is_some()
                && height > 4
                && self.scene.cursor != Some(tile.cell)
            {
                self.pixels.write(
                    (x + (width - length).max(0), y + height - 2),
                    &number,
                    self.theme.patch(tile.ground()),
                );
            }
        }
    }
}

/// The way that a step went, or the initial of a move that came from another plane.
pub fn arrival_sign(mv: Move, crossed: bool) -> char {
    match (mv.kind(), mv.offset()) {
        (MoveKind::Jump, _) => 'J',
        _ if crossed => mv.name().chars().next().unwrap_or(' '),
        (_, (-1, _)) => '↑',
        (_, (1, _)) => '↓',
        (_, (_, -1)) => '←',
        _ => '→',
    }
}

/// `×12`, or `×49k` if that is all that `room` columns hold.
pub fn times(copies: usize, room: usize) -> String {
    let forms =
        [(1, ""), (1_000, "k"), (1_000_000, "M")].into_iter().filter(|&(unit, _)| copies >= unit);
    let mut forms = forms.map(|(unit, letter)| format!("×{}{letter}", (copies + unit / 2) / unit));
    forms.find(|form| form.chars().count() <= room).unwrap_or("×".repeat(room.min(2)))
}
