//! Edits as functions from a map to a map. Each result is a valid map or an error.

use super::End;
use crate::puzzles::Puzzle;
use crate::solver::map::{Cell, Grid, Map, MapError, Rules, State};
use crate::tui::controls::Direction;

/// An empty map with the start in the top left corner and the goal in the bottom right.
pub fn blank(puzzle: Puzzle, rows: usize, cols: usize, k: usize) -> Result<Map, MapError> {
    in_corners(puzzle, Grid::open(rows, cols)?, k)
}

fn in_corners(puzzle: Puzzle, grid: Grid, k: usize) -> Result<Map, MapError> {
    let last = grid.last_cell();
    // A piece that turns starts in another pose than the goal's, so that it must turn. Upright, it
    // takes three rows, and the goal a fourth.
    let pose = if grid.rows() > 3 { puzzle.rules().poses.len() - 1 } else { 0 };
    let start = Cell::new(0, 0).in_plane(pose);
    assemble(puzzle.rules(), grid, [start, last.in_plane(0)], k)
}

/// Puts the start and the goal on `grid`, nudged onto the board and with their cells cleared.
fn assemble(
    rules: &'static dyn Rules,
    mut grid: Grid,
    ends: [State; 2],
    k: usize,
) -> Result<Map, MapError> {
    let [start, goal] = ends.map(|State { cell, plane }| {
        let shape = rules.shape(plane);
        // A shape is symmetric, so its last cell says how far it reaches from its centre.
        let &(down, right) = shape.last().unwrap_or(&(0, 0));
        let inside = |at: usize, reach: isize, len: usize| {
            at.min(len.saturating_sub(1 + reach.unsigned_abs())).max(reach.unsigned_abs())
        };
        let cell =
            Cell::new(inside(cell.row, down, grid.rows()), inside(cell.col, right, grid.cols()));
        for &offset in shape {
            if let Some(covered) = grid.neighbour(cell, offset) {
                grid.set_wall(covered, false);
            }
        }
        cell.in_plane(plane)
    });
    Map::new(rules, grid, start, goal, k)
}

pub fn with_end(map: &Map, end: End, state: State) -> Result<Map, MapError> {
    let ends = if end == End::Start { [state, map.goal()] } else { [map.start(), state] };
    assemble(map.rules(), map.grid().clone(), ends, map.k())
}

/// A goal at the bottom right stays there, so that the map still fits the judge's form.
pub fn resized(map: &Map, rows: usize, cols: usize) -> Result<Map, MapError> {
    let grid = Grid::from_fn(rows, cols, |cell| map.grid().is_wall(cell))?;
    let corner = grid.last_cell().in_plane(0);
    let goal = if map.is_corner_to_corner() { corner } else { map.goal() };
    assemble(map.rules(), grid, [map.start(), goal], map.k())
}

/// The same walls under the next puzzle's rules.
pub fn switched(map: &Map) -> Result<Map, MapError> {
    let other = Direction::Forward.cycled(Puzzle::ALL, map.puzzle());
    in_corners(other, map.grid().clone(), 1)
}
