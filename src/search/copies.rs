//! Where each state is in a queue that may hold it many times.

use super::effort::{Effort, Stopped};
use super::indexes::backwards;

/// The entries of the queue, sorted by their codes and otherwise in order.
#[derive(Debug)]
pub struct Copies {
    /// Where each code's entries start, then where the last one's end.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Copies {
    pub fn new(queue: &[u32], codes: usize, effort: &Effort) -> Result<Self, Stopped> {
        // A counting sort: each code's count becomes its end, and is then counted down to its start.
        let (mut starts, mut entries) = (effort.zeroed(codes + 1)?, effort.zeroed(queue.len())?);
        backwards(queue, effort, |_, code| starts[code] += 1)?;
        for code in 1..=codes {
            starts[code] += starts[code - 1];
        }
        backwards(queue, effort, |index, code| {
            starts[code] -= 1;
            entries[starts[code] as usize] = index;
        })?;
        Ok(Self { starts, entries })
    }

    /// The entries that have `code`, in order.
    pub fn of(&self, code: usize) -> &[u32] {
        &self.entries[self.starts[code] as usize..self.starts[code + 1] as usize]
    }

    /// How many of the first `queued` entries have `code`.
    pub fn count(&self, code: usize, queued: usize) -> usize {
        self.of(code).partition_point(|&index| (index as usize) < queued)
    }
}
