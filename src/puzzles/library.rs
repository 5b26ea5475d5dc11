//! The puzzles that the library's interface has names for. No other code names a puzzle.

use crate::solver::map::{Cell, Grid, Map, MapError, MoveKind, State};

/// The files in `assets/puzzles`, in the order in which they are listed. Where a text could be a
/// map of two puzzles, it is of the earlier.
pub(super) const BUILT_IN: [&str; 7] =
    ["log", "monkey", "breaker", "keys", "tomato", "robot", "night"];

/// Which rules a map is played by. It displays as its name, such as `log`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// Baekjoon 1938: a log three cells long slides and turns among trees. Plane 0 is horizontal
    /// and plane 1 is vertical. The answer counts moves.
    Log,
    /// Baekjoon 1600: a monkey walks, and may jump like a knight K times. The plane is the jumps
    /// used. The answer counts moves.
    Monkey,
    /// Baekjoon 14442 and 2206: a walker may break through K walls. The plane is the walls broken.
    /// The answer counts the cells on the way, which is one more than the moves. With K = 0 it is
    /// Baekjoon 2178, the plain maze. A map that was read as LeetCode 1293 counts the moves instead.
    Breaker,
    /// A puzzle whose maps name it in a `puzzle:` line. Tell these apart by how they display.
    #[non_exhaustive]
    Other(usize),
}

impl Puzzle {
    /// The puzzles that the form of a map can tell, which are the first built-in ones.
    pub(crate) const MAIN: [Self; 3] = [Self::Log, Self::Monkey, Self::Breaker];

    /// The puzzle of a maze that names none, and of a new map. With K = 0 it is a plain BFS.
    pub(crate) const PLAIN: Self = Self::Monkey;

    pub(super) fn at(index: usize) -> Self {
        Self::MAIN.get(index).copied().unwrap_or(Self::Other(index))
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Log => 0,
            Self::Monkey => 1,
            Self::Breaker => 2,
            Self::Other(index) => index,
        }
    }

    /// Whether a map is read as one of this puzzle only if an option or a line says so.
    pub(crate) fn must_be_named(self) -> bool {
        matches!(self, Self::Other(_))
    }
}

impl Map {
    /// A log map. The cells of `start` and `goal` are the log's centres.
    ///
    /// # Errors
    ///
    /// When the log or its goal is off the board or on a tree, or they overlap.
    pub fn log(grid: Grid, start: State, goal: State) -> Result<Self, MapError> {
        Self::new(Puzzle::Log.rules(), grid, start, goal, 0)
    }

    /// A monkey map on which up to `jumps` knight's jumps may be made.
    ///
    /// # Errors
    ///
    /// When the start or the goal is off the board or a wall, when they are one cell of a map
    /// that has others, or when there would be over 50 million states.
    pub fn monkey(grid: Grid, start: Cell, goal: Cell, jumps: usize) -> Result<Self, MapError> {
        Self::new(Puzzle::Monkey.rules(), grid, start.in_plane(0), goal.in_plane(0), jumps)
    }

    /// A breaker map on which up to `breaks` walls may be broken.
    ///
    /// # Errors
    ///
    /// As for [`monkey`](Self::monkey).
    pub fn breaker(grid: Grid, start: Cell, goal: Cell, breaks: usize) -> Result<Self, MapError> {
        Self::new(Puzzle::Breaker.rules(), grid, start.in_plane(0), goal.in_plane(0), breaks)
    }

    /// How many jumps the monkey may make: its [`k`](Self::k). For a puzzle with no jumps, 0.
    pub fn jumps(&self) -> usize {
        if self.has_moves(MoveKind::Jump) { self.k() } else { 0 }
    }
}
