//! The player's questions about time: when an entry was handled, and what waits at a moment.

use crate::solver::map::{Cell, Move, State};
use crate::solver::search::{Entries, Entry, Moment};

impl Entry<'_> {
    /// The time of the [`Moment`] at which this entry joined the queue.
    pub(crate) fn queued_at(self) -> u64 {
        self.parent().and_then(|(parent, mv)| parent.tried_at(mv)).unwrap_or(0)
    }

    /// The time at which this entry left the queue, if it did.
    pub(crate) fn taken_at(self) -> Option<u64> {
        let (dequeue, ticks) = (self.trace.dequeue_of(self.index), self.trace.ticks_per_entry());
        let is_goal = self.trace.goal().is_some_and(|goal| goal.index == self.index);
        (dequeue < self.trace.expanded() || is_goal).then(|| dequeue as u64 * ticks + 1)
    }

    /// The time at which `mv` was tried from this entry, if it was.
    pub(crate) fn tried_at(self, mv: Move) -> Option<u64> {
        let nth =
            self.trace.moves_from(self.state()).position(|other| other.index() == mv.index())?;
        Some(self.taken_at()? + 1 + nth as u64).filter(|&time| time < self.trace.duration())
    }
}

impl<'a> Moment<'a> {
    /// Whether nothing happens in this tick, since the pose in hand has had all its moves tried.
    pub(crate) fn is_spare(self) -> bool {
        self.attempts().count() < self.tried
    }

    /// How many entries left the queue before the latest did, if any has.
    pub(crate) fn dequeue(self) -> Option<usize> {
        self.head.checked_sub(1)
    }

    /// A range of entries that includes every waiting one. Unless the oldest always leaves first,
    /// it also includes some that have left.
    pub(crate) fn waiting_stretch(self) -> Entries<'a> {
        if self.trace.is_first_in_first_out() { self.queue() } else { self.visited() }
    }

    pub(crate) fn queue_length(self) -> usize {
        self.tail - self.head
    }

    #[inline]
    pub(crate) fn is_waiting(self, entry: Entry) -> bool {
        entry.index() < self.tail && self.trace.dequeue_of(entry.index()) >= self.head
    }

    /// The entry that will leave the queue next, unless others join before it does.
    pub(crate) fn next_out(self) -> Option<Entry<'a>> {
        let mut waiting = self.waiting_stretch().filter(|&entry| self.is_waiting(entry));
        match self.trace.dequeue(self.head) {
            _ if self.queue_length() == 0 => None,
            _ if self.trace.is_first_in_first_out() => waiting.next(),
            Some(next) if self.is_waiting(next) => Some(next),
            _ => waiting.next_back(),
        }
    }

    /// The first entry on `cell` in whichever plane, if there is one by now.
    pub(crate) fn first_on(self, cell: Cell) -> Option<Entry<'a>> {
        self.trace.first_on(cell).filter(|entry| entry.index() < self.tail)
    }

    /// How often `state`, which must exist, has been queued so far.
    pub(crate) fn copies(self, state: State) -> usize {
        self.trace.copies(state, self.tail)
    }

    /// The longest that the queue has been so far.
    pub(crate) fn longest_queue(self) -> usize {
        let finished = self.head - usize::from(self.current().is_some());
        self.trace.peak_after(finished).max(self.queue_length())
    }
}
