//! The rules of the puzzles: one trait, and one file a puzzle.

mod log;
mod monkey;
mod moves;

use std::fmt;

pub use log::{HORIZONTAL, SQUARE, VERTICAL};
pub use moves::Move;

use crate::search::{self, Mistake, Record};
use crate::{Cell, Grid, Map, State};

/// The most moves that a puzzle has.
pub(crate) const MAX_MOVES: usize = 12;

/// Which rules a map is played by. It displays as `log` or `monkey`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// Baekjoon 1938: a log three cells long slides and turns among trees.
    Log,
    /// Baekjoon 1600: a monkey walks, and may jump like a knight K times.
    Monkey,
}

impl Puzzle {
    /// What the judge wants printed when there is no way.
    pub fn no_way_answer(self) -> i64 {
        match self {
            Self::Log => 0,
            Self::Monkey => -1,
        }
    }

    /// The cells that the piece covers in `plane`, as `(down, right)` from its own cell.
    #[doc(hidden)]
    pub fn shape(self, plane: usize) -> &'static [(isize, isize)] {
        match self {
            Self::Log => log::shape(plane),
            Self::Monkey => &[(0, 0)],
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Log => "log",
            Self::Monkey => "monkey",
        })
    }
}

/// Why the rules do not allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Part of the piece would leave the board.
    OffBoard,
    /// This wall is in the way.
    Wall(Cell),
    /// The monkey has used all its jumps.
    NoJumpsLeft,
    /// Only the `jumps-first` mistake says this, of a walk while jumps are left.
    #[doc(hidden)]
    MustJump,
}

/// The rules of one puzzle on one map.
///
/// A move is judged in two halves, [`plane_after`](Self::plane_after) and
/// [`fits`](Self::fits), so that the search can ask the second once for each cell instead of once
/// for each state.
pub(crate) trait Rules {
    /// The moves, in the order they are tried. At most [`MAX_MOVES`].
    fn moves(&self) -> &'static [Move];

    /// How many planes a search must tell apart.
    fn planes(&self) -> usize;

    /// How many shapes the piece takes. In plane `p` it has pose `p % poses`.
    fn poses(&self) -> usize {
        1
    }

    /// The plane that `mv` leads to, if the plane it starts in allows it.
    fn plane_after(&self, plane: usize, mv: Move) -> Result<usize, Refusal>;

    /// Whether the board has room for `mv`. The answer may depend on the pose, not on the plane.
    fn fits(&self, from: State, mv: Move) -> Result<(), Refusal>;

    /// Whether the search ends on the goal cell in this plane.
    fn is_goal_plane(&self, plane: usize) -> bool;

    /// Both halves together: where `mv` leads from `from`.
    fn apply(&self, from: State, mv: Move) -> Result<State, Refusal> {
        let plane = self.plane_after(from.plane, mv)?;
        self.fits(from, mv)?;
        Ok(mv.shift(from.cell).in_plane(plane))
    }

    /// Runs the search. Being a method, it is compiled for each puzzle with the rules inlined.
    fn search(&self, map: &Map, start: State, mistake: Option<Mistake>) -> Record {
        search::run(self, map, start, mistake)
    }
}

/// Lends out the rules of `map`, bent by `mistake` if that is a mistake about the rules.
pub(crate) fn with_rules<T>(
    map: &Map,
    mistake: Option<Mistake>,
    then: impl FnOnce(&dyn Rules) -> T,
) -> T {
    match map.puzzle() {
        Puzzle::Log => then(&log::Log { map, mistake }),
        Puzzle::Monkey => then(&monkey::Monkey::new(map, mistake)),
    }
}

/// Checks that the cells at `offsets` from `centre` are on the board and free.
#[inline]
pub(crate) fn all_free(
    grid: &Grid,
    centre: Cell,
    offsets: &[(isize, isize)],
) -> Result<(), Refusal> {
    offsets.iter().try_for_each(|&offset| match grid.neighbour(centre, offset) {
        None => Err(Refusal::OffBoard),
        Some(cell) if grid.is_wall(cell) => Err(Refusal::Wall(cell)),
        Some(_) => Ok(()),
    })
}
