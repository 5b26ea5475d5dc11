//! Sorting a map's cells by the role of their symbols, and dealing with unknown symbols.

use crate::mapfile::error::{ErrorKind, RawError, UnknownSymbols};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::{Legend, Role};
use crate::mapfile::read::cells::Cells;
use crate::mapfile::symbols::looks_like_zero;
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
        // Nearly every row of a large map has only the floor and the wall that were last seen.
        let (mut floor, mut wall) = (None, None);
        for (row, symbols) in cells.symbols().chunks(cells.cols()).enumerate() {
            if let Some(floor) =
                floor.filter(|&floor| has_only(symbols, floor, wall.unwrap_or(floor)))
            {
                walls.extend(symbols.iter().map(|&symbol| symbol != floor));
                continue;
            }
            for (col, &symbol) in symbols.iter().enumerate() {
                let role = legend.role(symbol);
                match role {
                    Some(Role::Free) => floor = Some(symbol),
                    Some(Role::Wall) => wall = Some(symbol),
                    Some(Role::End(End::Start)) => survey.starts.push(Cell::new(row, col)),
                    Some(Role::End(End::Goal)) => survey.goals.push(Cell::new(row, col)),
                    Some(Role::Item(item)) => survey.items.push((Cell::new(row, col), item)),
                    None => survey.add_unknown(symbol, Cell::new(row, col)),
                }
                walls.push(role.is_none_or(|role| role == Role::Wall));
            }
        }
        survey.has_wall = wall.is_some();
        (survey, walls)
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

/// Whether each of `symbols` is `one` or `other`. It has no branch, so that it is vectorized.
fn has_only(symbols: &[char], one: char, other: char) -> bool {
    symbols.iter().fold(true, |all, &symbol| all & ((symbol == one) | (symbol == other)))
}

/// Whether `symbol` is never meant as a wall: the letter `O` among zeros, `…` for three dots, or a
/// control code.
fn is_typo(symbol: char, cells: &Cells) -> bool {
    let is_like_zero = looks_like_zero(symbol) && cells.symbols().contains(&'0');
    is_like_zero || matches!(symbol, '…' | char::REPLACEMENT_CHARACTER) || symbol.is_control()
}
