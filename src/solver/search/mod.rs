//! The search, its recording, and ways to look into the recording.

#[cfg(feature = "app")]
mod app;
mod code;
mod copies;
mod effort;
mod engine;
mod entry;
mod indexes;
mod marks;
mod moment;
mod order;
mod tables;
mod trace;

#[cfg(feature = "app")]
pub(crate) use app::{LastTurn, Link, Story};
pub(crate) use copies::Copies;
pub(crate) use effort::{Effort, Stopped};
pub use entry::{Entries, Entry, Path};
pub use moment::{Attempt, Event, Moment, Verdict};
pub use trace::Trace;
