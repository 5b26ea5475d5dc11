//! Watching and stopping a search from another thread, and memory that it may be refused.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use bytemuck::Zeroable;

/// An allocation smaller than this is not held against the memory to spare.
const SMALL: usize = 1 << 20;

/// Why a search has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Cancelled,
    OutOfMemory,
}

/// What a search shares with whoever waits for it.
#[derive(Debug, Default)]
pub struct Effort {
    done: AtomicUsize,
    is_cancelled: AtomicBool,
    /// The bytes that the search must leave free, since the rest of the program cannot do without.
    spare: usize,
}

impl Effort {
    pub fn sparing(spare: usize) -> Self {
        Self { spare, ..Self::default() }
    }

    /// Runs `search` for a caller who has no way to hear of a failure.
    pub fn unwatched<T>(search: impl FnOnce(&Self) -> Result<T, Stopped>) -> T {
        search(&Self::default()).expect("there should be memory for the search")
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// How many entries have been searched from or indexed.
    pub fn done(&self) -> usize {
        self.done.load(Ordering::Relaxed)
    }

    /// Counts `entries` more as done, and fails if the search is no longer wanted.
    #[inline]
    pub fn advance(&self, entries: usize) -> Result<(), Stopped> {
        // Only one thread counts, so this need not be one step.
        self.done.store(self.done() + entries, Ordering::Relaxed);
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    /// Zeroes, which cost no real memory until they are written to.
    pub fn zeroed<T: Zeroable>(&self, length: usize) -> Result<Vec<T>, Stopped> {
        let table =
            bytemuck::allocation::try_zeroed_vec(length).map_err(|()| Stopped::OutOfMemory)?;
        self.took(length * size_of::<T>()).map(|()| table)
    }

    /// Makes room in `list` for so many `more`.
    #[inline]
    pub fn reserve<T>(&self, list: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        if list.capacity() - list.len() >= more {
            return Ok(());
        }
        list.try_reserve(more).map_err(|_| Stopped::OutOfMemory)?;
        self.took(list.capacity() * size_of::<T>())
    }

    fn took(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes < SMALL || has_room(self.spare) { Ok(()) } else { Err(Stopped::OutOfMemory) }
    }
}

/// Whether so many more `bytes` could be had.
pub fn has_room(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(room);
    is_granted
}
