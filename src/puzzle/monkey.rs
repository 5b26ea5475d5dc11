//! Baekjoon 1600: a monkey walks, and may jump like a knight K times.
//!
//! Two monkeys on one cell have different futures if one has more jumps left, so the jumps used
//! are part of the state: K + 1 planes, and a jump leads to the next.

use super::moves::WALKS_AND_JUMPS;
use super::{Move, Refusal, Rules, all_free};
use crate::search::Mistake;
use crate::{Grid, Map, State};

pub(super) struct Monkey<'a> {
    grid: &'a Grid,
    jumps: usize,
    /// The first plane in which the monkey walks.
    walks_from: usize,
}

impl<'a> Monkey<'a> {
    pub fn new(map: &'a Map, mistake: Option<Mistake>) -> Self {
        let walks_from = if mistake == Some(Mistake::JumpsFirst) { map.jumps() } else { 0 };
        Self { grid: map.grid(), jumps: map.jumps(), walks_from }
    }
}

impl Rules for Monkey<'_> {
    fn moves(&self) -> &'static [Move] {
        &WALKS_AND_JUMPS
    }

    fn planes(&self) -> usize {
        self.jumps + 1
    }

    #[inline]
    fn plane_after(&self, plane: usize, mv: Move) -> Result<usize, Refusal> {
        match mv.is_jump() {
            true if plane < self.jumps => Ok(plane + 1),
            true => Err(Refusal::NoJumpsLeft),
            false if plane >= self.walks_from => Ok(plane),
            false => Err(Refusal::MustJump),
        }
    }

    #[inline]
    fn fits(&self, from: State, mv: Move) -> Result<(), Refusal> {
        all_free(self.grid, from.cell, &[mv.offset()])
    }

    fn is_goal_plane(&self, _plane: usize) -> bool {
        true
    }
}
