//! Placing a start and a goal, and putting walls around them.

use logjump::internal::{HORIZONTAL, VERTICAL};
use logjump::{Cell, Grid, Map, MapError, Puzzle, State};

use super::Dice;

/// What is fixed about a map before any chance comes into it.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub puzzle: Puzzle,
    pub rows: usize,
    pub cols: usize,
    /// Ignored for the log.
    pub jumps: usize,
}

impl Board {
    pub fn monkey(rows: usize, cols: usize, jumps: usize) -> Self {
        Self { puzzle: Puzzle::Monkey, rows, cols, jumps }
    }

    /// A square board, as the judge's are for the log.
    pub fn log(side: usize) -> Self {
        Self { puzzle: Puzzle::Log, rows: side, cols: side, jumps: 0 }
    }

    /// A map with no walls, and its ends near opposite corners. With `must_turn`, a log's goal
    /// lies across its start wherever there is room for that.
    pub fn open(self, must_turn: bool, dice: &mut Dice) -> Result<Map, MapError> {
        let grid = Grid::from_fn(self.rows, self.cols, |_| false)?;
        if self.puzzle == Puzzle::Monkey {
            return Map::corner_to_corner(grid, self.jumps);
        }
        let (one, other) =
            if dice.one_in(2) { (HORIZONTAL, VERTICAL) } else { (VERTICAL, HORIZONTAL) };
        let (low, right) = (dice.one_in(2), dice.one_in(2));
        [(one, other), (other, one), (one, one), (other, other)]
            .into_iter()
            .skip(if must_turn { 0 } else { 2 })
            .find_map(|(from, to)| {
                let start = self.log_near_corner(from, (low, right), dice)?;
                let goal = self.log_near_corner(to, (!low, !right), dice)?;
                Map::log(grid.clone(), start, goal).ok()
            })
            .ok_or(MapError::OffBoard)
    }

    fn log_near_corner(self, plane: usize, far: (bool, bool), dice: &mut Dice) -> Option<State> {
        let mut along = |side: usize, reach: bool, far: bool| {
            let inset = usize::from(reach) + dice.below(side / 4);
            if far { side.checked_sub(inset + 1) } else { Some(inset) }
        };
        let row = along(self.rows, plane == VERTICAL, far.0)?;
        let col = along(self.cols, plane == HORIZONTAL, far.1)?;
        Some(Cell::new(row, col).in_plane(plane))
    }

    /// A map left wholly to chance: a log and its goal lie anywhere, and there may be no way.
    pub fn random(self, walls: f64, dice: &mut Dice) -> Result<Map, MapError> {
        const PLACINGS: usize = 50;
        let mut open = self.open(false, dice)?;
        if self.puzzle == Puzzle::Log {
            let mut anywhere =
                || Cell::new(dice.below(self.rows), dice.below(self.cols)).in_plane(dice.below(2));
            open = (0..PLACINGS)
                .find_map(|_| Map::log(open.grid().clone(), anywhere(), anywhere()).ok())
                .unwrap_or(open);
        }
        Ok(scatter(&open, walls, [], dice))
    }
}

/// The cells under the start and the goal.
pub fn ends(map: &Map) -> impl Iterator<Item = Cell> {
    map.cells_under(map.start()).chain(map.cells_under(map.goal()))
}

/// `map` with the walls of `grid`, which has the same size, except under the start and the goal.
pub fn with_walls(map: &Map, mut grid: Grid) -> Map {
    ends(map).for_each(|cell| grid.set_wall(cell, false));
    let rebuilt = match map.puzzle() {
        Puzzle::Log => Map::log(grid, map.start(), map.goal()),
        _ => Map::monkey(grid, map.start().cell, map.goal().cell, map.jumps()),
    };
    rebuilt.expect("a map stays valid while its size is kept and its ends are free")
}

/// `map` with new walls on `fraction` of its cells, or on all that are not `spared` if that is less.
pub fn scatter(
    map: &Map,
    fraction: f64,
    spared: impl IntoIterator<Item = Cell>,
    dice: &mut Dice,
) -> Map {
    let mut grid = map.grid().clone();
    grid.cells().for_each(|cell| grid.set_wall(cell, true));
    ends(map).chain(spared).for_each(|cell| grid.set_wall(cell, false));

    // Selection sampling, which gives the exact number: a coin for each cell would let the choice
    // among several maps drift towards those with few walls.
    let mut candidates = grid.cells().filter(|&cell| grid.is_wall(cell)).count();
    let mut wanted = (fraction * grid.area() as f64).round() as usize;
    for cell in grid.cells() {
        if grid.is_wall(cell) {
            let chosen = dice.below(candidates) < wanted;
            grid.set_wall(cell, chosen);
            candidates -= 1;
            wanted -= usize::from(chosen);
        }
    }
    with_walls(map, grid)
}
