//! The maps on which `check` tests a program for the log puzzle.

use super::{HORIZONTAL, Log, VERTICAL};
use crate::puzzles::Problem;
use crate::puzzles::parts::{Checks, Dimensions, Maps, walled};
use crate::puzzles::walls::{carved, ends, seal_goal, with_more_walls};
use crate::solver::map::{Cell, Grid, Map, State};
use crate::support::rng::Rng;

/// Each is the board's size, the log's starting centre, its orientation, and its moves, where `T`
/// is a turn. Together they slide the log in each direction in each orientation, with and without a
/// border beside it, and turn it from each orientation.
const ROUTES: [(usize, (usize, usize), usize, &str); 10] = [
    (4, (3, 1), HORIZONTAL, "U U U"),
    (4, (0, 2), HORIZONTAL, "D D D"),
    (4, (1, 3), VERTICAL, "L L L"),
    (4, (2, 0), VERTICAL, "R R R"),
    (7, (0, 5), HORIZONTAL, "L L L L"),
    (7, (6, 1), HORIZONTAL, "R R R R"),
    (7, (5, 0), VERTICAL, "U U U U"),
    (7, (1, 6), VERTICAL, "D D D D"),
    (6, (1, 1), HORIZONTAL, "R R R T D D D"),
    (6, (1, 1), VERTICAL, "D D D T R R R"),
];

impl Checks for Log {
    fn edge_cases(&self) -> Vec<Map> {
        let open = [
            ((0, 1, HORIZONTAL), (1, 1, HORIZONTAL)),
            ((1, 0, VERTICAL), (1, 1, VERTICAL)),
            ((0, 1, HORIZONTAL), (1, 3, VERTICAL)),
            ((2, 0, VERTICAL), (3, 2, HORIZONTAL)),
            ((2, 3, VERTICAL), (1, 1, HORIZONTAL)),
            ((3, 2, HORIZONTAL), (1, 1, VERTICAL)),
        ];
        let state = |(row, col, plane)| Cell::new(row, col).in_plane(plane);
        let open = open.into_iter().filter_map(|(start, goal)| {
            Map::log(Grid::open(4, 4).ok()?, state(start), state(goal)).ok()
        });
        let routes = ROUTES.into_iter().filter_map(only_way);
        open.chain(routes.flat_map(|map| [vec![map.clone()], each_cell_blocked(&map)].concat()))
            .collect()
    }

    fn random_size_and_walls(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64) {
        let side = rng.within(largest.div_ceil(2).max(4)..=largest);
        (Dimensions::new(side, side, 0), rng.percent(0..=25))
    }

    fn extremes(&self, _: &Problem, rng: &mut Rng) -> Vec<Map> {
        let largest = Dimensions::new(50, 50, 0);
        let mut maps = self.winding(largest);
        // Along the top and right edges, and along the left and bottom ones, so that the last row
        // and the last column are needed.
        let route = |first: &str, then: &str| first.repeat(47) + &then.repeat(49);
        maps.extend(only_way((50, (0, 1), HORIZONTAL, &route("R ", "D "))));
        maps.extend(only_way((50, (1, 0), VERTICAL, &route("D ", "R "))));
        for walls in [0.0, 0.05, 0.15] {
            let map = walled(self, largest, walls, rng);
            maps.extend(map.as_ref().map(seal_goal));
            maps.extend(map);
        }
        maps
    }
}

/// A map for each cell of the route, with that cell blocked, to catch a program that skips a test
/// for a wall.
fn each_cell_blocked(map: &Map) -> Vec<Map> {
    let can_block = |&cell: &Cell| !map.grid().is_wall(cell) && ends(map).all(|end| end != cell);
    map.grid().cells().filter(can_block).map(|cell| with_more_walls(map, [cell])).collect()
}

/// A map that is all walls except along a route, which is written as in [`ROUTES`].
fn only_way((side, (row, col), plane, route): (usize, (usize, usize), usize, &str)) -> Option<Map> {
    let count = |letter| route.matches(letter).count();
    let centre = Cell::new(row + count('D') - count('U'), col + count('R') - count('L'));
    let goal = State { cell: centre, plane: (plane + count('T')) % 2 };
    let grid = Grid::open(side, side).ok()?;
    carved(&Map::log(grid, Cell::new(row, col).in_plane(plane), goal).ok()?, route)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::log::FORMAT;
    use crate::puzzles::walls::needs_move;
    use crate::solver::search::Trace;

    #[test]
    fn each_of_the_logs_moves_is_needed_in_each_plane() {
        let maps = ROUTES.map(|route| only_way(route).unwrap());
        for &mv in maps[0].moves() {
            for plane in [HORIZONTAL, VERTICAL] {
                assert!(maps.iter().any(|map| needs_move(map, mv, Some(plane))), "{mv} {plane}");
            }
        }
    }

    #[test]
    fn an_extreme_has_a_very_long_answer() {
        let maps = Log.extremes(&FORMAT.problems[0], &mut Rng::new(1));
        assert!(maps.iter().any(|map| Trace::new(map).answer() > 1_000));
    }
}
