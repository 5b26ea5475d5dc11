//! The order of a search that is not first in, first out.

use super::control::{SearchControl, Stopped};

/// Which entry left the queue at which dequeue. Where the oldest always leaves, entry and dequeue have
/// the same number and a layer is a stretch of the queue, so none of this is kept.
#[derive(Debug, Default)]
pub(super) struct Order {
    /// The entry of each dequeue.
    pub entries: Vec<u32>,
    /// The dequeue of each entry, or [`Self::NEVER`].
    pub dequeues: Vec<u32>,
    /// The moves from the start to each entry.
    pub distances: Vec<u32>,
}

impl Order {
    pub const NEVER: u32 = u32::MAX;

    /// Makes room for one more dequeue, and for `count` more entries.
    pub fn reserve(&mut self, count: usize, control: &SearchControl) -> Result<(), Stopped> {
        control.reserve(&mut self.entries, 1)?;
        control.reserve(&mut self.dequeues, count)?;
        control.reserve(&mut self.distances, count)
    }

    /// `count` entries have joined the queue, at `distance`.
    pub fn queued(&mut self, count: usize, distance: u32) {
        self.dequeues.resize(self.dequeues.len() + count, Self::NEVER);
        self.distances.resize(self.distances.len() + count, distance);
    }

    pub fn taken(&mut self, entry: usize) {
        self.dequeues[entry] = self.entries.len() as u32;
        self.entries.push(entry as u32);
    }

    /// How many entries are nearer than each distance, up to one past `farthest`.
    pub fn running_totals(
        &self,
        farthest: u32,
        control: &SearchControl,
    ) -> Result<Vec<u32>, Stopped> {
        let mut totals = control.zeroed(farthest as usize + 2)?;
        for &distance in self.distances.iter().filter(|&&distance| distance <= farthest) {
            totals[distance as usize + 1] += 1;
        }
        for distance in 1..totals.len() {
            totals[distance] += totals[distance - 1];
        }
        Ok(totals)
    }
}
