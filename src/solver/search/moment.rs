//! One moment of a search, worked out from the recording when it is asked for.

use super::engine::SearchEnd;
use super::{Entries, Entry, Trace};
use crate::solver::map::{Move, Refusal, State};

/// The search as it stood just after one [`Event`].
///
/// At time 0 the start is in the queue. Each entry then takes one tick to leave the queue and one
/// for each of the puzzle's moves, and a last tick ends the search. In a pose with fewer moves than
/// another, nothing happens in the ticks left over. Any moment is as cheap to get as any other.
///
/// ```
/// use logjump::{Cell, Event, Map, Refusal, Trace, Verdict};
///
/// let trace = Trace::new(&"S.\n#G".parse::<Map>()?);
/// let Event::Tried(down) = trace.moment(3).event() else { unreachable!() };
/// assert_eq!(down.mv.name(), "D");
/// assert_eq!(down.verdict, Verdict::Refused(Refusal::Wall(Cell::new(1, 0))));
/// # Ok::<(), logjump::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub(super) trace: &'a Trace,
    time: u64,
    /// How many entries have left the queue.
    pub(super) head: usize,
    /// How many entries have entered it.
    pub(super) tail: usize,
    /// How many moves have been tried from the entry that left last.
    pub(super) tried: usize,
}

/// What happens in one tick of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The start enters the queue.
    Started,
    /// This state leaves the queue, and is not the goal.
    Took(State),
    /// A move is tried.
    Tried(Attempt),
    /// This state leaves the queue and is the goal, which ends the search.
    Found(State),
    /// The queue is empty, so there is no way.
    Exhausted,
    /// A search with a deliberate mistake is stopped, because its queue ran away. No correct
    /// search ends so.
    GaveUp,
}

/// One move tried from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The state that has left the queue.
    pub from: State,
    /// The move.
    pub mv: Move,
    /// What came of it.
    pub verdict: Verdict,
}

/// Why a move was taken or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It leads to this new state, which joins the queue.
    Queued(State),
    /// It leads to this state, which is already marked, or which a pruned search drops.
    Visited(State),
    /// The rules do not allow it.
    Refused(Refusal),
}

impl<'a> Moment<'a> {
    pub(super) fn new(trace: &'a Trace, time: u64) -> Self {
        let Some(elapsed) = time.checked_sub(1) else {
            return Self { trace, time, head: 0, tail: trace.record.starts, tried: 0 };
        };
        let index = (elapsed / trace.ticks_per_entry()) as usize;
        let tried = (elapsed % trace.ticks_per_entry()) as usize;
        let takes = time < trace.duration() || trace.record.end == SearchEnd::Goal;
        let (head, tail) = (index + usize::from(takes), trace.children_of(index).start);
        let mut moment = Self { trace, time, head, tail, tried };
        moment.tail +=
            moment.attempts().filter(|a| matches!(a.verdict, Verdict::Queued(_))).count();
        moment
    }

    /// The ticks since the search began.
    pub fn time(self) -> u64 {
        self.time
    }

    /// Whether the search has ended.
    pub fn is_last(self) -> bool {
        self.time == self.trace.duration()
    }

    /// What has just happened.
    pub fn event(self) -> Event {
        match (self.current(), self.attempts().last()) {
            (_, Some(attempt)) => Event::Tried(attempt),
            (Some(entry), None) if self.is_last() => Event::Found(entry.state()),
            (Some(entry), None) => Event::Took(entry.state()),
            (None, None) if self.time == 0 => Event::Started,
            (None, None) if self.trace.gave_up() => Event::GaveUp,
            (None, None) => Event::Exhausted,
        }
    }

    /// The entry that has left the queue and is being worked on.
    pub fn current(self) -> Option<Entry<'a>> {
        let idle = self.time == 0 || (self.is_last() && self.trace.record.end != SearchEnd::Goal);
        (!idle).then(|| self.trace.taken_at(self.head - 1))
    }

    /// The moves tried so far from the [`current`](Self::current) entry, in order.
    pub fn attempts(self) -> impl Iterator<Item = Attempt> + 'a {
        self.current().into_iter().flat_map(move |entry| {
            let attempt = move |mv| Attempt { from: entry.state(), mv, verdict: entry.verdict(mv) };
            self.trace.moves_from(entry.state()).take(self.tried).map(attempt)
        })
    }

    /// The entries that are waiting, from the front to the back.
    pub fn queue(self) -> Entries<'a> {
        self.trace.slice(self.head..self.tail)
    }

    /// Every entry queued so far, whether it still waits or not.
    pub fn visited(self) -> Entries<'a> {
        self.trace.slice(0..self.tail)
    }

    /// The entry by which `state` has been visited, if it has by now.
    pub fn reached(self, state: State) -> Option<Entry<'a>> {
        self.trace.reached(state).filter(|entry| entry.index() < self.tail)
    }
}
