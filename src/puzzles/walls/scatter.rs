//! Putting walls around a start and a goal.

use crate::solver::map::{Cell, Grid, Map};
use crate::support::rng::Rng;

/// The cells under the start and the goal.
pub fn ends(map: &Map) -> impl Iterator<Item = Cell> {
    map.cells_under(map.start()).chain(map.cells_under(map.goal()))
}

/// `map` with the walls of `grid`, which has the same size, except under the start and the goal.
pub fn with_walls(map: &Map, mut grid: Grid) -> Map {
    ends(map).for_each(|cell| grid.set_wall(cell, false));
    let rebuilt = Map::new(map.rules(), grid, map.start(), map.goal(), map.k());
    rebuilt.expect("a map stays valid while its size is kept and its ends are free")
}

/// `map` with walls on `cells` too, except under the start and the goal.
pub fn with_more_walls(map: &Map, cells: impl IntoIterator<Item = Cell>) -> Map {
    let mut grid = map.grid().clone();
    cells.into_iter().for_each(|cell| grid.set_wall(cell, true));
    with_walls(map, grid)
}

/// `map` with new walls on `fraction` of its cells, or on all that are not `spared` if that is less.
pub fn scatter(
    map: &Map,
    fraction: f64,
    spared: impl IntoIterator<Item = Cell>,
    rng: &mut Rng,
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
            let chosen = rng.below(candidates) < wanted;
            grid.set_wall(cell, chosen);
            candidates -= 1;
            wanted -= usize::from(chosen);
        }
    }
    with_walls(map, grid)
}
