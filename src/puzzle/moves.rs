//! The named moves of both puzzles.

use std::fmt;

use crate::Cell;

/// One move of a piece. It displays as its name: `U`, `T`, `DRR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    name: &'static str,
    down: i8,
    right: i8,
}

const fn named(name: &'static str, down: i8, right: i8) -> Move {
    Move { name, down, right }
}

const UP: Move = named("U", -1, 0);
const DOWN: Move = named("D", 1, 0);
const LEFT: Move = named("L", 0, -1);
const RIGHT: Move = named("R", 0, 1);

pub(super) const SLIDES_AND_TURN: [Move; 5] = [UP, DOWN, LEFT, RIGHT, named("T", 0, 0)];

/// The jumps go clockwise, from one o'clock.
pub(super) const WALKS_AND_JUMPS: [Move; 12] = [
    UP,
    DOWN,
    LEFT,
    RIGHT,
    named("UUR", -2, 1),
    named("URR", -1, 2),
    named("DRR", 1, 2),
    named("DDR", 2, 1),
    named("DDL", 2, -1),
    named("DLL", 1, -2),
    named("ULL", -1, -2),
    named("UUL", -2, -1),
];

impl Move {
    /// The name, which spells the way: `U D L R`, `T` for a turn, `UUR` and so on for a jump.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// How far the piece's cell goes, as `(down, right)`.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        (self.down.into(), self.right.into())
    }

    /// Whether this is one of the knight's jumps.
    #[inline]
    pub fn is_jump(self) -> bool {
        self.down != 0 && self.right != 0
    }

    /// Whether this is the log's turn about its centre.
    #[inline]
    pub fn is_turn(self) -> bool {
        self.down == 0 && self.right == 0
    }

    /// Where the move takes `cell`. Above or left of the board, the result wraps to a cell that
    /// no grid contains.
    #[inline]
    pub(crate) fn shift(self, cell: Cell) -> Cell {
        let (down, right) = self.offset();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
