//! A search that is made on another thread, for as long as somebody wants it.
//!
//! Whatever needs a search holds a [`Task`]. The app hands its [`Work`] to the host while that
//! thing is on the screen. Dropping the task stops the work, so no result can ever be out of date.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::solver::search::{SearchControl, Stopped};
use crate::support::memory;

/// Work on no more entries than this is over before a frame would be missed.
const QUICK: usize = 600_000;

pub struct Task<T> {
    effort: Arc<SearchControl>,
    /// The most entries that the work should come to.
    size: usize,
    work: Option<Work>,
    result: Receiver<Result<T, Stopped>>,
}

pub struct Work {
    pub is_quick: bool,
    pub run: Box<dyn FnOnce() + Send>,
}

impl Work {
    /// Freeing a large search takes longer than a frame, and must be over before the next begins.
    pub fn freeing(searches: impl Send + 'static) -> Self {
        Self { is_quick: false, run: Box::new(move || drop(searches)) }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn new(
        size: usize,
        search: impl FnOnce(&SearchControl) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let (effort, (sender, result)) =
            (Arc::new(SearchControl::with_memory_check(memory::can_spare)), mpsc::channel());
        let shared = Arc::clone(&effort);
        let run = Box::new(move || _ = sender.send(search(&shared)));
        Self { effort, size, work: Some(Work { is_quick: size <= QUICK, run }), result }
    }

    /// The work, the first time that this is called.
    pub fn start(&mut self) -> Option<Work> {
        self.work.take()
    }

    /// The result, the first time that there is one.
    pub fn result(&self) -> Option<Result<T, Stopped>> {
        self.result.try_recv().ok()
    }

    /// Asks the work to stop. It still sends a result, which may be that it was stopped.
    pub fn cancel(&self) {
        self.effort.cancel();
    }

    /// From 0 to 1. A search that meets its goal early ends early.
    pub fn progress(&self) -> f64 {
        (self.effort.done() as f64 / self.size as f64).min(0.99)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.effort.cancel();
    }
}
