//! What a slide adds to the player, and what it holds back.

use super::Player;
use crate::solver::map::{Cell, State};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staging {
    /// The slide's text is the only voice, until the teacher takes the controls.
    pub is_quiet: bool,
    /// The slide asks a question, which the results of the searches would give away.
    pub hides_answers: bool,
    /// Cells to point at, each in one plane or in all.
    pub highlights: Vec<(Cell, Option<usize>)>,
    /// Where pieces stand while it is quiet, in place of the one that the search moves.
    pub pieces: Option<Vec<State>>,
}

impl Player {
    /// A slide that places its own pieces before the search has begun shows the bare map.
    pub fn shows_bare_map(&self) -> bool {
        self.staging.is_quiet && self.staging.pieces.is_some() && self.time == 0
    }
}

impl Staging {
    /// The cells to point at on the board of `plane`, or on a merged one.
    pub fn highlights_in(&self, plane: Option<usize>) -> Vec<Cell> {
        let is_here = |own: Option<usize>| own.zip(plane).is_none_or(|(own, plane)| own == plane);
        self.highlights.iter().filter(|&&(_, own)| is_here(own)).map(|&(cell, _)| cell).collect()
    }
}
