//! The moves of a piece, and why one may be refused.

use std::fmt;

use super::{Cell, Offset};

/// One move of a piece. It displays as its name: `U`, `T`, `DRR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    name: &'static str,
    kind: MoveKind,
    index: u8,
    down: i8,
    right: i8,
}

/// How a move looks, which follows from its offset and its poses. It decides the move's words, its
/// animation and its key in Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// Along the ground: the cells that it needs touch those that the piece covers.
    Step,
    /// Over other cells.
    Jump,
    /// On the spot, into another shape or facing.
    Turn,
    /// On the spot, with nothing to see.
    Wait,
}

impl Move {
    /// The move at `index` among those of its pose. Its offset must be within the limit on reach.
    pub(crate) fn new(name: &'static str, kind: MoveKind, index: usize, by: Offset) -> Self {
        Self { name, kind, index: index as u8, down: by.0 as i8, right: by.1 as i8 }
    }

    /// Its place among the moves of its pose.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.index.into()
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

    /// Whether it passes over cells, as a knight does.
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
    /// The move would use one of K, and all are used.
    NoJumpsLeft,
    /// This door is in the way, and its key has not been taken.
    Door(Cell),
    /// The piece has no such move in its pose.
    OtherPose,
    /// A search with a deliberate mistake leaves the move out. No correct search says this.
    LeftOut,
}
