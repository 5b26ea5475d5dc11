//! Looking things up in a trace. Each table is built when first needed, so that asking only for
//! the answer costs nothing more.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Entry, Occurrences, SearchControl, Stopped, Trace};
use crate::solver::map::State;

/// A running total of queued entries is stored once for this many dequeues. The rest are summed when
/// asked for.
pub(super) const BLOCK: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Indexes {
    /// The totals before each block of dequeues.
    blocks: OnceLock<Vec<Block>>,
    /// The index of the first entry of each state, with its bits inverted so that zero means none.
    pub by_state: OnceLock<Vec<u32>>,
    /// The same for each cell, in whichever plane.
    pub by_cell: OnceLock<Vec<u32>>,
    /// The index of the first entry of each plane that has one, in the order of the queue.
    pub by_plane: OnceLock<Vec<usize>>,
    /// In place of `by_state`, where a state may be queued more than once.
    pub copies: OnceLock<Occurrences>,
}

/// How many entries had been queued after some number of dequeues, and the most that waited at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    queued: u32,
    pub longest_queue: u32,
}

impl Trace {
    /// The entry by which the search reached `state`, if it did. [`Entry::path`] leads there.
    pub fn reached(&self, state: State) -> Option<Entry<'_>> {
        let exists = self.map().grid().contains(state.cell) && state.plane < self.planes();
        let rank = exists.then(|| self.rank(state))?;
        if self.may_repeat() {
            return Some(Entry::new(self, *self.all_copies().of(rank).first()? as usize));
        }
        let build = || SearchControl::run_to_end(|control| self.index_states(control));
        self.entry(self.indexes.by_state.get_or_init(build)[rank])
    }

    /// Where the entries that were queued at `dequeue` lie in the queue.
    pub(super) fn children_of(&self, dequeue: usize) -> Range<usize> {
        let Some(&count) = self.record.children.get(dequeue) else {
            return self.record.queue.len()..self.record.queue.len();
        };
        let earlier =
            self.record.children[dequeue - dequeue % BLOCK..dequeue].iter().copied().map(u32::from);
        let first = (self.blocks()[dequeue / BLOCK].queued + earlier.sum::<u32>()) as usize;
        first..first + usize::from(count)
    }

    /// The dequeue at which entry `index` was queued.
    pub(super) fn parent_dequeue(&self, index: usize) -> Option<usize> {
        let blocks = self.blocks();
        let block =
            blocks.partition_point(|block| block.queued as usize <= index).checked_sub(1)?;
        let mut end = blocks[block].queued as usize;
        (block * BLOCK..self.expanded()).find(|&parent| {
            end += usize::from(self.record.children[parent]);
            index < end
        })
    }

    /// The totals after `dequeues`, given those `before` them.
    pub(super) fn after(&self, before: Block, dequeues: Range<usize>) -> Block {
        dequeues.fold(before, |before, dequeue| {
            let queued = before.queued + u32::from(self.record.children[dequeue]);
            Block { queued, longest_queue: before.longest_queue.max(queued - dequeue as u32 - 1) }
        })
    }

    pub(super) fn blocks(&self) -> &[Block] {
        self.indexes.blocks.get_or_init(|| {
            let starts = self.record.starts as u32;
            let mut blocks = vec![Block { queued: starts, longest_queue: starts }];
            for block in 0..self.expanded() / BLOCK {
                blocks.push(self.after(blocks[block], block * BLOCK..(block + 1) * BLOCK));
            }
            blocks
        })
    }

    pub(super) fn all_copies(&self) -> &Occurrences {
        self.indexes
            .copies
            .get_or_init(|| SearchControl::run_to_end(|control| self.sort_copies(control)))
    }

    pub(super) fn sort_copies(&self, control: &SearchControl) -> Result<Occurrences, Stopped> {
        let codec = self.record.codec;
        Occurrences::new(&self.record.queue, codec.states(), |code| codec.rank(code), control)
    }

    pub(super) fn index_states(&self, control: &SearchControl) -> Result<Vec<u32>, Stopped> {
        let codec = self.record.codec;
        let mut table = control.zeroed(codec.states())?;
        backwards(&self.record.queue, control, |index, code| table[codec.rank(code)] = !index)
            .map(|()| table)
    }

    pub(super) fn rank(&self, state: State) -> usize {
        self.record.codec.rank(self.record.codec.encode(state))
    }

    pub(super) fn entry(&self, inverted: u32) -> Option<Entry<'_>> {
        (inverted != 0).then(|| Entry::new(self, !inverted as usize))
    }
}

/// Calls `visit` with the place and the code of each entry of `queue`, the last first.
pub(super) fn backwards(
    queue: &[u32],
    control: &SearchControl,
    mut visit: impl FnMut(u32, usize),
) -> Result<(), Stopped> {
    const STRETCH: usize = 1 << 16;
    for (nth, stretch) in queue.chunks(STRETCH).enumerate().rev() {
        for (offset, &code) in stretch.iter().enumerate().rev() {
            visit((nth * STRETCH + offset) as u32, code as usize);
        }
        control.advance(stretch.len())?;
    }
    Ok(())
}
