//! A puzzle's rules turned into tables, so that the search asks no question twice.
//!
//! A state is a cell and a *plane*, which is the rest of it: the jumps used, or the *pose* in which
//! the piece lies. Its *code* is the two packed into one number.
//!
//! The tables have a *slot* for each move. Where the piece enters walls, a move has two, for
//! landing on a free cell and on a wall, since the two lead to different planes. At most one of
//! the two is open from any cell, so the order of the moves is kept.

use super::codec::Codec;
use crate::solver::map::{Cell, Landing, MAX_MOVES, Move, State, StateSpace};

/// How many planes' [`Steps`] are kept. There can be millions of planes, but the problems allow 31.
const TABLED_PLANES: usize = 4096;

pub(super) struct MoveTables<'a> {
    pub space: StateSpace<'a>,
    pub codec: Codec,
    pub slots: usize,
    /// 0 for a piece with one pose, and 1 for a piece with two, whose pose is its plane's lowest bit.
    /// It serves both as the mask of that bit and as the shift that makes room for it.
    pose_bit: usize,
    /// For each cell and pose, a bit for each slot that the board has room for.
    room: Vec<u16>,
    steps: Vec<Steps>,
}

/// The slots from one plane, as additions to a code.
pub(super) struct Steps {
    strides: [isize; MAX_MOVES],
    /// A bit for each slot that the plane allows.
    allowed: u16,
}

impl<'a> MoveTables<'a> {
    pub fn new(space: StateSpace<'a>, codec: Codec) -> Self {
        let (grid, rules) = (space.map.grid(), space.map.rules());
        let (poses, enters_walls) = (rules.poses().len(), rules.enters_walls());
        let mut room = Vec::with_capacity(codec.cells * poses);
        grid.cells().for_each(|cell| {
            for from in (0..poses).map(|pose| cell.in_plane(pose)) {
                let fitting = rules.fitting_moves(space, from);
                room.push(if enters_walls { by_landing(space, from, fitting) } else { fitting });
            }
        });
        let planes = 0..space.planes().min(TABLED_PLANES);
        let steps = planes.map(|plane| Steps::new(space, codec, plane)).collect();
        Self { space, codec, slots: slots(space).count(), pose_bit: poses - 1, room, steps }
    }

    /// What each slot adds to `code`, and a bit for each slot that is legal from there. A plane
    /// beyond the table has its steps worked out in `spare`.
    #[inline]
    pub fn from<'s>(
        &'s self,
        code: usize,
        spare: &'s mut Option<Steps>,
    ) -> (&'s [isize; MAX_MOVES], u32) {
        let plane = self.codec.plane(code);
        let steps = match self.steps.get(plane) {
            Some(steps) => steps,
            None => spare.insert(Steps::new(self.space, self.codec, plane)),
        };
        let pose = plane & self.pose_bit;
        let room = self.room[self.codec.cell_index(code) << self.pose_bit | pose];
        (&steps.strides, (steps.allowed & room).into())
    }
}

/// From a bit for each move that fits to a bit for the slot of what it lands on.
fn by_landing(space: StateSpace, from: State, fitting: u16) -> u16 {
    let mut slots = 0;
    for (nth, mv) in space.map.moves().iter().enumerate() {
        let on_wall = usize::from(space.map.grid().is_wall(mv.shift(from.cell)));
        slots |= (fitting >> nth & 1) << (2 * nth + on_wall);
    }
    slots
}

fn slots(space: StateSpace) -> impl Iterator<Item = (Move, Landing)> + use<> {
    // A wall's cell appears only in messages, so any will do here.
    const LANDINGS: [Landing; 2] = [Landing::Free, Landing::Wall(Cell::new(0, 0))];
    let count = if space.map.rules().enters_walls() { 2 } else { 1 };
    let moves = space.map.moves().iter();
    moves.flat_map(move |&mv| LANDINGS[..count].iter().map(move |&landing| (mv, landing)))
}

impl Steps {
    #[cold]
    fn new(space: StateSpace, codec: Codec, plane: usize) -> Self {
        let mut steps = Self { strides: [0; MAX_MOVES], allowed: 0 };
        for (slot, (mv, landing)) in slots(space).enumerate() {
            if let Ok(next) = space.map.rules().plane_after(space, plane, mv, landing) {
                steps.strides[slot] = codec.stride(mv) + next as isize - plane as isize;
                steps.allowed |= 1 << slot;
            }
        }
        steps
    }
}
