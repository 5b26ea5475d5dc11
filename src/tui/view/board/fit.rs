//! How large the tiles can be, and how many boards go side by side.

use ratatui::layout::Rect;

use super::scale::Scale;
use crate::solver::map::Map;
use crate::tui::controls::Zooms;
use crate::tui::view::ui::cells;

/// The least columns between two boards, and between the two sides of a comparison.
pub const GAP: u16 = 1;
pub const DIVIDE: u16 = 3;
/// The rows above a board's tiles: its title and the column numbers.
pub const HEAD: u16 = 2;
/// The columns that a title needs.
pub const TITLE: u16 = 18;

/// The boards that want room.
#[derive(Clone, Copy, Debug)]
pub struct Boards {
    pub rows: usize,
    pub cols: usize,
    /// How many each side of a comparison has. Without one, the second has none.
    pub counts: [usize; 2],
    /// The columns that a side needs for what is written above it.
    pub side_width: u16,
    /// The digits of the longest distance that they will show.
    pub digits: usize,
    /// Whether a tile has only its distance to show, with no marks about planes or copies.
    pub is_plain: bool,
}

/// What a close-up must show.
#[derive(Clone, Copy, Debug)]
pub struct Closeness {
    pub rows: usize,
    pub cols: usize,
    pub planes: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub scale: Scale,
    /// How many boards of each side there is room for, and how many of them go in a row.
    pub shown: [usize; 2],
    pub across: [usize; 2],
    /// The closest scale at which whole boards fit. At a closer one, each shows a part of itself.
    pub whole: Scale,
}

impl Boards {
    pub fn of(map: &Map, count: usize) -> Self {
        let (rows, cols) = (map.grid().rows(), map.grid().cols());
        Self { rows, cols, counts: [count, 0], side_width: 0, digits: 1, is_plain: false }
    }

    /// The columns that the row numbers take. Boards in a row share them.
    pub fn gutter(self) -> u16 {
        cells((self.rows - 1).to_string().len() + 1)
    }

    /// The columns and rows of one whole board, with its title.
    pub fn size(self, scale: Scale) -> (u16, u16) {
        let (width, height) = scale.cover(self.rows, self.cols);
        (width.max(TITLE), height.saturating_add(HEAD))
    }

    /// The columns of a side that has `across` boards of `width` in a row.
    pub fn side_span(self, across: usize, width: u16) -> u16 {
        let boards = cells(across * (usize::from(width) + usize::from(GAP)));
        if across == 0 {
            0
        } else {
            boards.saturating_add(self.gutter() - GAP).max(self.side_width)
        }
    }

    fn span(self, across: [usize; 2], width: u16) -> u16 {
        let divide = if across[1] > 0 { DIVIDE } else { 0 };
        self.side_span(across[0], width)
            .saturating_add(divide)
            .saturating_add(self.side_span(across[1], width))
    }

    /// The widest that each board can be, with so many in a row.
    pub fn widest(self, across: [usize; 2], room: u16) -> u16 {
        (1..=room).rev().find(|&width| self.span(across, width) <= room).unwrap_or(1)
    }

    /// Whole boards: all of them if they can be read, else some that can, else overviews.
    pub fn fit(self, area: Rect) -> Fit {
        let all = self.counts[0].max(self.counts[1]);
        let closest = |scales: std::ops::RangeInclusive<Scale>, boards: usize| {
            let scales =
                Scale::all().filter(|&scale| scales.contains(&scale) && self.can_use(scale));
            scales
                .filter_map(|scale| self.arrange(scale, area))
                .find(|fit| fit.shown[0].max(fit.shown[1]) >= boards)
        };
        let any = Scale(usize::MAX);
        (closest(Scale::NARROW..=any, all))
            .or_else(|| closest(Scale::SMALLEST_TILE..=any, all).filter(|_| all <= 4))
            .or_else(|| closest(Scale::SMALLEST_TILE..=Scale::READABLE, 2))
            .or_else(|| closest(Scale::FARTHEST..=Scale::PIXEL, all.min(2)))
            .or_else(|| closest(Scale::FARTHEST..=any, 1))
            .unwrap_or_else(|| {
                let one = self.counts.map(|count| count.min(1));
                Fit { scale: Scale::FARTHEST, shown: one, across: one, whole: Scale::FARTHEST }
            })
    }

    /// Stretched tiles are only for distances that then become large.
    fn can_use(self, scale: Scale) -> bool {
        scale != Scale::WIDE || self.is_plain && self.digits == 2
    }

    /// As many whole boards as there is room for at `scale`, if there is for one of each side.
    fn arrange(self, scale: Scale, area: Rect) -> Option<Fit> {
        let (width, height) = self.size(scale);
        let most = self.counts[0].max(self.counts[1]).min(usize::from(area.width / width));
        let in_a_row = |across: usize| self.counts.map(|count| count.min(across));
        let across =
            (1..=most).rev().find(|&across| self.span(in_a_row(across), width) <= area.width)?;
        let down = usize::from(area.height / height);
        let shown = self.counts.map(|count| count.min(across * down));
        // Four boards go two and two rather than three and one.
        let across = shown.map(|shown| shown.div_ceil(shown.div_ceil(across).max(1)));
        (down > 0).then_some(Fit { scale, shown, across, whole: scale })
    }

    /// `whole` at another scale. At a closer one, up to `planes` boards a side share one row.
    pub fn rescaled(self, whole: Fit, scale: Scale, planes: usize) -> Fit {
        let shown = self.counts.map(|count| count.min(planes));
        if scale > whole.scale { Fit { scale, shown, across: shown, ..whole } } else { whole }
    }

    /// `whole`, or parts of boards if that is what it takes to read what is `needed`.
    pub fn close(self, whole: Fit, area: Rect, needed: Closeness) -> Fit {
        if whole.scale >= Scale::READABLE {
            return whole;
        }
        let holds = |scale: Scale, planes: usize| {
            // The largest tiles are taken only if they leave some context around the action.
            let extra = if scale == Scale::CLOSE { 4 } else { 0 };
            let (rows, cols) =
                (self.rows.min(needed.rows + extra), self.cols.min(needed.cols + extra));
            let (width, height) = scale.cover(rows, cols);
            let across = self.counts.map(|count| count.min(planes));
            self.span(across, width.max(TITLE)) <= area.width
                && height.saturating_add(HEAD) <= area.height
        };
        let scales = || Scale::all().filter(|&scale| scale <= Scale::CLOSE && scale.has_tiles());
        let is_legible = |scale: &Scale| scale.pixels().0 > self.digits as f64;
        for planes in (1..=needed.planes).rev() {
            if let Some(scale) = scales().filter(is_legible).find(|&scale| holds(scale, planes)) {
                return self.rescaled(whole, scale, planes);
            }
            // Larger tiles are not worth losing sight of a plane where a move may land.
            if whole.scale.has_tiles() && is_legible(&whole.scale) {
                return whole;
            }
        }
        let scale = scales().rev().find(is_legible).unwrap_or(Scale::CLOSE);
        self.rescaled(whole, scale, needed.planes.min(2))
    }
}

impl Fit {
    pub fn is_cropped(self) -> bool {
        self.scale > self.whole
    }

    /// Where zooming leads from here, for boards in `area`.
    pub fn zooms(self, area: Rect) -> Zooms {
        let has_room = |scale: &Scale| {
            let (width, height) = scale.cover(2, 2);
            width <= area.width && height <= area.height
        };
        let distinct =
            || Scale::all().filter(|&scale| scale != Scale::WIDE && scale.is_far_from(self.scale));
        let closer = distinct().rev().filter(has_room).find(|&scale| scale > self.scale);
        let farther = distinct().find(|&scale| scale < self.scale);
        Zooms {
            now: self.scale.0,
            closer: closer.unwrap_or(self.scale).0,
            farther: farther.unwrap_or(self.whole).max(self.whole).0,
            whole: self.whole.0,
        }
    }
}
