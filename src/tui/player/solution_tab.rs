//! The Solution tab: how far along the shortest path the piece is.

use crate::tui::controls::Direction;

#[derive(Default)]
pub struct SolutionTab {
    /// How many moves the piece has made. It has a fraction while a move is being drawn.
    position: f64,
    /// The whole number of moves that `position` is heading for.
    target: usize,
}

impl SolutionTab {
    pub fn position(&self) -> f64 {
        self.position
    }

    /// How many moves the piece has made, counting one that it is in the middle of.
    pub fn moves_begun(&self) -> usize {
        self.position.ceil() as usize
    }

    pub fn is_moving(&self) -> bool {
        self.position != self.target as f64
    }

    pub(super) fn jump_to(&mut self, moves: usize) {
        self.target = moves;
        self.finish_move();
    }

    /// Puts the piece at `position`, heading for the end of the move that it is then in.
    pub(super) fn place(&mut self, position: f64) {
        self.position = position;
        self.target = self.moves_begun();
    }

    pub(super) fn finish_move(&mut self) {
        self.position = self.target as f64;
    }

    /// Starts the next move along a path of `length` moves. One still being drawn ends at once.
    pub(super) fn step(&mut self, direction: Direction, length: usize) {
        self.jump_to(self.target.min(length));
        self.target = direction.step_within(self.target, length + 1);
    }

    /// Brings the piece nearer to its target by up to `moves`.
    pub(super) fn approach_target(&mut self, moves: f64) {
        self.position = (self.target as f64).clamp(self.position - moves, self.position + moves);
    }
}
