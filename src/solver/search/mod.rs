//! The search, its recording, and ways to look into the recording.
//!
//! An *entry* is a state's place in the queue, numbered in the order of queueing. A *dequeue* is one
//! entry leaving the queue, numbered likewise. A *code* is a state packed into a number.

#[cfg(feature = "app")]
mod app;
mod codec;
mod control;
mod distance;
mod engine;
mod entry;
mod goal;
mod indexes;
mod marks;
mod moment;
mod occurrences;
mod order;
mod tables;
mod trace;

#[cfg(feature = "app")]
pub(crate) use app::{Boards, ExternalSearch, LastDequeue, Link};
pub(crate) use control::{SearchControl, Stopped};
pub(crate) use distance::distance;
pub use entry::{Entries, Entry, Path};
pub use moment::{Attempt, Event, Moment, Verdict};
pub(crate) use occurrences::Occurrences;
pub use trace::Trace;
