//! How a puzzle's maps are written down, and what the judge accepts.

use std::ops::RangeInclusive;

use crate::solver::map::{Map, Rules, State};
use crate::solver::search::{SearchControl, distance};

/// The symbol for a cell that a problem spells `-1`.
pub const MINUS_ONE: char = '-';

/// One problem of the judge: the form of its input, and its limits. The reader and the writer both
/// go by this.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub number: Option<u32>,
    /// Its number, or else its puzzle's name.
    pub name: String,
    /// If not, the puzzle's file has no problem, and this one only bounds random maps.
    pub is_stated: bool,
    /// The numbers above the rows, line by line.
    pub header: Vec<Vec<Field>>,
    /// An end that has the symbol of a free cell is not marked.
    pub symbols: Symbols,
    /// The separator between two cells of a row.
    pub separator: &'static str,
    /// Whether two lines below the rows give the start and the goal: a row, a column, and a pose if
    /// the goal has one, all from 1.
    pub has_end_lines: bool,
    pub sides: RangeInclusive<usize>,
    /// With no K in the header, this is a single value.
    pub k: RangeInclusive<usize>,
    /// Whether the judge promises that the goal can be reached.
    pub always_has_a_way: bool,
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
    /// `S.#` and `..G`.
    pub const MAZE: Self = Self { free: '.', wall: '#', start: 'S', goal: 'G' };
}

impl Problem {
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.header.iter().flatten().copied()
    }

    pub fn is_square(&self) -> bool {
        self.fields().any(|field| field == Field::Side)
    }

    /// Whether the header gives the columns before the rows.
    pub fn is_width_first(&self) -> bool {
        self.fields().find(|&field| field != Field::K) == Some(Field::Cols)
    }

    pub fn marks_ends(&self) -> bool {
        self.symbols.start != self.symbols.free
    }

    /// Whether the start and the goal can be anywhere, and not only in the corners.
    pub fn has_free_ends(&self) -> bool {
        self.marks_ends() || self.has_end_lines
    }

    /// Whether `1` is a free cell and `0` a wall, against the usual way.
    pub fn swaps_digits(&self) -> bool {
        (self.symbols.free, self.symbols.wall) == ('1', '0')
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
            && map.grid().free_cells() > 0
            && self.k.contains(&map.k())
            && self.can_express(map)
            && (!self.always_has_a_way || has_a_way())
    }

    /// Whether this form of input can say all that `map` does, whatever its size.
    pub fn can_express(&self, map: &Map) -> bool {
        let has_its_shape = map.grid().rows() == map.grid().cols() || !self.is_square();
        let has_its_ends = match self.marks_ends() {
            _ if self.has_end_lines => map.rules().ends_have_poses() || map.start().plane == 0,
            true => map.marks_tell_ends(),
            false => map.is_corner_to_corner(),
        };
        has_its_shape && has_its_ends && self.fixed_k().is_none_or(|k| k == map.k())
    }
}

impl Rules {
    /// Whether a map says in which pose its start and its goal are.
    pub fn ends_have_poses(&self) -> bool {
        self.goal_needs_pose && self.poses.len() > 1
    }
}

impl Map {
    /// Whether the judge would accept this map as an input.
    pub(crate) fn fits_judge(&self) -> bool {
        let problem = &self.puzzle().problems()[0];
        problem.is_stated && problem.accepts(self)
    }

    /// Whether the start and the goal share a cell, so that marks cannot show both.
    pub(crate) fn do_ends_meet(&self) -> bool {
        let is_on_start = |cell| self.cells_under(self.start()).any(|under| under == cell);
        !self.goals().is_empty() && self.cells_under(self.goal()).any(is_on_start)
    }

    /// Whether marks on the cells under its ends say all about them. Of several poses that have one
    /// shape, marks mean the first.
    pub(crate) fn marks_tell_ends(&self) -> bool {
        let rules = self.rules();
        let is_first_of_its_shape =
            |end: &State| (0..end.plane).all(|pose| rules.shape(pose) != rules.shape(end.plane));
        !self.do_ends_meet() && self.starts().iter().chain(self.goals()).all(is_first_of_its_shape)
    }
}
