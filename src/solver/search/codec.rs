//! States packed into one number, so that the queue is small and a move is an addition.

use crate::solver::map::{Cell, Grid, Move, State};

/// Packs a state as `cell index << plane bits | plane`. The planes of a cell lie together because
/// a frontier passes through all of them at about the same time, and so stays in the cache.
///
/// Rounding the planes up to a power of two at most doubles the 50 million states, so a code
/// always fits in a `u32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Codec {
    cols: usize,
    pub cells: usize,
    planes: usize,
    plane_bits: u32,
}

impl Codec {
    pub fn new(grid: &Grid, planes: usize) -> Self {
        let plane_bits = planes.next_power_of_two().trailing_zeros();
        Self { cols: grid.cols(), cells: grid.area(), planes, plane_bits }
    }

    /// One more than the largest code.
    pub fn codes(self) -> usize {
        self.cells << self.plane_bits
    }

    #[inline]
    pub fn encode(self, state: State) -> usize {
        (state.cell.row * self.cols + state.cell.col) << self.plane_bits | state.plane
    }

    #[inline]
    pub fn decode(self, code: usize) -> State {
        let cell = self.cell_index(code);
        Cell::new(cell / self.cols, cell % self.cols).in_plane(self.plane(code))
    }

    #[inline]
    pub fn plane(self, code: usize) -> usize {
        code & ((1 << self.plane_bits) - 1)
    }

    #[inline]
    pub fn cell_index(self, code: usize) -> usize {
        code >> self.plane_bits
    }

    pub fn states(self) -> usize {
        self.cells * self.planes
    }

    /// A number below [`states`](Self::states) for each code, so that a table of them has no gaps.
    #[inline]
    pub fn rank(self, code: usize) -> usize {
        self.cell_index(code) * self.planes + self.plane(code)
    }

    /// What `mv` adds to a code, within a plane.
    pub fn stride(self, mv: Move) -> isize {
        let (down, right) = mv.offset();
        (down * self.cols as isize + right) << self.plane_bits
    }
}
