//! Cells, states, and the grid of tiles.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::{KEYS, MAX_SIDE, MapError};

/// A distance on the board, as `(down, right)`.
pub type Offset = (isize, isize);

/// A square of the board, counted from 0 at the top left. It displays as `(row, col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows count downward.
    pub row: usize,
    /// Columns count rightward.
    pub col: usize,
}

impl Cell {
    /// The cell at `(row, col)`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// This cell as a state in `plane`.
    #[inline]
    pub const fn in_plane(self, plane: usize) -> State {
        State { cell: self, plane }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// Everything that decides which moves a piece has from here on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The cell of the piece. For a longer piece, its centre.
    pub cell: Cell,
    /// The rest of the state: what the piece carries, and how it lies or faces. Each
    /// [`Puzzle`](crate::Puzzle) says what its planes are.
    pub plane: usize,
}

/// What may lie on a free cell. A door opens to the key that has the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Key(u8),
    Door(u8),
}

impl Item {
    /// The bit of its key, among those that are carried.
    pub fn bit(self) -> usize {
        let (Self::Key(number) | Self::Door(number)) = self;
        1 << number
    }

    /// `a` for the first key, and `A` for its door.
    pub fn letter(self) -> char {
        match self {
            Self::Key(number) => char::from(b'a' + number),
            Self::Door(number) => char::from(b'A' + number),
        }
    }

    /// Every key, then every door.
    pub fn all() -> impl Iterator<Item = Self> {
        let numbers = 0..KEYS as u8;
        numbers.clone().map(Self::Key).chain(numbers.map(Self::Door))
    }
}

/// A rectangle of cells, each free or a wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// Shared, since a map is copied far more often than it is changed.
    pub(super) walls: Arc<[bool]>,
    /// None is on a wall.
    pub(super) items: BTreeMap<Cell, Item>,
}

impl Grid {
    /// A grid with a wall wherever `is_wall` says so. It is asked row by row.
    ///
    /// # Errors
    ///
    /// When a side is 0 or over 2,000.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, MapError> {
        check_sides(rows, cols)?;
        let walls = cells(rows, cols).map(is_wall).collect();
        Ok(Self { rows, cols, walls, items: BTreeMap::new() })
    }

    /// A grid with these `walls`, of which there is one for each cell, row by row.
    pub(crate) fn from_walls(rows: usize, cols: usize, walls: Vec<bool>) -> Result<Self, MapError> {
        check_sides(rows, cols)?;
        assert_eq!(walls.len(), rows * cols);
        Ok(Self { rows, cols, walls: walls.into(), items: BTreeMap::new() })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows, self.cols)
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether `cell` is on the board and holds a wall.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.contains(cell) && self.walls[self.index(cell)]
    }

    #[inline]
    pub(crate) fn item(&self, cell: Cell) -> Option<Item> {
        self.items.get(&cell).copied()
    }

    /// The keys and the doors, in reading order.
    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = (Cell, Item)> {
        self.items.iter().map(|(&cell, &item)| (cell, item))
    }

    /// Puts `item` on `cell`, which must be free.
    pub(crate) fn put(&mut self, cell: Cell, item: Item) {
        self.items.insert(cell, item);
    }

    /// The cell `(down, right)` away from `cell`, if that is on the board.
    #[inline]
    pub(crate) fn neighbour(&self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let cell =
            Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.contains(cell).then_some(cell)
    }

    /// Whether each cell is a wall, row by row.
    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// The number of cells that are not walls.
    pub(crate) fn free_cells(&self) -> usize {
        self.walls.iter().filter(|&&is_wall| !is_wall).count()
    }

    /// The number of cells.
    pub(crate) fn area(&self) -> usize {
        self.walls.len()
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The bottom right cell.
    pub(crate) fn last_cell(&self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// The same cells in reading order, cut into rows as long as this grid is high.
    pub(crate) fn with_sides_swapped(&self) -> Self {
        let items = self.items().map(|(cell, item)| (self.swapped(cell), item)).collect();
        Self { rows: self.cols, cols: self.rows, walls: self.walls.clone(), items }
    }

    /// Where `cell` is in the grid [`with_sides_swapped`](Self::with_sides_swapped).
    pub(super) fn swapped(&self, cell: Cell) -> Cell {
        Cell::new(self.index(cell) / self.rows, self.index(cell) % self.rows)
    }
}

fn check_sides(rows: usize, cols: usize) -> Result<(), MapError> {
    match [rows, cols].into_iter().find(|side| !(1..=MAX_SIDE).contains(side)) {
        Some(side) => Err(MapError::Side(side)),
        None => Ok(()),
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
