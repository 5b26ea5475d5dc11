//! What it shows that a program ran out of time or memory.

use std::time::Duration;

use super::Cause;
use crate::follow::FailureKind;
use crate::judge::trial::{Trial, work};

/// With at most this many states to search, any breadth-first search is quick.
const TINY: usize = 3_000;

/// The cause of `trial`, which was stopped for its memory or after `timeout`. The judge would have
/// allowed it `judges_time`.
pub fn cause(trial: &Trial, timeout: Duration, judges_time: Duration) -> Cause {
    if trial.failure == Some(FailureKind::OutOfMemory) {
        Cause::TooMuchMemory
    } else if timeout < judges_time {
        Cause::ShortTimeout
    } else if trial.usage.time < timeout / 4 {
        Cause::Asleep
    } else if work(&trial.map) <= TINY {
        Cause::Endless
    } else {
        Cause::Slow
    }
}
