//! A puzzle's rules turned into tables, so that the search asks no question twice.

use super::code::Codec;
use crate::Grid;
use crate::puzzle::{MAX_MOVES, Rules};

/// How many planes' [`Steps`] are kept. There can be millions of planes, but a judge's map has 31.
const RECENT_PLANES: usize = 32;

pub(super) struct Moves<'a, R: ?Sized> {
    pub rules: &'a R,
    pub codec: Codec,
    /// For each cell and pose, a bit for each move that the board has room for.
    room: Vec<u16>,
    recent: [Steps; RECENT_PLANES],
}

/// The moves from one plane, as additions to a code.
#[derive(Clone, Copy)]
struct Steps {
    plane: usize,
    strides: [isize; MAX_MOVES],
    /// A bit for each move that the plane allows.
    allowed: u16,
}

impl<'a, R: Rules + ?Sized> Moves<'a, R> {
    pub fn new(rules: &'a R, grid: &Grid, codec: Codec) -> Self {
        let mut room = vec![0; codec.cells * rules.poses()];
        for pose in 0..rules.poses() {
            grid.cells().for_each(|cell| {
                let from = cell.in_plane(pose);
                let fits = |mv| u16::from(rules.fits(from, mv).is_ok());
                room[grid.index(cell) * rules.poses() + pose] =
                    rules.moves().iter().rev().fold(0, |bits, &mv| bits * 2 + fits(mv));
            });
        }
        Self { rules, codec, room, recent: [Steps::new(rules, codec, 0); RECENT_PLANES] }
    }

    /// What each move adds to `code`, and a bit for each move that is legal from there.
    #[inline]
    pub fn from(&mut self, code: usize) -> (&[isize; MAX_MOVES], u32) {
        let plane = self.codec.plane(code);
        let steps = &mut self.recent[plane % RECENT_PLANES];
        if steps.plane != plane {
            *steps = Steps::new(self.rules, self.codec, plane);
        }
        let poses = self.rules.poses();
        let room = self.room[self.codec.cell_index(code) * poses + plane % poses];
        (&steps.strides, (steps.allowed & room).into())
    }
}

impl Steps {
    #[cold]
    fn new<R: Rules + ?Sized>(rules: &R, codec: Codec, plane: usize) -> Self {
        let mut steps = Self { plane, strides: [0; MAX_MOVES], allowed: 0 };
        for (i, &mv) in rules.moves().iter().enumerate() {
            if let Ok(next) = rules.plane_after(plane, mv) {
                steps.strides[i] = codec.stride(mv) + next as isize - plane as isize;
                steps.allowed |= 1 << i;
            }
        }
        steps
    }
}
