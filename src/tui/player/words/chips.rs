//! The short names of cells and states, for the queue, the tree and the code.

use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, Map, State};
use crate::solver::search::Trace;
use crate::support::i18n::Lang;

/// `1,2`. A row or a column that has wrapped around, beyond the board's top or left, is negative.
pub fn cell_chip(cell: Cell) -> String {
    format!("{},{}", cell.row.cast_signed(), cell.col.cast_signed())
}

/// `1,2` on a map of one plane, `1,2,0` with a K, and for a piece that turns, `1,2↔` or `1,2↕` as
/// it lies.
pub fn state_chip(lang: Lang, map: &Map, State { cell, plane }: State) -> String {
    let plane = match (map.planes(), phrases::pose_mark(map, plane)) {
        (1, _) => String::new(),
        // A mistake may keep further planes, in which the piece lies end for end.
        (planes, Some(mark)) if plane >= planes => format!("{mark}'"),
        (_, Some(mark)) => mark.to_string(),
        (_, None) => format!(",{}", phrases::plane_short(lang, map, plane)),
    };
    cell_chip(cell) + &plane
}

/// The longest name that a state of `trace` can have.
pub fn widest_chip(lang: Lang, trace: &Trace) -> String {
    let map = trace.map();
    state_chip(lang, map, map.grid().last_cell().in_plane(trace.planes() - 1))
}
