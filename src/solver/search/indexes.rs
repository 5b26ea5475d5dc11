//! Looking things up in a trace. Each table is built when first needed, so that asking only for
//! the answer costs nothing more.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Copies, Effort, Entry, Stopped, Trace};
use crate::solver::map::{Cell, State};

/// How many turns share one stored count of the children before them.
const BLOCK: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Indexes {
    /// For each block of turns, and for the end, how things stand before it.
    blocks: OnceLock<Vec<Block>>,
    /// The first entry of each state and of each cell. Each is stored inverted, so that a zero is none.
    by_state: OnceLock<Vec<u32>>,
    by_cell: OnceLock<Vec<u32>>,
    /// In place of `by_state`, where a state may be queued more than once.
    copies: OnceLock<Copies>,
}

#[derive(Clone, Copy, Debug)]
struct Block {
    queued: u32,
    longest_queue: u32,
}

impl Trace {
    /// Builds every table now, so that no later question takes long or needs memory.
    pub(crate) fn index(&mut self, effort: &Effort) -> Result<(), Stopped> {
        self.record.queue.shrink_to_fit();
        self.record.children.shrink_to_fit();
        self.blocks();
        if self.may_repeat() {
            self.indexes.copies = self.sort_copies(effort)?.into();
        } else {
            self.indexes.by_state = self.index_states(effort)?.into();
        }
        self.indexes.by_cell = self.index_cells(effort)?.into();
        Ok(())
    }

    /// The entry by which the search reached `state`, if it did. [`Entry::path`] leads there.
    pub fn reached(&self, state: State) -> Option<Entry<'_>> {
        let exists = self.map().grid().contains(state.cell) && state.plane < self.planes();
        let rank = exists.then(|| self.rank(state))?;
        if self.may_repeat() {
            return Some(Entry::new(self, *self.all_copies().of(rank).first()? as usize));
        }
        let build = || Effort::unwatched(|effort| self.index_states(effort));
        self.entry(self.indexes.by_state.get_or_init(build)[rank])
    }

    /// The first entry on `cell`, in whichever plane.
    pub(crate) fn first_on(&self, cell: Cell) -> Option<Entry<'_>> {
        let (grid, build) =
            (self.map().grid(), || Effort::unwatched(|effort| self.index_cells(effort)));
        self.entry(
            self.indexes.by_cell.get_or_init(build)
                [grid.contains(cell).then(|| grid.index(cell))?],
        )
    }

    /// How many of the first `queued` entries hold `state`.
    pub(super) fn copies(&self, state: State, queued: usize) -> usize {
        self.all_copies().count(self.rank(state), queued)
    }

    /// Where the entries that were queued at `turn` lie in the queue.
    pub(super) fn children_of(&self, turn: usize) -> Range<usize> {
        let Some(&count) = self.record.children.get(turn) else {
            return self.record.queue.len()..self.record.queue.len();
        };
        let earlier =
            self.record.children[turn - turn % BLOCK..turn].iter().copied().map(u32::from);
        let first = (self.blocks()[turn / BLOCK].queued + earlier.sum::<u32>()) as usize;
        first..first + usize::from(count)
    }

    /// The turn at which entry `index` was queued.
    pub(super) fn parent_turn(&self, index: usize) -> Option<usize> {
        let blocks = self.blocks();
        let block =
            blocks.partition_point(|block| block.queued as usize <= index).checked_sub(1)?;
        let mut end = blocks[block].queued as usize;
        (block * BLOCK..self.expanded()).find(|&parent| {
            end += usize::from(self.record.children[parent]);
            index < end
        })
    }

    /// The longest the queue had been when so many `turns` were over.
    pub(super) fn peak_after(&self, turns: usize) -> usize {
        self.after(self.blocks()[turns / BLOCK], turns - turns % BLOCK..turns).longest_queue
            as usize
    }

    fn after(&self, before: Block, turns: Range<usize>) -> Block {
        turns.fold(before, |before, turn| {
            let queued = before.queued + u32::from(self.record.children[turn]);
            Block { queued, longest_queue: before.longest_queue.max(queued - turn as u32 - 1) }
        })
    }

    fn blocks(&self) -> &[Block] {
        self.indexes.blocks.get_or_init(|| {
            let mut blocks = vec![Block { queued: 1, longest_queue: 1 }];
            for block in 0..self.expanded() / BLOCK {
                blocks.push(self.after(blocks[block], block * BLOCK..(block + 1) * BLOCK));
            }
            blocks
        })
    }

    fn all_copies(&self) -> &Copies {
        self.indexes.copies.get_or_init(|| Effort::unwatched(|effort| self.sort_copies(effort)))
    }

    fn sort_copies(&self, effort: &Effort) -> Result<Copies, Stopped> {
        let codec = self.record.codec;
        Copies::new(&self.record.queue, codec.states(), |code| codec.rank(code), effort)
    }

    fn index_states(&self, effort: &Effort) -> Result<Vec<u32>, Stopped> {
        let codec = self.record.codec;
        let mut table = effort.zeroed(codec.states())?;
        backwards(&self.record.queue, effort, |index, code| table[codec.rank(code)] = !index)
            .map(|()| table)
    }

    fn index_cells(&self, effort: &Effort) -> Result<Vec<u32>, Stopped> {
        let codec = self.record.codec;
        let mut table = effort.zeroed(codec.cells)?;
        backwards(&self.record.queue, effort, |index, code| table[codec.cell_index(code)] = !index)
            .map(|()| table)
    }

    fn rank(&self, state: State) -> usize {
        self.record.codec.rank(self.record.codec.encode(state))
    }

    fn entry(&self, inverted: u32) -> Option<Entry<'_>> {
        (inverted != 0).then(|| Entry::new(self, !inverted as usize))
    }
}

/// Calls `visit` with the place and the code of each entry of `queue`, the last first.
pub(super) fn backwards(
    queue: &[u32],
    effort: &Effort,
    mut visit: impl FnMut(u32, usize),
) -> Result<(), Stopped> {
    const STRETCH: usize = 1 << 16;
    for (nth, stretch) in queue.chunks(STRETCH).enumerate().rev() {
        for (offset, &code) in stretch.iter().enumerate().rev() {
            visit((nth * STRETCH + offset) as u32, code as usize);
        }
        effort.advance(stretch.len())?;
    }
    Ok(())
}
