//! Naming a puzzle, or one of its problems.

use std::fmt;

use super::{LeetCodeProblem, Problem, Puzzle};
use crate::solver::map::{Map, Rules};

/// A puzzle as the user named it: by its name, or by the number of one of its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub puzzle: Puzzle,
    number: Option<u32>,
}

impl Choice {
    /// Each puzzle, then each problem.
    pub fn all() -> impl Iterator<Item = Self> {
        let puzzles = Puzzle::ALL.iter().map(|&puzzle| Self::from(puzzle));
        puzzles.chain(Self::numbers()).chain(Self::on_leetcode())
    }

    /// Each of the judge's problems, of each puzzle.
    pub fn numbers() -> impl Iterator<Item = Self> {
        Puzzle::ALL.iter().flat_map(|&puzzle| {
            let problems = puzzle.format().problems.iter();
            problems.map(move |problem| Self { puzzle, number: Some(problem.number) })
        })
    }

    /// Each of LeetCode's problems.
    pub fn on_leetcode() -> impl Iterator<Item = Self> {
        Puzzle::ALL.iter().filter_map(|&puzzle| {
            Some(Self { puzzle, number: Some(puzzle.format().leetcode.as_ref()?.number) })
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.to_string().eq_ignore_ascii_case(name))
    }

    /// What must be named for `map` to be read back: its puzzle, unless a problem has given it
    /// another way of counting.
    pub fn of(map: &Map) -> Self {
        Self::all().find(|choice| choice.rules() == map.rules()).unwrap_or(map.puzzle().into())
    }

    /// The judge's problem that was named, or else the puzzle's first.
    pub fn problem(self) -> &'static Problem {
        let problems = self.puzzle.format().problems;
        problems.iter().find(|problem| Some(problem.number) == self.number).unwrap_or(&problems[0])
    }

    /// LeetCode's problem, if that is what was named.
    pub fn leetcode(self) -> Option<&'static LeetCodeProblem> {
        self.puzzle.format().leetcode.as_ref().filter(|problem| Some(problem.number) == self.number)
    }

    /// The rules of its maps, which include the way of counting.
    pub fn rules(self) -> &'static dyn Rules {
        self.leetcode().map_or(self.puzzle.rules(), |problem| problem.rules)
    }

    /// Whether a map of this may be written as an input of the problem `other`.
    pub fn covers(self, other: Self) -> bool {
        self == Self::from(other.puzzle) || self.problem() == other.problem()
    }
}

impl From<Puzzle> for Choice {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, number: None }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => number.fmt(f),
            None => self.puzzle.fmt(f),
        }
    }
}
