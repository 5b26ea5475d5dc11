//! Finding the entry that ends a search, among those that are about to leave the queue.

use super::codec::Codec;
use super::control::{SearchControl, Stopped};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;

pub(super) struct GoalTest<'a> {
    map: &'a Map,
    codec: Codec,
    /// The index of the first entry that is tested: 1 for `start-not-tested`, and otherwise 0.
    first_tested: usize,
    /// Where every free cell must be reached: how many have not left the queue.
    remaining: usize,
    /// Which have, if a cell may be queued twice. Otherwise it is empty, and counting is enough.
    has_left: Vec<bool>,
}

impl<'a> GoalTest<'a> {
    pub fn new(
        map: &'a Map,
        codec: Codec,
        mistake: Option<Mistake>,
        control: &SearchControl,
    ) -> Result<Self, Stopped> {
        let first_tested = usize::from(mistake == Some(Mistake::START_NOT_TESTED));
        let remaining = if map.goals().is_empty() { map.grid().free_cells() } else { 0 };
        let may_repeat = remaining > 0 && mistake == Some(Mistake::LATE_MARK);
        let has_left = control.zeroed(if may_repeat { codec.cells } else { 0 })?;
        Ok(Self { map, codec, first_tested, remaining, has_left })
    }

    /// How many entries of `front`, which starts at `head` in the queue, come before the one that
    /// ends the search. Those are taken to leave the queue.
    pub fn entries_before(&mut self, front: &[u32], head: usize) -> usize {
        let (map, codec) = (self.map, self.codec);
        match map.goals() {
            [] if self.has_left.is_empty() => {
                let count = front.len().min(self.remaining.saturating_sub(1));
                self.remaining -= count;
                return count;
            }
            [] => return front.iter().take_while(|&&code| self.leaves_others(code)).count(),
            [goal] => {
                let cell = map.grid().index(goal.cell) as u32;
                let is_on_goal = |&code: &u32| codec.cell_index(code as usize) as u32 == cell;
                // Nearly every batch is cleared by this one pass, which has no branch in it.
                if !front.iter().fold(false, |any, code| any | is_on_goal(code)) {
                    return front.len();
                }
            }
            _ => {}
        }
        let is_goal = |(index, &code): (usize, &u32)| {
            index >= self.first_tested && map.is_goal(codec.decode(code as usize))
        };
        (head..).zip(front).position(is_goal).unwrap_or(front.len())
    }

    /// Whether some free cell has yet to leave the queue after `code` has. If so, that is counted.
    fn leaves_others(&mut self, code: u32) -> bool {
        let has_left = &mut self.has_left[self.codec.cell_index(code as usize)];
        let remaining = self.remaining.saturating_sub(usize::from(!*has_left));
        if remaining > 0 {
            (*has_left, self.remaining) = (true, remaining);
        }
        remaining > 0
    }
}
