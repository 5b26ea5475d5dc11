//! The Play tab: the learner moves the piece.

use super::Side;
use super::hints::HintSearch;
use super::play_keys::{PlayKey, keyed_moves};
use super::playing::STEP_SPEED;
use crate::solver::map::{Map, Move, Refusal, State};
use crate::solver::search::{Path, Stopped};
use crate::tui::controls::{Action, Pointer};
use crate::tui::task::Work;

pub struct Game {
    /// The map with one start, and a goal even if the search must reach every cell.
    map: Map,
    /// The states passed, from the start: one more than `moves`.
    states: Vec<State>,
    moves: Vec<Move>,
    /// How much of the last move has been drawn, from 0 to 1.
    progress: f64,
    remark: Option<Remark>,
    hints: HintSearch,
}

/// What the last key brought up, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Move, Refusal),
    /// A best move, and how many are still needed.
    Hint(Move, usize),
    /// A hint was asked for, and its search is under way.
    Thinking,
    HintStopped(Stopped),
}

impl Game {
    pub(super) fn new(search: &Side) -> Self {
        let mut map = search.trace.map().clone();
        if let Some(states @ &[start, ..]) = search.path.as_ref().map(Path::states) {
            map = map.starting_at(start);
            if map.goals().is_empty() {
                map = map.ending_at(states[states.len() - 1]);
            }
        }
        Self {
            states: vec![map.start()],
            map,
            moves: Vec::new(),
            progress: 1.0,
            remark: None,
            hints: HintSearch::new(search.path.is_some()),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves the piece has made. It has a fraction while the last one is being drawn.
    pub fn position(&self) -> f64 {
        self.moves.len() as f64 - (1.0 - self.progress)
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// Where the piece is, or will be when its move has been drawn.
    pub fn state(&self) -> State {
        self.states[self.moves.len()]
    }

    pub fn can_win(&self) -> bool {
        self.hints.can_win()
    }

    pub fn is_won(&self) -> bool {
        self.map.is_goal(self.state())
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0
    }

    pub(super) fn tick(&mut self, seconds: f64) {
        self.progress = (self.progress + seconds * STEP_SPEED).min(1.0);
    }

    pub(super) fn act(&mut self, action: Action, search: &Side) {
        match action {
            Action::Hint => self.remark = Some(Remark::Thinking),
            Action::Undo => self.undo(),
            Action::Replay => *self = Self::new(search),
            _ if self.is_won() => {}
            _ => self.chosen_move(action).into_iter().for_each(|mv| self.make(mv)),
        }
        self.update_hint(search);
    }

    /// The move that a key or a click asks for.
    fn chosen_move(&self, action: Action) -> Option<Move> {
        let (map, here) = (&self.map, self.state());
        let key = match action {
            Action::Arrow(arrow) => PlayKey::Arrow(arrow.offset()),
            Action::Mark => PlayKey::Space,
            Action::Jump(nth) => PlayKey::Digit(nth),
            Action::Point(Pointer { cell, dragged: false, .. }) => {
                // A move is clicked where the piece's own cell lands, or on one that it newly covers.
                let is_new = |mv: &Move| {
                    let is_under = |state| map.cells_under(state).any(|under| under == cell);
                    mv.offset() != (0, 0) && is_under(map.aimed_at(here, *mv)) && !is_under(here)
                };
                let lands = map.possible_moves(here).find(|mv| mv.shift(here.cell) == cell);
                return lands.or_else(|| map.possible_moves(here).find(is_new));
            }
            _ => return None,
        };
        let keyed = keyed_moves(map, here).into_iter().find(|&(_, own)| own == Some(key));
        let on_the_spot =
            || map.possible_moves(here).find(|mv| key == PlayKey::Space && mv.offset() == (0, 0));
        keyed.map(|(mv, _)| mv).or_else(on_the_spot)
    }

    /// Polls the hint search, and asks for another if a hint or a move needs one.
    pub(super) fn update_hint(&mut self, search: &Side) {
        let wants_hint = self.remark == Some(Remark::Thinking);
        let outcome = self.hints.update(&self.map, &self.states, search, wants_hint);
        if wants_hint && let Some(outcome) = outcome {
            let hint = |best: Option<(Move, usize)>| best.map(|(mv, left)| Remark::Hint(mv, left));
            self.remark = outcome.map_or_else(|why| Some(Remark::HintStopped(why)), hint);
        }
    }

    pub(super) fn start_work(&mut self) -> Option<Work> {
        self.hints.task()?.start()
    }

    /// How far the search for a hint has come.
    pub fn hint_progress(&self) -> Option<f64> {
        self.hints.progress().filter(|_| self.remark == Some(Remark::Thinking))
    }

    /// Stops the search for a hint, and says whether there was one.
    pub(super) fn cancel_hint(&mut self) -> bool {
        let is_wanted = self.remark == Some(Remark::Thinking);
        let Some(task) = self.hints.task().filter(|_| is_wanted) else { return false };
        task.cancel();
        true
    }

    fn make(&mut self, mv: Move) {
        match self.map.apply(self.state(), mv) {
            Err(refusal) => {
                self.remark = Some(Remark::Refused(mv, refusal));
                self.progress = 1.0;
            }
            Ok(next) => {
                // Only a move that cannot be reversed can put the goal out of reach.
                if self.map.successors(next).all(|(_, back)| back != self.state()) {
                    self.hints.note_risky_move(self.moves.len() + 1);
                }
                self.states.push(next);
                self.moves.push(mv);
                (self.remark, self.progress) = (None, 0.0);
            }
        }
    }

    fn undo(&mut self) {
        (self.remark, self.progress) = (None, 1.0);
        if self.moves.pop().is_some() {
            self.states.pop();
            self.hints.go_back_to(self.moves.len());
        }
    }
}
