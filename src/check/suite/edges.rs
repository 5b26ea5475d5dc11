//! Small maps for the cases that are easy to forget.

use logjump::internal::{HORIZONTAL, VERTICAL};
use logjump::{Cell, Grid, Map, Move, Puzzle, State};

use crate::generate::{cells_along, ends, with_walls};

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
const MONKEY_ROUTES: [&str; 12] = [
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
const SECOND_LANDING: &str = "jumps: 3
S.#..
..##.
#####
#.#.#
.####
.#.#G";

/// The side of the board, the centre and plane of the start, and the route. The log slides each
/// way in each plane, with and without a border beside it, and turns from each plane.
const LOG_ROUTES: [(usize, (usize, usize), usize, &str); 10] = [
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

pub fn maps(puzzle: Puzzle) -> Vec<Map> {
    if puzzle == Puzzle::Log { log_maps() } else { monkey_maps() }
}

fn monkey_maps() -> Vec<Map> {
    let open = OPEN_BOARDS.into_iter().filter_map(|(rows, cols, jumps)| {
        Map::corner_to_corner(Grid::from_fn(rows, cols, |_| false).ok()?, jumps).ok()
    });
    let cut_off = [(1, 3), (3, 1), (3, 3)].into_iter().filter_map(|(rows, cols)| {
        let grid = Grid::from_fn(rows, cols, |cell| cell.row + cell.col == 1).ok()?;
        Map::corner_to_corner(grid, usize::from(rows != cols)).ok()
    });
    // With a jump too few there is no way, and with one to spare it must not have to be used.
    let routes = MONKEY_ROUTES.into_iter().filter_map(monkey_route).flat_map(|map| {
        let jumps = [map.jumps(), map.jumps().saturating_sub(1), map.jumps() + 1];
        jumps.into_iter().filter_map(move |jumps| map.clone().with_jumps(jumps).ok())
    });
    open.chain(cut_off).chain(routes).chain(SECOND_LANDING.parse()).collect()
}

fn log_maps() -> Vec<Map> {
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
        Map::log(Grid::from_fn(4, 4, |_| false).ok()?, state(start), state(goal)).ok()
    });
    let routes = LOG_ROUTES.into_iter().filter_map(log_route);
    open.chain(routes.flat_map(|map| [vec![map.clone()], each_cell_blocked(&map)].concat()))
        .collect()
}

/// One map for each cell of the only way, with a tree on it: a program must test every one.
fn each_cell_blocked(map: &Map) -> Vec<Map> {
    let is_spare = |&cell: &Cell| !map.grid().is_wall(cell) && ends(map).all(|end| end != cell);
    let blocked = map.grid().cells().filter(is_spare).map(|cell| {
        let mut grid = map.grid().clone();
        grid.set_wall(cell, true);
        with_walls(map, grid)
    });
    blocked.collect()
}

/// The map that is all walls but for `route`, with as many jumps as it makes.
pub fn monkey_route(route: &str) -> Option<Map> {
    let count = |letter| route.matches(letter).count();
    let (rows, cols) = (count('D') - count('U') + 1, count('R') - count('L') + 1);
    let jumps = route.split_whitespace().filter(|name| name.len() > 1).count();
    carved(&Map::corner_to_corner(Grid::from_fn(rows, cols, |_| false).ok()?, jumps).ok()?, route)
}

fn log_route(
    (side, (row, col), plane, route): (usize, (usize, usize), usize, &str),
) -> Option<Map> {
    let count = |letter| route.matches(letter).count();
    let centre = Cell::new(row + count('D') - count('U'), col + count('R') - count('L'));
    let goal = State { cell: centre, plane: (plane + count('T')) % 2 };
    let grid = Grid::from_fn(side, side, |_| false).ok()?;
    carved(&Map::log(grid, Cell::new(row, col).in_plane(plane), goal).ok()?, route)
}

/// `open` with a wall on every cell that `route` does not need.
fn carved(open: &Map, route: &str) -> Option<Map> {
    let named = |name| open.moves().iter().copied().find(|mv| mv.name() == name);
    let moves: Vec<Move> = route.split_whitespace().map(named).collect::<Option<_>>()?;
    let free = cells_along(open, moves);
    let grid = Grid::from_fn(open.grid().rows(), open.grid().cols(), |cell| !free.contains(&cell));
    Some(with_walls(open, grid.ok()?))
}

#[cfg(test)]
mod tests {
    use logjump::Trace;
    use pathfinding::prelude::bfs;

    use super::*;

    fn needs(map: &Map, banned: Move, plane: Option<usize>) -> bool {
        let successors = |&from: &State| {
            let allowed =
                move |mv: &&Move| **mv != banned || plane.is_some_and(|p| p != from.plane);
            map.moves().iter().filter(allowed).filter_map(move |&mv| map.apply(from, mv).ok())
        };
        Trace::new(map).goal().is_some()
            && bfs(&map.start(), successors, |&state| map.is_goal(state)).is_none()
    }

    #[test]
    fn each_of_the_monkeys_moves_is_needed_by_its_route() {
        for (nth, route) in MONKEY_ROUTES.into_iter().enumerate() {
            let map = monkey_route(route).unwrap();
            assert!(needs(&map, map.moves()[nth], None), "{route}");
        }
    }

    #[test]
    fn each_of_the_logs_moves_is_needed_in_each_plane() {
        let maps = LOG_ROUTES.map(|route| log_route(route).unwrap());
        for &mv in maps[0].moves() {
            for plane in [HORIZONTAL, VERTICAL] {
                assert!(maps.iter().any(|map| needs(map, mv, Some(plane))), "{mv} {plane}");
            }
        }
    }
}
