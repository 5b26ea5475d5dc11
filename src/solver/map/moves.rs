//! The moves of a piece, and why one may be refused.

use std::fmt;

use super::{Cell, Offset};

/// One move of a piece. It displays as its name: `U`, `T`, `DRR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    name: &'static str,
    kind: MoveKind,
    down: i8,
    right: i8,
}

/// How a move is made, which decides its key in Play and how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// To the cell beside.
    Step,
    /// Over other cells, along the L that its name spells.
    Jump,
    /// A quarter turn on the spot.
    Turn,
}

impl Move {
    pub(crate) const UP: Self = Self::new("U", MoveKind::Step, (-1, 0));
    pub(crate) const DOWN: Self = Self::new("D", MoveKind::Step, (1, 0));
    pub(crate) const LEFT: Self = Self::new("L", MoveKind::Step, (0, -1));
    pub(crate) const RIGHT: Self = Self::new("R", MoveKind::Step, (0, 1));

    pub(crate) const fn new(name: &'static str, kind: MoveKind, (down, right): (i8, i8)) -> Self {
        Self { name, kind, down, right }
    }

    /// The name, which spells the way: `U D L R`, `T` for a turn, `UUR` and so on for a jump.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn kind(self) -> MoveKind {
        self.kind
    }

    /// How far the piece's cell goes, as `(down, right)`.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        (self.down.into(), self.right.into())
    }

    /// Whether this is one of the knight's jumps.
    #[inline]
    pub fn is_jump(self) -> bool {
        self.kind == MoveKind::Jump
    }

    /// Whether this is a turn about the piece's centre.
    #[inline]
    pub fn is_turn(self) -> bool {
        self.kind == MoveKind::Turn
    }

    /// Where the move takes `cell`. Above or left of the board, the result wraps to a cell that
    /// no grid contains.
    #[inline]
    pub(crate) fn shift(self, cell: Cell) -> Cell {
        let (down, right): Offset = self.offset();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Why the rules do not allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Part of the piece would leave the board.
    OffBoard,
    /// This wall is in the way.
    Wall(Cell),
    /// All K jumps are used.
    NoJumpsLeft,
    /// A search with a deliberate mistake leaves the move out. No correct search says this.
    LeftOut,
}
