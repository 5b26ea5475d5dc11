//! The maps on which a solution of the monkey is tried.

use super::Monkey;
use crate::puzzles::Problem;
use crate::puzzles::parts::{Checks, Dimensions, Maps, narrow_and_open, round_the_edge, walled};
use crate::puzzles::walls::{carved_to_corner, seal_goal};
use crate::solver::map::{Cell, Grid, Map};
use crate::support::rng::Rng;

const SIDE: usize = 200;
const JUMPS: usize = 30;

/// Rows, columns and K of boards with no walls: one cell, start beside goal, one row, one column.
const OPEN_BOARDS: [(usize, usize, usize); 14] = [
    (1, 1, 0),
    (1, 1, 1),
    (1, 1, 30),
    (1, 2, 1),
    (2, 1, 1),
    (1, 5, 0),
    (5, 1, 2),
    (2, 2, 0),
    (2, 2, 1),
    (2, 3, 0),
    (3, 3, 1),
    (3, 3, 2),
    (4, 4, 1),
    (4, 4, 30),
];

/// For each of the monkey's moves, a route that has no way round that move.
const ROUTES: [&str; 12] = [
    "D R R U R R D",
    "D",
    "R D D L D D R",
    "R",
    "DDR UUR DDR",
    "D R URR D",
    "DRR",
    "DDR",
    "R D DDL R",
    "DRR DLL DRR",
    "DDR DDR ULL DDR DDR",
    "DRR DRR UUL DRR DRR",
];

/// Here the only way jumps onto a cell that was reached sooner with more jumps used. Random maps
/// seldom need that, and without it marks that are flat for walks alone pass for `flat-visited`.
const SECOND_LANDING: [&str; 6] = ["..#..", "..##.", "#####", "#.#.#", ".####", ".#.#."];

impl Checks for Monkey {
    fn edge_cases(&self) -> Vec<Map> {
        let size = |(rows, cols, k)| Dimensions::new(rows, cols, k);
        let open = OPEN_BOARDS.map(|board| size(board).map(&Monkey, |_| false));
        let cut_off = [(1, 3, 1), (3, 1, 1), (3, 3, 0)]
            .map(|board| size(board).map(&Monkey, |cell| cell.row + cell.col == 1));
        // With a jump too few there is no way, and with one to spare it must not have to be used.
        let routes = ROUTES.into_iter().filter_map(only_way).flat_map(|map| {
            [map.k(), map.k().saturating_sub(1), map.k() + 1].map(|k| map.clone().with_k(k))
        });
        let second_landing =
            Grid::drawn(&SECOND_LANDING).and_then(|grid| Map::corner_to_corner(&Monkey, grid, 3));
        open.into_iter().chain(cut_off).chain(routes).chain([second_landing]).flatten().collect()
    }

    fn random_size_and_walls(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64) {
        let (rows, cols) = (rng.within(1..=largest), rng.within(largest / 2..=largest));
        let (rows, cols) = if rng.one_in(2) { (rows, cols) } else { (cols, rows) };
        (Dimensions::new(rows, cols, rng.within(0..=largest / 2)), rng.percent(0..=60))
    }

    fn extremes(&self, _: &Problem, rng: &mut Rng) -> Vec<Map> {
        let largest = |k| Dimensions::new(SIDE, SIDE, k);
        let mut maps = self.winding(largest(0));
        maps.extend(self.winding(largest(JUMPS)).pop());
        // Every jump is needed, and then one more than there is.
        for needed in [JUMPS, JUMPS + 1] {
            let route = "DRR R DDR D ".repeat(needed / 2) + &"DRR".repeat(needed % 2);
            maps.extend(carved_to_corner(&Monkey, &route, JUMPS));
        }
        maps.extend(narrow_and_open(self, SIDE, JUMPS, rng));
        maps.extend(walled(self, largest(0), 0.0, rng));
        maps.extend(walled(self, largest(3), 0.2, rng));
        maps.extend(round_the_edge(&Monkey, SIDE, 0));
        maps.extend(saves_every_jump());
        // The most work that there can be: every state is searched, in vain.
        maps.extend(walled(self, largest(JUMPS), 0.0, rng).as_ref().map(seal_goal));
        maps
    }
}

/// A field that must be crossed on foot, since the way on from its corner takes every jump. In an
/// array of one plane too few, the marks of those who have spent them all stop the walker.
fn saves_every_jump() -> Option<Map> {
    const FIELD: usize = 24;
    let is_free =
        |cell: Cell| match (cell.row.checked_sub(FIELD - 1), cell.col.checked_sub(FIELD - 1)) {
            _ if cell.row.max(cell.col) < FIELD => true,
            (Some(down), Some(right)) => {
                (down % 3, right) == (0, down) || (down % 3, right) == (1, down + 1)
            }
            _ => false,
        };
    let side = FIELD + JUMPS / 2 * 3;
    Dimensions::new(side, side, JUMPS).map(&Monkey, |cell| !is_free(cell)).ok()
}

/// The map that is all trees but for `route`, with as many jumps as it makes.
fn only_way(route: &str) -> Option<Map> {
    let jumps = route.split_whitespace().filter(|name| name.len() > 1).count();
    carved_to_corner(&Monkey, route, jumps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::monkey::FORMAT;
    use crate::puzzles::walls::needs_move;
    use crate::solver::search::Trace;

    #[test]
    fn each_of_the_monkeys_moves_is_needed_by_its_route() {
        for (nth, route) in ROUTES.into_iter().enumerate() {
            let map = only_way(route).unwrap();
            assert!(needs_move(&map, map.moves()[nth], None), "{route}");
        }
    }

    #[test]
    fn the_extremes_need_every_jump_and_have_very_long_answers() {
        let answer = |map: &Map| Trace::new(map).answer();
        let maps = Monkey.extremes(&FORMAT.problems[0], &mut Rng::new(1));
        assert!(maps.iter().any(|map| answer(map) > 19_000));
        assert!(maps.iter().any(|map| answer(map) > 0 && answer(&map.clone().with_k(JUMPS - 1).unwrap()) == -1));
    }
}
