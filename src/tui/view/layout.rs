//! Sharing the room between the boards and their panels. The boards come first.

use ratatui::layout::{Constraint, Layout, Rect};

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

/// The best way to put `panels` in a column to the right or in a band below. `fit` says how the
/// boards would fare in what is left, which is never narrower than `least_width`.
pub fn arrange(
    area: Rect,
    panels: &[Needs],
    least_width: u16,
    fit: impl Fn(Rect) -> Fit,
) -> Option<Arrangement> {
    let widths = panels.iter().map(|needs| needs.least.0);
    let heights = panels.iter().map(|needs| needs.least.1);
    let widest = panels.iter().map(|needs| needs.most.0).max()?;
    let highest = panels.iter().map(|needs| needs.most.1).max()?;

    // Each option is the room of the panels, and that of the boards.
    let mut options = Vec::new();
    if widths.clone().sum::<u16>().max(least_width) <= area.width {
        let highest = highest.min(area.height.saturating_sub(LEAST_BOARD_ROWS));
        options.extend((heights.clone().max()?..=highest).map(|height| {
            let mut boards = area;
            (boards.cut_bottom(height), boards)
        }));
    }
    if heights.clone().sum::<u16>() <= area.height {
        let widest = widest.min(area.width.saturating_sub(least_width));
        // Every second width is tried, since one column more seldom changes what fits.
        options.extend((widths.clone().max()?..=widest).step_by(2).map(|width| {
            let mut boards = area;
            (boards.cut_right(width), boards)
        }));
    }
    // Of equally good options the last is taken, so a column before a band, and then the largest.
    let (room, boards) = options
        .into_iter()
        .max_by_key(|&(_, boards)| (merit(fit(boards)), boards.width * 2 >= area.width))?;
    let layout = match boards.width < area.width {
        true => Layout::vertical(heights.map(Constraint::Min)),
        false => Layout::horizontal(widths.map(Constraint::Min)),
    };

    let (fitted, ideal) = (fit(boards), fit(area));
    let cost = match fitted.scale {
        _ if fitted.shown[0] < ideal.shown[0].min(ENOUGH_BOARDS) => Cost::Much,
        scale if scale == ideal.scale => Cost::Nothing,
        scale if scale >= Scale::READABLE => Cost::Little,
        _ => Cost::Much,
    };
    Some(Arrangement { boards, panels: layout.split(room).to_vec(), cost })
}

/// Ranks a fit: first by whether a cell has room for text, then by more boards, larger cells, and
/// boards in a row. Of a comparison's two sides, the first is the one that is counted.
fn merit(fit: Fit) -> (bool, usize, Scale, usize) {
    let [shown, across] = [fit.shown[0], fit.across[0]].map(|boards| boards.min(ENOUGH_BOARDS));
    (fit.scale.has_tiles(), shown, fit.scale, across)
}
