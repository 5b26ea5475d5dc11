//! Play: the learner moves the piece.

use super::Side;
use super::playback::STEP_SPEED;
use crate::controls::{Action, Pointer};
use crate::map::{Map, Move, Refusal, State};
use crate::search::Trace;

pub struct Game {
    /// The states passed, from the start: one more than `moves`.
    pub states: Vec<State>,
    pub moves: Vec<Move>,
    /// How much of the last move has been drawn, from 0 to 1.
    pub progress: f64,
    pub remark: Option<Remark>,
    /// After how many moves the goal went out of reach.
    lost_after: Option<usize>,
}

/// What the last key brought up, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Move, Refusal),
    /// A best move, and how many are still needed.
    Hint(Move, usize),
}

impl Game {
    pub fn new(search: &Side) -> Self {
        Self {
            states: vec![search.trace.map().start()],
            moves: Vec::new(),
            progress: 1.0,
            remark: None,
            lost_after: search.path.is_none().then_some(0),
        }
    }

    pub fn state(&self) -> State {
        self.states[self.moves.len()]
    }

    pub fn can_win(&self) -> bool {
        self.lost_after.is_none()
    }

    pub fn is_won(&self, map: &Map) -> bool {
        map.is_goal(self.state())
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0
    }

    pub fn tick(&mut self, seconds: f64) {
        self.progress = (self.progress + seconds * STEP_SPEED).min(1.0);
    }

    pub fn act(&mut self, action: Action, search: &Side) {
        let map = search.trace.map();
        let mut moves = map.moves().iter().copied();
        let chosen = match action {
            Action::Arrow(arrow) => moves.find(|mv| mv.offset() == arrow.offset()),
            Action::Mark => moves.find(|mv| mv.is_turn()),
            Action::Jump(nth) => moves.filter(|mv| mv.is_jump()).nth(nth),
            Action::Point(Pointer { cell, dragged: false, .. }) => {
                // A slide is clicked on any cell that the piece would newly cover, or beside it.
                let here = self.state();
                let reaches = |mv: &Move, times: isize| {
                    let (down, right) = mv.offset();
                    map.grid().neighbour(here.cell, (down * times, right * times)) == Some(cell)
                };
                let long = map.cells_under(here).count() > 1;
                moves.find(|mv| reaches(mv, 1) || (long && reaches(mv, 2)))
            }
            Action::Hint => {
                let way = Trace::resumed(map, self.state()).path();
                self.remark = way
                    .and_then(|way| Some(Remark::Hint(*way.moves().first()?, way.moves().len())));
                None
            }
            Action::Undo => return self.undo(),
            Action::Replay => return *self = Self::new(search),
            _ => None,
        };
        if let Some(mv) = chosen.filter(|_| !self.is_won(map)) {
            self.make(mv, map);
        }
    }

    fn make(&mut self, mv: Move, map: &Map) {
        match map.apply(self.state(), mv) {
            Err(refusal) => {
                (self.remark, self.progress) = (Some(Remark::Refused(mv, refusal)), 1.0)
            }
            Ok(next) => {
                // Every other move can be taken back by a move, so only using up K can lose the goal.
                let uses_k = map.rules().has_k() && next.plane != self.state().plane;
                if uses_k && self.can_win() && Trace::resumed(map, next).goal().is_none() {
                    self.lost_after = Some(self.moves.len() + 1);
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
            self.lost_after.take_if(|&mut moves| moves > self.moves.len());
        }
    }
}
