//! The one breadth-first search. Every answer, animation and mistake comes from this loop.

use super::Mistake;
use super::code::Codec;
use super::marks::{Flat, LowestPlane, Marks, OnEntry, OnExit};
use super::moves::Moves;
use crate::puzzle::{MAX_MOVES, Rules};
use crate::{Map, State};

/// A mistaken search gives up when it has queued this many entries more than the map has states.
const PATIENCE: usize = 10_000_000;

/// How many entries are expanded before what they add is moved to the queue. Until then it waits
/// in a buffer that cannot run out, which keeps questions of capacity out of the inner loop.
const BATCH: usize = 256;
const ADDED: usize = (BATCH * MAX_MOVES).next_power_of_two();

/// The most entries that room is reserved for in advance.
const RESERVED: usize = 1 << 21;

/// What a search leaves behind. The queue is never drained, so it is its own recording.
#[derive(Debug)]
pub(crate) struct Record {
    pub(super) codec: Codec,
    /// The code of every state ever queued, in order.
    pub(super) queue: Vec<u32>,
    /// For each entry whose moves were tried, how many entries they added. Children are queued
    /// in the order of their parents, so this byte is enough to recover every parent.
    pub(super) children: Vec<u8>,
    /// Where each layer starts in the queue, then where the last one ends.
    pub(super) layers: Vec<u32>,
    pub(super) end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The first entry that was not expanded is a goal.
    Goal,
    Empty,
    GaveUp,
}

pub(crate) fn run<R: Rules + ?Sized>(
    rules: &R,
    map: &Map,
    start: State,
    mistake: Option<Mistake>,
) -> Record {
    let codec = Codec::new(map.grid(), rules.planes());
    let search = Search {
        moves: Moves::new(rules, map.grid(), codec),
        start: codec.encode(start),
        goal_cell: map.grid().index(map.goal().cell),
        first_tested: usize::from(mistake == Some(Mistake::StartNotTested)),
        limit: map.states() + PATIENCE,
    };
    let (cells, states) = (codec.cells, codec.codes());
    match mistake {
        Some(Mistake::FlatVisited) => search.run(Flat(codec, vec![false; cells])),
        Some(Mistake::WrongPlane) => search.run(LowestPlane(codec, vec![usize::MAX; cells])),
        Some(Mistake::LateMark) => search.run(OnExit(OnEntry::new(states))),
        _ => search.run(OnEntry::new(states)),
    }
}

struct Search<'a, R: ?Sized> {
    moves: Moves<'a, R>,
    start: usize,
    goal_cell: usize,
    /// The first entry that is held against the goal.
    first_tested: usize,
    limit: usize,
}

impl<R: Rules + ?Sized> Search<'_, R> {
    #[inline(never)]
    fn run(mut self, mut marks: impl Marks) -> Record {
        // Room that is never written to costs nothing, and growing would mean copying.
        let room = self.moves.codec.codes().min(RESERVED);
        let (mut queue, mut children) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut layers = vec![0];
        queue.push(self.start as u32);
        let (mut batch_added, mut batch_children) = ([0; ADDED], [0; BATCH]);
        marks.queued(self.start);

        let mut layer_end = 0;
        let end = loop {
            let head = children.len();
            if head == queue.len() {
                break End::Empty;
            }
            if head == layer_end {
                layer_end = queue.len();
                layers.push(layer_end as u32);
            }
            let front = &queue[head..layer_end.min(head + BATCH)];
            let (mut taken, mut added, mut end) = (0, 0, None);
            for (&code, count) in front.iter().zip(&mut batch_children) {
                end = self.ends_at(code as usize, head + taken, queue.len() + added);
                if end.is_some() {
                    break;
                }
                let before = added;
                self.expand(code as usize, &mut marks, |child| {
                    batch_added[added % ADDED] = child;
                    added += 1;
                });
                *count = (added - before) as u8;
                taken += 1;
            }
            queue.extend_from_slice(&batch_added[..added]);
            children.extend_from_slice(&batch_children[..taken]);
            if let Some(end) = end {
                break end;
            }
        };
        Record { codec: self.moves.codec, queue, children, layers, end }
    }

    /// Why the search ends as entry `index` leaves the queue, if it does.
    #[inline]
    fn ends_at(&self, code: usize, index: usize, queued: usize) -> Option<End> {
        let Moves { rules, codec, .. } = self.moves;
        if codec.cell_index(code) == self.goal_cell
            && rules.is_goal_plane(codec.plane(code))
            && index >= self.first_tested
        {
            return Some(End::Goal);
        }
        (queued >= self.limit).then_some(End::GaveUp)
    }

    /// Tries every move from `code`, and marks and queues the states that are new.
    #[inline]
    fn expand(&mut self, code: usize, marks: &mut impl Marks, mut queue: impl FnMut(u32)) {
        marks.taken(code);
        let plane = self.moves.codec.plane(code);
        let (strides, legal) = self.moves.from(code);
        // Most moves lead somewhere visited, and which do is hard to predict. So all are looked
        // up first, into a bit mask and without a branch on the result.
        let is_marked =
            |&stride: &isize| u32::from(marks.has(code.wrapping_add_signed(stride), plane));
        let visited = strides.iter().rev().fold(0, |bits, stride| bits * 2 + is_marked(stride));
        let mut fresh = legal & !visited;
        while fresh != 0 {
            let target = code.wrapping_add_signed(strides[fresh.trailing_zeros() as usize]);
            marks.queued(target);
            queue(target as u32);
            fresh &= fresh - 1;
        }
    }
}
