//! The breaker's built-in and random maps.

use super::{BREAKER, Breaker};
use crate::puzzles::parts::{BuiltIn, Dimensions, Maps};
use crate::puzzles::walls::{Lanes, scatter, with_walls};
use crate::solver::map::{Grid, Map, MapError};
use crate::support::i18n::Words;
use crate::support::rng::Rng;

const BUILT_IN: &[BuiltIn] = &[
    BuiltIn::new(
        "breaker",
        include_str!("../maps/breaker.txt"),
        Words("Break one wall, and not the first in sight", "벽은 하나만, 꼭 필요할 때 부숩니다"),
    ),
    BuiltIn::new(
        "thick-wall",
        include_str!("../maps/thick-wall.txt"),
        Words(
            "No way: two walls deep, and only one break",
            "벽은 두 겹, 기회는 한 번이라 길이 없습니다",
        ),
    ),
];

impl Maps for Breaker {
    fn built_in(&self) -> &'static [BuiltIn] {
        BUILT_IN
    }

    fn usual_walls(&self) -> f64 {
        0.45
    }

    fn open(&self, size: Dimensions, _must_turn: bool, _: &mut Rng) -> Result<Map, MapError> {
        Map::corner_to_corner(&BREAKER, Grid::open(size.rows, size.cols)?, size.k)
    }

    fn random(&self, size: Dimensions, walls: f64, rng: &mut Rng) -> Result<Map, MapError> {
        Ok(scatter(&self.open(size, false, rng)?, walls, [], rng))
    }

    fn small(&self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64) {
        let (rows, cols) = (rng.within(1..=side), rng.within(1..=side));
        let k = k.unwrap_or_else(|| rng.within(1..=side / 3));
        (Dimensions::new(rows, cols, k), rng.percent(0..=60))
    }

    fn winding(&self, Dimensions { rows, cols, k }: Dimensions) -> Vec<Map> {
        // Thin walls cut K lanes out of the way. Thicker than K, they leave less corridor but hold.
        let spacings = if k > 0 { vec![2, k + 2] } else { vec![2] };
        let lanes = spacings.into_iter().flat_map(|spacing| Lanes::of(rows, cols, spacing));
        let grids = lanes.filter_map(Lanes::grid_to_corner);
        grids.filter_map(|grid| Map::corner_to_corner(&BREAKER, grid, k).ok()).collect()
    }

    /// Walls K + 1 deep around the goal.
    fn sealed(&self, map: &Map) -> Map {
        let (goal, mut grid) = (map.goal().cell, map.grid().clone());
        for cell in grid.cells() {
            if cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col) <= map.k() + 1 {
                grid.set_wall(cell, true);
            }
        }
        with_walls(map, grid)
    }
}
