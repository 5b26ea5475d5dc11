//! A thread that does jobs one after another.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// The thread owns an `S`, which it lends to each job.
pub struct Worker<S = ()> {
    jobs: Sender<Job<S>>,
    thread: JoinHandle<S>,
}

impl<S: Send + 'static> Worker<S> {
    pub fn new(mut state: S) -> Self {
        let (jobs, waiting) = mpsc::channel::<Job<S>>();
        let thread = thread::spawn(move || {
            waiting.into_iter().for_each(|job| job(&mut state));
            state
        });
        Self { jobs, thread }
    }

    pub fn run(&self, job: impl FnOnce(&mut S) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// Waits for every job, and gives the state back.
    pub fn finish(self) -> Option<S> {
        drop(self.jobs);
        self.thread.join().ok()
    }
}
