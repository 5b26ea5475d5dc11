//! The log's rules, and the mistakes that get them wrong.

use super::Log;
use crate::solver::map::{
    Landing, Move, MoveKind, ONE_CELL, Refusal, Rules, Shape, State, StateSpace, all_free,
};
use crate::solver::mistake::{Harm, Mistake};

/// Tells the log's two ends apart. Planes 2 and 3 are planes 0 and 1 end for end.
pub const BOTH_ENDS: Mistake = Mistake::new("both-ends", Harm::WastedWork);
pub const NO_CORNERS: Mistake = Mistake::new("no-corners", Harm::WrongAnswer);
pub const CENTRE_ONLY: Mistake = Mistake::new("centre-only", Harm::WrongAnswer);
pub const ANY_ORIENTATION: Mistake = Mistake::new("any-orientation", Harm::WrongAnswer);

const TURN: Move = Move::new("T", MoveKind::Turn, (0, 0));

const POSES: [Shape; 2] = [&[(0, -1), (0, 0), (0, 1)], &[(-1, 0), (0, 0), (1, 0)]];
const SQUARE: Shape =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];
const SQUARE_WITHOUT_CORNERS: Shape = &[(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Rules for Log {
    fn name(&self) -> &'static str {
        "log"
    }

    fn moves(&self) -> &'static [Move] {
        &[Move::UP, Move::DOWN, Move::LEFT, Move::RIGHT, TURN]
    }

    fn poses(&self) -> &'static [Shape] {
        &POSES
    }

    fn has_k(&self) -> bool {
        false
    }

    fn planes(&self, space: StateSpace) -> usize {
        // With its ends told apart, the log needs four quarter turns to be itself again.
        if space.has_mistake(BOTH_ENDS) { 4 } else { 2 }
    }

    fn plane_after(
        &self,
        space: StateSpace,
        plane: usize,
        mv: Move,
        _: Landing,
    ) -> Result<usize, Refusal> {
        Ok(if mv.is_turn() { (plane + 1) % self.planes(space) } else { plane })
    }

    fn fits(&self, space: StateSpace, from: State, mv: Move) -> Result<(), Refusal> {
        let (grid, centre) = (space.map.grid(), mv.shift(from.cell));
        let needed = self.clearance(from.plane, mv);
        if needed.iter().any(|&offset| grid.neighbour(centre, offset).is_none()) {
            return Err(Refusal::OffBoard);
        }
        let tested = match mv.kind() {
            MoveKind::Turn if space.has_mistake(NO_CORNERS) => SQUARE_WITHOUT_CORNERS,
            MoveKind::Step if space.has_mistake(CENTRE_ONLY) => ONE_CELL,
            _ => needed,
        };
        all_free(grid, centre, tested)
    }

    fn clearance(&self, plane: usize, mv: Move) -> Shape {
        if mv.is_turn() { SQUARE } else { POSES[plane % 2] }
    }

    fn is_goal_plane(&self, space: StateSpace, plane: usize) -> bool {
        plane % 2 == space.map.goal().plane || space.has_mistake(ANY_ORIENTATION)
    }

    fn answer(&self, moves: Option<usize>) -> i64 {
        moves.map_or(0, |moves| moves as i64)
    }
}
