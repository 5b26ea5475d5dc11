//! Where each state is in a queue that may hold it many times.

use super::control::{SearchControl, Stopped};
use super::indexes::backwards;

/// The entries of the queue, sorted by their keys and otherwise in order.
#[derive(Debug)]
pub struct Occurrences {
    /// Where each key's entries start, then where the last one's end.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Occurrences {
    /// `key` gives a number below `keys` for each code in `queue`.
    pub fn new(
        queue: &[u32],
        keys: usize,
        key: impl Fn(usize) -> usize,
        control: &SearchControl,
    ) -> Result<Self, Stopped> {
        // A counting sort: each key's count becomes its end, and is then counted down to its start.
        let (mut starts, mut entries) = (control.zeroed(keys + 1)?, control.zeroed(queue.len())?);
        backwards(queue, control, |_, code| starts[key(code)] += 1)?;
        for key in 1..=keys {
            starts[key] += starts[key - 1];
        }
        backwards(queue, control, |index, code| {
            let start = &mut starts[key(code)];
            *start -= 1;
            entries[*start as usize] = index;
        })?;
        Ok(Self { starts, entries })
    }

    /// The entries that have `key`, in order.
    pub fn of(&self, key: usize) -> &[u32] {
        &self.entries[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
