//! Going to another moment of the search or of the solution.

use super::{Player, PlayerNotice, StepSize};
use crate::tui::controls::{Direction, Tab};

impl Player {
    /// Stops, and puts the search at `time`.
    pub fn seek(&mut self, time: u64) {
        self.playback.stop();
        self.go_to(time);
        (self.anchor, self.sought_cause) = (self.time, false);
    }

    /// Stops, and puts the piece after `moves` moves of the solution.
    pub fn walk(&mut self, moves: usize) {
        self.playback.stop();
        self.walk_to = moves.min(self.searches.longest_path());
        self.walked = self.walk_to as f64;
    }

    pub(super) fn go_to(&mut self, time: u64) {
        (self.time, self.paged, self.transition) = (time.min(self.searches.end()), false, None);
    }

    pub(super) fn rewind(&mut self) {
        self.scrub(0.0);
    }

    pub(super) fn scrub(&mut self, fraction: f64) {
        if self.tab == Tab::Solution {
            self.walk((fraction * self.searches.longest_path() as f64).round() as usize);
        } else {
            let steps = (fraction * self.searches.steps(self.step_size).max(1) as f64).round();
            self.seek(self.searches.time_of(self.step_size, steps as u64));
        }
    }

    pub(super) fn step(&mut self, direction: Direction) {
        if self.tab == Tab::Solution {
            // A move still being drawn is finished at once, and the next one begins.
            self.walk(self.walk_to);
            self.walk_to = direction.clamped(self.walk_to, self.searches.longest_path() + 1);
        } else {
            self.playback.stop();
            let next = self.searches.step(self.time, self.step_size, direction);
            let passes_anchor =
                self.time.min(next) < self.anchor && self.anchor < self.time.max(next);
            let to = if passes_anchor { self.anchor } else { next };
            if direction == Direction::Forward { self.advance_to(to) } else { self.go_to(to) }
        }
    }

    /// Goes to the moment that costs the mistaken search its answer, if that is wrong.
    pub fn go_to_cause(&mut self) -> Option<PlayerNotice> {
        let Some(cause) = self.searches.cause else { return Some(PlayerNotice::NoDifference) };
        self.show_move(cause.time);
        self.sought_cause = true;
        None
    }

    pub fn go_to_difference(&mut self) -> Option<PlayerNotice> {
        let Some(time) = self.searches.difference else { return Some(PlayerNotice::NoDifference) };
        self.show_move(time);
        None
    }

    pub(super) fn show_move(&mut self, time: u64) {
        self.show_tab(Tab::Search);
        self.step_size = StepSize::Move;
        self.seek(time);
    }
}
