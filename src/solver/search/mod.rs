//! The search, its recording, and ways to look into the recording.

mod code;
mod copies;
mod effort;
mod engine;
mod entry;
mod indexes;
mod marks;
mod moment;
mod order;
mod retold;
mod tables;
mod trace;

pub(crate) use copies::Copies;
pub(crate) use effort::{Effort, Stopped};
pub use entry::{Entries, Entry, Path};
pub use moment::{Attempt, Event, Moment, Verdict};
pub(crate) use retold::{LastTurn, Link, Story};
pub use trace::Trace;
