//! Edits as functions from a map to a map. Each result is a valid map or an error.

use logjump::internal::{HORIZONTAL, VERTICAL};
use logjump::{Cell, Grid, Map, MapError, Puzzle, State};

/// The two things that stand on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub fn of(self, map: &Map) -> State {
        if self == Self::Start { map.start() } else { map.goal() }
    }

    /// The end that covers `cell`.
    pub fn at(map: &Map, cell: Cell) -> Option<Self> {
        [Self::Start, Self::Goal]
            .into_iter()
            .find(|end| map.cells_under(end.of(map)).any(|c| c == cell))
    }
}

/// An empty map with the start in the top left corner and the goal in the bottom right.
pub fn blank(puzzle: Puzzle, rows: usize, cols: usize, jumps: usize) -> Result<Map, MapError> {
    in_corners(puzzle, Grid::from_fn(rows, cols, |_| false)?, jumps)
}

fn in_corners(puzzle: Puzzle, grid: Grid, jumps: usize) -> Result<Map, MapError> {
    let last = grid.last_cell();
    let start = Cell::new(0, 0).in_plane(if grid.rows() > 3 { VERTICAL } else { HORIZONTAL });
    assemble(puzzle, grid, [start, last.in_plane(HORIZONTAL)], jumps)
}

/// Puts the start and the goal on `grid`, nudged onto the board and with their cells cleared.
fn assemble(
    puzzle: Puzzle,
    mut grid: Grid,
    ends: [State; 2],
    jumps: usize,
) -> Result<Map, MapError> {
    let [start, goal] = ends.map(|State { cell, plane }| {
        let shape = puzzle.shape(plane);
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
    match puzzle {
        Puzzle::Log => Map::log(grid, start, goal),
        _ => Map::monkey(grid, start.cell, goal.cell, jumps),
    }
}

pub fn with_end(map: &Map, end: End, state: State) -> Result<Map, MapError> {
    let ends = if end == End::Start { [state, map.goal()] } else { [map.start(), state] };
    assemble(map.puzzle(), map.grid().clone(), ends, map.jumps())
}

/// A goal in the last corner stays in it, so that a judge's map remains one.
pub fn resized(map: &Map, rows: usize, cols: usize) -> Result<Map, MapError> {
    let grid = Grid::from_fn(rows, cols, |cell| map.grid().is_wall(cell))?;
    let corner = grid.last_cell().in_plane(0);
    let goal = if map.is_corner_to_corner() { corner } else { map.goal() };
    assemble(map.puzzle(), grid, [map.start(), goal], map.jumps())
}

/// The same walls under the other puzzle's rules.
pub fn switched(map: &Map) -> Result<Map, MapError> {
    let other = if map.puzzle() == Puzzle::Log { Puzzle::Monkey } else { Puzzle::Log };
    in_corners(other, map.grid().clone(), 1)
}
