//! Naming a puzzle, or one of its problems.

use std::fmt;
use std::sync::Arc;

use super::{Problem, Puzzle};
use crate::solver::map::{Map, Rules};

/// A puzzle as the user named it: by its name, by its file, or by the number of one of its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemId {
    pub puzzle: Puzzle,
    number: Option<u32>,
}

impl ProblemId {
    /// Each built-in puzzle, then each of their problems.
    pub fn all() -> impl Iterator<Item = Self> {
        Puzzle::built_in().map(Self::from).chain(Self::numbers()).chain(Self::on_leetcode())
    }

    /// Each of the judge's problems, of each built-in puzzle.
    pub fn numbers() -> impl Iterator<Item = Self> {
        Puzzle::built_in().flat_map(Self::problems_of)
    }

    /// The problems that the file of `puzzle` states. Of a user's own, only the first can be named.
    pub fn problems_of(puzzle: Puzzle) -> impl Iterator<Item = Self> {
        let is_own = puzzle.path().is_some();
        let stated = puzzle.problems().iter().filter(|problem| problem.is_stated);
        (stated.take(if is_own { 1 } else { usize::MAX }))
            .map(move |problem| Self { puzzle, number: problem.number.filter(|_| !is_own) })
    }

    /// Each of LeetCode's problems.
    pub fn on_leetcode() -> impl Iterator<Item = Self> {
        Puzzle::MAIN.into_iter().filter_map(|puzzle| {
            Some(Self { puzzle, number: Some(puzzle.definition().leetcode.as_ref()?.0) })
        })
    }

    /// The built-in puzzle or problem that displays as `name`.
    pub fn named(name: &str) -> Option<Self> {
        let is_called = |problem_id: &Self| match problem_id.number {
            Some(number) => name.parse() == Ok(number) && !name.starts_with(['0', '+']),
            None => problem_id.puzzle.definition().name.eq_ignore_ascii_case(name),
        };
        Self::all().find(is_called)
    }

    /// What must be named for `map` to be read back: its puzzle, unless a problem has given it
    /// another way of counting.
    pub fn of(map: &Map) -> Self {
        let counts_so = |problem_id: &Self| problem_id.rules() == map.rules();
        Self::on_leetcode().find(counts_so).unwrap_or(map.puzzle().into())
    }

    /// The judge's problem that was named, or else the puzzle's first.
    pub fn problem(self) -> &'static Problem {
        let problems = self.puzzle.problems();
        problems
            .iter()
            .find(|problem| self.number.is_some() && problem.number == self.number)
            .unwrap_or(&problems[0])
    }

    /// The rules of LeetCode's problem, if that is what was named. Its solution is a function, with
    /// the input `grid = [[0,1],[0,0]], k = 1`, so there is nothing to try a program on.
    pub fn leetcode(self) -> Option<&'static Arc<Rules>> {
        let (number, rules) = self.puzzle.definition().leetcode.as_ref()?;
        (self.number == Some(*number)).then_some(rules)
    }

    /// The rules of its maps, which include the way of counting.
    pub fn rules(self) -> &'static Arc<Rules> {
        self.leetcode().unwrap_or(self.puzzle.rules())
    }

    /// Whether a map of this may be written as an input of the problem `other`.
    pub fn covers(self, other: Self) -> bool {
        self == Self::from(other.puzzle) || std::ptr::eq(self.problem(), other.problem())
    }
}

impl From<Puzzle> for ProblemId {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, number: None }
    }
}

impl fmt::Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number, self.puzzle.path()) {
            (Some(number), _) => number.fmt(f),
            (None, Some(path)) => path.display().fmt(f),
            (None, None) => self.puzzle.fmt(f),
        }
    }
}
