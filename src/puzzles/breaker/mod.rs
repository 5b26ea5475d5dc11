//! Problems 14442 and 2206 of the Baekjoon online judge: a walker who may break through K walls.
//!
//! A state holds how many walls were broken, so the search has K + 1 planes: one copy of the grid
//! for each count. It need not hold which walls they were. A shortest way never comes back to a
//! cell, so it never meets a wall that it has broken.

#[cfg(feature = "app")]
pub(super) mod app;
mod rules;

use super::{Field, Format, Parts, Problem, Symbols};
use crate::solver::map::{Cell, Grid, Map, MapError};

/// The type for which the files of this folder implement the puzzle's traits.
struct Breaker;

pub static PARTS: Parts = Parts { rules: &Breaker, format: FORMAT };

const WITH_K: Problem = Problem {
    number: 14442,
    header: &[&[Field::Rows, Field::Cols, Field::K]],
    symbols: Symbols::DIGITS,
    separator: "",
    sides: 1..=1_000,
    k: 1..=10,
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

const FORMAT: Format =
    Format { problems: &[WITH_K, ONE_WALL], drawn: Symbols::MAZE, k_label: "K =" };

impl Map {
    /// A breaker map on which up to `breaks` walls may be broken.
    ///
    /// # Errors
    ///
    /// When the start or the goal is off the board or a wall, when they are one cell of a map
    /// that has others, or when there would be over 50 million states.
    pub fn breaker(grid: Grid, start: Cell, goal: Cell, breaks: usize) -> Result<Self, MapError> {
        Self::new(&Breaker, grid, start.in_plane(0), goal.in_plane(0), breaks)
    }
}
