//! A finished search.

use std::ops::Range;
use std::sync::OnceLock;

use super::copies::Copies;
use super::engine::{self, Outcome, Record};
use super::order::Order;
use super::retold::{Retold, Story};
use super::{Entries, Entry, Moment, Path};
use crate::map::{Cell, Map, Move, Setting, State};
use crate::mistake::{Flaw, Mistake};

/// How many entries share one stored count of the children before them.
const BLOCK: usize = 64;
const NEVER: u32 = u32::MAX;

/// A finished breadth-first search: every entry that was ever queued, in order.
///
/// A state is marked visited when it enters the queue. The search ends when a goal state leaves
/// the queue, or the queue is empty.
#[derive(Debug)]
pub struct Trace {
    map: Map,
    mistake: Option<Mistake>,
    pub(super) record: Record,
    pub(super) retold: Option<Retold>,
    // Indexes, each built when first needed, so that asking only for the answer costs nothing more.
    first_children: OnceLock<Vec<u32>>,
    by_state: OnceLock<Vec<u32>>,
    by_cell: OnceLock<Vec<u32>>,
    peaks: OnceLock<Vec<u32>>,
    copies: OnceLock<Copies>,
}

impl Trace {
    /// Searches `map`, in time and memory proportional to [`Map::states`].
    pub fn new(map: &Map) -> Self {
        Self::run(map.clone(), map.start(), None)
    }

    /// Searches `map` as a program with `mistake` would. The mistake must fit the map.
    pub(crate) fn with_mistake(map: &Map, mistake: Mistake) -> Self {
        let is_swapped = mistake.flaw == Flaw::SwappedSides;
        let read = if is_swapped { map.with_sides_swapped() } else { map.clone() };
        Self::run(read, map.start(), Some(mistake))
    }

    /// Searches on from `start`, which must be a state of `map`.
    pub(crate) fn resumed(map: &Map, start: State) -> Self {
        Self::run(map.clone(), start, None)
    }

    /// Records a search of `map` that was made elsewhere.
    pub(crate) fn retold(map: &Map, story: Story) -> Self {
        let (record, retold) = story.record(map);
        Self { retold: Some(retold), ..Self::of(record, map.clone(), None) }
    }

    fn run(map: Map, start: State, mistake: Option<Mistake>) -> Self {
        Self::of(engine::run(Setting { map: &map, mistake }, start), map, mistake)
    }

    fn of(record: Record, map: Map, mistake: Option<Mistake>) -> Self {
        Self {
            record,
            retold: None,
            map,
            mistake,
            first_children: OnceLock::new(),
            by_state: OnceLock::new(),
            by_cell: OnceLock::new(),
            peaks: OnceLock::new(),
            copies: OnceLock::new(),
        }
    }

    /// The map that was searched.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The moves, in the order that this search tries them.
    pub(crate) fn moves(&self) -> &[Move] {
        self.retold.as_ref().map_or(self.map.moves(), |retold| &retold.moves)
    }

    /// Whether a state may be in the queue more than once.
    pub(crate) fn may_repeat(&self) -> bool {
        self.retold.is_some() || self.mistake.is_some_and(Mistake::is_wasteful)
    }

    /// The entry at which the search found the goal, if it did.
    pub fn goal(&self) -> Option<Entry<'_>> {
        (self.record.outcome == Outcome::Goal).then(|| self.taken_at(self.expanded()))
    }

    /// What the judge wants printed: the length of the shortest way, as its
    /// [`Puzzle`](crate::Puzzle) counts that, or [`no_way_answer`](crate::Puzzle::no_way_answer).
    pub fn answer(&self) -> i64 {
        self.map.rules().answer(self.goal().map(Entry::distance))
    }

    /// A shortest path to the goal, if there is a way.
    pub fn path(&self) -> Option<Path> {
        self.goal().map(Entry::path)
    }

    /// The frontier at each distance from the start: up to the goal's layer, or every layer when
    /// there is no way.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = Entries<'_>> {
        self.record.layers.windows(2).map(|ends| self.slice(ends[0] as usize..ends[1] as usize))
    }

    /// One of the [`layers`](Self::layers).
    pub fn layer(&self, distance: usize) -> Option<Entries<'_>> {
        let ends = self.record.layers.get(distance..)?;
        Some(self.slice(*ends.first()? as usize..*ends.get(1)? as usize))
    }

    /// Whether the oldest entry was always the next to leave. Otherwise a layer is no stretch of
    /// the queue, and only its [size](Self::layer_size) means anything.
    pub(crate) fn is_first_in_first_out(&self) -> bool {
        self.record.order.is_none()
    }

    /// How many entries are at `distance`, if that is no farther than the goal.
    pub(crate) fn layer_size(&self, distance: usize) -> usize {
        self.layer(distance).map_or(0, |entries| entries.len())
    }

    /// The entries that left the queue, in the order they did.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.turn_count()).map(|turn| self.taken_at(turn))
    }

    /// The entry that left the queue at `turn`, if so many did.
    pub(crate) fn turn(&self, turn: usize) -> Option<Entry<'_>> {
        (turn < self.turn_count()).then(|| self.taken_at(turn))
    }

    fn turn_count(&self) -> usize {
        self.expanded() + usize::from(self.record.outcome == Outcome::Goal)
    }

    pub(super) fn taken_at(&self, turn: usize) -> Entry<'_> {
        Entry::new(
            self,
            self.record.order.as_ref().map_or(turn, |order| order.entries[turn] as usize),
        )
    }

    /// When entry `index` left the queue. If it never did, this is later than any turn.
    #[inline]
    pub(super) fn turn_of(&self, index: usize) -> usize {
        match &self.record.order {
            Some(order) if order.turns[index] == Order::NEVER => usize::MAX,
            Some(order) => order.turns[index] as usize,
            None => index,
        }
    }

    /// How many of the first `queued` entries hold `state`.
    pub(super) fn copies(&self, state: State, queued: usize) -> usize {
        let codec = self.record.codec;
        let copies = self.copies.get_or_init(|| Copies::new(&self.record.queue, codec.codes()));
        copies.count(codec.encode(state), queued)
    }

    /// Every entry that was ever queued, in order.
    pub fn entries(&self) -> Entries<'_> {
        self.slice(0..self.record.queue.len())
    }

    /// The entry by which the search reached `state`, if it did. [`Entry::path`] leads there.
    pub fn reached(&self, state: State) -> Option<Entry<'_>> {
        let codec = self.record.codec;
        let index = self.by_state.get_or_init(|| self.index(codec.codes(), |code| code));
        let exists = self.map.grid().contains(state.cell) && state.plane < self.planes();
        self.indexed(index, exists.then(|| codec.encode(state))?)
    }

    /// The first entry on `cell`, in whichever plane.
    pub(crate) fn first_on(&self, cell: Cell) -> Option<Entry<'_>> {
        let codec = self.record.codec;
        let index =
            self.by_cell.get_or_init(|| self.index(codec.cells, |code| codec.cell_index(code)));
        self.indexed(index, self.map.grid().contains(cell).then(|| self.map.grid().index(cell))?)
    }

    /// The moment at `time`, or the last one if `time` is later. See [`Moment`] for the clock.
    pub fn moment(&self, time: u64) -> Moment<'_> {
        Moment::new(self, time.min(self.duration()))
    }

    /// The time of the last moment.
    pub fn duration(&self) -> u64 {
        self.expanded() as u64 * self.ticks_per_entry() + 1
    }

    /// The time that one entry takes: a tick to leave the queue, and one for each move.
    pub(crate) fn ticks_per_entry(&self) -> u64 {
        self.map.moves().len() as u64 + 1
    }

    /// The mistake that this search made.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// Whether a mistaken search was stopped because its queue ran away. It then has no answer.
    pub(crate) fn gave_up(&self) -> bool {
        self.record.outcome == Outcome::GaveUp
    }

    /// The planes that this search told apart, which a mistake can make more than the map's.
    pub(crate) fn planes(&self) -> usize {
        self.setting().planes()
    }

    /// The map and the mistake, by which this search judged its moves.
    pub(crate) fn setting(&self) -> Setting<'_> {
        Setting { map: &self.map, mistake: self.mistake }
    }

    pub(super) fn slice(&self, range: Range<usize>) -> Entries<'_> {
        Entries::new(self, range)
    }

    /// How many entries had their moves tried.
    pub(super) fn expanded(&self) -> usize {
        self.record.children.len()
    }

    /// Where the entries that were queued at `turn` lie in the queue.
    pub(super) fn children_of(&self, turn: usize) -> Range<usize> {
        let Some(&count) = self.record.children.get(turn) else {
            return self.record.queue.len()..self.record.queue.len();
        };
        let earlier = &self.record.children[turn - turn % BLOCK..turn];
        let first = (self.first_children()[turn / BLOCK] + total(earlier)) as usize;
        first..first + usize::from(count)
    }

    /// The turn at which entry `index` was queued.
    pub(super) fn parent_turn(&self, index: usize) -> Option<usize> {
        let firsts = self.first_children();
        let block = firsts.partition_point(|&first| first as usize <= index).checked_sub(1)?;
        let mut end = firsts[block] as usize;
        (block * BLOCK..self.expanded()).find(|&parent| {
            end += usize::from(self.record.children[parent]);
            index < end
        })
    }

    /// The longest the queue had been when `expanded` entries were done with.
    pub(super) fn peak_after(&self, expanded: usize) -> usize {
        let peaks = self.peaks.get_or_init(|| {
            let (mut length, mut peak) = (1, 1);
            let after = self.record.children.iter().map(|&children| {
                length = length + u32::from(children) - 1;
                peak = length.max(peak);
                peak
            });
            std::iter::once(1).chain(after).collect()
        });
        peaks[expanded] as usize
    }

    /// For each block of entries, where the children of its first entry start.
    fn first_children(&self) -> &[u32] {
        self.first_children.get_or_init(|| {
            let (mut firsts, mut next) = (Vec::new(), 1);
            for block in self.record.children.chunks(BLOCK) {
                firsts.push(next);
                next += total(block);
            }
            firsts
        })
    }

    /// A table from the `key` of a code, which is below `keys`, to the first entry with that key.
    fn index(&self, keys: usize, key: impl Fn(usize) -> usize) -> Vec<u32> {
        // Stored inverted, so that the table starts as zeroes, which cost no memory until written.
        let mut table = vec![!NEVER; keys];
        for (index, &code) in self.record.queue.iter().enumerate().rev() {
            table[key(code as usize)] = !(index as u32);
        }
        table
    }

    fn indexed(&self, table: &[u32], key: usize) -> Option<Entry<'_>> {
        let index = !table[key];
        (index != NEVER).then(|| Entry::new(self, index as usize))
    }
}

fn total(counts: &[u8]) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}
