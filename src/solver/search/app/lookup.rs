//! Look-ups that drawing needs, and building every table ahead of the first frame.

use std::mem::take;

use super::Boards;
use crate::solver::map::{Carry, Cell, State};
use crate::solver::search::indexes::{BLOCK, backwards};
use crate::solver::search::{Entry, SearchControl, Stopped, Trace};

impl Trace {
    /// Builds every table now, so that no later question takes long or needs memory.
    pub(crate) fn index(&mut self, control: &SearchControl) -> Result<(), Stopped> {
        if self.record.starts == 0 {
            return Err(Stopped::NoStart);
        }
        self.record.queue.shrink_to_fit();
        self.record.children.shrink_to_fit();
        self.blocks();
        if self.may_repeat() {
            self.indexes.copies = self.sort_copies(control)?.into();
        } else {
            self.indexes.by_state = self.index_states(control)?.into();
        }
        self.indexes.by_cell = self.index_cells(control)?.into();
        self.boards(usize::MAX);
        Ok(())
    }

    /// The first entry on `cell`, in whichever plane.
    pub(crate) fn first_on(&self, cell: Cell) -> Option<Entry<'_>> {
        let grid = self.map().grid();
        let index = grid.contains(cell).then(|| grid.index(cell))?;
        let build = || SearchControl::run_to_end(|control| self.index_cells(control));
        self.entry(self.indexes.by_cell.get_or_init(build)[index])
    }

    /// The planes that are worth a board when so many entries are `queued`. That is all of them,
    /// but of the many sets of keys it is those that have been reached, in the order they were.
    pub(crate) fn boards(&self, queued: usize) -> Boards {
        if self.map().rules().carry != Carry::Keys {
            return Boards::All(self.planes());
        }
        let (codec, queue) = (self.record.codec, &self.record.queue);
        let plane_of = |index: usize| codec.plane(queue[index] as usize);
        let firsts = self.indexes.by_plane.get_or_init(|| {
            let mut is_new = vec![true; self.planes()];
            (0..queue.len()).filter(|&index| take(&mut is_new[plane_of(index)])).collect()
        });
        let reached = firsts.iter().copied().take_while(|&index| index < queued);
        Boards::Reached(reached.map(plane_of).collect())
    }

    /// How many of the first `queued` entries hold `state`.
    pub(super) fn copies(&self, state: State, queued: usize) -> usize {
        self.all_copies().of(self.rank(state)).partition_point(|&index| (index as usize) < queued)
    }

    /// The longest that the queue had been after this many `dequeues`.
    pub(super) fn peak_after(&self, dequeues: usize) -> usize {
        self.after(self.blocks()[dequeues / BLOCK], dequeues - dequeues % BLOCK..dequeues)
            .longest_queue as usize
    }

    fn index_cells(&self, control: &SearchControl) -> Result<Vec<u32>, Stopped> {
        let codec = self.record.codec;
        let mut table = control.zeroed(codec.cells)?;
        backwards(&self.record.queue, control, |index, code| table[codec.cell_index(code)] = !index)
            .map(|()| table)
    }
}
