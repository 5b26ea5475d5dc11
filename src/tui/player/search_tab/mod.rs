//! The Search tab: the moment that the searches are at, and how they are looked at.

mod cursor;
mod planes;

use super::divergence::Divergence;
use super::{Prediction, Searches, Side, StepSize};
use crate::follow::Finding;
use crate::solver::map::State;
use crate::solver::search::{Entry, Moment};
use crate::tui::controls::Direction;

pub struct SearchTab {
    searches: Searches,
    /// The time that the searches are at, on the clock that they share.
    time: u64,
    /// Where stepping set out from. Steps stop here as well, so that one back undoes one forward
    /// even from the middle of a layer.
    anchor: u64,
    /// The step that is being drawn, if it has not finished.
    transition: Option<Transition>,
    /// The user jumped to a fault or to the cause of a wrong answer, and has only stepped since.
    has_jumped_to_divergence: bool,
    options: ViewOptions,
    mode: Mode,
    /// The state under the cursor. With no cursor on show, its plane is the one that was paged to.
    cursor: State,
    /// The user has paged to a plane since the search last moved.
    has_paged: bool,
}

/// How the search is shown. These choices are kept when the map changes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViewOptions {
    pub step_size: StepSize,
    /// Whether the planes are on one board. With `None`, [`SearchTab::is_merged`] decides.
    pub merged: Option<bool>,
    /// The search is drawn as a tree instead of on boards.
    pub tree: bool,
}

pub enum Mode {
    /// There is no cursor, and the keys move the search.
    Watch,
    /// The cursor picks a state to be explained.
    Inspect,
    /// The cursor marks the states that the user expects in the next layer.
    Predict(Prediction),
}

/// The animation of a step forward. The search is already at the end of that step.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    /// The time that the step set out from.
    pub from: u64,
    /// How much of it has been drawn, from 0 to 1.
    pub progress: f64,
}

/// Reading the tab's state.
impl SearchTab {
    pub fn searches(&self) -> &Searches {
        &self.searches
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    /// The layer at the front of the queue.
    pub fn layer(&self) -> usize {
        self.searches.layer_at(self.time)
    }

    pub fn step_size(&self) -> StepSize {
        self.options.step_size
    }

    pub fn transition(&self) -> Option<Transition> {
        self.transition
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch)
    }

    /// Whether the search is drawn as a tree. A prediction is always marked on boards.
    pub fn is_tree(&self) -> bool {
        self.options.tree && self.prediction().is_none()
    }

    pub fn is_at_end(&self) -> bool {
        self.time == self.searches.end()
    }

    /// Whether the search is between two layers, and is shown as a whole frontier.
    pub fn is_between_layers(&self) -> bool {
        let start = self.searches.layer_start(self.layer());
        self.time == 0 || (self.step_size() == StepSize::Layer && self.time == start)
    }

    /// Whether this is the first move at which the two searches differ.
    pub fn is_at_difference(&self) -> bool {
        self.searches.difference == Some(self.time)
            && (self.step_size() == StepSize::Move || self.time == 0)
    }

    /// Whether the user has jumped to the move that makes the mistaken answer wrong.
    pub fn is_at_cause(&self) -> bool {
        let is_now = self.searches.cause.is_some_and(|cause| cause.time == self.time);
        self.has_jumped_to_divergence && is_now && self.step_size() == StepSize::Move
    }

    /// The learner's fault that the search is at, if it is being watched move by move.
    pub(super) fn current_fault(&self) -> Option<(Finding, Divergence)> {
        if !self.is_watching() || self.step_size() != StepSize::Move {
            return None;
        }
        let mut faults = self.searches.followed()?.faults.iter().copied();
        faults.find(|(_, divergence)| divergence.time == self.time)
    }

    /// The moment of `side` that is shown.
    pub fn moment<'a>(&self, side: &'a Side) -> Moment<'a> {
        let fault = self.current_fault().filter(|_| self.has_jumped_to_divergence);
        let cause = self.searches.cause.filter(|_| self.is_at_cause());
        match fault.map(|(_, divergence)| divergence).or(cause) {
            // The two searches try the deciding move at different times. Both are shown trying it.
            Some(divergence) if side.is_correct() => side.trace.moment(divergence.correct_time),
            _ => self.searches.moment(side, self.time),
        }
    }

    /// The entry that `side` is working on or is about to, which is where its piece is drawn.
    pub fn focus<'a>(&self, side: &'a Side) -> Entry<'a> {
        let moment = self.moment(side);
        let next =
            if self.is_between_layers() && !moment.is_last() { moment.next_out() } else { None };
        let entry = next.or(moment.current()).or(moment.visited().next_back());
        entry.expect("the start is always visited")
    }
}

/// Changing it, which only the player does.
impl SearchTab {
    pub(super) fn new(searches: Searches) -> Self {
        Self {
            time: 0,
            anchor: 0,
            transition: None,
            has_jumped_to_divergence: false,
            options: ViewOptions::default(),
            mode: Mode::Watch,
            cursor: searches.map().start(),
            has_paged: false,
            searches,
        }
    }

    pub(super) fn into_searches(self) -> Searches {
        self.searches
    }

    /// Goes back to the start with the correct search alone, and returns the other.
    pub(super) fn end_comparison(&mut self) -> Option<Side> {
        let other = self.searches.take_other();
        self.options.merged = None;
        self.seek(0);
        other
    }

    pub(super) fn options(&self) -> ViewOptions {
        self.options
    }

    pub(super) fn set_options(&mut self, options: ViewOptions) {
        self.options = options;
    }

    pub(super) fn toggle_tree(&mut self) {
        self.options.tree = !self.options.tree;
    }

    pub(super) fn set_step_size(&mut self, step_size: StepSize) {
        self.options.step_size = step_size;
        self.anchor = self.time;
    }

    /// Makes the steps finer (forward) or coarser (back).
    pub(super) fn change_step_size(&mut self, direction: Direction) {
        let sizes = [StepSize::Layer, StepSize::State, StepSize::Move];
        self.set_step_size(sizes[direction.step_within(self.step_size() as usize, sizes.len())]);
    }

    /// Leaves Inspect or Predict.
    pub(super) fn put_cursor_away(&mut self) {
        self.mode = Mode::Watch;
    }

    /// Jumps to `time`, or to the end if that comes first.
    pub(super) fn seek(&mut self, time: u64) {
        self.go_to(time, false);
        self.anchor = self.time;
        self.has_jumped_to_divergence = false;
    }

    /// Jumps to the move at `time` that a [`Divergence`] names.
    pub(super) fn show_divergence(&mut self, time: u64) {
        self.set_step_size(StepSize::Move);
        self.seek(time);
        self.has_jumped_to_divergence = true;
    }

    /// Takes one step for a key.
    pub(super) fn step(&mut self, direction: Direction) {
        let next = self.searches.step(self.time, self.step_size(), direction);
        let passes_anchor = self.time.min(next) < self.anchor && self.anchor < self.time.max(next);
        self.go_to(if passes_anchor { self.anchor } else { next }, true);
    }

    /// Takes one step forward while playing, which does not stop at the anchor.
    pub(super) fn play_step(&mut self, is_animated: bool) {
        let next = self.searches.step(self.time, self.step_size(), Direction::Forward);
        self.go_to(next, is_animated);
    }

    pub(super) fn show_transition(&mut self, transition: Transition) {
        self.transition = Some(transition);
    }

    /// Draws this `fraction` more of the step that is being animated.
    pub(super) fn advance_transition(&mut self, fraction: f64) {
        if let Some(transition) = &mut self.transition {
            transition.progress += fraction;
        }
        self.transition.take_if(|transition| transition.progress >= 1.0);
    }

    pub(super) fn finish_transition(&mut self) {
        self.transition = None;
    }

    /// Only a move forward is ever animated.
    fn go_to(&mut self, time: u64, is_animated: bool) {
        let from = std::mem::replace(&mut self.time, time.min(self.searches.end()));
        self.transition =
            (is_animated && from < self.time).then_some(Transition { from, progress: 0.0 });
        self.has_paged = false;
    }
}
