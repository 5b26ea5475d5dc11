//! The side of a [`SearchControl`] that belongs to the thread which waits for the search.

use std::sync::atomic::Ordering;

use crate::solver::search::SearchControl;

impl SearchControl {
    /// A control that asks `may_take` before each large allocation.
    pub fn with_memory_check(may_take: fn(usize) -> bool) -> Self {
        Self { may_take: Some(may_take), ..Self::default() }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
