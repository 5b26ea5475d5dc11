//! The short names of cells and states, for the queue, the tree and the code.

use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, Map, MoveKind, State};
use crate::support::i18n::Lang;

/// `1,2`. A row or a column that has wrapped around, beyond the board's top or left, is negative.
pub fn cell_chip(cell: Cell) -> String {
    format!("{},{}", cell.row.cast_signed(), cell.col.cast_signed())
}

/// `1,2` on a map of one plane, `1,2,0` with a K, and for a piece that turns, `1,2↔` or `1,2↕` as
/// it lies.
pub fn state_chip(lang: Lang, map: &Map, State { cell, plane }: State) -> String {
    let plane = match map.planes() {
        1 => String::new(),
        planes if map.has_moves(MoveKind::Turn) => {
            let is_upright = map.rules().shape(plane)[0].1 == 0;
            // A mistake may keep further planes, in which the piece lies end for end.
            let flipped = if plane >= planes { "'" } else { "" };
            format!("{}{flipped}", if is_upright { '↕' } else { '↔' })
        }
        _ => format!(",{}", phrases::plane_short(lang, map, plane)),
    };
    cell_chip(cell) + &plane
}
