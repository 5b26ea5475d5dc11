//! Baekjoon 1600: a monkey walks, and may jump like a knight K times.
//!
//! Two monkeys on one cell have different futures if one has more jumps left, so the jumps used
//! are part of the state: K + 1 planes, and a jump leads to the next.

#[cfg(feature = "app")]
pub(super) mod app;
mod rules;

use super::{Field, Format, Parts, Problem, Symbols};
use crate::solver::map::{Cell, Grid, Map, MapError, MoveKind};

/// The type for which the files of this folder implement the puzzle's traits.
struct Monkey;

pub static PARTS: Parts = Parts { rules: &Monkey, format: FORMAT };

const FORMAT: Format = Format {
    problems: &[Problem {
        number: 1600,
        header: &[&[Field::K], &[Field::Cols, Field::Rows]],
        symbols: Symbols::DIGITS,
        separator: " ",
        sides: 1..=200,
        k: 0..=30,
        always_has_a_way: false,
        seconds: 2,
        megabytes: 256,
    }],
    leetcode: None,
    drawn: Symbols::MAZE,
    k_label: "jumps:",
};

impl Map {
    /// A monkey map on which up to `jumps` knight's jumps may be made.
    ///
    /// # Errors
    ///
    /// When the start or the goal is off the board or a wall, when they are one cell of a map
    /// that has others, or when there would be over 50 million states.
    pub fn monkey(grid: Grid, start: Cell, goal: Cell, jumps: usize) -> Result<Self, MapError> {
        Self::new(&Monkey, grid, start.in_plane(0), goal.in_plane(0), jumps)
    }

    /// How many jumps the monkey may make: its [`k`](Self::k). For another puzzle, 0.
    pub fn jumps(&self) -> usize {
        if self.has_moves(MoveKind::Jump) { self.k() } else { 0 }
    }
}
