//! The monkey's rules, and the mistake that gets them wrong.

use super::Monkey;
use crate::solver::map::{Landing, Move, MoveKind, Refusal, Rules, State, StateSpace, all_free};
use crate::solver::mistake::{Harm, Mistake};

pub const JUMPS_FIRST: Mistake = Mistake::new("jumps-first", Harm::WrongAnswer).about_planes();

/// The jumps go clockwise, from one o'clock.
const MOVES: [Move; 12] = [
    Move::UP,
    Move::DOWN,
    Move::LEFT,
    Move::RIGHT,
    Move::new("UUR", MoveKind::Jump, (-2, 1)),
    Move::new("URR", MoveKind::Jump, (-1, 2)),
    Move::new("DRR", MoveKind::Jump, (1, 2)),
    Move::new("DDR", MoveKind::Jump, (2, 1)),
    Move::new("DDL", MoveKind::Jump, (2, -1)),
    Move::new("DLL", MoveKind::Jump, (1, -2)),
    Move::new("ULL", MoveKind::Jump, (-1, -2)),
    Move::new("UUL", MoveKind::Jump, (-2, -1)),
];

impl Rules for Monkey {
    fn name(&self) -> &'static str {
        "monkey"
    }

    fn moves(&self) -> &'static [Move] {
        &MOVES
    }

    fn plane_after(
        &self,
        space: StateSpace,
        plane: usize,
        mv: Move,
        _: Landing,
    ) -> Result<usize, Refusal> {
        let has_jumps_left = plane < space.map.k();
        match mv.kind() {
            MoveKind::Jump if has_jumps_left => Ok(plane + 1),
            MoveKind::Jump => Err(Refusal::NoJumpsLeft),
            _ if has_jumps_left && space.has_mistake(JUMPS_FIRST) => Err(Refusal::LeftOut),
            _ => Ok(plane),
        }
    }

    #[inline]
    fn fits(&self, space: StateSpace, from: State, mv: Move) -> Result<(), Refusal> {
        all_free(space.map.grid(), from.cell, &[mv.offset()])
    }

    fn answer(&self, moves: Option<usize>) -> i64 {
        moves.map_or(-1, |moves| moves as i64)
    }
}
