//! A finished search.

use std::ops::Range;

use super::control::{SearchControl, Stopped};
use super::engine::{self, Record, SearchEnd};
use super::indexes::Indexes;
use super::order::Order;
use super::{Entries, Entry, Moment, Path};
use crate::solver::map::{Map, Move, State};
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;

/// A finished breadth-first search: every entry that was ever queued, in order.
///
/// A state is marked visited when it enters the queue. The search ends when a goal state leaves
/// the queue, or the queue is empty.
#[derive(Debug)]
pub struct Trace {
    pub(super) map: Map,
    /// The map as this search understood it, which a mistake may give other rules.
    pub(super) understood: Map,
    pub(super) variant: Option<Variant>,
    pub(super) record: Record,
    pub(super) external: Option<ExternalMoves>,
    pub(super) indexes: Indexes,
}

/// The moves of a search that was made by another program. They are stored because they may be in
/// another order, or illegal, and so cannot be worked out from the rules.
#[derive(Debug)]
pub(super) struct ExternalMoves {
    pub moves: Vec<Move>,
    /// For each entry but the starts, the [`Move::index`] of the move that queued it.
    pub arrivals: Vec<u8>,
}

impl Trace {
    /// Searches `map`, in time and memory proportional to [`Map::states`].
    ///
    /// # Panics
    ///
    /// If that memory cannot be had.
    pub fn new(map: &Map) -> Self {
        SearchControl::run_to_end(|control| Self::search(map, None, control))
    }

    /// Searches `map` plainly, or by a `variant`. It can be cancelled, or refused memory.
    pub(crate) fn search(
        map: &Map,
        variant: Option<Variant>,
        control: &SearchControl,
    ) -> Result<Self, Stopped> {
        let mistake = variant.and_then(Variant::mistake);
        let is_swapped = mistake == Some(Mistake::SWAPPED_SIZE);
        let map = if is_swapped { map.with_sides_swapped() } else { map.clone() };
        let understood = mistake.map_or_else(|| map.clone(), |mistake| (mistake.misread)(&map));
        let record = engine::run(&understood, variant, control)?;
        Ok(Self { understood, ..Self::of(record, map, variant) })
    }

    /// The fastest search of `map`, for a caller that wants only its answer or its path. Its layers
    /// may lack states that the plain search has.
    pub(crate) fn fastest(map: &Map, control: &SearchControl) -> Result<Self, Stopped> {
        Self::search(map, Variant::fastest(map), control)
    }

    pub(super) fn of(record: Record, map: Map, variant: Option<Variant>) -> Self {
        let (understood, indexes) = (map.clone(), Indexes::default());
        Self { record, external: None, map, understood, variant, indexes }
    }

    /// The map that was searched.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The moves from `state`, in the order that this search tries them.
    pub(crate) fn moves_from(&self, state: State) -> impl Iterator<Item = Move> {
        let rules = self.understood.rules().moves_from(state.plane);
        let order = self.external.as_ref().map(|external| &external.moves);
        let index = move |nth: usize| order.map_or(nth, |moves: &Vec<Move>| moves[nth].index());
        let count = order.map_or(rules.len(), Vec::len);
        (0..count).filter_map(move |nth| Some(rules.get(index(nth))?.mv))
    }

    /// The mistake that this search made.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.variant.and_then(Variant::mistake)
    }

    /// Whether a state may be in the queue more than once.
    pub(crate) fn may_repeat(&self) -> bool {
        self.external.is_some() || self.mistake().is_some_and(Mistake::is_wasteful)
    }

    /// The entry at which the search found the goal, if it did. Where every free cell must be
    /// reached, it is the last of them.
    pub fn goal(&self) -> Option<Entry<'_>> {
        (self.record.end == SearchEnd::Goal).then(|| self.taken_at(self.expanded()))
    }

    /// What the judge wants printed: the length of the shortest way, as its
    /// [`Puzzle`](crate::Puzzle) counts that, or [`no_way_answer`](crate::Puzzle::no_way_answer).
    pub fn answer(&self) -> i64 {
        self.map.rules().answer(self.length())
    }

    /// The moves of the shortest way, if there is one. A map with nothing to reach takes none.
    pub(super) fn length(&self) -> Option<usize> {
        let has_nothing_to_reach = || self.record.starts == 0 && self.map.grid().free_cells() == 0;
        self.goal().map(Entry::distance).or_else(|| has_nothing_to_reach().then_some(0))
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

    pub(super) fn taken_at(&self, dequeue: usize) -> Entry<'_> {
        let index =
            self.record.order.as_ref().map_or(dequeue, |order| order.entries[dequeue] as usize);
        Entry::new(self, index)
    }

    /// When entry `index` left the queue. If it never did, this is later than any dequeue.
    #[inline]
    pub(super) fn dequeue_of(&self, index: usize) -> usize {
        match &self.record.order {
            Some(order) if order.dequeues[index] == Order::NEVER => usize::MAX,
            Some(order) => order.dequeues[index] as usize,
            None => index,
        }
    }

    /// Every entry that was ever queued, in order.
    pub fn entries(&self) -> Entries<'_> {
        self.slice(0..self.record.queue.len())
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
        self.map.rules().most_moves() as u64 + 1
    }

    /// Whether a mistaken search was stopped because its queue ran away. It then has no answer.
    pub(crate) fn gave_up(&self) -> bool {
        self.record.end == SearchEnd::GaveUp
    }

    /// The planes that this search told apart, which a mistake can make more than the map's.
    pub(crate) fn planes(&self) -> usize {
        self.understood.planes()
    }

    /// The map with the rules by which this search judged its moves.
    pub(crate) fn understood(&self) -> &Map {
        &self.understood
    }

    pub(super) fn slice(&self, range: Range<usize>) -> Entries<'_> {
        Entries::new(self, range)
    }

    /// How many entries had their moves tried.
    pub(super) fn expanded(&self) -> usize {
        self.record.children.len()
    }
}
