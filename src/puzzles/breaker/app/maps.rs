//! The breaker's built-in and random maps.

use super::{BREAKER, Breaker};
use crate::puzzles::parts::{BuiltIn, Dimensions, Maps, corridors};
use crate::puzzles::walls::with_more_walls;
use crate::solver::map::{Cell, Map, MapError};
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

    fn of_problems(&self) -> &'static [(&'static str, &'static str)] {
        &[("2178", include_str!("../maps/2178.txt")), ("1293", include_str!("../maps/1293.txt"))]
    }

    fn usual_walls(&self) -> f64 {
        0.45
    }

    fn open(&self, size: Dimensions, _must_turn: bool, _: &mut Rng) -> Result<Map, MapError> {
        size.map(&BREAKER, |_| false)
    }

    fn small(&self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64) {
        let (rows, cols) = (rng.within(1..=side), rng.within(1..=side));
        let k = k.unwrap_or_else(|| rng.within(1..=side / 3));
        (Dimensions::new(rows, cols, k), rng.percent(0..=60))
    }

    fn winding(&self, size: Dimensions) -> Vec<Map> {
        corridors(&BREAKER, size, size.k + 1)
    }

    /// Walls K + 1 deep around the goal.
    fn sealed(&self, map: &Map) -> Map {
        let goal = map.goal().cell;
        let distance = |cell: &Cell| cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col);
        with_more_walls(map, map.grid().cells().filter(|cell| distance(cell) <= map.k() + 1))
    }
}
