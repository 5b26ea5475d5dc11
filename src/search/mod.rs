//! The search, its recording, and ways to look into the recording.

mod code;
mod engine;
mod entry;
mod marks;
mod mistake;
mod moment;
mod moves;
mod trace;

pub(crate) use engine::{Record, run};
pub use entry::{Entries, Entry, Path};
pub use mistake::Mistake;
pub use moment::{Attempt, Event, Moment, Verdict};
pub use trace::Trace;
