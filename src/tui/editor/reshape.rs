//! Edits as functions from a map to a map. Each result is a valid map or an error.

use super::End;
use crate::puzzles::Puzzle;
use crate::puzzles::walls::{in_corners, with_ends_on_board};
use crate::solver::map::{Grid, Map, MapError, State};

/// An empty map with the start in the top left corner and the goal in the bottom right.
pub fn blank(puzzle: Puzzle, rows: usize, cols: usize, k: usize) -> Result<Map, MapError> {
    in_corners(puzzle.rules(), Grid::open(rows, cols)?, k)
}

/// `map` without the `old` start or goal, and with the `new` one.
pub fn with_end(
    map: &Map,
    end: End,
    old: Option<State>,
    new: Option<State>,
) -> Result<Map, MapError> {
    let mut ends = [map.starts().to_vec(), map.goals().to_vec()];
    ends[end as usize].retain(|&state| Some(state) != old);
    ends[end as usize].extend(new);
    with_ends_on_board(map.rules(), map.grid().clone(), ends, map.k())
}

/// A goal at the bottom right stays there, so that the map still fits the judge's form.
pub fn resized(map: &Map, rows: usize, cols: usize) -> Result<Map, MapError> {
    let mut grid = Grid::from_fn(rows, cols, |cell| map.grid().is_wall(cell))?;
    let items = map.grid().items().filter(|&(cell, _)| cell.row < rows && cell.col < cols);
    items.for_each(|(cell, item)| grid.put(cell, item));
    // Of several ends, those that fall off the board are dropped.
    let [starts, goals] = [map.starts(), map.goals()].map(|ends| {
        let kept = Vec::from_iter(ends.iter().copied().filter(|end| grid.contains(end.cell)));
        if kept.is_empty() { Vec::from_iter(ends.first().copied()) } else { kept }
    });
    let goals = if map.is_corner_to_corner() { vec![grid.last_cell().in_plane(0)] } else { goals };
    with_ends_on_board(map.rules(), grid, [starts, goals], map.k())
}

/// The same walls under the next built-in puzzle's rules.
pub fn switched(map: &Map) -> Result<Map, MapError> {
    let mut later = Puzzle::built_in().skip_while(|&puzzle| puzzle != map.puzzle()).skip(1);
    in_corners(later.next().unwrap_or(Puzzle::MAIN[0]).rules(), map.grid().clone(), 1)
}
