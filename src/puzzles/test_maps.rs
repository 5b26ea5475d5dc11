//! Seeded random maps.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::puzzles::Puzzle;
use crate::solver::map::{Cell, Grid, Map};

/// The same `count` maps on every run, from 1×1 up to `largest` a side, open to crowded.
pub fn maps(puzzle: Puzzle, largest: usize, count: usize) -> impl Iterator<Item = Map> {
    let mut rng = Pcg32::seed_from_u64(1938 * 1600);
    let mut below = move |bound: usize| rng.next_u32() as usize % bound;
    let attempts = std::iter::repeat_with(move || {
        let rows = 1 + below(largest);
        let cols = if below(3) == 0 { rows } else { 1 + below(largest) };
        let walls = [0, 5, 15, 30, 60][below(5)];
        let grid = Grid::from_fn(rows, cols, |_| below(100) < walls).unwrap();
        let [start, goal] = [(); 2].map(|()| Cell::new(below(rows), below(cols)));
        let rules = puzzle.rules();
        match (rules.poses.len(), below(2)) {
            (2, plane) => Map::new(rules, grid, start.in_plane(plane), goal.in_plane(below(2)), 0),
            (_, 0) => Map::corner_to_corner(rules, grid, below(5)),
            _ => Map::new(rules, grid, start.in_plane(0), goal.in_plane(0), below(5)),
        }
    });
    attempts.flatten().take(count)
}

/// [`maps`] of each main puzzle, `count` of each.
pub fn maps_of_all(largest: usize, count: usize) -> impl Iterator<Item = Map> {
    Puzzle::MAIN.into_iter().flat_map(move |puzzle| maps(puzzle, largest, count))
}
