//! Baekjoon 1938: a log three cells long slides and turns among trees.
//!
//! The centre and the way the log lies fix all three of its cells, and its two ends are alike, so
//! two planes are all the state there is.

#[cfg(feature = "app")]
pub(super) mod app;
mod rules;

use super::{Field, Format, Parts, Problem, Symbols};
use crate::solver::map::{Grid, Map, MapError, State};

/// The type for which the files of this folder implement the puzzle's traits.
struct Log;

pub static PARTS: Parts = Parts { rules: &Log, format: FORMAT };

const FORMAT: Format = Format {
    problems: &[Problem {
        number: 1938,
        header: &[&[Field::Side]],
        symbols: Symbols { free: '0', wall: '1', start: 'B', goal: 'E' },
        separator: "",
        sides: 4..=50,
        k: 0..=0,
        always_has_a_way: false,
        seconds: 2,
        megabytes: 128,
    }],
    leetcode: None,
    drawn: Symbols { free: '.', wall: '#', start: 'B', goal: 'E' },
    k_label: "",
};

impl Map {
    /// A log map. The cells of `start` and `goal` are the log's centres.
    ///
    /// # Errors
    ///
    /// When the log or its goal is off the board or on a tree, or they overlap.
    pub fn log(grid: Grid, start: State, goal: State) -> Result<Self, MapError> {
        Self::new(&Log, grid, start, goal, 0)
    }
}
