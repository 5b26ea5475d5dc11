//! The maps on which a solution of the log is tried.

use super::{HORIZONTAL, Log, VERTICAL};
use crate::puzzles::Problem;
use crate::puzzles::parts::{Checks, Dimensions, Maps, walled};
use crate::puzzles::walls::{carved, ends, seal_goal, with_more_walls};
use crate::solver::map::{Cell, Grid, Map, State};
use crate::support::rng::Rng;

/// The side of the board, the centre and plane of the start, and the route. The log slides each
/// way in each plane, with and without a border beside it, and turns from each plane.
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
    fn edges(&self) -> Vec<Map> {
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

    fn random_size(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64) {
        let side = rng.within(largest.div_ceil(2).max(4)..=largest);
        (Dimensions::new(side, side, 0), rng.percent(0..=25))
    }

    fn extremes(&self, _: &Problem, rng: &mut Rng) -> Vec<Map> {
        let largest = Dimensions::new(50, 50, 0);
        let mut maps = self.winding(largest);
        // Round by each corner, and so through the last index of a row and of a column.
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

/// One map for each cell of the only way, with a tree on it: a program must test every one.
fn each_cell_blocked(map: &Map) -> Vec<Map> {
    let is_spare = |&cell: &Cell| !map.grid().is_wall(cell) && ends(map).all(|end| end != cell);
    map.grid().cells().filter(is_spare).map(|cell| with_more_walls(map, [cell])).collect()
}

/// The map that is all trees but for one of the [`ROUTES`].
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
