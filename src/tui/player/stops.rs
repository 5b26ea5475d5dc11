//! Where a number of steps leads, without taking them.

use std::collections::HashMap;

use super::{Searches, Side, StepSize};
use crate::tui::controls::Direction;

/// What a side does in one turn, which is the time that a state takes to leave the queue and have
/// its moves tried. Turns of the same kind take the same number of steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Waits,
    Works { has_k_left: bool },
    Ends,
}

impl Searches {
    /// The time after `steps` steps from the start, or how many there are if that is fewer.
    pub fn stop(&self, step_size: StepSize, steps: u64) -> Result<u64, u64> {
        if step_size != StepSize::Move {
            let all = self.steps(step_size).max(1);
            return if steps <= all { Ok(self.time_of(step_size, steps)) } else { Err(all) };
        }
        // Steps by move pass over idle ones, but turns of one kind all have as many stops.
        let ticks = self.correct.trace.ticks_per_entry();
        let mut counts = HashMap::new();
        let (mut time, mut taken) = (0, 0);
        while time + ticks < self.end() {
            let kind = [Some(&self.correct), self.other.as_ref()]
                .map(|side| side.map(|side| self.turn(side, time)));
            let count = *counts.entry(kind).or_insert_with(|| {
                self.moves_after(time).take_while(|&stop| stop <= time + ticks).count() as u64
            });
            if taken + count >= steps {
                break;
            }
            (time, taken) = (time + ticks, taken + count);
        }
        let mut rest = self.moves_after(time);
        while taken < steps {
            (time, taken) = (rest.next().ok_or(taken)?, taken + 1);
        }
        Ok(time)
    }

    /// What `side` does in the turn that starts at `time`.
    fn turn(&self, side: &Side, time: u64) -> Turn {
        let moment = self.moment(side, time + 1);
        match moment.current() {
            _ if moment.is_last() && !self.moment(side, time).is_last() => Turn::Ends,
            Some(entry)
                if !moment.is_last() && moment.time() % side.trace.ticks_per_entry() == 1 =>
            {
                Turn::Works { has_k_left: entry.state().plane < side.trace.map().k() }
            }
            _ => Turn::Waits,
        }
    }

    /// The times at which steps by move stop after `time`.
    fn moves_after(&self, time: u64) -> impl Iterator<Item = u64> {
        let next = |&time: &u64| {
            (time < self.end()).then(|| self.step(time, StepSize::Move, Direction::Forward))
        };
        std::iter::successors(Some(time), next).skip(1)
    }
}
