//! Rows of symbols, in whichever form they came, before they are given a meaning.

use std::ops::Range;

use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::symbols::{self, EMPTY, is_filler};
use crate::mapfile::values;
use crate::puzzles::MINUS_ONE;
use crate::solver::map::{Cell, MAX_SIDE, MapError};

/// How many characters of a faulty value are quoted.
const LONGEST_VALUE: usize = 24;

/// The way a map was written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As the judge gives it, with a size line.
    Judge,
    /// A picture, one character a cell.
    Drawn,
    /// Cells with separators between them.
    Table,
}

pub fn check_side(side: usize, place: &str) -> ReadResult<'_, ()> {
    if (1..=MAX_SIDE).contains(&side) {
        Ok(())
    } else {
        Err(ErrorKind::Map(MapError::Side(side)).at(place))
    }
}

#[derive(Clone, Default)]
pub struct Cells<'a> {
    /// Unless it is given, the first row sets it.
    cols: usize,
    /// One symbol a cell, row by row.
    symbols: Vec<char>,
    /// The text of each row, to point into when a cell is at fault.
    sources: Vec<&'a str>,
    /// Whether a cell was written as `true` or `false`.
    pub has_booleans: bool,
}

impl<'a> Cells<'a> {
    /// `cols` must have passed [`check_side`].
    pub fn new(cols: usize) -> Self {
        Self { cols, ..Self::default() }
    }

    /// Reserves capacity for `rows` rows.
    pub fn reserve(&mut self, rows: usize) {
        self.symbols.reserve(rows * self.cols);
    }

    pub fn rows(&self) -> usize {
        self.sources.len()
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// The cell of the symbol at `index`.
    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Adds a row that was written as `source`.
    pub fn push(
        &mut self,
        source: &'a str,
        mut row: impl Iterator<Item = char>,
    ) -> ReadResult<'a, ()> {
        check_side(self.rows() + 1, source)?;
        let start = self.symbols.len();
        let mut found = 0;
        // A row that is known to be short enough is copied much faster.
        if row.size_hint().1.is_some_and(|most| most <= MAX_SIDE) {
            self.symbols.extend(row);
        } else {
            self.symbols.extend(row.by_ref().take(MAX_SIDE));
            found += row.count();
        }
        found += self.symbols.len() - start;
        self.sources.push(source);
        if self.cols == 0 {
            check_side(found, source)?;
            self.cols = found;
        }
        if found == self.cols {
            return Ok(());
        }
        let place = self.place(Cell::new(self.rows() - 1, found.min(self.cols)));
        Err(ErrorKind::RowWidth { found, expected: self.cols }.at(place))
    }

    /// Adds a row of the `values` of a table, each of which must stand for one cell.
    pub fn push_values<'v>(
        &mut self,
        source: &'a str,
        values: impl Iterator<Item = &'v str>,
    ) -> ReadResult<'a, ()> {
        let mut row = Vec::with_capacity(self.cols);
        for value in values.take(MAX_SIDE + 1) {
            let Some(symbol) = values::cell_of(value) else {
                let place = &source[source.find(value).unwrap_or(0)..];
                return Err(
                    ErrorKind::BadValue(value.chars().take(LONGEST_VALUE).collect()).at(place)
                );
            };
            self.has_booleans |= value.len() > 3 && values::boolean(value).is_some();
            row.push(symbol);
        }
        self.push(source, row.into_iter())
    }

    /// Adds a row that has nothing but its symbols.
    pub fn push_packed(&mut self, row: &'a str) -> ReadResult<'a, ()> {
        match row.is_ascii() {
            true => self.push(row, row.bytes().map(char::from)),
            false => self.push(row, row.chars()),
        }
    }

    /// Adds a row in which every cell is spelled out, with or without something between them.
    pub fn push_spelled(&mut self, row: &'a str, legend: &Legend) -> ReadResult<'a, ()> {
        if legend.has_minus_one() && row.contains(MINUS_ONE) {
            return match symbols::with_minus_ones(row) {
                Some(cells) => self.push(row, cells),
                None => {
                    let values =
                        symbols::words(row).map(|word| if word == "-1" { "-" } else { word });
                    self.push_values(row, values)
                }
            };
        }
        // The judges' two forms, `010` and `0 1 0`, need no look at each word.
        if !symbols::any_byte(row, is_filler) {
            return self.push_packed(row);
        }
        if symbols::is_spaced_digits(row) {
            let bytes = row.as_bytes();
            let firsts = bytes.chunks_exact(2).map(|pair| pair[0]).chain([bytes[row.len() - 1]]);
            return self.push(row, firsts.map(char::from));
        }

        let words = symbols::words(row);
        if words.clone().nth(1).is_none() {
            return self.push(row, symbols::symbols(row));
        }
        // `01` is a number too, but here it is rather two cells that lost the space between them.
        let is_cells = |word: &&str| {
            let is_number = word.contains('.') && values::cell_of(word).is_some();
            word.chars().nth(1).is_some() && legend.is_row(word) && !is_number
        };
        match words.clone().find(is_cells) {
            Some(word) => Err(ErrorKind::MixedSpacing.at(symbols::from_symbol(word, 1))),
            None => self.push_values(row, words),
        }
    }

    /// These cells without the empty rows and columns at their edges. None if no edge is empty, or
    /// every cell is.
    pub fn without_empty_edges(&self) -> Option<Self> {
        let filled = || (0..self.symbols.len()).filter(|&index| self.symbols[index] != EMPTY);
        let rows = self.cell(filled().next()?).row..self.cell(filled().next_back()?).row + 1;
        let is_filled =
            |&col: &usize| self.symbols[col..].iter().step_by(self.cols).any(|&c| c != EMPTY);
        let cols = (0..self.cols).find(is_filled)?..(0..self.cols).rfind(is_filled)? + 1;
        (rows.len() < self.rows() || cols.len() < self.cols).then(|| self.crop(rows, cols))
    }

    fn crop(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let all_rows = self.symbols.chunks(self.cols).skip(rows.start).take(rows.len());
        let symbols = all_rows.flat_map(|row| &row[cols.clone()]).copied().collect();
        Self { cols: cols.len(), symbols, sources: self.sources[rows].to_vec(), ..*self }
    }

    /// The symbols on the border, unless the map is too narrow to have an inside.
    pub fn border(&self) -> Option<Vec<char>> {
        let (rows, cols) = (self.rows(), self.cols);
        let top_and_bottom = (0..cols).flat_map(|col| [col, (rows - 1) * cols + col]);
        let sides = (1..rows - 1).flat_map(|row| [row * cols, row * cols + cols - 1]);
        let symbols = top_and_bottom.chain(sides).map(|index| self.symbols[index]);
        (rows.min(cols) >= 3).then(|| symbols.collect())
    }

    /// Whether this is a maze in a wall, which has at most two gaps. Blanks outside the wall
    /// cannot change the answer.
    pub fn has_wall_border(&self) -> bool {
        self.border().is_some_and(|border| {
            let gaps = border.iter().filter(|&&symbol| symbol == EMPTY).count();
            gaps <= 2 && 6 * gaps <= border.len()
        })
    }

    /// Where `cell` was written; for an empty one, where the next symbol was.
    pub fn place(&self, cell: Cell) -> &'a str {
        let source = self.sources[cell.row];
        let mut rest = source;
        let row = &self.symbols[cell.row * self.cols..];
        for &symbol in row[..cell.col].iter().filter(|&&symbol| symbol != EMPTY) {
            // A symbol may be spelled otherwise, as `true`. Then the row is the nearest place.
            let Some((_, after)) = rest.split_once(symbol) else { return source };
            rest = after;
        }
        let own = row.get(cell.col).filter(|&&symbol| symbol != EMPTY);
        own.and_then(|&symbol| Some(&rest[rest.find(symbol)?..]))
            .unwrap_or(symbols::from_symbol(rest, 0))
    }
}
