//! Predict: the learner marks the next layer before it is shown.

use std::collections::BTreeSet;

use crate::solver::map::{Move, Refusal, State};
use crate::solver::search::Trace;

/// A layer with more states than this is too many to mark.
pub const MOST_TO_MARK: usize = 200;

pub struct Prediction {
    /// The layer to be predicted. The one before it is in the queue.
    pub layer: usize,
    pub marks: BTreeSet<State>,
    /// Filled in by the reveal: mistakes first.
    pub results: Option<Vec<(State, Judgement)>>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub hits: usize,
    pub misses: usize,
    pub wrong_marks: usize,
}

/// What a marked or missed state turned out to be, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Marked, and reached from this state by this move.
    Hit(State, Move),
    /// Not marked, though reached from this state by this move.
    Miss(State, Move),
    Wrong(Reason),
    /// Reached from this state by this move. Nothing at all was marked, so nothing was missed.
    Revealed(State, Move),
}

/// Why a marked state is not in the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wall,
    /// It was reached before, at this distance.
    Earlier(usize),
    /// Its cell is in the layer, as this other state.
    OtherPlane(State),
    /// This move from this state would lead there, but is refused.
    Refused(State, Move, Refusal),
    TooFar,
}

impl Score {
    fn with(mut self, judgement: Judgement) -> Self {
        match judgement {
            Judgement::Hit(..) => self.hits += 1,
            Judgement::Miss(..) => self.misses += 1,
            Judgement::Wrong(_) => self.wrong_marks += 1,
            Judgement::Revealed(..) => {}
        }
        self
    }
}

impl Prediction {
    pub fn new(layer: usize, score: Score) -> Self {
        Self { layer, marks: BTreeSet::new(), results: None, score }
    }

    /// The last layer that can be asked for. With no way, that is the empty one after the rest.
    pub fn last_layer(trace: &Trace) -> usize {
        trace.layers().len() - usize::from(trace.goal().is_some())
    }

    pub fn is_markable(trace: &Trace, layer: usize) -> bool {
        trace.layer(layer).is_none_or(|entries| entries.len() <= MOST_TO_MARK)
    }

    pub fn toggle(&mut self, state: State) {
        if self.results.is_none() && !self.marks.remove(&state) {
            self.marks.insert(state);
        }
    }

    pub fn judgement(&self, state: State) -> Option<Judgement> {
        let mut results = self.results.iter().flatten();
        results.find(|&&(other, _)| other == state).map(|&(_, judgement)| judgement)
    }

    pub fn reveal(&mut self, trace: &Trace) {
        let mut unmatched = self.marks.clone();
        let mut results = Vec::new();
        for entry in trace.layer(self.layer).into_iter().flatten() {
            let Some((parent, mv)) = entry.parent() else { continue };
            let judge = match unmatched.remove(&entry.state()) {
                true => Judgement::Hit,
                false if self.marks.is_empty() => Judgement::Revealed,
                false => Judgement::Miss,
            };
            results.push((entry.state(), judge(parent.state(), mv)));
        }
        results
            .extend(unmatched.into_iter().map(|s| (s, Judgement::Wrong(self.why_not(s, trace)))));
        results.sort_by_key(|(_, judgement)| match judgement {
            Judgement::Wrong(_) => 0,
            Judgement::Miss(..) => 1,
            Judgement::Hit(..) | Judgement::Revealed(..) => 2,
        });
        self.score =
            results.iter().fold(self.score, |score, &(_, judgement)| score.with(judgement));
        self.results = Some(results);
    }

    fn why_not(&self, state: State, trace: &Trace) -> Reason {
        let map = trace.map();
        let states = |layer| trace.layer(layer).into_iter().flatten().map(|entry| entry.state());
        if map.grid().is_wall(state.cell) && !map.rules().enters_walls() {
            return Reason::Wall;
        }
        if let Some(entry) = trace.reached(state).filter(|entry| entry.distance() < self.layer) {
            return Reason::Earlier(entry.distance());
        }
        for from in states(self.layer - 1) {
            let pose_of = |state: State| map.rules().pose_of(state.plane);
            let aims_there = |&mv: &Move| {
                let aimed = map.aimed_at(from, mv);
                aimed.cell == state.cell && pose_of(aimed) == pose_of(state)
            };
            if let Some(mv) = map.moves_from(from).find(aims_there)
                && let Err(refusal) = map.apply(from, mv)
            {
                return Reason::Refused(from, mv, refusal);
            }
        }
        let same_cell = states(self.layer).find(|other| other.cell == state.cell);
        same_cell.map_or(Reason::TooFar, Reason::OtherPlane)
    }
}
