//! The sizes at which a cell can be drawn.

use crate::tui::view::ui::cells;

/// Overviews, by how many cells a pixel stands for each way.
const OVERVIEWS: [u16; 20] =
    [1024, 512, 256, 128, 96, 64, 48, 32, 24, 16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

/// Tiles, in terminal columns and rows.
#[rustfmt::skip]
const TILES: [(u16, u16); 17] = [
    (2, 1), (3, 1), (4, 1), (4, 2), (5, 2), (6, 3), (7, 3), (9, 3), (8, 4),
    (9, 4), (10, 5), (12, 6), (14, 7), (16, 8), (20, 10), (24, 12), (32, 16),
];

/// One size, as its index among them all, from the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub usize);

impl Scale {
    pub const FARTHEST: Self = Self(0);
    pub const PIXEL: Self = Self(OVERVIEWS.len() - 1);
    pub const SMALLEST_TILE: Self = Self::tile(0);
    /// The smallest with room for an arrow before the distance.
    pub const NARROW: Self = Self::tile(1);
    /// The smallest with a second row, for edges and badges.
    pub const READABLE: Self = Self::tile(3);
    /// The largest at which the camera comes close by itself.
    pub const CLOSE: Self = Self::tile(5);

    /// Stretched, to hold two large digits in three rows.
    pub const WIDE: Self = Self::tile(7);

    const fn tile(nth: usize) -> Self {
        Self(OVERVIEWS.len() + nth)
    }

    /// From the closest to the farthest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..OVERVIEWS.len() + TILES.len()).rev().map(Self)
    }

    /// Whether each cell gets a tile with text, rather than a pixel or less.
    pub fn has_tiles(self) -> bool {
        self >= Self::SMALLEST_TILE
    }

    /// The pixels to a cell, across and down. A terminal row is two pixels.
    pub fn pixels(self) -> (f64, f64) {
        match OVERVIEWS.get(self.0) {
            Some(&cells) => (1.0 / f64::from(cells), 1.0 / f64::from(cells)),
            None => {
                let (cols, rows) = TILES[self.0 - OVERVIEWS.len()];
                (cols.into(), (2 * rows).into())
            }
        }
    }

    /// The terminal columns and rows that `rows` × `cols` cells cover.
    pub fn cover(self, rows: usize, cols: usize) -> (u16, u16) {
        let up = |length: f64| cells((length - 1e-6).ceil() as usize);
        let (width, height) = self.pixels();
        (up(cols as f64 * width), up(rows as f64 * height / 2.0))
    }

    /// Whether zooming from one to the other would be plain to see.
    pub fn is_far_from(self, other: Self) -> bool {
        let area = |scale: Self| scale.pixels().0 * scale.pixels().1;
        area(self).max(area(other)) >= 1.7 * area(self).min(area(other))
    }
}
