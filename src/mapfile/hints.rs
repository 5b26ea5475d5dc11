//! What the reader can be told: by options, by lines above a map, or by the keys around a grid.

use std::fmt;

use super::symbols::{distinct, is_symbol};
use super::values::{natural, number};
use crate::puzzles::ProblemId;
use crate::solver::map::{Cell, End};

/// What the reader is told about a map, beyond its rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The puzzle or problem, which gives the rules.
    pub problem_id: Option<ProblemId>,
    pub k: Option<usize>,
    /// Symbols for a wall, beside the usual ones.
    pub wall: String,
    /// Symbols for a free cell, likewise.
    pub free: String,
    pub start: Option<Place>,
    pub goal: Option<Place>,
    /// The pose of the start and perhaps that of the goal, each by its name or its number from 1.
    pub poses: Option<Vec<String>>,
    /// The puzzles of the files that `puzzle:` lines name. The reader itself opens no file.
    pub puzzle_files: Vec<(String, ProblemId)>,
    /// The one map that is wanted, from 1. Faults in the others then refuse nothing.
    pub case: Option<usize>,
}

/// Where a start or a goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Under this symbol.
    Symbol(char),
    Cell(Cell),
}

impl Hints {
    pub fn end(&self, end: End) -> Option<Place> {
        if end == End::Start { self.start } else { self.goal }
    }

    /// Whether anything is said about the cells: their symbols, or where the ends are.
    pub fn describes_cells(&self) -> bool {
        !self.wall.is_empty() || !self.free.is_empty() || self.start.or(self.goal).is_some()
    }

    /// Whether `1` is a free cell and `0` a wall. If one digit is given the other's meaning, they
    /// change places, and what is said of a digit outranks the problem.
    pub fn swaps_digits(&self) -> bool {
        let tells = |free, wall| self.free.contains(free) || self.wall.contains(wall);
        let problem_swaps = self.problem_id.is_some_and(|id| id.problem().swaps_digits());
        tells('1', '0') || problem_swaps && !tells('0', '1')
    }

    /// Each symbol that is given a meaning, once for each meaning.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let ends = [self.start, self.goal].into_iter().filter_map(|end| end?.symbol());
        self.wall.chars().chain(self.free.chars()).chain(ends)
    }

    /// These hints, with each unset one taken from `weaker`.
    pub fn over(&self, weaker: &Self) -> Self {
        let is_taken = |symbol: char| self.symbols().any(|given| given == symbol);
        let set = |own: &str, other: &str| match own {
            "" => other.replace(is_taken, ""),
            _ => own.to_owned(),
        };
        let is_untaken = |place: &Place| !place.symbol().is_some_and(is_taken);
        Self {
            problem_id: self.problem_id.or(weaker.problem_id),
            k: self.k.or(weaker.k),
            wall: set(&self.wall, &weaker.wall),
            free: set(&self.free, &weaker.free),
            start: self.start.or(weaker.start.filter(is_untaken)),
            goal: self.goal.or(weaker.goal.filter(is_untaken)),
            poses: self.poses.clone().or(weaker.poses.clone()),
            puzzle_files: self.puzzle_files.clone(),
            case: self.case,
        }
    }

    /// These hints, with the symbols of `more` added.
    pub fn with_symbols_of(&self, more: &Self) -> Self {
        let (wall, free) = (self.wall.clone() + &more.wall, self.free.clone() + &more.free);
        Self { wall, free, ..self.over(more) }
    }

    /// These hints, without K and the settings that `other` also has.
    pub fn without(&self, other: &Self) -> Self {
        let set =
            |own: &str, other: &str| if other.is_empty() { own.into() } else { String::new() };
        Self {
            problem_id: self.problem_id.filter(|_| other.problem_id.is_none()),
            wall: set(&self.wall, &other.wall),
            free: set(&self.free, &other.free),
            start: self.start.filter(|_| other.start.is_none()),
            goal: self.goal.filter(|_| other.goal.is_none()),
            poses: self.poses.clone().filter(|_| other.poses.is_none()),
            ..Self::default()
        }
    }

    /// The set of symbols that `text` lists, unless it lists none. `X,Y` is `XY`.
    pub fn parse_symbols(text: &str) -> Option<String> {
        // The reader drops the selector that follows some emoji.
        let may_be_cell =
            |&c: &char| c == ' ' || is_symbol(c) && c != '\u{fe0f}' && !c.is_control();
        let symbols = String::from_iter(distinct(text.chars().filter(may_be_cell), usize::MAX));
        (!symbols.is_empty()).then_some(symbols)
    }
}

impl Place {
    /// One symbol, or `ROW,COL` with or without brackets.
    pub fn parse(text: &str) -> Option<Self> {
        let mut chars = text.trim_end_matches('\u{fe0f}').chars();
        if let (Some(symbol), None) = (chars.next(), chars.next()) {
            return (is_symbol(symbol) && !symbol.is_control()).then_some(Self::Symbol(symbol));
        }
        let (row, col) = text.trim_matches(['(', ')', '[', ']']).split_once(',')?;
        // A program may write an index as `1.0` or `"1"`.
        let index = |text: &str| natural(number(text.trim_matches([' ', '"']))?);
        Some(Self::Cell(Cell::new(index(row)?, index(col)?)))
    }

    pub fn symbol(self) -> Option<char> {
        if let Self::Symbol(symbol) = self { Some(symbol) } else { None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Cell(cell) => write!(f, "{},{}", cell.row, cell.col),
        }
    }
}
