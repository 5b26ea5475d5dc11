//! How a puzzle's maps are written down, and what the judge accepts.

use std::ops::RangeInclusive;

use super::Choice;
use crate::solver::map::{Map, Rules};
use crate::solver::search::{SearchControl, distance};

/// The written forms of one puzzle. The reader and the writer both go by this.
pub struct Format {
    /// The judge's problems. Maps are saved in the form of the first.
    pub problems: &'static [Problem],
    pub leetcode: Option<LeetCodeProblem>,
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
    /// The separator between two cells of a row.
    pub separator: &'static str,
    pub sides: RangeInclusive<usize>,
    /// With no K in the header, this is a single value.
    pub k: RangeInclusive<usize>,
    /// Whether the judge promises that the goal can be reached.
    pub always_has_a_way: bool,
    /// The limits on a solution in C or C++.
    pub seconds: u64,
    pub megabytes: u64,
}

/// A problem whose solution is a function, with the input `grid = [[0,1],[0,0]], k = 1`. Its maps
/// can be read, but with no standard input there is nothing to try a program on.
pub struct LeetCodeProblem {
    pub number: u32,
    /// The puzzle's rules, with this problem's way of counting.
    pub rules: &'static dyn Rules,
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

    /// Whether `1` is a free cell and `0` a wall, against the usual way.
    pub fn swaps_digits(&self) -> bool {
        self.symbols.free == Symbols::DIGITS.wall
    }

    /// The K of every map, if the input does not give one.
    pub fn fixed_k(&self) -> Option<usize> {
        self.fields().all(|field| field != Field::K).then_some(*self.k.start())
    }

    /// Whether the judge would accept `map`, which is of this problem's puzzle, as an input.
    pub fn accepts(&self, map: &Map) -> bool {
        let (rows, cols) = (map.grid().rows(), map.grid().cols());
        let has_legal_size = self.sides.contains(&rows) && self.sides.contains(&cols);
        let has_a_way = || matches!(distance(map, &SearchControl::default()), Ok(Some(_)));
        has_legal_size
            && self.k.contains(&map.k())
            && self.can_express(map)
            && (!self.always_has_a_way || has_a_way())
    }

    /// Whether this form of input can say all that `map` does, whatever its size.
    pub fn can_express(&self, map: &Map) -> bool {
        let has_its_shape = map.grid().rows() == map.grid().cols() || !self.is_square();
        let has_its_ends = self.marks_ends() || map.is_corner_to_corner();
        has_its_shape && has_its_ends && self.fixed_k().is_none_or(|k| k == map.k())
    }
}

impl Map {
    /// Whether the judge would accept this map as an input.
    pub(crate) fn fits_judge(&self) -> bool {
        Choice::from(self.puzzle()).problem().accepts(self)
    }
}
