//! Baekjoon 1938: a log three cells long slides and turns among trees.
//!
//! The centre and the way the log lies fix all three of its cells, and its two ends are alike, so
//! two planes are all the state there is.

use super::moves::SLIDES_AND_TURN;
use super::{Move, Refusal, Rules, all_free};
use crate::search::Mistake;
use crate::{Map, State};

/// The plane of a log that lies along a row.
pub const HORIZONTAL: usize = 0;
/// The plane of a log that lies along a column.
pub const VERTICAL: usize = 1;

/// The cells that a turn needs, as `(down, right)` from the centre.
pub const SQUARE: [(isize, isize); 9] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];
const BESIDE: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

pub(super) fn shape(plane: usize) -> &'static [(isize, isize)] {
    if plane % 2 == HORIZONTAL { &[(0, -1), (0, 0), (0, 1)] } else { &[(-1, 0), (0, 0), (1, 0)] }
}

pub(super) struct Log<'a> {
    pub map: &'a Map,
    pub mistake: Option<Mistake>,
}

impl Rules for Log<'_> {
    fn moves(&self) -> &'static [Move] {
        &SLIDES_AND_TURN
    }

    fn planes(&self) -> usize {
        // With its ends told apart, the log needs four quarter turns to be itself again.
        if self.mistake == Some(Mistake::BothEnds) { 4 } else { 2 }
    }

    fn poses(&self) -> usize {
        2
    }

    fn plane_after(&self, plane: usize, mv: Move) -> Result<usize, Refusal> {
        Ok(if mv.is_turn() { (plane + 1) % self.planes() } else { plane })
    }

    fn fits(&self, from: State, mv: Move) -> Result<(), Refusal> {
        let (grid, centre) = (self.map.grid(), mv.shift(from.cell));
        let needed = match self.mistake {
            Some(Mistake::NoCorners) if mv.is_turn() => &BESIDE,
            _ if mv.is_turn() => &SQUARE[..],
            _ => shape(from.plane),
        };
        if needed.iter().any(|&offset| grid.neighbour(centre, offset).is_none()) {
            return Err(Refusal::OffBoard);
        }
        let centre_only = self.mistake == Some(Mistake::CentreOnly) && !mv.is_turn();
        all_free(grid, centre, if centre_only { &[(0, 0)] } else { needed })
    }

    fn is_goal_plane(&self, plane: usize) -> bool {
        plane % 2 == self.map.goal().plane || self.mistake == Some(Mistake::AnyOrientation)
    }
}
