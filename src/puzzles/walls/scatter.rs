//! Putting walls around a start and a goal.

use crate::solver::map::{Cell, Map};
use crate::support::rng::Rng;

/// `map` with walls on `cells` too, except under the start and the goal.
pub fn with_more_walls(map: &Map, cells: impl IntoIterator<Item = Cell>) -> Map {
    let mut grid = map.grid().clone();
    cells.into_iter().for_each(|cell| grid.set_wall(cell, true));
    map.with_grid(grid)
}

/// `map` with new walls on `fraction` of its cells, or on all that are not `spared` if that is less.
/// Its keys and doors stay.
pub fn scatter(
    map: &Map,
    fraction: f64,
    spared: impl IntoIterator<Item = Cell>,
    rng: &mut Rng,
) -> Map {
    let mut grid = map.grid().clone();
    grid.cells().for_each(|cell| grid.set_wall(cell, true));
    map.end_cells().chain(spared).for_each(|cell| grid.set_wall(cell, false));
    for (cell, item) in map.grid().items() {
        grid.set_wall(cell, false);
        grid.put(cell, item);
    }

    // Selection sampling, which gives the exact number: a coin for each cell would let the choice
    // among several maps drift towards those with few walls.
    let mut candidates = grid.cells().filter(|&cell| grid.is_wall(cell)).count();
    let mut wanted = (fraction * grid.area() as f64).round() as usize;
    for cell in grid.cells() {
        if grid.is_wall(cell) {
            let chosen = rng.below(candidates) < wanted;
            grid.set_wall(cell, chosen);
            candidates -= 1;
            wanted -= usize::from(chosen);
        }
    }
    map.with_grid(grid)
}
