//! Predict: the learner marks the next layer before it is shown.

use std::collections::BTreeSet;

use logjump::{Move, Refusal, State, Trace};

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
    pub false_marks: usize,
}

/// What a marked or missed state turned out to be, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Marked, and reached from this state by this move.
    Hit(State, Move),
    /// Not marked, though reached from this state by this move.
    Miss(State, Move),
    False(Why),
}

/// Why a marked state is not in the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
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
        *match judgement {
            Judgement::Hit(..) => &mut self.hits,
            Judgement::Miss(..) => &mut self.misses,
            Judgement::False(_) => &mut self.false_marks,
        } += 1;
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
            let judge =
                if unmatched.remove(&entry.state()) { Judgement::Hit } else { Judgement::Miss };
            results.push((entry.state(), judge(parent.state(), mv)));
        }
        results
            .extend(unmatched.into_iter().map(|s| (s, Judgement::False(self.why_not(s, trace)))));
        results.sort_by_key(|(_, judgement)| match judgement {
            Judgement::False(_) => 0,
            Judgement::Miss(..) => 1,
            Judgement::Hit(..) => 2,
        });
        self.score =
            results.iter().fold(self.score, |score, &(_, judgement)| score.with(judgement));
        self.results = Some(results);
    }

    fn why_not(&self, state: State, trace: &Trace) -> Why {
        let map = trace.map();
        let states = |layer| trace.layer(layer).into_iter().flatten().map(|entry| entry.state());
        let earlier =
            trace.reached(state).map(|entry| entry.distance()).filter(|&d| d < self.layer);
        let refused = || {
            let tries = states(self.layer - 1)
                .flat_map(|from| map.moves().iter().map(move |&mv| (from, mv)));
            tries
                .filter(|&(from, mv)| {
                    map.grid().neighbour(from.cell, mv.offset()) == Some(state.cell)
                })
                .filter(|&(from, mv)| mv.is_jump() || mv.is_turn() == (from.plane != state.plane))
                .find_map(|(from, mv)| Some(Why::Refused(from, mv, map.apply(from, mv).err()?)))
        };
        (map.grid().is_wall(state.cell).then_some(Why::Wall))
            .or(earlier.map(Why::Earlier))
            .or_else(refused)
            .or_else(|| {
                states(self.layer).find(|other| other.cell == state.cell).map(Why::OtherPlane)
            })
            .unwrap_or(Why::TooFar)
    }
}
