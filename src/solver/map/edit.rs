//! Making and changing maps, as the editor and the generator do.

use std::sync::Arc;

use super::{Cell, End, Grid, Map, MapError, Rules, State};

impl Grid {
    /// A grid with no walls.
    pub(crate) fn open(rows: usize, cols: usize) -> Result<Self, MapError> {
        Self::from_fn(rows, cols, |_| false)
    }

    /// A grid with a wall at each `#` of `rows`, which are equally long.
    pub(crate) fn drawn(rows: &[&str]) -> Result<Self, MapError> {
        let is_wall = |cell: Cell| rows[cell.row].as_bytes()[cell.col] == b'#';
        Self::from_fn(rows.len(), rows.first().map_or(0, |row| row.len()), is_wall)
    }

    /// Puts up or takes down a wall. A cell off the board is left alone.
    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) && self.is_wall(cell) != wall {
            let index = self.index(cell);
            Arc::make_mut(&mut self.walls)[index] = wall;
        }
    }
}

impl Map {
    /// A map from the top left cell to the bottom right.
    pub(crate) fn corner_to_corner(
        rules: &'static dyn Rules,
        grid: Grid,
        k: usize,
    ) -> Result<Self, MapError> {
        let goal = grid.last_cell().in_plane(0);
        Self::new(rules, grid, State::default(), goal, k)
    }
}

impl End {
    /// The end that covers `cell`.
    pub fn at(map: &Map, cell: Cell) -> Option<Self> {
        let covers = |end: &Self| map.cells_under(end.of(map)).any(|under| under == cell);
        [Self::Start, Self::Goal].into_iter().find(covers)
    }
}
