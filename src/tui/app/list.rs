//! Moving through a list.

use crate::tui::controls::Action;

const PAGE: isize = 10;

/// Moves `selected` among `len` rows as `action` says, and returns whether it moved.
pub fn select(selected: &mut usize, len: usize, action: Action) -> bool {
    let row = match action {
        Action::Arrow(arrow) => selected.saturating_add_signed(arrow.direction().sign()),
        Action::Page(direction) => selected.saturating_add_signed(direction.sign() * PAGE),
        Action::First => 0,
        Action::Last => len,
        Action::Pick(row) => row,
        _ => *selected,
    };
    let row = row.min(len.saturating_sub(1));
    std::mem::replace(selected, row) != row
}
