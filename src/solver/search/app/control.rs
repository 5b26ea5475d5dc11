//! The side of an [`Effort`] that belongs to the thread which waits for the search.

use std::sync::atomic::Ordering;

use crate::solver::search::Effort;

impl Effort {
    /// A control that asks `may_take` before each large allocation.
    pub fn within(may_take: fn(usize) -> bool) -> Self {
        Self { may_take: Some(may_take), ..Self::default() }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
