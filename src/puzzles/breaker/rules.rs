//! The breaker's rules.

use super::Breaker;
use crate::solver::map::{Landing, Move, Refusal, Rules, State, StateSpace};

impl Rules for Breaker {
    fn name(&self) -> &'static str {
        "breaker"
    }

    fn moves(&self) -> &'static [Move] {
        &[Move::UP, Move::DOWN, Move::LEFT, Move::RIGHT]
    }

    fn enters_walls(&self) -> bool {
        true
    }

    fn plane_after(
        &self,
        space: StateSpace,
        plane: usize,
        _mv: Move,
        landing: Landing,
    ) -> Result<usize, Refusal> {
        match landing {
            Landing::Free => Ok(plane),
            Landing::Wall(_) if plane < space.map.k() => Ok(plane + 1),
            Landing::Wall(cell) => Err(Refusal::Wall(cell)),
        }
    }

    #[inline]
    fn fits(&self, space: StateSpace, from: State, mv: Move) -> Result<(), Refusal> {
        if space.map.grid().contains(mv.shift(from.cell)) { Ok(()) } else { Err(Refusal::OffBoard) }
    }

    fn answer(&self, moves: Option<usize>) -> i64 {
        moves.map_or(-1, |moves| moves as i64 + i64::from(self.counts_cells))
    }
}
