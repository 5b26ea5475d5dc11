//! Rows of cells, in whichever form they came, and the map that their marks make.

use super::cells::{self, EMPTY};
use super::error::{Flaw, Reading};
use super::{Fault, Form, Mark};
use crate::map::MAX_SIDE;
use crate::puzzle::{HORIZONTAL, VERTICAL};
use crate::{Cell, Grid, Map, MapError, Puzzle, State};

/// A map as the reader of one form returns it.
pub struct Found<'a> {
    pub map: Map,
    pub form: Form,
    pub start: &'a str,
    pub trimmed: bool,
    /// Whether a size line or a start and a goal show that it was meant as a map.
    pub marked: bool,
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
    pub fn into_found(self, form: Form, jumps: usize, trimmed: bool) -> Reading<'a, Found<'a>> {
        let marked = self.cells.iter().any(u8::is_ascii_alphabetic);
        let start = self.place(Cell::default());
        Ok(Found { map: self.into_map(None, jumps)?, form, start, trimmed, marked })
    }

    /// The map. Unless the `puzzle` is known, the number of marked cells tells it.
    pub fn into_map(self, puzzle: Option<Puzzle>, jumps: usize) -> Reading<'a, Map> {
        let (starts, goals) = (self.marked(*b"SB"), self.marked(*b"GE"));
        let as_log = starts.count == 3 || goals.count == 3 && starts.count != 1;
        let puzzle = puzzle.unwrap_or(if as_log { Puzzle::Log } else { Puzzle::Monkey });
        let is_wall = |cell: Cell| cells::is_wall(self.cells[cell.row * self.width + cell.col]);
        let grid = Grid::from_fn(self.rows(), self.width, is_wall);
        let grid = grid.map_err(|error| self.refuse(error))?;
        let map = match puzzle {
            Puzzle::Monkey if starts.count + goals.count == 0 => Map::corner_to_corner(grid, jumps),
            Puzzle::Monkey => {
                let [start] = self.exactly(Mark::Start, &starts)?;
                let [goal] = self.exactly(Mark::Goal, &goals)?;
                Map::monkey(grid, start, goal, jumps)
            }
            Puzzle::Log => {
                Map::log(grid, self.log(Mark::Start, &starts)?, self.log(Mark::Goal, &goals)?)
            }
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

    fn exactly<const N: usize>(&self, mark: Mark, marked: &Marked) -> Reading<'a, [Cell; N]> {
        marked.first[..].try_into().map_err(|_| match marked.first.get(N).or(marked.first.last()) {
            Some(&cell) => {
                Fault::MarkCount { mark, found: marked.count, expected: N }.at(self.place(cell))
            }
            None => Fault::Unmarked(mark).at(self.place(Cell::default())),
        })
    }

    fn log(&self, mark: Mark, marked: &Marked) -> Reading<'a, State> {
        let [first, centre, last] = self.exactly(mark, marked)?;
        let step = |from: Cell, to: Cell| (to.row - from.row, to.col.wrapping_sub(from.col));
        match (step(first, centre), step(centre, last)) {
            ((0, 1), (0, 1)) => Ok(centre.in_plane(HORIZONTAL)),
            ((1, 0), (1, 0)) => Ok(centre.in_plane(VERTICAL)),
            ((0, 1) | (1, 0), _) => Err(Fault::Bent(mark).at(self.place(last))),
            _ => Err(Fault::Bent(mark).at(self.place(first))),
        }
    }

    fn refuse(&self, error: MapError) -> Flaw<'a> {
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
