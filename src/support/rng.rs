//! Random choices that come out the same on every platform.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// A seeded source of choices. Every choice is one 32-bit draw, whatever the width of `usize`.
#[derive(Clone)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 1938 * 1600;
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number from 0 up to but not including `bound`, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u32()) * bound as u128) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// A fraction of whole percents.
    pub fn percent(&mut self, range: RangeInclusive<usize>) -> f64 {
        self.within(range) as f64 / 100.0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed that differs from run to run, and is short enough to copy off a projector.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
