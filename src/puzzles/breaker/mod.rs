//! A walker who may break through K walls: problems 14442, 2206 and 2178 of the Baekjoon online
//! judge, and 1293 of LeetCode.
//!
//! A state holds how many walls were broken, so the search has K + 1 planes: one copy of the grid
//! for each count. It need not hold which walls they were. A shortest way never comes back to a
//! cell, so it never meets a wall that it has broken.

#[cfg(feature = "app")]
pub(super) mod app;
mod rules;

use super::{Field, Format, LeetCodeProblem, Parts, Problem, Symbols};
use crate::solver::map::{Cell, Grid, Map, MapError};

/// The type for which the files of this folder implement the puzzle's traits.
struct Breaker {
    /// Whether the answer is the cells on the way, and not the moves.
    counts_cells: bool,
}

/// The breaker as Baekjoon counts.
const BREAKER: Breaker = Breaker { counts_cells: true };

pub static PARTS: Parts = Parts { rules: &BREAKER, format: FORMAT };

const WITH_K: Problem = Problem {
    number: 14442,
    header: &[&[Field::Rows, Field::Cols, Field::K]],
    symbols: Symbols::DIGITS,
    separator: "",
    sides: 1..=1_000,
    k: 1..=10,
    always_has_a_way: false,
    seconds: 2,
    megabytes: 512,
};

const ONE_WALL: Problem = Problem {
    number: 2206,
    header: &[&[Field::Rows, Field::Cols]],
    k: 1..=1,
    megabytes: 192,
    ..WITH_K
};

const PLAIN_MAZE: Problem = Problem {
    number: 2178,
    header: &[&[Field::Rows, Field::Cols]],
    symbols: Symbols { free: '1', wall: '0', start: '1', goal: '1' },
    separator: "",
    sides: 2..=100,
    k: 0..=0,
    always_has_a_way: true,
    seconds: 1,
    megabytes: 192,
};

const FORMAT: Format = Format {
    problems: &[WITH_K, ONE_WALL, PLAIN_MAZE],
    leetcode: Some(LeetCodeProblem { number: 1293, rules: &Breaker { counts_cells: false } }),
    drawn: Symbols::MAZE,
    k_label: "K =",
};

impl Map {
    /// A breaker map on which up to `breaks` walls may be broken.
    ///
    /// # Errors
    ///
    /// When the start or the goal is off the board or a wall, when they are one cell of a map
    /// that has others, or when there would be over 50 million states.
    pub fn breaker(grid: Grid, start: Cell, goal: Cell, breaks: usize) -> Result<Self, MapError> {
        Self::new(&BREAKER, grid, start.in_plane(0), goal.in_plane(0), breaks)
    }
}
