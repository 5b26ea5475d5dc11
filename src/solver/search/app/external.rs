//! Recording another program's search as a [`Trace`], so that the player can show it like any
//! other.

use crate::solver::map::{Map, Move, State};
use crate::solver::search::codec::Codec;
use crate::solver::search::engine::{Record, SearchEnd};
use crate::solver::search::order::Order;
use crate::solver::search::trace::ExternalMoves;
use crate::solver::search::{SearchControl, Trace};

/// A search that another program made. Its moves need not be legal, but each state must be on the
/// board.
pub struct ExternalSearch {
    /// The moves, in the order that the search tries them.
    pub moves: Vec<Move>,
    /// The states that left the queue, in that order, and then those that were left waiting.
    /// The starts come first.
    pub states: Vec<State>,
    /// How each state but the starts was queued. No two have the same link.
    pub links: Vec<Link>,
    /// How many states left the queue.
    pub taken: usize,
    pub last_dequeue: LastDequeue,
}

/// What a search does with the last state that it takes from its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastDequeue {
    /// It treats the state as the goal, and tries no move from it.
    Stops,
    TriesMoves,
}

impl LastDequeue {
    /// How many states had their moves tried, when this many were `taken`.
    pub fn expanded_of(self, taken: usize) -> usize {
        taken - usize::from(self == Self::Stops)
    }
}

/// How a state was queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The index of the state that made the move, among those that left the queue.
    pub parent: usize,
    pub mv: Move,
}

impl Trace {
    /// Records a search of `map` that was made elsewhere.
    pub(crate) fn from_external(map: &Map, search: ExternalSearch) -> Self {
        let (record, external) = search.record(map);
        Self { external: Some(external), ..Self::of(record, map.clone(), None) }
    }
}

impl ExternalSearch {
    fn record(self, map: &Map) -> (Record, ExternalMoves) {
        let Self { moves, states, links, taken, last_dequeue } = self;
        let place = |mv: Move| moves.iter().position(|other| other.index() == mv.index());
        let starts = states.len() - links.len();
        // The indexes of `states`, in the order that they were queued.
        let mut queued: Vec<usize> = (0..states.len()).collect();
        queued[starts..]
            .sort_by_key(|&nth| (links[nth - starts].parent, place(links[nth - starts].mv)));

        let (mut children, mut distances) =
            (vec![0; last_dequeue.expanded_of(taken)], vec![0; starts]);
        for link in &links {
            children[link.parent] += 1;
            distances.push(distances[link.parent] + 1);
        }
        let mut order = Order::default();
        let mut entries = vec![0; states.len()];
        for (entry, &nth) in queued.iter().enumerate() {
            order.queued(1, distances[nth]);
            entries[nth] = entry;
        }
        entries[..taken].iter().for_each(|&entry| order.taken(entry));

        let codec = Codec::new(map);
        let is_first_in_first_out = entries[..taken].iter().copied().eq(0..taken);
        let farthest = distances[..taken].iter().copied().max().unwrap_or(0);
        let record = Record {
            codec,
            queue: queued.iter().map(|&nth| codec.encode(states[nth]) as u32).collect(),
            starts,
            children,
            layers: SearchControl::run_to_end(|control| order.running_totals(farthest, control)),
            order: (!is_first_in_first_out).then_some(order),
            end: match last_dequeue {
                LastDequeue::Stops => SearchEnd::Goal,
                LastDequeue::TriesMoves if taken == states.len() => SearchEnd::Empty,
                LastDequeue::TriesMoves => SearchEnd::GaveUp,
            },
        };
        let arrivals =
            queued[starts..].iter().map(|&nth| links[nth - starts].mv.index() as u8).collect();
        (record, ExternalMoves { moves, arrivals })
    }
}
