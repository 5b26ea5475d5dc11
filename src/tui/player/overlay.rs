//! What a slide adds to the player's boards, and what it hides.

use std::sync::Arc;

use crate::solver::map::{Cell, State};

/// Its lists are shared, since each further step of a slide keeps them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// The slide asks a question, which the results of the searches would give away.
    pub hides_answers: bool,
    /// Cells to point at, each in one plane or in all.
    pub highlights: Arc<[(Cell, Option<usize>)]>,
    /// Pieces that replace the search's own while the slide is presenting.
    pub pieces: Option<Arc<[State]>>,
}

impl Overlay {
    /// The cells to point at on the board of `plane`, or on a merged board if that is `None`.
    pub fn highlights_in(&self, plane: Option<usize>) -> Vec<Cell> {
        let is_here =
            |only_in: Option<usize>| only_in.is_none() || plane.is_none() || only_in == plane;
        let here = self.highlights.iter().filter(|&&(_, only_in)| is_here(only_in));
        here.map(|&(cell, _)| cell).collect()
    }
}
