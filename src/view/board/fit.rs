//! How large the tiles can be, and how many boards go side by side.

use ratatui::layout::Rect;

use crate::view::ui::cells;

/// The columns between two boards.
pub const GAP: u16 = 2;
/// The rows above a board's tiles: its title and the column numbers.
pub const HEAD: u16 = 2;

/// The columns that a title needs.
const TITLE: u16 = 16;

/// Pixels a cell. Below 1, one pixel stands for several cells.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub width: f64,
    pub height: f64,
}

const fn square(side: f64) -> Scale {
    Scale { width: side, height: side }
}

/// A terminal row is two pixels, so tiles that carry text are an even number high.
const SCALES: [Scale; 16] = [
    square(0.125),
    square(0.25),
    square(0.5),
    square(1.0),
    square(2.0),
    Scale { width: 3.0, height: 2.0 },
    square(4.0),
    square(6.0),
    square(8.0),
    square(10.0),
    square(12.0),
    square(14.0),
    square(16.0),
    square(20.0),
    square(24.0),
    square(32.0),
];

/// The smallest tile that has room for a distance and its marker.
pub const READABLE: f64 = 4.0;

impl Scale {
    /// Whether each cell gets a tile with text, rather than a pixel or less.
    pub fn has_tiles(self) -> bool {
        self.width >= 2.0
    }

    fn larger(self) -> impl Iterator<Item = Self> {
        SCALES.into_iter().filter(move |scale| scale.width > self.width * 1.1)
    }

    /// The terminal columns and rows that `rows` × `cols` cells cover.
    pub fn cover(self, rows: usize, cols: usize) -> (u16, u16) {
        let up = |length: f64| cells((length - 1e-6).ceil() as usize);
        (up(cols as f64 * self.width), up(rows as f64 * self.height / 2.0))
    }
}

/// The boards that want room.
#[derive(Clone, Copy, Debug)]
pub struct Boards {
    pub rows: usize,
    pub cols: usize,
    pub count: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub scale: Scale,
    pub across: usize,
    /// How many of the boards there is room for.
    pub shown: usize,
    /// How many steps of zoom there are beyond the scale at which a whole board fits.
    pub max_zoom: usize,
}

impl Boards {
    /// The columns that the row numbers take.
    pub fn gutter(self) -> u16 {
        cells((self.rows - 1).to_string().len() + 1)
    }

    /// The columns and rows of one whole board, with its title and numbers.
    pub fn size(self, scale: Scale) -> (u16, u16) {
        let (width, height) = scale.cover(self.rows, self.cols);
        (width.saturating_add(self.gutter()).max(TITLE), height.saturating_add(HEAD))
    }

    /// All boards if they can be read, else some that can, else one as large as it comes.
    pub fn fit(self, area: Rect) -> Fit {
        let largest = |least_width: f64, least_boards: usize| {
            let scales = SCALES.into_iter().rev().take_while(|scale| scale.width >= least_width);
            scales.map(|scale| self.arrange(scale, area)).find(|fit| fit.shown >= least_boards)
        };
        let all = self.count;
        let few = |fit: Fit| {
            if fit.scale.width > READABLE { self.arrange(square(READABLE), area) } else { fit }
        };
        (largest(READABLE, all))
            .or_else(|| largest(2.0, all).filter(|_| all <= 4))
            .or_else(|| largest(2.0, 2).map(few))
            .or_else(|| largest(2.0, 1))
            .or_else(|| largest(1.0, all.min(2)))
            .or_else(|| largest(1.0, 1))
            .unwrap_or_else(|| {
                let wide =
                    f64::from(area.width.saturating_sub(self.gutter()).max(1)) / self.cols as f64;
                let high =
                    f64::from(area.height.saturating_sub(HEAD).max(1)) * 2.0 / self.rows as f64;
                let fit = self.arrange(square(wide.min(high).min(1.0)), area);
                Fit { across: fit.across.max(1), shown: fit.shown.max(1), ..fit }
            })
    }

    fn arrange(self, scale: Scale, area: Rect) -> Fit {
        let (width, height) = self.size(scale);
        let across =
            usize::from(area.width.saturating_add(GAP) / width.saturating_add(GAP)).min(self.count);
        let down = usize::from(area.height / height).min(self.count.div_ceil(across.max(1)));
        // Four boards go two and two rather than three and one.
        let across = across.min(self.count.div_ceil(down.max(1)));
        let fits = |scale: &Scale| {
            scale.width * 2.0 <= f64::from(area.width) && scale.height <= f64::from(area.height)
        };
        Fit {
            scale,
            across,
            shown: self.count.min(across * down),
            max_zoom: scale.larger().filter(fits).count(),
        }
    }
}

impl Fit {
    /// Zoomed in until the tiles can be read, if this is an overview.
    pub fn with_tiles(self) -> Self {
        let steps = self.scale.larger().take_while(|scale| scale.width <= READABLE).count();
        let zoom = if self.scale.has_tiles() { 0 } else { steps };
        Self { max_zoom: self.max_zoom.saturating_sub(zoom), ..self.zoomed(zoom) }
    }

    /// Closer by `zoom` steps. The boards then share one row, and each shows a part of itself.
    pub fn zoomed(self, zoom: usize) -> Self {
        match self.scale.larger().take(zoom.min(self.max_zoom)).last() {
            Some(scale) => {
                Self { scale, across: self.across.min(2), shown: self.across.min(2), ..self }
            }
            None => self,
        }
    }
}
