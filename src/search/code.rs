//! States packed into one number, so that the queue is small and a move is an addition.

use crate::{Cell, Grid, Move, State};

/// Packs a state as `plane << shift | cell index`.
///
/// Rounding the cells up to a power of two at most doubles the 50 million states, so a code
/// always fits in a `u32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Codec {
    cols: usize,
    shift: u32,
}

impl Codec {
    pub fn new(grid: &Grid) -> Self {
        Self { cols: grid.cols(), shift: grid.area().next_power_of_two().trailing_zeros() }
    }

    /// One more than the largest code in the first `planes` planes.
    #[inline]
    pub fn span(self, planes: usize) -> usize {
        planes << self.shift
    }

    #[inline]
    pub fn encode(self, state: State) -> usize {
        self.span(state.plane) + state.cell.row * self.cols + state.cell.col
    }

    #[inline]
    pub fn decode(self, code: usize) -> State {
        let cell = self.cell_index(code);
        Cell::new(cell / self.cols, cell % self.cols).in_plane(self.plane(code))
    }

    #[inline]
    pub fn plane(self, code: usize) -> usize {
        code >> self.shift
    }

    #[inline]
    pub fn cell_index(self, code: usize) -> usize {
        code & (self.span(1) - 1)
    }

    /// What `mv` adds to a code, within a plane.
    #[inline]
    pub fn stride(self, mv: Move) -> isize {
        let (down, right) = mv.offset();
        down * self.cols as isize + right
    }
}
