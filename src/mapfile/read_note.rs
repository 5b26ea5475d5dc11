//! What the user must be told about a map that may have been misread.

use std::ops::RangeInclusive;

use crate::puzzles::{ProblemId, Puzzle};

/// Where a map was read from, and what was assumed or skipped on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadNote {
    /// From its size line or its first row to its last row, from 1.
    pub lines: RangeInclusive<usize>,
    pub assumptions: Vec<Assumption>,
    /// The numbers of the lines around it, and in it, that have text that is not read. In order.
    pub skipped_lines: Vec<usize>,
    /// The keys of its JSON object that are not read.
    pub skipped_keys: Vec<String>,
}

impl ReadNote {
    pub(super) fn is_empty(&self) -> bool {
        self.assumptions.is_empty() && self.skipped_lines.is_empty() && self.skipped_keys.is_empty()
    }
}

/// Something that the text left open, and that the reader decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// This unknown symbol is the wall.
    Wall(char),
    /// The map is not one of this puzzle, though it could be.
    NotPuzzle(Puzzle),
    /// The map is of this problem, since it has the form of LeetCode's input.
    LeetCode(ProblemId),
    /// A table's top row, or that and its first column, are labels.
    Labels,
    /// The empty rows or columns at the edges of a table are a margin.
    EdgesDropped,
    /// The empty rows or columns at the edges are free cells. As a margin they give the same
    /// answer.
    EdgesKept,
    /// The blank line between this map and one as wide separates two maps.
    TwoMaps,
    /// Spaces that could merely separate the cells are free cells.
    SpacesAreFree,
    /// Short rows go on with free cells.
    ShortRows,
    /// `true` is `1`, and `false` is `0`.
    Booleans,
    /// A line that moves the start or the goal counts from 0.
    CellsFromZero,
    /// The fault on this line has no bearing on the map that was asked for.
    FaultElsewhere(usize),
}
