//! The tuned search, from whose inner loop every answer, animation and listed mistake comes.
//!
//! For questions about other moves than a puzzle's own there is a plain one, in `solver/bfs.rs`.

use super::codec::Codec;
use super::control::{SearchControl, Stopped};
use super::goal::GoalTest;
use super::marks::{Flat, LeastUsed, LowestPlane, Marks, OnEntry, OnExit};
use super::order::Order;
use super::tables::MoveTables;
use crate::solver::map::{MAX_MOVES, Map};
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;

/// A mistaken search gives up when it has queued this many entries more than the map has states.
const MOST_EXTRA_ENTRIES: usize = 10_000_000;

/// How many entries are expanded before what they add is moved to the queue. Until then it waits
/// in a buffer that cannot run out, which keeps questions of capacity out of the inner loop.
const BATCH: usize = 256;
const ADDED: usize = (BATCH * MAX_MOVES).next_power_of_two();

/// The most entries that room is reserved for in advance.
const RESERVED: usize = 1 << 21;

/// What a search leaves behind. The queue is never drained, so it is its own recording.
#[derive(Debug)]
pub(super) struct Record {
    pub(super) codec: Codec,
    /// The code of every state ever queued, in order.
    pub(super) queue: Vec<u32>,
    /// How many of those the search began with.
    pub(super) starts: usize,
    /// For each dequeue, how many entries its moves added. Children are queued
    /// in the order of their parents, so this byte is enough to recover every parent.
    pub(super) children: Vec<u8>,
    /// For each distance, how many entries are nearer than that, and last the total of all layers.
    /// If `order` is `None`, these are the indexes at which the layers start in the queue.
    pub(super) layers: Vec<u32>,
    /// `None` if the oldest entry always left first.
    pub(super) order: Option<Order>,
    pub(super) end: SearchEnd,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// The last entry to leave the queue is a goal or the last free cell, and had no moves tried.
    Goal,
    /// The queue ran out, so there is no way.
    Empty,
    /// The search was stopped with entries still waiting.
    GaveUp,
}

/// Searches `map`, with the visited set and the order that the variant, if any, calls for.
pub(super) fn run(
    map: &Map,
    variant: Option<Variant>,
    control: &SearchControl,
) -> Result<Record, Stopped> {
    control.advance(0)?;
    let (codec, mistake) = (Codec::new(map), variant.and_then(Variant::mistake));
    let search = Search {
        moves: MoveTables::new(map, codec, control)?,
        goal: GoalTest::new(map, codec, mistake, control)?,
        limit: map.states() + MOST_EXTRA_ENTRIES,
        control,
    };
    let states = codec.codes();
    let is = |other: Mistake| mistake == Some(other);
    if variant == Some(Variant::Pruned) {
        search.run(LeastUsed::new(codec, control)?)
    } else if is(Mistake::FLAT_VISITED) {
        search.run(Flat(codec, control.zeroed(codec.cells)?))
    } else if is(Mistake::WRONG_PLANE) {
        search.run(LowestPlane(codec, control.zeroed(codec.positions())?))
    } else if is(Mistake::LATE_MARK) {
        search.run(OnExit(OnEntry::new(states, control)?))
    } else if is(Mistake::STACK) {
        search.run_with_stack(OnEntry::new(states, control)?)
    } else {
        search.run(OnEntry::new(states, control)?)
    }
}

struct Search<'a> {
    moves: MoveTables<'a>,
    goal: GoalTest<'a>,
    /// The length of queue at which the search gives up.
    limit: usize,
    control: &'a SearchControl,
}

impl Search<'_> {
    /// A queue that holds the starts, and an empty list of children.
    fn begin(&self, marks: &mut impl Marks) -> Result<(Vec<u32>, Vec<u8>), Stopped> {
        let MoveTables { map, codec, .. } = self.moves;
        // Room that is never written to costs nothing, and growing would mean copying.
        let room = codec.codes().min(RESERVED);
        let (mut queue, mut children) = (Vec::new(), Vec::new());
        self.control.reserve(&mut queue, room.max(map.starts().len()))?;
        self.control.reserve(&mut children, room)?;
        queue.extend(map.starts().iter().map(|&start| codec.encode(start) as u32));
        queue.iter().for_each(|&code| marks.queued(code as usize));
        Ok((queue, children))
    }

    fn run(mut self, mut marks: impl Marks) -> Result<Record, Stopped> {
        let (mut queue, mut children) = self.begin(&mut marks)?;
        let (codec, starts) = (self.moves.codec, queue.len());
        let (mut layers, mut layer_end) = (vec![0], 0);
        let mut batch = Batch { added: [0; ADDED], children: [0; BATCH] };

        let end = loop {
            let head = children.len();
            if head == queue.len() {
                break SearchEnd::Empty;
            }
            if head == layer_end {
                layer_end = queue.len();
                self.control.reserve(&mut layers, 1)?;
                layers.push(layer_end as u32);
            }
            // A batch stops short of the goal, and is too small to overshoot the limit.
            let allowed = self.limit.saturating_sub(queue.len()).div_ceil(MAX_MOVES);
            let front = &queue[head..layer_end.min(head + allowed.clamp(1, BATCH))];
            let count = self.goal.entries_before(front, head);
            if count == 0 {
                break SearchEnd::Goal;
            }
            if allowed == 0 {
                break SearchEnd::GaveUp;
            }
            // The inner loop is unrolled, so it is compiled for several numbers of slots.
            let added = match self.moves.slots {
                ..=4 => self.expand::<4>(&front[..count], &mut marks, &mut batch),
                5 => self.expand::<5>(&front[..count], &mut marks, &mut batch),
                6..=8 => self.expand::<8>(&front[..count], &mut marks, &mut batch),
                9..=12 => self.expand::<12>(&front[..count], &mut marks, &mut batch),
                _ => self.expand::<MAX_MOVES>(&front[..count], &mut marks, &mut batch),
            };
            self.record(
                &batch.added[..added],
                &batch.children[..count],
                &mut queue,
                &mut children,
            )?;
        };
        Ok(Record { codec, queue, starts, children, layers, order: None, end })
    }

    /// As [`run`](Self::run), but the newest entry is always the next to leave.
    fn run_with_stack(mut self, mut marks: impl Marks) -> Result<Record, Stopped> {
        let (mut queue, mut children) = self.begin(&mut marks)?;
        let (codec, starts) = (self.moves.codec, queue.len());
        let (mut order, mut waiting) = (Order::default(), Vec::from_iter(0..starts as u32));
        let mut batch = Batch { added: [0; ADDED], children: [0; BATCH] };
        order.queued(starts, 0);

        let (end, farthest) = loop {
            let Some(entry) = waiting.pop().map(|entry: u32| entry as usize) else {
                break (SearchEnd::Empty, order.distances.iter().copied().max().unwrap_or(0));
            };
            let (code, distance) = (queue[entry], order.distances[entry]);
            order.taken(entry);
            if self.goal.entries_before(&[code], entry) == 0 {
                break (SearchEnd::Goal, distance);
            }
            let added = self.expand::<MAX_MOVES>(&[code], &mut marks, &mut batch);
            self.control.reserve(&mut waiting, added)?;
            order.reserve(added, self.control)?;
            waiting.extend(queue.len() as u32..(queue.len() + added) as u32);
            self.record(&batch.added[..added], &[added as u8], &mut queue, &mut children)?;
            order.queued(added, distance + 1);
        };
        let layers = order.running_totals(farthest, self.control)?;
        Ok(Record { codec, queue, starts, children, layers, order: Some(order), end })
    }

    /// Puts what some entries have `added`, and how many each, at the ends of the two lists.
    #[inline]
    fn record(
        &self,
        added: &[u32],
        counts: &[u8],
        queue: &mut Vec<u32>,
        children: &mut Vec<u8>,
    ) -> Result<(), Stopped> {
        self.control.reserve(queue, added.len())?;
        self.control.reserve(children, counts.len())?;
        queue.extend_from_slice(added);
        children.extend_from_slice(counts);
        self.control.advance(counts.len())
    }

    /// Tries every move from each of `front` in turn, and marks the states that are new. Returns
    /// how many there are in `batch`.
    #[inline(never)]
    fn expand<const SLOTS: usize>(
        &self,
        front: &[u32],
        marks: &mut impl Marks,
        batch: &mut Batch,
    ) -> usize {
        let (mut added, mut spare) = (0, None);
        for (&code, children) in front.iter().zip(&mut batch.children) {
            let (code, before) = (code as usize, added);
            marks.taken(code);
            let carried = self.moves.codec.carried(code);
            let (strides, legal) = self.moves.from(code, &mut spare);
            // Most moves lead somewhere visited, and which do is hard to predict. So all are looked
            // up first, into a bit mask and without a branch on the result.
            let mut visited = 0;
            for from_last in 0..SLOTS {
                let target = code.wrapping_add_signed(strides[SLOTS - 1 - from_last]);
                visited = visited * 2 + u32::from(marks.has(target, carried));
            }
            let mut fresh = legal & !visited;
            while fresh != 0 {
                let target = code.wrapping_add_signed(strides[fresh.trailing_zeros() as usize]);
                marks.queued(target);
                batch.added[added % ADDED] = target as u32;
                added += 1;
                fresh &= fresh - 1;
            }
            *children = (added - before) as u8;
        }
        added
    }
}

/// What the entries of one batch have added to the queue, and how many each.
struct Batch {
    added: [u32; ADDED],
    children: [u8; BATCH],
}
