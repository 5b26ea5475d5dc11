//! Watching and stopping a search from another thread, and memory that it may be refused.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use bytemuck::Zeroable;

/// An allocation of fewer bytes than this is made without asking `may_take`.
const SMALL: usize = 1 << 20;

/// Why a search has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Cancelled,
    OutOfMemory,
    /// The map has no start, so there is no search to show.
    NoStart,
}

/// What a search shares with the thread that waits for it: its progress, a flag that cancels it,
/// and a check on its memory. A search makes its large allocations through this, so that they can
/// fail without aborting.
#[derive(Debug, Default)]
pub struct SearchControl {
    done: AtomicUsize,
    is_cancelled: AtomicBool,
    /// Says whether the search may allocate this many more bytes. If `None`, only the allocator can
    /// refuse.
    may_take: Option<fn(usize) -> bool>,
}

impl SearchControl {
    /// A control that asks `may_take` before each large allocation.
    pub fn with_memory_check(may_take: fn(usize) -> bool) -> Self {
        Self { may_take: Some(may_take), ..Self::default() }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Runs `search` with no way to cancel it, for a caller that cannot return an error. Like any
    /// allocation, it panics if memory runs out.
    pub fn run_to_end<T>(search: impl FnOnce(&Self) -> Result<T, Stopped>) -> T {
        search(&Self::default()).expect("there should be memory for the search")
    }

    /// How many entries have been searched from or indexed.
    pub fn done(&self) -> usize {
        self.done.load(Ordering::Relaxed)
    }

    /// Counts `entries` more as done, and fails if the search is no longer wanted.
    #[inline]
    pub fn advance(&self, entries: usize) -> Result<(), Stopped> {
        // Only the searching thread writes the count, so a load and a store are enough.
        self.done.store(self.done() + entries, Ordering::Relaxed);
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    /// A vector of zeroes. The system commits its pages only when they are written to.
    pub fn zeroed<T: Zeroable>(&self, length: usize) -> Result<Vec<T>, Stopped> {
        self.ask_for(length * size_of::<T>())?;
        bytemuck::allocation::try_zeroed_vec(length).map_err(|()| Stopped::OutOfMemory)
    }

    /// Makes room in `list` for `more` items.
    #[inline]
    pub fn reserve<T>(&self, list: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        if list.capacity() - list.len() >= more {
            return Ok(());
        }
        self.ask_for(list.capacity().max(more) * size_of::<T>())?;
        list.try_reserve(more).map_err(|_| Stopped::OutOfMemory)
    }

    fn ask_for(&self, bytes: usize) -> Result<(), Stopped> {
        let is_allowed = bytes < SMALL || self.may_take.is_none_or(|may_take| may_take(bytes));
        if is_allowed { Ok(()) } else { Err(Stopped::OutOfMemory) }
    }
}
