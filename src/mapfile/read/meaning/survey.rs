//! Sorting a map's cells by the role of their symbols, and dealing with unknown symbols.

use crate::mapfile::error::{ErrorKind, RawError, UnknownSymbols};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::{Legend, Role};
use crate::mapfile::read::cells::Cells;
use crate::mapfile::symbols::looks_like_zero;
use crate::puzzles::MINUS_ONE;
use crate::solver::map::{Cell, End, Item};

/// How many different unknown symbols are told apart.
const MOST_UNKNOWN: usize = 16;

/// An unknown symbol, how many cells have it, and the first of them.
pub struct Unknown {
    symbol: char,
    pub count: usize,
    first: Cell,
}

/// What the cells hold.
#[derive(Default)]
pub struct Survey {
    has_wall: bool,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub items: Vec<(Cell, Item)>,
    pub unknown: Vec<Unknown>,
}

impl Survey {
    /// The survey, and for each cell whether it is a wall or unknown.
    pub fn new(cells: &Cells, legend: &Legend) -> (Self, Vec<bool>) {
        let mut survey = Self::default();
        let mut walls = Vec::with_capacity(cells.symbols().len());
        let is_wall = |symbol| legend.role(symbol) == Some(Role::Wall);
        let usual = [['0', '1'], ['1', '0'], ['.', '#'], ['0', MINUS_ONE]];
        let usual = usual
            .map(|[free, wall]| (legend.is_floor(free) && is_wall(wall)).then_some((free, wall)));
        for (row, symbols) in cells.symbols().chunks(cells.cols()).enumerate() {
            // Nearly every row of a large map has only two symbols, and this test is vectorized.
            let has_only = |&(free, wall): &(char, char)| {
                symbols
                    .iter()
                    .fold(true, |all, &symbol| all & ((symbol == free) | (symbol == wall)))
            };
            match usual.into_iter().flatten().find(has_only) {
                Some((_, wall)) => walls.extend(symbols.iter().map(|&symbol| symbol == wall)),
                None => {
                    for (col, &symbol) in symbols.iter().enumerate() {
                        walls.push(survey.add(symbol, Cell::new(row, col), legend));
                    }
                }
            }
        }
        survey.has_wall = walls.contains(&true) && cells.symbols().iter().any(|&c| is_wall(c));
        (survey, walls)
    }

    /// Records the `symbol` on `cell`, and returns whether it is a wall or unknown.
    fn add(&mut self, symbol: char, cell: Cell, legend: &Legend) -> bool {
        let role = legend.role(symbol);
        match role {
            Some(Role::Free | Role::Wall) => {}
            Some(Role::End(End::Start)) => self.starts.push(cell),
            Some(Role::End(End::Goal)) => self.goals.push(cell),
            Some(Role::Item(item)) => self.items.push((cell, item)),
            None => self.add_unknown(symbol, cell),
        }
        role.is_none_or(|role| role == Role::Wall)
    }

    fn add_unknown(&mut self, symbol: char, cell: Cell) {
        if let Some(seen) = self.unknown.iter_mut().find(|seen| seen.symbol == symbol) {
            seen.count += 1;
        } else if self.unknown.len() < MOST_UNKNOWN {
            self.unknown.push(Unknown { symbol, count: 1, first: cell });
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.starts.is_empty() || !self.goals.is_empty()
    }

    /// The one unknown symbol of a map that has no other wall: the `X` of `S.X` over `..G`.
    pub fn sole_wall(&self, cells: &Cells) -> Option<char> {
        let [Unknown { symbol, count, .. }] = self.unknown[..] else { return None };
        // One digit is rather an end, or part of a number.
        let is_lone_digit = count == 1 && symbol.is_ascii_digit();
        (!self.has_wall && !is_lone_digit && !is_typo(symbol, cells)).then_some(symbol)
    }

    pub fn refuse_unknown<'a>(&self, cells: &Cells<'a>, legend: &Legend) -> RawError<'a> {
        let counts: Vec<_> = self.unknown.iter().map(|one| (one.symbol, one.count)).collect();
        let digits = counts.iter().filter(|(symbol, _)| symbol.is_ascii_digit());
        let is_mostly_numbers = digits.clone().count() > 2
            && 2 * digits.map(|(_, count)| count).sum::<usize>() >= cells.symbols().len();
        let fault = match counts[..] {
            [(symbol, _)] if is_typo(symbol, cells) => ErrorKind::BadCell(symbol),
            _ if is_mostly_numbers => ErrorKind::NumberGrid,
            _ => {
                let likely = self.likely_meaning(cells, legend);
                ErrorKind::Unknown(Box::new(UnknownSymbols { counts, likely }))
            }
        };
        let first = self.unknown.first().map_or(Cell::default(), |unknown| unknown.first);
        fault.at(cells.place(first))
    }

    /// A meaning for every unknown symbol, if the map settles them all. Those that appear once are
    /// the missing ends, the border is a wall, and one more is the floor if the map has no other.
    fn likely_meaning(&self, cells: &Cells, legend: &Legend) -> Option<Hints> {
        let symbols = |is_lone| {
            let wanted = self.unknown.iter().filter(move |one| (one.count == 1) == is_lone);
            wanted.map(|one| one.symbol)
        };
        let mut lone: Vec<char> = symbols(true).collect();
        lone.sort_unstable();
        let (start, goal) = match (&lone[..], self.starts.len(), self.goals.len()) {
            ([], ..) => (None, None),
            // `B` is a usual mark of the start, but not where there is an `A`.
            (['A'], 1, 0) if cells.symbols().contains(&'B') => (Some('A'), Some('B')),
            (&[one], 0, 1) => (Some(one), None),
            (&[one], 1, 0) => (None, Some(one)),
            (&[one, next], 0, 0) if one.is_alphanumeric() && one as u32 + 1 == next as u32 => {
                (Some(one), Some(next))
            }
            _ => return None,
        };
        let border = cells.border()?;
        let is_free = |&symbol: &char| legend.role(symbol) == Some(Role::Free);
        let (wall, free): (String, String) = symbols(false).partition(|c| border.contains(c));
        let has_floor = cells.symbols().iter().any(is_free);
        let is_settled =
            !border.iter().any(is_free) && usize::from(has_floor) + free.chars().count() == 1;
        let (start, goal) = (start.map(Place::Symbol), goal.map(Place::Symbol));
        is_settled.then(|| Hints { wall, free, start, goal, ..Hints::default() })
    }
}

/// Whether `symbol` is never meant as a wall: the letter `O` among zeros, `…` for three dots, or a
/// control code.
fn is_typo(symbol: char, cells: &Cells) -> bool {
    let is_like_zero = looks_like_zero(symbol) && cells.symbols().contains(&'0');
    is_like_zero || matches!(symbol, '…' | char::REPLACEMENT_CHARACTER) || symbol.is_control()
}
