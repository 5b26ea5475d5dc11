//! A puzzle's rules turned into tables, so that the search asks no question twice.

use super::code::Codec;
use crate::Grid;
use crate::puzzle::{MAX_MOVES, Rules};

/// How many planes' [`Steps`] are kept. There can be millions of planes, but a judge's map has 31.
const TABLED_PLANES: usize = 4096;

pub(super) struct Moves<'a, R: ?Sized> {
    pub rules: &'a R,
    pub codec: Codec,
    /// For each cell and pose, a bit for each move that the board has room for.
    room: Vec<u16>,
    steps: Vec<Steps>,
}

/// The moves from one plane, as additions to a code.
pub(super) struct Steps {
    strides: [isize; MAX_MOVES],
    /// A bit for each move that the plane allows.
    allowed: u16,
}

impl<'a, R: Rules + ?Sized> Moves<'a, R> {
    pub fn new(rules: &'a R, grid: &Grid, codec: Codec) -> Self {
        let mut room = vec![0; codec.cells * rules.poses()];
        for pose in 0..rules.poses() {
            grid.cells().for_each(|cell| {
                let fits = |mv| u16::from(rules.fits(cell.in_plane(pose), mv).is_ok());
                let bits = rules.moves().iter().rev().fold(0, |bits, &mv| bits * 2 + fits(mv));
                room[grid.index(cell) * rules.poses() + pose] = bits;
            });
        }
        let steps =
            (0..rules.planes().min(TABLED_PLANES)).map(|plane| Steps::new(rules, codec, plane));
        Self { rules, codec, room, steps: steps.collect() }
    }

    /// What each move adds to `code`, and a bit for each move that is legal from there. A plane
    /// beyond the table has its steps worked out in `spare`.
    #[inline]
    pub fn from<'s>(
        &'s self,
        code: usize,
        spare: &'s mut Option<Steps>,
    ) -> (&'s [isize; MAX_MOVES], u32) {
        let (plane, poses) = (self.codec.plane(code), self.rules.poses());
        let steps = self
            .steps
            .get(plane)
            .unwrap_or_else(|| spare.insert(Steps::new(self.rules, self.codec, plane)));
        let room = self.room[self.codec.cell_index(code) * poses + plane % poses];
        (&steps.strides, (steps.allowed & room).into())
    }
}

impl Steps {
    #[cold]
    fn new<R: Rules + ?Sized>(rules: &R, codec: Codec, plane: usize) -> Self {
        let mut steps = Self { strides: [0; MAX_MOVES], allowed: 0 };
        for (i, &mv) in rules.moves().iter().enumerate() {
            if let Ok(next) = rules.plane_after(plane, mv) {
                steps.strides[i] = codec.stride(mv) + next as isize - plane as isize;
                steps.allowed |= 1 << i;
            }
        }
        steps
    }
}
