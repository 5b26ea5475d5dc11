//! Rows of symbols, in whichever form they came, before anything is made of them.

use super::Fault;
use super::cells::{self, EMPTY};
use super::error::Reading;
use crate::mapfile::Doubt;
use crate::solver::map::{Cell, MAX_SIDE, MapError};

pub fn check_side(side: usize, place: &str) -> Reading<'_, ()> {
    if (1..=MAX_SIDE).contains(&side) {
        Ok(())
    } else {
        Err(Fault::Map(MapError::Side(side)).at(place))
    }
}

#[derive(Default)]
pub struct Sheet<'a> {
    /// Unless it is given, the first row sets it.
    width: usize,
    /// One symbol a cell, row by row.
    symbols: Vec<char>,
    /// The text of each row, to point into when a cell is at fault.
    sources: Vec<&'a str>,
    /// What was guessed in cutting the text into cells.
    pub doubts: Vec<Doubt>,
}

impl<'a> Sheet<'a> {
    /// `width` must have passed [`check_side`].
    pub fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.sources.len()
    }

    pub fn cols(&self) -> usize {
        self.width
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// The cell of the symbol at `index`.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Adds a row that was written as `source`.
    pub fn push(
        &mut self,
        source: &'a str,
        mut row: impl Iterator<Item = char>,
    ) -> Reading<'a, ()> {
        check_side(self.rows() + 1, source)?;
        let start = self.symbols.len();
        self.symbols.extend(row.by_ref().take(MAX_SIDE));
        let found = self.symbols.len() - start + row.count();
        self.sources.push(source);
        if self.width == 0 {
            check_side(found, source)?;
            self.width = found;
        }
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

    /// Where `cell` was written; for an empty one, where the next symbol was.
    pub fn place(&self, cell: Cell) -> &'a str {
        let source = self.sources[cell.row];
        let mut rest = source;
        let row = &self.symbols[cell.row * self.width..];
        for &symbol in row[..cell.col].iter().filter(|&&symbol| symbol != EMPTY) {
            // In JSON a symbol may be spelled otherwise, and then the row is the nearest place.
            let Some((_, after)) = rest.split_once(symbol) else { return source };
            rest = after;
        }
        let own = row.get(cell.col).filter(|&&symbol| symbol != EMPTY);
        own.and_then(|&symbol| Some(&rest[rest.find(symbol)?..]))
            .unwrap_or(cells::from_symbol(rest, 0))
    }
}
