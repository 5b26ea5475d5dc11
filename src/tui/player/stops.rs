//! Where a number of steps leads, without taking them.

use std::collections::HashMap;

use super::{Searches, Side, StepSize};
use crate::tui::controls::Direction;

/// What a side does while one state is dequeued and its moves are tried. Expansions of
/// the same kind take the same number of steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Expansion {
    Waits,
    Works { pose: usize, has_k_left: bool },
    Ends,
}

impl Searches {
    /// The time after `steps` steps from the start, or how many there are if that is fewer.
    pub fn stop(&self, step_size: StepSize, steps: u64) -> Result<u64, u64> {
        if step_size != StepSize::Move {
            let all = self.steps(step_size).max(1);
            return if steps <= all { Ok(self.time_of(step_size, steps)) } else { Err(all) };
        }
        // Steps by move pass over idle ones, but expansions of one kind all have as many stops.
        let ticks = self.correct.trace.ticks_per_entry();
        let mut counts = HashMap::new();
        let (mut time, mut taken) = (0, 0);
        while time + ticks < self.end() {
            let kind = [Some(&self.correct), self.other.as_ref()]
                .map(|side| side.map(|side| self.expansion(side, time)));
            let count = *counts.entry(kind).or_insert_with(|| {
                self.stops_after(time, step_size).take_while(|&stop| stop <= time + ticks).count()
                    as u64
            });
            if taken + count >= steps {
                break;
            }
            (time, taken) = (time + ticks, taken + count);
        }
        let mut rest = self.stops_after(time, step_size);
        while taken < steps {
            (time, taken) = (rest.next().ok_or(taken)?, taken + 1);
        }
        Ok(time)
    }

    /// What `side` does in the expansion that starts at `time`.
    fn expansion(&self, side: &Side, time: u64) -> Expansion {
        let moment = self.moment(side, time + 1);
        match moment.current() {
            _ if moment.is_last() && !self.moment(side, time).is_last() => Expansion::Ends,
            Some(entry)
                if !moment.is_last() && moment.time() % side.trace.ticks_per_entry() == 1 =>
            {
                let (map, plane) = (side.trace.map(), entry.state().plane);
                let has_k_left = map.rules().carried(plane) < map.k();
                Expansion::Works { pose: map.rules().pose_of(plane), has_k_left }
            }
            _ => Expansion::Waits,
        }
    }

    /// The times at which steps of `step_size` stop after `time`.
    pub fn stops_after(&self, time: u64, step_size: StepSize) -> impl Iterator<Item = u64> {
        let next = move |&time: &u64| {
            (time < self.end()).then(|| self.step(time, step_size, Direction::Forward))
        };
        std::iter::successors(Some(time), next).skip(1)
    }
}
