//! Putting a start and a goal where the piece fits.

use std::sync::Arc;

use crate::solver::map::{Cell, Grid, Map, MapError, Offset, Rules, State};

/// A map with its start in the top left corner and its goal in the bottom right.
pub fn in_corners(rules: &Arc<Rules>, grid: Grid, k: usize) -> Result<Map, MapError> {
    // A piece that turns starts in another pose than the goal's, so that it must turn. Upright, it
    // takes three rows, and the goal a fourth.
    let pose = if rules.ends_have_poses() && grid.rows() > 3 { rules.poses.len() - 1 } else { 0 };
    let ends = [vec![Cell::new(0, 0).in_plane(pose)], vec![grid.last_cell().in_plane(0)]];
    with_ends_on_board(rules, grid, ends, k)
}

/// Puts the starts and the goals on `grid`, nudged onto the board and with their cells cleared.
pub fn with_ends_on_board(
    rules: &Arc<Rules>,
    mut grid: Grid,
    mut ends: [Vec<State>; 2],
    k: usize,
) -> Result<Map, MapError> {
    for State { cell, plane } in ends.iter_mut().flatten() {
        let shape = rules.shape(*plane);
        let inside = |at: usize, side: usize, part: fn(&Offset) -> isize| {
            let (least, most) = (shape.iter().map(part).min(), shape.iter().map(part).max());
            let [before, after] = [least, most].map(|reach| reach.unwrap_or(0).unsigned_abs());
            at.min(side.saturating_sub(1 + after)).max(before)
        };
        cell.row = inside(cell.row, grid.rows(), |offset| offset.0);
        cell.col = inside(cell.col, grid.cols(), |offset| offset.1);
        let covered = Vec::from_iter(shape.iter().filter_map(|&by| grid.neighbour(*cell, by)));
        grid.set_walls(covered, false);
    }
    let [starts, goals] = ends;
    Map::with_ends(rules, grid, starts, goals, k)
}
