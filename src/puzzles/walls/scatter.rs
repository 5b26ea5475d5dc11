//! Putting walls around a start and a goal.

use crate::solver::map::{Cell, Map};
use crate::support::rng::Rng;

/// `map` with walls on `cells` too, except under the start and the goal.
pub fn with_more_walls(map: &Map, cells: impl IntoIterator<Item = Cell>) -> Map {
    let mut grid = map.grid().clone();
    grid.set_walls(cells, true);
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
    grid.set_walls(grid.cells(), true);
    let items = || map.grid().items();
    grid.set_walls(map.end_cells().chain(spared).chain(items().map(|(cell, _)| cell)), false);
    items().for_each(|(cell, item)| grid.put(cell, item));

    // Selection sampling, which gives the exact number: a coin for each cell would let the choice
    // among several maps drift towards those with few walls.
    let full = grid.clone();
    let mut candidates = full.area() - full.free_cells();
    let mut wanted = (fraction * full.area() as f64).round() as usize;
    let is_passed_over = |_: &Cell| {
        let is_chosen = rng.below(candidates) < wanted;
        candidates -= 1;
        wanted -= usize::from(is_chosen);
        !is_chosen
    };
    grid.set_walls(full.cells().filter(|&cell| full.is_wall(cell)).filter(is_passed_over), false);
    map.with_grid(grid)
}
