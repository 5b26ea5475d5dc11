//! The maps that the benchmarks share.

use logjump::{Cell, Grid, Map};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// A square monkey map with K = 30, of which `percent` in a hundred cells are walls.
pub fn monkey_map(side: usize, percent: u32) -> Map {
    let mut random = Pcg32::seed_from_u64(1600);
    let (start, goal) = (Cell::new(0, 0), Cell::new(side - 1, side - 1));
    let is_wall = |cell| random.next_u32() % 100 < percent && cell != start && cell != goal;
    Map::monkey(Grid::from_fn(side, side, is_wall).unwrap(), start, goal, 30).unwrap()
}
