//! Making and changing maps, as the editor and the generator do.

use std::sync::Arc;

use super::{Cell, Grid, Map, MapError, Rules, State};

impl Grid {
    /// A grid with no walls.
    pub(crate) fn open(rows: usize, cols: usize) -> Result<Self, MapError> {
        Self::from_fn(rows, cols, |_| false)
    }

    /// Makes each of `cells` a wall, or bare floor. A cell off the board is left alone.
    pub(crate) fn set_walls(&mut self, cells: impl IntoIterator<Item = Cell>, wall: bool) {
        let (rows, cols) = (self.rows(), self.cols());
        let walls = Arc::make_mut(&mut self.walls);
        for cell in cells.into_iter().filter(|cell| cell.row < rows && cell.col < cols) {
            walls[cell.row * cols + cell.col] = wall;
            if !self.items.is_empty() {
                self.items.remove(&cell);
            }
        }
    }
}

impl Map {
    /// A map from the top left cell to the bottom right.
    pub(crate) fn corner_to_corner(
        rules: &Arc<Rules>,
        grid: Grid,
        k: usize,
    ) -> Result<Self, MapError> {
        let goal = grid.last_cell().in_plane(0);
        Self::new(rules, grid, State::default(), goal, k)
    }

    /// The cells under the starts and the goals.
    pub(crate) fn end_cells(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&*self.goals).flat_map(|&end| self.cells_under(end))
    }

    /// This map with the tiles of `grid`, which has the same size, except under its ends.
    pub(crate) fn with_grid(&self, mut grid: Grid) -> Self {
        grid.set_walls(self.end_cells(), false);
        Self { grid, ..self.clone() }
    }

    /// This map under other `rules`, which keep its poses and may add more.
    pub(crate) fn with_rules(&self, rules: Rules) -> Self {
        Self { rules: Arc::new(rules), ..self.clone() }
    }

    /// This map with the piece at `start` alone, which may be any of its states.
    pub(crate) fn starting_at(&self, start: State) -> Self {
        Self { starts: [start].into(), ..self.clone() }
    }

    /// This map with `goal` as its one goal, even if its rules have none.
    pub(crate) fn ending_at(&self, goal: State) -> Self {
        Self { goals: [goal].into(), ..self.clone() }
    }
}
