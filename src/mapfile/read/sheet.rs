//! Rows of cells, in whichever form they came, and the map that their marks make.

use super::cells::{self, EMPTY};
use super::error::{LocatedFault, Reading};
use super::{Fault, Form};
use crate::map::{Cell, End, Grid, MAX_SIDE, Map, MapError, ONE_CELL, Offset, Rules, State};
use crate::mapfile::Hints;
use crate::puzzles::Puzzle;

/// A map as the reader of one form returns it.
pub struct Found<'a> {
    pub map: Map,
    pub form: Form,
    pub start: &'a str,
    pub trimmed: bool,
    /// Whether a size line or a start and a goal show that it was meant as a map.
    pub marked: bool,
    pub rival: Option<Puzzle>,
}

pub fn check_side(side: usize, place: &str) -> Reading<'_, ()> {
    let allowed = (1..=MAX_SIDE).contains(&side);
    allowed.then_some(()).ok_or(Fault::Map(MapError::Side(side)).at(place))
}

pub struct Sheet<'a> {
    width: usize,
    /// One symbol a cell, row by row.
    cells: Vec<u8>,
    /// The text of each row, to point into when a cell is at fault.
    sources: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    /// `width` must have passed [`check_side`].
    pub fn new(width: usize) -> Self {
        Self { width, cells: Vec::new(), sources: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        self.sources.len()
    }

    /// Adds a row that was written as `source`.
    pub fn push(&mut self, source: &'a str, row: impl Iterator<Item = u8>) -> Reading<'a, ()> {
        check_side(self.rows() + 1, source)?;
        let start = self.cells.len();
        self.cells.resize(start + self.width, EMPTY);
        let slots = &mut self.cells[start..];
        let found = row.fold(0, |found, symbol| {
            if let Some(slot) = slots.get_mut(found) {
                *slot = symbol;
            }
            found + 1
        });
        self.sources.push(source);
        if found == self.width {
            return Ok(());
        }
        let place = self.place(Cell::new(self.rows() - 1, found.min(self.width)));
        Err(Fault::RowWidth { found, expected: self.width }.at(place))
    }

    /// Adds a row in which every cell is spelled out.
    pub fn push_symbols(&mut self, source: &'a str) -> Reading<'a, ()> {
        self.push(source, cells::symbols(source))
    }

    /// The map of a sheet that had no size line.
    pub fn into_found(self, form: Form, hints: Hints, trimmed: bool) -> Reading<'a, Found<'a>> {
        let marked = self.cells.iter().any(u8::is_ascii_alphabetic);
        let start = self.place(Cell::default());
        let map = self.into_map(hints.choice.map(|choice| choice.puzzle), hints.k.unwrap_or(0))?;
        Ok(Found { map, form, start, trimmed, marked, rival: None })
    }

    /// The map. Unless the `puzzle` is known, the number of marked cells tells it.
    pub fn into_map(self, puzzle: Option<Puzzle>, k: usize) -> Reading<'a, Map> {
        let (starts, goals) = (self.marked(*b"SB"), self.marked(*b"GE"));
        let rules = puzzle.unwrap_or_else(|| puzzle_by_marks(starts.count, goals.count)).rules();
        let is_wall = |cell: Cell| cells::is_wall(self.cells[cell.row * self.width + cell.col]);
        let grid = Grid::from_fn(self.rows(), self.width, is_wall);
        let grid = grid.map_err(|error| self.refuse(error))?;
        let map = if starts.count + goals.count == 0 && rules.shape(0) == ONE_CELL {
            Map::corner_to_corner(rules, grid, k)
        } else {
            let start = self.piece(rules, End::Start, &starts)?;
            let goal = self.piece(rules, End::Goal, &goals)?;
            Map::new(rules, grid, start, goal, k)
        };
        map.map_err(|error| self.refuse(error))
    }

    fn marked(&self, letters: [u8; 2]) -> Marked {
        let is_mark = |symbol: &u8| letters.contains(&symbol.to_ascii_uppercase());
        // Letters come after every other symbol, and a maximum is much faster than a count.
        let has_letters = self.cells.iter().copied().max() > Some(b'A');
        let count = if has_letters {
            self.cells.iter().filter(|symbol| is_mark(symbol)).count()
        } else {
            0
        };
        let places = self.cells.iter().enumerate().filter(|(_, symbol)| is_mark(symbol));
        let cells = places.map(|(at, _)| Cell::new(at / self.width, at % self.width));
        Marked { count, first: cells.take(count.min(4)).collect() }
    }

    /// The state of a piece that covers exactly the `marked` cells.
    fn piece(&self, rules: &'static dyn Rules, end: End, marked: &Marked) -> Reading<'a, State> {
        let (cells, expected) = (&marked.first, rules.shape(0).len());
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
            return Err(Fault::Unmarked(end).at(self.place(Cell::default())));
        };
        if marked.count != expected {
            let culprit = cells.get(expected).copied().unwrap_or(last);
            return Err(
                Fault::MarkCount { end, found: marked.count, expected }.at(self.place(culprit))
            );
        }
        let centre = cells[expected / 2];
        let offset = |cell: &Cell| {
            (cell.row as isize - centre.row as isize, cell.col as isize - centre.col as isize)
        };
        let offsets: Vec<Offset> = cells.iter().map(offset).collect();
        if let Some(pose) = rules.poses().iter().position(|&shape| shape == offsets) {
            return Ok(centre.in_plane(pose));
        }
        let starts_well = rules.poses().iter().any(|shape| shape[0] == offsets[0]);
        Err(Fault::Bent(end).at(self.place(if starts_well { last } else { first })))
    }

    fn refuse(&self, error: MapError) -> LocatedFault<'a> {
        let cell = match error {
            MapError::StartInWall(cell) | MapError::GoalInWall(cell) => cell,
            _ => Cell::default(),
        };
        Fault::Map(error).at(self.place(cell))
    }

    /// Where `cell` was written; for an empty one, where the next symbol was.
    fn place(&self, cell: Cell) -> &'a str {
        let before = &self.cells[cell.row * self.width..][..cell.col];
        let written = before.iter().filter(|&&symbol| symbol != EMPTY).count();
        cells::from_symbol(self.sources[cell.row], written)
    }
}

/// The cells that bear one mark: how many, and the first few.
struct Marked {
    count: usize,
    first: Vec<Cell>,
}

/// The puzzle whose piece is as long as the start, or failing that as the goal.
fn puzzle_by_marks(starts: usize, goals: usize) -> Puzzle {
    let with_piece_of = |cells: usize| {
        let mut puzzles = std::iter::once(&Puzzle::PLAIN).chain(Puzzle::ALL);
        puzzles.find(|puzzle| puzzle.rules().shape(0).len() == cells).copied()
    };
    with_piece_of(starts).or(with_piece_of(goals)).unwrap_or(Puzzle::PLAIN)
}
