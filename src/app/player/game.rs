//! Play: the learner moves the piece.

use logjump::{Map, Move, Refusal, State, Trace};

use super::Side;
use super::playback::STEP_SPEED;
use crate::app::{Action, Pointer};

pub struct Game {
    /// The states passed, from the start: one more than `moves`.
    pub states: Vec<State>,
    pub moves: Vec<Move>,
    /// How much of the last move has been drawn, from 0 to 1.
    pub progress: f64,
    pub remark: Option<Remark>,
    /// A shortest way on from here, last move first. `None` when the goal is out of reach.
    way_on: Option<Vec<Move>>,
}

/// What the last key brought up, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Move, Refusal),
    Hint(Move),
}

impl Game {
    pub fn new(search: &Side) -> Self {
        Self {
            states: vec![search.trace.map().start()],
            moves: Vec::new(),
            progress: 1.0,
            remark: None,
            way_on: search.path.as_ref().map(reversed),
        }
    }

    pub fn state(&self) -> State {
        self.states[self.moves.len()]
    }

    /// The fewest moves from here to the goal, if it can still be reached.
    pub fn moves_to_go(&self) -> Option<usize> {
        self.way_on.as_ref().map(Vec::len)
    }

    pub fn is_won(&self) -> bool {
        self.moves_to_go() == Some(0)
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
                self.remark =
                    self.way_on.as_ref().and_then(|way| way.last()).copied().map(Remark::Hint);
                None
            }
            Action::Undo => return self.undo(map),
            Action::Replay => return *self = Self::new(search),
            _ => None,
        };
        if let Some(mv) = chosen.filter(|_| !self.is_won()) {
            self.make(mv, map);
        }
    }

    fn make(&mut self, mv: Move, map: &Map) {
        match map.apply(self.state(), mv) {
            Err(refusal) => {
                (self.remark, self.progress) = (Some(Remark::Refused(mv, refusal)), 1.0)
            }
            Ok(next) => {
                self.states.push(next);
                self.moves.push(mv);
                (self.remark, self.progress) = (None, 0.0);
                // A goal out of reach stays so, and a move along the known way needs no search.
                if self.way_on.as_mut().is_some_and(|way| way.pop() != Some(mv)) {
                    self.search_on(map);
                }
            }
        }
    }

    fn undo(&mut self, map: &Map) {
        (self.remark, self.progress) = (None, 1.0);
        if self.moves.pop().is_some() {
            self.states.pop();
            self.search_on(map);
        }
    }

    fn search_on(&mut self, map: &Map) {
        self.way_on = Trace::resumed(map, self.state()).path().as_ref().map(reversed);
    }
}

fn reversed(path: &logjump::Path) -> Vec<Move> {
    path.moves().iter().rev().copied().collect()
}
