//! States packed into one number, so that the queue is small and a move is an addition.

use crate::solver::map::{Cell, Map, State};

/// Packs a state as the bits of its cell's index, its pose and what it carries, in that order. The
/// planes of a cell lie together because a frontier passes through all of them at about the same
/// time, and so stays in the cache.
///
/// Rounding the two parts of a plane up to powers of two at most quadruples the 50 million states,
/// so a code always fits in a `u32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Codec {
    cols: usize,
    pub cells: usize,
    poses: usize,
    planes: usize,
    carry_bits: u32,
    /// Those of the pose and of what is carried.
    plane_bits: u32,
}

impl Codec {
    pub fn new(map: &Map) -> Self {
        let bits = |values: usize| values.next_power_of_two().trailing_zeros();
        let (poses, carry_bits) = (map.rules().poses.len(), bits(map.carried_values()));
        Self {
            cols: map.grid().cols(),
            cells: map.grid().area(),
            poses,
            planes: map.planes(),
            carry_bits,
            plane_bits: carry_bits + bits(poses),
        }
    }

    /// One more than the largest code.
    pub fn codes(self) -> usize {
        self.cells << self.plane_bits
    }

    #[inline]
    pub fn encode(self, State { cell, plane }: State) -> usize {
        let low_bits = (plane % self.poses) << self.carry_bits | (plane / self.poses);
        (cell.row * self.cols + cell.col) << self.plane_bits | low_bits
    }

    #[inline]
    pub fn decode(self, code: usize) -> State {
        let cell = self.cell_index(code);
        Cell::new(cell / self.cols, cell % self.cols).in_plane(self.plane(code))
    }

    #[inline]
    pub fn plane(self, code: usize) -> usize {
        self.carried(code) * self.poses + self.pose(code)
    }

    /// The part of a code that tells its plane. It is the code of that plane on the first cell.
    #[inline]
    pub fn low_bits(self, code: usize) -> usize {
        code & ((1 << self.plane_bits) - 1)
    }

    #[inline]
    pub fn carried(self, code: usize) -> usize {
        code & ((1 << self.carry_bits) - 1)
    }

    #[inline]
    pub fn pose(self, code: usize) -> usize {
        self.low_bits(code) >> self.carry_bits
    }

    #[inline]
    pub fn cell_index(self, code: usize) -> usize {
        code >> self.plane_bits
    }

    /// The cell and the pose as one number, below [`positions`](Self::positions).
    #[inline]
    pub fn position(self, code: usize) -> usize {
        code >> self.carry_bits
    }

    pub fn positions(self) -> usize {
        self.position(self.codes())
    }

    pub fn states(self) -> usize {
        self.cells * self.planes
    }

    /// A number below [`states`](Self::states) for each code, so that a table of them has no gaps.
    #[inline]
    pub fn rank(self, code: usize) -> usize {
        self.cell_index(code) * self.planes + self.plane(code)
    }

    /// What going by `(down, right)` and from one plane to another adds to a code.
    pub fn stride(self, (down, right): (isize, isize), from: usize, to: usize) -> isize {
        let low_bits = |plane| self.encode(Cell::default().in_plane(plane)) as isize;
        ((down * self.cols as isize + right) << self.plane_bits) + low_bits(to) - low_bits(from)
    }
}
