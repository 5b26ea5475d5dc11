//! Making sure that there is a way, or that there is none, without a search.

use super::scatter::{ends, scatter, with_more_walls};
use crate::solver::map::{Cell, Grid, Map, Move, MoveKind, Offset, Rules, State};
use crate::support::rng::Rng;

const TURN: Offset = (0, 0);

/// `map` with new walls that leave one direct route free.
///
/// Where the piece can jump towards its goal, the route does. It is then shorter than any walk,
/// so every shortest path has a jump in it.
pub fn scatter_around_route(map: &Map, fraction: f64, rng: &mut Rng) -> Map {
    let (start, goal) = (map.start(), map.goal());
    let offsets = if start.plane == goal.plane {
        let jumps = if map.has_moves(MoveKind::Jump) { map.k() } else { 0 };
        straight(start.cell, goal.cell, jumps, rng)
    } else {
        let mut between = |a: usize, b: usize, side: usize| {
            rng.within(a.min(b)..=a.max(b)).min(side.saturating_sub(2)).max(1)
        };
        let pivot = Cell::new(
            between(start.cell.row, goal.cell.row, map.grid().rows()),
            between(start.cell.col, goal.cell.col, map.grid().cols()),
        );
        [straight(start.cell, pivot, 0, rng), vec![TURN], straight(pivot, goal.cell, 0, rng)]
            .concat()
    };
    let open = scatter(map, 0.0, [], rng);
    let moves = offsets.iter().filter_map(|&by| map.moves().iter().find(|mv| mv.offset() == by));
    scatter(map, fraction, cells_along(&open, moves.copied()), rng)
}

/// Steps and up to `jumps` knight's jumps, in a random order, that never lead away from `to`.
fn straight(from: Cell, to: Cell, jumps: usize, rng: &mut Rng) -> Vec<Offset> {
    let mut down = to.row as isize - from.row as isize;
    let mut right = to.col as isize - from.col as isize;
    let mut offsets = Vec::new();
    while (down, right) != (0, 0) {
        let jump = offsets.len() < jumps && (down * right).abs() >= 2;
        let (long, short) = if jump { (2, 1) } else { (1, 0) };
        let (rows, cols) = if down.abs() > right.abs() { (long, short) } else { (short, long) };
        let offset = (rows * down.signum(), cols * right.signum());
        (down, right) = (down - offset.0, right - offset.1);
        offsets.push(offset);
    }
    rng.shuffle(&mut offsets);
    offsets
}

/// The cells that must be free for `moves` to be made from the start, as far as they are legal.
fn cells_along(map: &Map, moves: impl IntoIterator<Item = Move>) -> Vec<Cell> {
    let needed = moves.into_iter().scan(map.start(), |state, mv| {
        *state = map.apply(*state, mv).ok()?;
        Some(cells_needed(map, mv, *state))
    });
    needed.flatten().collect()
}

/// The cells that must be free for `mv` to arrive at `to`.
fn cells_needed(map: &Map, mv: Move, to: State) -> impl Iterator<Item = Cell> {
    map.cells_around(to.cell, map.rules().clearance(to.plane, mv))
}

/// `map` with a wall in the way of every move onto its goal, bar one straight from the start.
pub fn seal_goal(map: &Map) -> Map {
    // Every move can be undone, so the ways in are the ways out.
    let blocker = |&mv: &Move| {
        let outside = map.apply(map.goal(), mv).ok()?;
        cells_needed(map, mv, outside).find(|&cell| ends(map).all(|end| end != cell))
    };
    with_more_walls(map, map.moves().iter().filter_map(blocker))
}

/// `open` with a wall on every cell that `route` does not need.
pub fn carved(open: &Map, route: &str) -> Option<Map> {
    let named = |name| open.moves().iter().copied().find(|mv| mv.name() == name);
    let moves: Vec<Move> = route.split_whitespace().map(named).collect::<Option<_>>()?;
    let free = cells_along(open, moves);
    Some(with_more_walls(open, open.grid().cells().filter(|cell| !free.contains(cell))))
}

/// A corner-to-corner map that is all walls but for `route`, a list of moves' names.
pub fn carved_to_corner(rules: &'static dyn Rules, route: &str, k: usize) -> Option<Map> {
    let count = |letter| route.matches(letter).count();
    let (rows, cols) = (count('D') - count('U') + 1, count('R') - count('L') + 1);
    carved(&Map::corner_to_corner(rules, Grid::open(rows, cols).ok()?, k).ok()?, route)
}

/// Whether `map` has a way, and every way makes the move `banned`, in `plane` if one is given.
#[cfg(test)]
pub fn needs_move(map: &Map, banned: Move, plane: Option<usize>) -> bool {
    let successors = |&from: &State| {
        let allowed = move |mv: &&Move| **mv != banned || plane.is_some_and(|p| p != from.plane);
        map.moves().iter().filter(allowed).filter_map(move |&mv| map.apply(from, mv).ok())
    };
    crate::solver::search::Trace::new(map).goal().is_some()
        && pathfinding::prelude::bfs(&map.start(), successors, |&state| map.is_goal(state))
            .is_none()
}
