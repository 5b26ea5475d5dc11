//! Sharing the room between the boards and their panels. The boards come first.

use ratatui::layout::Rect;

use super::board::{Fit, Scale};
use super::ui::Cut;

/// The rows that the boards keep, however many a panel could use.
const LEAST_BOARD_ROWS: u16 = 4;
/// Showing more boards than this is worth no smaller panel.
const ENOUGH_BOARDS: usize = 4;

/// The columns and rows that a panel needs, frame included, and the most that it can use.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub least: (u16, u16),
    pub most: (u16, u16),
}

pub struct Arrangement {
    pub boards: Rect,
    /// In the order in which they were asked for.
    pub panels: Vec<Rect>,
    pub cost: Cost,
}

/// What the boards lose to the panels.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Nothing,
    /// They are smaller, but as many are shown and none has become unreadable.
    Little,
    Much,
}

/// The best way to put `panels` in a column to the right and a band below. `fit` says how the
/// boards would fare in what is left, which is never narrower than `least_width`.
pub fn arrange(
    area: Rect,
    panels: &[Needs],
    least_width: u16,
    fit: impl Fn(Rect) -> Fit,
) -> Option<Arrangement> {
    let mut best = None;
    // Bit `i` is set if panel `i` goes in the column, and clear if it goes in the band.
    for column_mask in 0..1_u32 << panels.len() {
        let part = |in_column: bool| -> Vec<Needs> {
            let placed =
                panels.iter().enumerate().filter(|(i, _)| (column_mask >> i & 1 == 1) == in_column);
            placed.map(|(_, &needs)| needs).collect()
        };
        let (column, band) = (part(true), part(false));
        let span = |panels: &[Needs], side: fn((u16, u16)) -> u16| {
            let largest = |of: fn(&Needs) -> (u16, u16)| {
                panels.iter().map(|needs| side(of(needs))).max().unwrap_or(0)
            };
            largest(|needs| needs.least)..=largest(|needs| needs.most)
        };
        let column_height: u16 = column.iter().map(|needs| needs.least.1).sum();
        let band_width: u16 = band.iter().map(|needs| needs.least.0).sum();
        // Every second width is tried, since one column more seldom changes what fits.
        for width in span(&column, |size| size.0).step_by(2) {
            for height in span(&band, |size| size.1)
                .take_while(|&height| height <= area.height.saturating_sub(LEAST_BOARD_ROWS))
            {
                if column_height > area.height || width + band_width.max(least_width) > area.width {
                    continue;
                }
                let fit =
                    fit(Rect { width: area.width - width, height: area.height - height, ..area });
                let one_sided = column.is_empty() || band.is_empty();
                let takes_at_most_half = width * 2 <= area.width;
                let merit =
                    (merit(fit), takes_at_most_half, one_sided, !column.is_empty(), width, height);
                if best.as_ref().is_none_or(|(other, _, _)| merit > *other) {
                    best = Some((merit, column_mask, fit));
                }
            }
        }
    }
    let ((.., width, height), column_mask, fitted) = best?;
    let mut rest = area;
    let (column, band) = (rest.cut_right(width), rest.cut_bottom(height));
    let ideal = fit(area);
    let cost = match fitted.scale {
        _ if fitted.shown[0] < ideal.shown[0].min(ENOUGH_BOARDS) => Cost::Much,
        scale if scale == ideal.scale => Cost::Nothing,
        scale if scale >= Scale::READABLE => Cost::Little,
        _ => Cost::Much,
    };
    Some(Arrangement { boards: rest, panels: place(panels, column_mask, column, band), cost })
}

/// Ranks a fit: first by whether a cell has room for text, then by more boards, larger cells, and
/// boards in a row. Of a comparison's two sides, the first is the one that is counted.
fn merit(fit: Fit) -> (bool, usize, Scale, usize) {
    (
        fit.scale.has_tiles(),
        fit.shown[0].min(ENOUGH_BOARDS),
        fit.scale,
        fit.across[0].min(ENOUGH_BOARDS),
    )
}

/// Gives each panel what it needs of its column or band, and shares out the rest.
fn place(panels: &[Needs], column_mask: u32, mut column: Rect, mut band: Rect) -> Vec<Rect> {
    let in_column = |i: usize| column_mask >> i & 1 == 1;
    let along = |i: usize, size: (u16, u16)| if in_column(i) { size.1 } else { size.0 };
    let mut lengths: Vec<u16> =
        panels.iter().enumerate().map(|(i, needs)| along(i, needs.least)).collect();
    for (side, room) in [(true, column.height), (false, band.width)] {
        let members: Vec<usize> = (0..panels.len()).filter(|&i| in_column(i) == side).collect();
        let used: u16 = members.iter().map(|&i| lengths[i]).sum();
        for _ in used..room {
            // The shortest that can use more, or failing that the first whose length is not fixed.
            let stretches = |&&i: &&usize| along(i, panels[i].least) < along(i, panels[i].most);
            let fallback = members.iter().find(stretches).or(members.first());
            let growing = members.iter().filter(|&&i| lengths[i] < along(i, panels[i].most));
            if let Some(&i) = growing.min_by_key(|&&i| lengths[i]).or(fallback) {
                lengths[i] += 1;
            }
        }
    }
    let cut =
        |(i, length)| if in_column(i) { column.cut_top(length) } else { band.cut_left(length) };
    lengths.into_iter().enumerate().map(cut).collect()
}
