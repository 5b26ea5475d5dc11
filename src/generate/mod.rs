//! Making maps from a seed.
//!
//! Effort is counted in states and never in seconds, so that a seed gives the same map on every
//! machine.

mod breaking;
mod dice;
mod layout;
mod long;
mod route;

use logjump::internal::Mistake;
use logjump::{Map, MapError, Puzzle, Trace};

pub use breaking::SmallMaps;
pub use dice::{Dice, fresh_seed};
pub use layout::{Board, ends, scatter, with_walls};
pub use long::serpentines;
pub use route::{cells_along, scatter_around_route, seal_goal};

/// The most maps that are drawn to choose the best among.
const CANDIDATES: usize = 200;

/// Why no map meets a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// The size is past a limit.
    Limit(MapError),
    NoRoomForLog,
    /// No walls were allowed, and a way was to be blocked or made longer.
    NeedsWalls,
    /// The goal is so near the start that no wall fits between.
    AlwaysAWay,
    /// More moves were asked for than this, which no shortest path on the board can pass.
    TooManyMoves(usize),
    /// More moves were asked for than this, the most that were found.
    LongestFound(usize),
}

impl From<MapError> for Unmet {
    fn from(error: MapError) -> Self {
        if error == MapError::OffBoard { Self::NoRoomForLog } else { Self::Limit(error) }
    }
}

/// A map with a way of at least `min_moves`, which needs turns or jumps where the board has room.
///
/// `walls` is the fraction of cells that are walls. It gives way to `min_moves`, unless it is 0.
pub fn solvable(board: Board, walls: f64, min_moves: usize, dice: &mut Dice) -> Result<Map, Unmet> {
    let mut best = scatter_around_route(&board.open(true, dice)?, walls, dice);
    let candidates = affordable_searches(&best).min(2 * CANDIDATES) / 2;
    if candidates > 0 {
        let mut best_appeal = appeal(&best);
        for nth in 0..candidates {
            let open = board.open(dice.one_in(2), dice)?;
            // Free scattering gives the better detours, but among dense walls it leaves no way.
            let map = match nth % 4 {
                0 => scatter_around_route(&open, walls, dice),
                _ => scatter(&open, walls, [], dice),
            };
            let appeal = appeal(&map);
            if appeal > best_appeal {
                (best, best_appeal) = (map, appeal);
            }
        }
    }
    if min_moves == 0 || Trace::new(&best).answer().unsigned_abs() >= min_moves as u64 {
        return Ok(best);
    }
    // A shortest path never brings the monkey to a cell twice, or the log to a state.
    let poses = if board.puzzle == Puzzle::Log { 2 } else { 1 };
    match board.rows * board.cols * poses - 1 {
        most if min_moves > most => Err(Unmet::TooManyMoves(most)),
        _ if walls == 0.0 => Err(Unmet::NeedsWalls),
        _ => long::lengthen(board, best, min_moves, dice).map_err(Unmet::LongestFound),
    }
}

/// A map with no way, on which the search gets far before it finds that out.
pub fn unsolvable(board: Board, walls: f64, dice: &mut Dice) -> Result<Map, Unmet> {
    let candidates = affordable_searches(&board.open(true, dice)?).clamp(1, CANDIDATES);
    if walls == 0.0 {
        return Err(Unmet::NeedsWalls);
    }
    let mut best: Option<Trace> = None;
    for nth in 0..candidates {
        let open = board.open(dice.one_in(2), dice)?;
        let map = match nth % 4 {
            0 => seal_goal(&scatter_around_route(&open, walls, dice)),
            _ => scatter(&open, walls, [], dice),
        };
        let trace = Trace::new(&map);
        let reach = best.as_ref().map_or(0, |best| best.entries().len());
        if trace.goal().is_none() && trace.entries().len() > reach {
            best = Some(trace);
        }
    }
    best.map(|trace| trace.map().clone()).ok_or(Unmet::AlwaysAWay)
}

/// `map` with fresh walls on `fraction` of its cells, and always a way from its start to its goal.
pub fn scatter_walls(map: &Map, fraction: f64, seed: u64) -> Map {
    let dice = &mut Dice::new(seed);
    // This answers a key press, so it gets a small share of the usual effort.
    (0..(affordable_searches(map) / 16).min(CANDIDATES))
        .map(|_| scatter(map, fraction, [], dice))
        .find(|map| Trace::new(map).goal().is_some())
        .unwrap_or_else(|| scatter_around_route(map, fraction, dice))
}

/// How many searches of maps like `map` take a fraction of a second.
fn affordable_searches(map: &Map) -> usize {
    const STATES: usize = 30_000_000;
    // Setting up a cell costs about as much as searching four states.
    STATES / (map.states() + 4 * map.grid().area())
}

/// What makes a map worth watching, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    plain_way: PlainWay,
    turns_and_jumps: usize,
    moves: usize,
}

/// How the best way without a turn or a jump compares with the shortest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PlainWay {
    AsShort,
    Longer,
    Blocked,
}

/// `None`, the least appeal of all, for a map with no way.
fn appeal(map: &Map) -> Option<Appeal> {
    let path = Trace::new(map).path()?;
    let moves = path.moves().len();
    let plain = match map.puzzle() {
        // A log that marks only its centre can never turn.
        Puzzle::Log => Trace::mistaken(map, Mistake::FlatVisited)?,
        _ => Trace::new(&map.clone().with_jumps(0).ok()?),
    };
    let plain_way = match plain.goal() {
        None => PlainWay::Blocked,
        Some(goal) if goal.distance() > moves => PlainWay::Longer,
        Some(_) => PlainWay::AsShort,
    };
    let turns_and_jumps = path.moves().iter().filter(|mv| mv.is_turn() || mv.is_jump()).count();
    Some(Appeal { plain_way, turns_and_jumps, moves })
}

#[cfg(test)]
mod tests {
    use logjump::{Cell, Grid};

    use super::*;

    #[test]
    fn scattered_walls_keep_the_ends_and_leave_a_way() {
        let dice = &mut Dice::new(1);
        for seed in 0..300 {
            let (rows, cols) = (dice.within(3..=9), dice.within(3..=9));
            let map = if seed % 2 == 0 {
                Board { rows, cols, ..Board::log(0) }.random(0.3, dice).unwrap()
            } else {
                let grid = Grid::from_fn(rows, cols, |_| false).unwrap();
                let start = Cell::new(dice.within(1..=rows - 1), dice.below(cols));
                Map::monkey(grid, start, Cell::new(0, dice.below(cols)), dice.below(4)).unwrap()
            };
            let filled = scatter_walls(&map, [0.0, 0.3, 1.0][seed % 3], seed as u64);
            assert_eq!(with_walls(&filled, map.grid().clone()), map);
            assert!(Trace::new(&filled).goal().is_some(), "{filled}");
        }
    }

    #[test]
    fn every_small_board_gives_a_map_that_turns_or_jumps_if_it_can() {
        for (rows, cols) in (1..=7).flat_map(|rows| (1..=7).map(move |cols| (rows, cols))) {
            let (short, long) = (rows.min(cols), rows.max(cols));
            let monkey = Board::monkey(rows, cols, 2);
            let log = Board { puzzle: Puzzle::Log, ..monkey };
            let log_fits = long >= 6 || short >= 2 && long >= 3;
            for walls in [0.0, 0.2, 1.0] {
                let is_plain = |board| {
                    let map = solvable(board, walls, 0, &mut Dice::new(7))?;
                    Ok(appeal(&map).unwrap().plain_way == PlainWay::AsShort)
                };
                assert_eq!(is_plain(monkey), Ok(short < 2 || long < 3), "{monkey:?}");
                let expected =
                    if log_fits { Ok(short < 3 || long < 4) } else { Err(Unmet::NoRoomForLog) };
                assert_eq!(is_plain(log), expected, "{log:?}");
            }
        }
    }
}
