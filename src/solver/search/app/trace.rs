//! Searches by a variant or from another start, and the order in which a search took its entries.

use crate::solver::map::{Map, Move, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::engine::SearchEnd;
use crate::solver::search::{Attempt, Entry, Path, SearchControl, Stopped, Trace, Verdict};
use crate::solver::variant::Variant;

impl Path {
    /// Each move, with the state that it is made from.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (State, Move)> {
        self.states().iter().copied().zip(self.moves().iter().copied())
    }
}

impl Trace {
    /// Searches `map` as a program with `mistake` would. The mistake must fit the map.
    pub(crate) fn with_mistake(map: &Map, mistake: Mistake) -> Self {
        SearchControl::run_to_end(|control| {
            Self::search(map, Some(Variant::Mistaken(mistake)), control)
        })
    }

    /// [`fastest`](Self::fastest), for a caller that cannot return an error.
    pub(crate) fn solve(map: &Map) -> Self {
        SearchControl::run_to_end(|control| Self::fastest(map, control))
    }

    /// [`path`](Self::path) for a caller that may cancel it. On a winding map, building the path
    /// takes much time and memory.
    pub(crate) fn try_path(&self, control: &SearchControl) -> Result<Option<Path>, Stopped> {
        self.goal().map(|goal| goal.try_path(usize::MAX, control)).transpose()
    }

    /// Whether the oldest entry was always the next to leave. Otherwise a layer is no stretch of
    /// the queue, and only its [size](Self::layer_size) means anything.
    pub(crate) fn is_first_in_first_out(&self) -> bool {
        self.record.order.is_none()
    }

    /// How many entries are at `distance`, if that is no farther than the goal.
    pub(crate) fn layer_size(&self, distance: usize) -> usize {
        self.layer(distance).map_or(0, |entries| entries.len())
    }

    /// The entries that left the queue, in the order they did.
    pub(crate) fn dequeues(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.dequeue_count()).map(|dequeue| self.taken_at(dequeue))
    }

    /// The entry that left the queue at `dequeue`, counted from 0, if the search got that far.
    pub(crate) fn dequeue(&self, dequeue: usize) -> Option<Entry<'_>> {
        (dequeue < self.dequeue_count()).then(|| self.taken_at(dequeue))
    }

    fn dequeue_count(&self) -> usize {
        self.expanded() + usize::from(self.record.end == SearchEnd::Goal)
    }

    /// Which search this is, unless it is the plain one or another program's.
    pub(crate) fn variant(&self) -> Option<Variant> {
        self.variant
    }

    pub(crate) fn is_pruned(&self) -> bool {
        self.variant == Some(Variant::Pruned)
    }

    /// The entry for which a pruned search drops `state`: the first on its cell and in its pose
    /// that has used less. A state that was queued has none.
    pub(crate) fn beaten_by(&self, state: State) -> Option<Entry<'_>> {
        if !self.is_pruned() || self.reached(state).is_some() {
            return None;
        }
        // Each entry on a cell is in a lower plane than the one before, so the highest came first.
        let lower = (0..=state.plane).rev().step_by(self.map.rules().poses.len());
        lower.skip(1).find_map(|plane| self.reached(state.cell.in_plane(plane)))
    }

    /// The result of each move from `from`. If the search never tried them, these are the results
    /// that it would have got at its end.
    pub(crate) fn attempts_from(&self, from: State) -> Vec<Attempt> {
        let last_move = self.moves_from(from).last();
        if let Some(time) = self.reached(from).and_then(|entry| entry.tried_at(last_move?)) {
            return self.moment(time).attempts().collect();
        }
        let verdict = |mv| match self.understood().apply(from, mv) {
            Ok(to) if self.reached(to).or(self.beaten_by(to)).is_some() => Verdict::Visited(to),
            Ok(to) => Verdict::Queued(to),
            Err(refusal) => Verdict::Refused(refusal),
        };
        self.moves_from(from).map(|mv| Attempt { from, mv, verdict: verdict(mv) }).collect()
    }
}
