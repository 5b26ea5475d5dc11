//! The reader's account of a map that it may have misread.

use std::ops::RangeInclusive;

use crate::puzzles::Puzzle;

/// Where a map was read from, and why that is worth saying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// From its size line or its first row to its last row, from 1.
    pub lines: RangeInclusive<usize>,
    /// Never empty.
    pub doubts: Vec<Doubt>,
}

/// Something that was guessed or skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This unknown symbol was taken for the wall.
    Wall(char),
    /// The text may well have been meant for this other puzzle.
    Rival(Puzzle),
    /// A table's row or column of labels was dropped.
    Labels,
    /// Empty rows or columns were dropped from the edges of a table.
    EmptyEdges,
    /// An empty row inside a table was taken for free cells.
    EmptyRow,
    /// A blank line inside a table was passed over.
    BlankLine,
    /// Only a blank line parts the map from another that could be the rest of it.
    Split,
    /// Spaces that could be either were taken for free cells, or only to part cells.
    SpacesAreFree,
    SpacesPart,
    /// Short rows of a maze were taken to have gaps in the border.
    ShortRows,
    /// `true` was taken for `1`, and `false` for `0`.
    Booleans,
    /// A line that could be a mere remark moved the start or the goal.
    MovedEnds,
    /// A line about K or the symbols went to one map, and may have been meant for another.
    SharedLine,
    /// The file has a fault on this line, outside the map that was asked for.
    FaultElsewhere(usize),
    /// The file has text that is no part of any map.
    SkippedText,
}
