//! Entries of the queue, and the paths that lead to them.

use std::fmt;
use std::ops::Range;

use super::{SearchControl, Stopped, Trace, Verdict};
use crate::solver::map::{Move, Refusal, State};

/// One state's stay in the queue.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub(super) trace: &'a Trace,
    pub(super) index: usize,
}

impl<'a> Entry<'a> {
    #[inline]
    pub(super) fn new(trace: &'a Trace, index: usize) -> Self {
        Self { trace, index }
    }

    /// How many entries were queued before this one.
    #[inline]
    pub fn index(self) -> usize {
        self.index
    }

    /// The state that was queued.
    #[inline]
    pub fn state(self) -> State {
        self.trace.record.codec.decode(self.trace.record.queue[self.index] as usize)
    }

    /// The number of moves from the start.
    pub fn distance(self) -> usize {
        let record = &self.trace.record;
        match &record.order {
            Some(order) => order.distances[self.index] as usize,
            None => record.layers.partition_point(|&start| start as usize <= self.index) - 1,
        }
    }

    /// The entry that queued this one, and the move it did so by. The start has none.
    pub fn parent(self) -> Option<(Self, Move)> {
        let parent = self.trace.taken_at(self.trace.parent_dequeue(self.index)?);
        let mut moves = self.trace.moves_from(parent.state());
        let mv = match self.arrival() {
            Some(index) => moves.find(|mv| mv.index() == index),
            None => moves.find(|&mv| parent.leads_by(mv) == Ok(self.state())),
        };
        Some((parent, mv?))
    }

    /// In another program's search, the index of the move that queued this entry.
    fn arrival(self) -> Option<usize> {
        let arrivals = &self.trace.external.as_ref()?.arrivals;
        Some(arrivals[self.index.checked_sub(self.trace.record.starts)?].into())
    }

    /// Where `mv` leads from here, by the rules that the search follows.
    fn leads_by(self, mv: Move) -> Result<State, Refusal> {
        self.trace.understood().apply(self.state(), mv)
    }

    /// The entries that this one queued.
    pub fn children(self) -> Entries<'a> {
        self.trace.slice(self.trace.children_of(self.trace.dequeue_of(self.index)))
    }

    /// The path from the start to here, along parents.
    pub fn path(self) -> Path {
        self.last_of_path(usize::MAX)
    }

    /// The end of the [path](Self::path), of at most so many `moves`.
    pub(crate) fn last_of_path(self, moves: usize) -> Path {
        SearchControl::run_to_end(|control| self.try_path(moves, control))
    }

    /// The last `most_moves` of the path to this entry. It can be cancelled, or refused memory.
    pub(super) fn try_path(
        self,
        most_moves: usize,
        control: &SearchControl,
    ) -> Result<Path, Stopped> {
        let length = self.distance().min(most_moves);
        let (mut states, mut moves) = (vec![self.state()], Vec::new());
        control.reserve(&mut states, length)?;
        control.reserve(&mut moves, length)?;
        let ancestors = std::iter::successors(self.parent(), |(entry, _)| entry.parent());
        for (parent, mv) in ancestors.take(length) {
            states.push(parent.state());
            moves.push(mv);
            control.advance(0)?;
        }
        states.reverse();
        moves.reverse();
        Ok(Path { states, moves })
    }

    /// What came of `mv` when this entry's moves were tried.
    pub(super) fn verdict(self, mv: Move) -> Verdict {
        let (trace, mut children) = (self.trace, self.children());
        let applied = self.leads_by(mv);
        if trace.external.is_none() {
            return match applied {
                Ok(to) if children.any(|child| child.state() == to) => Verdict::Queued(to),
                Ok(to) => Verdict::Visited(to),
                Err(refusal) => Verdict::Refused(refusal),
            };
        }
        let is_older = |entry: Self| entry.index < self.children().indices().start;
        let child = children.find(|child| child.arrival() == Some(mv.index()));
        match (child, applied) {
            (Some(child), _) => Verdict::Queued(child.state()),
            (None, Ok(to)) if trace.reached(to).is_some_and(is_older) => Verdict::Visited(to),
            (None, Ok(_)) => Verdict::Refused(Refusal::LeftOut),
            (None, Err(refusal)) => Verdict::Refused(refusal),
        }
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry").field("index", &self.index).field("state", &self.state()).finish()
    }
}

/// An iterator over a stretch of the queue, such as one layer.
#[derive(Clone)]
pub struct Entries<'a> {
    trace: &'a Trace,
    range: Range<usize>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(trace: &'a Trace, range: Range<usize>) -> Self {
        Self { trace, range }
    }

    /// The [`Entry::index`] of the entries still to come.
    pub(crate) fn indices(&self) -> Range<usize> {
        self.range.clone()
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    #[inline]
    fn next(&mut self) -> Option<Entry<'a>> {
        self.range.next().map(|index| Entry::new(self.trace, index))
    }

    fn nth(&mut self, n: usize) -> Option<Entry<'a>> {
        self.range.nth(n).map(|index| Entry::new(self.trace, index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}

impl DoubleEndedIterator for Entries<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.range.nth_back(n).map(|index| Entry::new(self.trace, index))
    }
}

impl ExactSizeIterator for Entries<'_> {}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entries").field(&self.range).finish()
    }
}

/// A way from the start to some state. It displays as its moves, separated by spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    states: Vec<State>,
    moves: Vec<Move>,
}

impl Path {
    /// The states passed, both ends included: one more than there are moves.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The moves made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.moves.iter().map(|mv| mv.name()).collect();
        f.write_str(&names.join(" "))
    }
}
