//! Making maps from a seed.
//!
//! Work is limited by a count of states and never by time, so that a seed gives the same map on
//! every machine.

mod breaking;
mod class_set;
mod long;

use crate::puzzles::Puzzle;
use crate::puzzles::parts::Dimensions;
use crate::puzzles::walls::{scatter, scatter_around_route, sealed};
use crate::solver::map::{Carry, KEYS, Map, MapError};
use crate::solver::mistake::Mistake;
use crate::solver::search::{Entry, Trace};
use crate::support::rng::Rng;

pub use breaking::SmallMaps;
pub use class_set::{LARGEST_CLASS, class_set};

/// The most maps that are drawn to choose the best among.
pub const CANDIDATES: usize = 200;
/// The most maps to choose among for one map of a class set. It is low because the best of many
/// would be too much alike.
pub const FEW_CANDIDATES: usize = 8;

/// Why no map meets a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// The size is past a limit.
    Limit(MapError),
    /// The piece and its goal do not fit on the board.
    NoRoom,
    /// No walls were allowed, and a way was to be blocked or made longer.
    NeedsWalls,
    /// The goal is so near the start that no wall fits between.
    AlwaysAWay,
    /// More moves were asked for than this, the most that a shortest path on the board could have.
    TooManyMoves(usize),
    /// More moves were asked for than this, the most that were found.
    LongestFound(usize),
}

impl From<MapError> for GenerateError {
    fn from(error: MapError) -> Self {
        if error == MapError::OffBoard { Self::NoRoom } else { Self::Limit(error) }
    }
}

/// A map with a way of at least `min_moves`, which has to change planes where the board has room.
///
/// `walls` is the fraction of cells that are walls. Unless it is 0, it is changed if `min_moves`
/// cannot be met otherwise.
pub fn solvable(
    puzzle: Puzzle,
    size: Dimensions,
    walls: f64,
    min_moves: usize,
    candidates: usize,
    rng: &mut Rng,
) -> Result<Map, GenerateError> {
    let mut best = scatter_around_route(&puzzle.maps().open(size, true, rng)?, walls, rng);
    let candidates = affordable_searches(&best).min(2 * candidates) / 2;
    if candidates > 0 {
        let mut best_rating = rate(&best);
        for nth in 0..candidates {
            let open = puzzle.maps().open(size, rng.one_in(2), rng)?;
            // Free scattering gives the better detours, but among dense walls it leaves no way.
            let map = match nth % 4 {
                0 => scatter_around_route(&open, walls, rng),
                _ => scatter(&open, walls, [], rng),
            };
            let rating = rate(&map);
            if rating > best_rating {
                (best, best_rating) = (map, rating);
            }
        }
    }
    // Not every piece can cross an empty board. For the main puzzles that need not be searched.
    if puzzle.must_be_named() && Trace::solve(&best).goal().is_none() {
        return Err(GenerateError::NoRoom);
    }
    let is_long_enough = |goal: Entry| goal.distance() >= min_moves;
    if min_moves == 0 || Trace::solve(&best).goal().is_some_and(is_long_enough) {
        return Ok(best);
    }
    // A shortest path never brings the piece to a cell twice in one pose, but for a new key.
    let keys = if puzzle.rules().carry == Carry::Keys { KEYS + 1 } else { 1 };
    match size.rows * size.cols * puzzle.rules().poses.len() * keys - 1 {
        most if min_moves > most => Err(GenerateError::TooManyMoves(most)),
        _ if walls == 0.0 => Err(GenerateError::NeedsWalls),
        _ => long::lengthen(best, min_moves, rng).map_err(GenerateError::LongestFound),
    }
}

/// A map with its ends wherever they fall, and a way of at least `min_moves` that has to change
/// planes, if one turns up in a few tries.
pub fn with_random_ends(
    puzzle: Puzzle,
    size: Dimensions,
    walls: f64,
    min_moves: usize,
    rng: &mut Rng,
) -> Option<Map> {
    let is_fit =
        |rating: Rating| rating.plain_way != PlainWay::AsShort && rating.moves >= min_moves;
    let mut maps = (0..FEW_CANDIDATES).filter_map(|_| puzzle.maps().random(size, walls, rng).ok());
    maps.find(|map| rate(map).is_some_and(is_fit))
}

/// A map with no way, on which the search gets far before it finds that out.
pub fn unsolvable(
    puzzle: Puzzle,
    size: Dimensions,
    walls: f64,
    candidates: usize,
    rng: &mut Rng,
) -> Result<Map, GenerateError> {
    let candidates =
        affordable_searches(&puzzle.maps().open(size, true, rng)?).clamp(1, candidates);
    if walls == 0.0 {
        return Err(GenerateError::NeedsWalls);
    }
    let mut best: Option<Trace> = None;
    for nth in 0..candidates {
        let open = puzzle.maps().open(size, rng.one_in(2), rng)?;
        let map = match nth % 4 {
            0 => sealed(&scatter_around_route(&open, walls, rng)),
            _ => scatter(&open, walls, [], rng),
        };
        let trace = Trace::new(&map);
        let reach = best.as_ref().map_or(0, |best| best.entries().len());
        if trace.goal().is_none() && trace.entries().len() > reach {
            best = Some(trace);
        }
    }
    best.map(|trace| trace.map().clone()).ok_or(GenerateError::AlwaysAWay)
}

/// `map` with fresh walls on `fraction` of its cells, and always a way from its start to its goal.
pub fn scatter_walls(map: &Map, fraction: f64, seed: u64) -> Map {
    let rng = &mut Rng::new(seed);
    // This answers a key press, so it gets a small share of the usual effort.
    (0..(affordable_searches(map) / 16).min(CANDIDATES))
        .map(|_| scatter(map, fraction, [], rng))
        .find(|map| Trace::solve(map).goal().is_some())
        .unwrap_or_else(|| scatter_around_route(map, fraction, rng))
}

/// How many searches of maps like `map` take a fraction of a second.
fn affordable_searches(map: &Map) -> usize {
    const STATES: usize = 30_000_000;
    // Setting up a cell costs about as much as searching four states.
    STATES / (map.states() + 4 * map.grid().area())
}

/// How interesting a map is to watch. Ratings compare field by field, so the first matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    plain_way: PlainWay,
    crossings: usize,
    moves: usize,
}

/// How the best way that stays in its plane compares with the shortest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PlainWay {
    AsShort,
    Longer,
    Blocked,
}

/// Rates `map`. One with no way gets `None`, which compares lower than any rating.
fn rate(map: &Map) -> Option<Rating> {
    let path = Trace::solve(map).path()?;
    let moves = path.moves().len();
    let plain = if map.rules().has_k() {
        Trace::new(&map.clone().with_k(0).ok()?)
    } else {
        // A piece that marks only its cell can never turn on it.
        Trace::with_mistake(map, Mistake::FLAT_VISITED)
    };
    let plain_way = match plain.goal() {
        None => PlainWay::Blocked,
        Some(goal) if goal.distance() > moves => PlainWay::Longer,
        Some(_) => PlainWay::AsShort,
    };
    let crossings = path.states().windows(2).filter(|pair| pair[0].plane != pair[1].plane).count();
    Some(Rating { plain_way, crossings, moves })
}

#[cfg(test)]
mod tests {
    use crate::solver::map::{Cell, Grid};

    use super::*;

    #[test]
    fn scattered_walls_keep_the_ends_and_leave_a_way() {
        let rng = &mut Rng::new(1);
        for seed in 0..300 {
            let (rows, cols) = (rng.within(3..=9), rng.within(3..=9));
            let map = if seed % 2 == 0 {
                Puzzle::Log.maps().random(Dimensions::new(rows, cols, 0), 0.3, rng).unwrap()
            } else {
                let grid = Grid::from_fn(rows, cols, |_| false).unwrap();
                let start = Cell::new(rng.within(1..=rows - 1), rng.below(cols));
                Map::monkey(grid, start, Cell::new(0, rng.below(cols)), rng.below(4)).unwrap()
            };
            let filled = scatter_walls(&map, [0.0, 0.3, 1.0][seed % 3], seed as u64);
            assert_eq!(filled.with_grid(map.grid().clone()), map);
            assert!(Trace::new(&filled).goal().is_some(), "{filled}");
        }
    }

    #[test]
    fn every_small_board_gives_a_map_that_turns_or_jumps_if_it_can() {
        for (rows, cols) in (1..=7).flat_map(|rows| (1..=7).map(move |cols| (rows, cols))) {
            let (short, long) = (rows.min(cols), rows.max(cols));
            let size = Dimensions::new(rows, cols, 2);
            let log_fits = long >= 6 || short >= 2 && long >= 3;
            for walls in [0.0, 0.2, 1.0] {
                let is_plain = |puzzle| {
                    let map = solvable(puzzle, size, walls, 0, CANDIDATES, &mut Rng::new(7))?;
                    Ok(rate(&map).unwrap().plain_way == PlainWay::AsShort)
                };
                assert_eq!(is_plain(Puzzle::Monkey), Ok(short < 2 || long < 3), "{size:?}");
                let expected =
                    if log_fits { Ok(short < 3 || long < 4) } else { Err(GenerateError::NoRoom) };
                assert_eq!(is_plain(Puzzle::Log), expected, "{size:?}");
            }
        }
    }
}
