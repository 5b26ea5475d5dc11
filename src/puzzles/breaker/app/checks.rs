//! The maps on which a solution of the breaker is tried.

use super::{BREAKER, Breaker};
use crate::puzzles::Problem;
use crate::puzzles::breaker::PLAIN_MAZE;
use crate::puzzles::parts::{Checks, Dimensions, Maps, narrow_and_open, round_the_edge, walled};
use crate::puzzles::walls::{carved_to_corner, with_more_walls};
use crate::solver::map::{Cell, Grid, Map, Move};
use crate::support::rng::Rng;

const SIDE: usize = 1_000;
const BREAKS: usize = 10;

/// Each is tried with K at 1, 2 and 10.
const SMALL: [&[&str]; 13] = [
    &["."],
    &[".."],
    &[".", "."],
    &["...", "..."],
    // One wall, two in a row and two apart, across and down.
    &[".#."],
    &[".", "#", "."],
    &[".##."],
    &[".", "#", "#", "."],
    &[".#.#."],
    &[".#", "#."],
    // A break is there to be had, and gains nothing.
    &[".#.", "..."],
    // The early break is the quicker way to the last wall, and must not be taken.
    &[".#...", ".#.##", "...#."],
    &["...", "##.", "...", ".##", ".#."],
];

/// Corridors that go back on themselves, with walls too thick for one break: the route, the move
/// by which it goes back, and a cell of that stretch.
const DETOURS: [(&str, Move, Cell); 2] = [
    ("D D D D R R R U U U U R R R D D D D", Move::UP, Cell::new(2, 3)),
    ("R R R R D D D L L L L D D D R R R R", Move::LEFT, Cell::new(3, 2)),
];

impl Checks for Breaker {
    fn edge_cases(&self) -> Vec<Map> {
        let mut maps = Vec::new();
        for (rows, k) in SMALL.into_iter().flat_map(|rows| [1, 2, BREAKS].map(|k| (rows, k))) {
            let grid = Grid::drawn(rows);
            maps.extend(grid.and_then(|grid| Map::corner_to_corner(&BREAKER, grid, k)));
        }
        for (route, _, wall) in DETOURS {
            let detour = carved_to_corner(&BREAKER, route, 1);
            let blocked = detour.as_ref().map(|map| with_more_walls(map, [wall]));
            maps.extend(detour.into_iter().chain(blocked));
        }
        // Every break is needed, and then one more than there is.
        for walls in [BREAKS, BREAKS + 1] {
            let size = Dimensions::new(1, 2 * walls + 1, BREAKS);
            maps.extend(size.map(&BREAKER, |cell| cell.col % 2 == 1));
        }
        // The first band of walls must be walked round, since the second takes every break. In an
        // array of one plane too few, the marks of those who went through it stop the walker.
        let band = BREAKS + 1;
        let is_wall =
            |cell: Cell| !cell.row.is_multiple_of(band) && (cell.row > band || cell.col < band);
        maps.extend(Dimensions::new(2 * band + 1, band + 1, BREAKS).map(&BREAKER, is_wall));
        maps
    }

    fn random_size_and_walls(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64) {
        let (rows, cols) = (rng.within(1..=largest), rng.within(largest / 2..=largest));
        let (rows, cols) = if rng.one_in(2) { (rows, cols) } else { (cols, rows) };
        let k = rng.within(1..=BREAKS.min(largest / 3));
        (Dimensions::new(rows, cols, k), rng.percent(0..=70))
    }

    /// No map makes a search visit all 11 million states, which a right Python program could not
    /// do in time. The largest board has few that can be reached, or a low K.
    fn extremes(&self, problem: &Problem, rng: &mut Rng) -> Vec<Map> {
        if *problem == PLAIN_MAZE {
            return plain_extremes(rng);
        }
        let mut maps = Vec::from_iter(self.winding(Dimensions::new(SIDE, SIDE, 1)).pop());
        maps.extend(round_the_edge(&BREAKER, SIDE, BREAKS));
        maps.extend(narrow_and_open(self, SIDE, BREAKS, rng));
        maps.extend(walled(self, Dimensions::new(SIDE, SIDE, 1), 0.2, rng));
        let in_vain = walled(self, Dimensions::new(400, 400, BREAKS), 0.2, rng);
        maps.extend(in_vain.map(|map| self.sealed(&map)));
        maps
    }
}

/// The plain maze has smaller limits than the other problems, and always a way.
fn plain_extremes(rng: &mut Rng) -> Vec<Map> {
    let (least, most) = (*PLAIN_MAZE.sides.start(), *PLAIN_MAZE.sides.end());
    let mut maps = BREAKER.winding(Dimensions::new(most, most, 0));
    maps.extend(round_the_edge(&BREAKER, most, 0));
    for (rows, cols, walls) in [
        (least, least, 0.0),
        (least, most, 0.3),
        (most, least, 0.3),
        (most, most, 0.0),
        (most, most, 0.3),
    ] {
        maps.extend(walled(&BREAKER, Dimensions::new(rows, cols, 0), walls, rng));
    }
    maps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::breaker::WITH_K;
    use crate::puzzles::walls::needs_move;
    use crate::solver::search::Trace;

    #[test]
    fn each_detour_needs_its_move_and_when_blocked_a_break() {
        for (route, mv, wall) in DETOURS {
            let map = carved_to_corner(&BREAKER, route, 1).unwrap();
            let blocked = with_more_walls(&map, [wall]);
            assert!(needs_move(&map, mv, None) && needs_move(&blocked, mv, None), "{route}");
            assert_eq!(Trace::new(&blocked.with_k(0).unwrap()).answer(), -1);
        }
    }

    #[test]
    fn the_extremes_have_a_very_long_answer_and_no_way() {
        let maps = BREAKER.extremes(&WITH_K, &mut Rng::new(1));
        let answers: Vec<i64> = maps.iter().map(|map| Trace::new(map).answer()).collect();
        assert!(answers.contains(&-1) && answers.iter().any(|&answer| answer > 300_000));
    }
}
