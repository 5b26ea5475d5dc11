//! Making sure that there is a way, or that there is none, without a search.

use logjump::internal::SQUARE;
use logjump::{Cell, Map, Move, State};

use super::Dice;
use super::layout::{ends, scatter, with_walls};

type Offset = (isize, isize);

const TURN: Offset = (0, 0);

/// `map` with new walls that leave one direct route free.
///
/// Where the monkey can jump towards its goal, the route does. It is then shorter than any walk,
/// so every shortest path has a jump in it.
pub fn scatter_around_route(map: &Map, fraction: f64, dice: &mut Dice) -> Map {
    let (start, goal) = (map.start(), map.goal());
    let offsets = if start.plane == goal.plane {
        straight(start.cell, goal.cell, map.jumps(), dice)
    } else {
        let mut between = |a: usize, b: usize, side: usize| {
            dice.within(a.min(b)..=a.max(b)).min(side.saturating_sub(2)).max(1)
        };
        let pivot = Cell::new(
            between(start.cell.row, goal.cell.row, map.grid().rows()),
            between(start.cell.col, goal.cell.col, map.grid().cols()),
        );
        [straight(start.cell, pivot, 0, dice), vec![TURN], straight(pivot, goal.cell, 0, dice)]
            .concat()
    };
    let open = scatter(map, 0.0, [], dice);
    let moves = offsets.iter().filter_map(|&by| map.moves().iter().find(|mv| mv.offset() == by));
    scatter(map, fraction, cells_along(&open, moves.copied()), dice)
}

/// Steps and up to `jumps` knight's jumps, in a random order, that never lead away from `to`.
fn straight(from: Cell, to: Cell, jumps: usize, dice: &mut Dice) -> Vec<Offset> {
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
    dice.shuffle(&mut offsets);
    offsets
}

/// The cells that must be free for `moves` to be made from the start, as far as they are legal.
pub fn cells_along(map: &Map, moves: impl IntoIterator<Item = Move>) -> Vec<Cell> {
    let needed = moves.into_iter().scan(map.start(), |state, mv| {
        *state = map.apply(*state, mv).ok()?;
        Some(cells_needed(map, mv, *state))
    });
    needed.flatten().collect()
}

/// The cells that must be free for `mv` to arrive at `to`.
fn cells_needed(map: &Map, mv: Move, to: State) -> Vec<Cell> {
    if mv.is_turn() {
        SQUARE.into_iter().filter_map(|offset| map.grid().neighbour(to.cell, offset)).collect()
    } else {
        map.cells_under(to).collect()
    }
}

/// `map` with a wall in the way of every move onto its goal, bar one straight from the start.
pub fn seal_goal(map: &Map) -> Map {
    // Every move can be undone, so the ways in are the ways out.
    let mut grid = map.grid().clone();
    for &mv in map.moves() {
        let Ok(outside) = map.apply(map.goal(), mv) else { continue };
        let mut needed = cells_needed(map, mv, outside).into_iter();
        if let Some(cell) = needed.find(|&cell| ends(map).all(|end| end != cell)) {
            grid.set_wall(cell, true);
        }
    }
    with_walls(map, grid)
}
