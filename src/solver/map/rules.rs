//! What a puzzle must say about its rules.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;

use super::{Cell, Grid, Map, Move, Offset, Refusal, State};
use crate::solver::mistake::Mistake;

/// The most moves that a puzzle has. One that [enters walls](Rules::enters_walls) has half as many.
pub const MAX_MOVES: usize = 12;

/// A set of cells, as offsets from a piece's own cell, in reading order: those that it covers, or
/// those that a move needs free.
pub type Shape = &'static [Offset];

/// The shape of a piece that takes one cell.
pub const ONE_CELL: Shape = &[(0, 0)];

/// The rules of one puzzle.
///
/// A move is judged in two halves, [`plane_after`](Self::plane_after) and [`fits`](Self::fits),
/// so that the search can ask the first once for each plane and the second once for each cell,
/// instead of both for each state. The provided methods suit a piece of one cell that has a K.
pub trait Rules: Sync + RefUnwindSafe {
    /// The puzzle's name on the command line.
    fn name(&self) -> &'static str;

    /// The moves, in the order they are tried. The first four are `U D L R`.
    fn moves(&self) -> &'static [Move];

    /// The shapes that the piece can have, of which there are one or two. In plane `p` it has the
    /// one at index `p % poses().len()`.
    fn poses(&self) -> &'static [Shape] {
        &[ONE_CELL]
    }

    /// Whether a map has a K: a budget of special moves, of which the plane counts how many are
    /// used.
    fn has_k(&self) -> bool {
        true
    }

    /// Whether the piece can ever stand on a wall.
    fn enters_walls(&self) -> bool {
        false
    }

    /// How many planes a search must tell apart.
    fn planes(&self, space: StateSpace) -> usize {
        space.map.k() + 1
    }

    /// The plane that `mv` leads to, if the plane that it starts in allows it.
    fn plane_after(
        &self,
        space: StateSpace,
        plane: usize,
        mv: Move,
        landing: Landing,
    ) -> Result<usize, Refusal>;

    /// Whether the board has room for `mv`. The answer may depend on the pose, not on the plane.
    fn fits(&self, space: StateSpace, from: State, mv: Move) -> Result<(), Refusal>;

    /// The cells, around the one where `mv` lands, that must be free for it to be made without a
    /// mistake and without breaking a wall.
    fn clearance(&self, _plane: usize, _mv: Move) -> Shape {
        ONE_CELL
    }

    /// Whether the search ends on the goal cell in this plane.
    fn is_goal_plane(&self, _space: StateSpace, _plane: usize) -> bool {
        true
    }

    /// What the judge wants printed for a way of so many `moves`, or for no way.
    fn answer(&self, moves: Option<usize>) -> i64;

    /// A bit for each move that [`fits`](Self::fits). Do not override this. It is a provided method
    /// so that it is compiled for each puzzle with `fits` inlined.
    fn fitting_moves(&self, space: StateSpace, from: State) -> u16 {
        let fits = |&mv: &Move| u16::from(self.fits(space, from, mv).is_ok());
        self.moves().iter().rev().fold(0, |bits, mv| bits * 2 + fits(mv))
    }
}

/// What a move ends on. For a piece that never enters walls, it is always `Free`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Free,
    Wall(Cell),
}

/// The graph that a search explores: the states of a map, and the moves between them by its rules
/// or by a mistaken reading of them.
#[derive(Clone, Copy)]
pub struct StateSpace<'a> {
    pub map: &'a Map,
    pub mistake: Option<Mistake>,
}

impl StateSpace<'_> {
    #[inline]
    pub fn has_mistake(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn planes(self) -> usize {
        self.map.rules.planes(self)
    }

    /// Where `mv` leads from `from`.
    pub fn apply(self, from: State, mv: Move) -> Result<State, Refusal> {
        let (rules, to) = (self.map.rules, mv.shift(from.cell));
        let enters_wall = rules.enters_walls() && self.map.grid.is_wall(to);
        let landing = if enters_wall { Landing::Wall(to) } else { Landing::Free };
        let plane = rules.plane_after(self, from.plane, mv, landing)?;
        rules.fits(self, from, mv)?;
        Ok(to.in_plane(plane))
    }

    pub fn is_goal(self, state: State) -> bool {
        state.cell == self.map.goal.cell && self.map.rules.is_goal_plane(self, state.plane)
    }
}

/// Checks that the cells of `shape` around `centre` are on the board and free.
#[inline]
pub fn all_free(grid: &Grid, centre: Cell, shape: &[Offset]) -> Result<(), Refusal> {
    shape.iter().try_for_each(|&offset| match grid.neighbour(centre, offset) {
        None => Err(Refusal::OffBoard),
        Some(cell) if grid.is_wall(cell) => Err(Refusal::Wall(cell)),
        Some(_) => Ok(()),
    })
}

impl dyn Rules {
    /// The cells that the piece covers in `plane`.
    pub fn shape(&self, plane: usize) -> Shape {
        self.poses()[plane % self.poses().len()]
    }

    /// Whether the answer is the cells on the way, which is one more than the moves.
    pub fn counts_cells(&self) -> bool {
        self.answer(Some(0)) == 1
    }
}

// Rules are known by their name and what they count, so that a map can be compared, hashed and
// printed.

impl PartialEq for dyn Rules {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.counts_cells() == other.counts_cells()
    }
}

impl Eq for dyn Rules {}

impl Hash for dyn Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name().hash(hasher);
    }
}

impl fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
