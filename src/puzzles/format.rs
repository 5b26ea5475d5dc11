//! How a puzzle's maps are written down, and what the judge accepts.

use std::fmt;
use std::ops::RangeInclusive;

use super::Puzzle;
use crate::solver::map::Map;

/// The written forms of one puzzle. The reader and the writer both go by this.
pub struct Format {
    /// The judge's problems. Maps are saved in the form of the first.
    pub problems: &'static [Problem],
    /// The symbols of a map with no size line.
    pub drawn: Symbols,
    /// The word before K above a drawn map, with its sign: `jumps:`.
    pub k_label: &'static str,
}

/// One problem of the judge: the form of its input, and its limits.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub number: u32,
    /// The numbers above the rows, line by line.
    pub header: &'static [&'static [Field]],
    /// If the start is the same symbol as a free cell, every map is corner to corner.
    pub symbols: Symbols,
    /// What stands between two cells of a row.
    pub separator: &'static str,
    pub sides: RangeInclusive<usize>,
    /// With no K in the header, this is a single value.
    pub k: RangeInclusive<usize>,
    /// The limits on a solution in C or C++.
    pub seconds: u64,
    pub megabytes: u64,
}

/// One number of a [`Problem`]'s header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    /// The rows and the columns of a square.
    Side,
    K,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub free: char,
    pub wall: char,
    pub start: char,
    pub goal: char,
}

impl Symbols {
    /// `0` and `1`, with no mark on the start or the goal.
    pub const DIGITS: Self = Self { free: '0', wall: '1', start: '0', goal: '0' };
    /// `S.#` and `..G`.
    pub const MAZE: Self = Self { free: '.', wall: '#', start: 'S', goal: 'G' };
}

impl Problem {
    pub fn fields(&self) -> impl Iterator<Item = Field> + use<> {
        self.header.iter().copied().flatten().copied()
    }

    pub fn is_square(&self) -> bool {
        self.fields().any(|field| field == Field::Side)
    }

    /// Whether the start and the goal can be anywhere, and not only in the corners.
    pub fn marks_ends(&self) -> bool {
        self.symbols.start != self.symbols.free
    }

    /// The K of every map, if the input does not give one.
    pub fn fixed_k(&self) -> Option<usize> {
        self.fields().all(|field| field != Field::K).then_some(*self.k.start())
    }

    /// Whether the judge would accept `map`, which is of this problem's puzzle, as an input.
    pub fn accepts(&self, map: &Map) -> bool {
        let (rows, cols) = (map.grid().rows(), map.grid().cols());
        let has_legal_size = self.sides.contains(&rows) && self.sides.contains(&cols);
        has_legal_size && self.k.contains(&map.k()) && self.can_express(map)
    }

    /// Whether this form of input can say all that `map` does, whatever its size.
    pub fn can_express(&self, map: &Map) -> bool {
        let has_its_shape = map.grid().rows() == map.grid().cols() || !self.is_square();
        let has_its_ends = self.marks_ends() || map.is_corner_to_corner();
        has_its_shape && has_its_ends && self.fixed_k().is_none_or(|k| k == map.k())
    }
}

/// A puzzle as the user named it: by its name, or by the number of one of its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub puzzle: Puzzle,
    numbered: Option<&'static Problem>,
}

impl Choice {
    /// Each puzzle, then each problem.
    pub fn all() -> impl Iterator<Item = Self> {
        Puzzle::ALL.iter().map(|&puzzle| Self::from(puzzle)).chain(Self::numbers())
    }

    /// Each problem of each puzzle.
    pub fn numbers() -> impl Iterator<Item = Self> {
        Puzzle::ALL.iter().flat_map(|&puzzle| {
            let problems = puzzle.format().problems.iter();
            problems.map(move |problem| Self { puzzle, numbered: Some(problem) })
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.to_string().eq_ignore_ascii_case(name))
    }

    /// The problem that was named, or else the puzzle's first.
    pub fn problem(self) -> &'static Problem {
        self.numbered.unwrap_or(&self.puzzle.format().problems[0])
    }

    /// Whether the problem `other` is one that this may mean.
    pub fn covers(self, other: Self) -> bool {
        self == other || self == Self::from(other.puzzle)
    }
}

impl From<Puzzle> for Choice {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, numbered: None }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.numbered {
            Some(problem) => problem.number.fmt(f),
            None => self.puzzle.fmt(f),
        }
    }
}

impl Map {
    /// Whether the judge would accept this map as an input.
    pub(crate) fn fits_judge(&self) -> bool {
        Choice::from(self.puzzle()).problem().accepts(self)
    }
}
