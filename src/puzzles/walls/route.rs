//! Making sure that there is a way, or that there is none.

use std::collections::HashSet;

use super::scatter::{scatter, with_more_walls};
use crate::solver::map::{Cell, Map, Move, MoveKind, Offset, State};
use crate::solver::search::Trace;
use crate::support::rng::Rng;

const TURN: Offset = (0, 0);

/// `map` with new walls that leave a way, if it has one with no walls at all.
///
/// Where the piece can jump towards its goal, the route does. It is then shorter than any walk,
/// so every shortest path has a jump in it.
pub fn scatter_around_route(map: &Map, fraction: f64, rng: &mut Rng) -> Map {
    if map.goals().is_empty() {
        let scattered = scatter(map, fraction, [], rng);
        let trace = Trace::new(&scattered);
        let is_cut_off = |cell: &Cell| trace.reached(cell.in_plane(0)).is_none();
        return with_more_walls(&scattered, map.grid().cells().filter(is_cut_off));
    }
    let offsets = direct_route(map, rng);
    let open = scatter(map, 0.0, [], rng);
    let route =
        followed(&open, &offsets).or_else(|| Some(Trace::solve(&open).path()?.steps().collect()));
    let needed = route.into_iter().flatten().flat_map(|(from, mv)| open.room_for(from, mv));
    scatter(map, fraction, needed, rng)
}

/// The offsets of a random route that needs no search, for a piece that has such moves.
fn direct_route(map: &Map, rng: &mut Rng) -> Vec<Offset> {
    let (start, goal) = (map.start(), map.goal());
    if start.plane == goal.plane {
        let jumps = if map.has_moves(MoveKind::Jump) { map.k() } else { 0 };
        return straight(start.cell, goal.cell, jumps, rng);
    }
    let mut between = |a: usize, b: usize, side: usize| {
        rng.within(a.min(b)..=a.max(b)).min(side.saturating_sub(2)).max(1)
    };
    let pivot = Cell::new(
        between(start.cell.row, goal.cell.row, map.grid().rows()),
        between(start.cell.col, goal.cell.col, map.grid().cols()),
    );
    [straight(start.cell, pivot, 0, rng), vec![TURN], straight(pivot, goal.cell, 0, rng)].concat()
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

/// Each state with its move, if legal moves by these `offsets` lead from the start to a goal.
fn followed(map: &Map, offsets: &[Offset]) -> Option<Vec<(State, Move)>> {
    let (mut here, mut route) = (map.start(), Vec::new());
    for &offset in offsets {
        let (mv, next) = map.successors(here).find(|(mv, _)| mv.offset() == offset)?;
        route.push((std::mem::replace(&mut here, next), mv));
    }
    map.is_goal(here).then_some(route)
}

/// `map` with walls that keep the piece from its goals, if there is room for them and its moves can
/// be undone. With no goal, they keep it from the last cell.
pub fn sealed(map: &Map) -> Map {
    let mut grid = map.grid().clone();
    let last = [grid.last_cell().in_plane(0)];
    let goals = if map.goals().is_empty() { &last } else { map.goals() };
    grid.set_walls([goals[0].cell], false);
    let (map, rules) = (&map.with_grid(grid), map.rules());
    if rules.enters_walls() {
        let distance =
            |cell: Cell, goal: Cell| cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col);
        let is_near =
            |&cell: &Cell| goals.iter().any(|goal| distance(cell, goal.cell) <= map.k() + 1);
        return with_more_walls(map, map.grid().cells().filter(is_near));
    }
    // The ways in are the ways out, in any pose of the goal's shape.
    let ends: HashSet<Cell> = map.end_cells().chain([goals[0].cell]).collect();
    let lookalikes = goals.iter().flat_map(|goal| {
        let poses =
            (0..rules.poses.len()).filter(|&pose| rules.shape(pose) == rules.shape(goal.plane));
        poses.map(|pose| goal.cell.in_plane(pose))
    });
    let ways_out = lookalikes.flat_map(|from| map.successors(from).map(move |(mv, _)| (from, mv)));
    let blocker = |(from, mv)| map.room_for(from, mv).find(|cell| !ends.contains(cell));
    with_more_walls(map, ways_out.filter_map(blocker))
}

/// `open` with a wall on every cell that the moves of `route` do not need.
pub fn carved(open: &Map, route: impl IntoIterator<Item = (State, Move)>) -> Map {
    let free: HashSet<Cell> =
        route.into_iter().flat_map(|(from, mv)| open.room_for(from, mv)).collect();
    with_more_walls(open, open.grid().cells().filter(|cell| !free.contains(cell)))
}
