//! A plain breadth-first search, for small questions about moves that are not a puzzle's own.
//!
//! [`Trace`](super::search::Trace) is several times faster and records every step, but it knows
//! only a puzzle's rules and the listed mistakes. Here the caller supplies the moves.

use std::collections::VecDeque;

use super::map::{Map, Move, State};
use super::search::Link;

/// A state that has left the queue.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub state: State,
    /// The number of moves from the start.
    pub distance: usize,
    /// The earlier visit that queued it, and the move. The start has none.
    pub link: Option<Link>,
}

/// Every state that can be reached from `starts`, in the order that they leave the queue.
///
/// `successors` gives the moves from a state with the states they lead to, in the order to try
/// them. One is queued unless `visited` has it already. The search goes only as far as the
/// iterator is read, so `find` stops it at a goal.
pub fn bfs<I: IntoIterator<Item = (Move, State)>>(
    starts: &[State],
    mut successors: impl FnMut(State) -> I,
    mut visited: Visited,
) -> impl Iterator<Item = Visit> {
    let starts = starts.iter().filter(|&&start| visited.insert(start));
    let mut queue: VecDeque<Visit> =
        starts.map(|&state| Visit { state, distance: 0, link: None }).collect();
    (0..).map_while(move |index| {
        let visit = queue.pop_front()?;
        for (mv, state) in successors(visit.state) {
            if visited.insert(state) {
                let link = Some(Link { parent: index, mv });
                queue.push_back(Visit { state, distance: visit.distance + 1, link });
            }
        }
        Some(visit)
    })
}

/// Each of `moves` that the rules allow at `from`, with the state that it leads to.
pub fn legal_moves(map: &Map, moves: &[Move], from: State) -> impl Iterator<Item = (Move, State)> {
    moves.iter().filter_map(move |&mv| {
        Some((map.rules().rule(from.plane, mv)?.mv, map.apply(from, mv).ok()?))
    })
}

/// Every order of `items`.
pub fn permutations<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let Some((&last, rest)) = items.split_last() else { return vec![Vec::new()] };
    let inserted = |order: &[T], at: usize| [&order[..at], &[last], &order[at..]].concat();
    let orders = permutations(rest);
    orders.iter().flat_map(|order| (0..=order.len()).map(|at| inserted(order, at))).collect()
}

/// The visited set of a search of one map.
pub struct Visited {
    marks: Vec<bool>,
    cols: usize,
    /// How many planes are told apart.
    planes: usize,
}

impl Visited {
    /// An empty set with a mark for each state, as a correct search has.
    pub fn by_state(map: &Map) -> Self {
        Self { marks: vec![false; map.states()], cols: map.grid().cols(), planes: map.planes() }
    }

    /// An empty set with one mark for all the planes of a cell, as `flat-visited` has.
    pub fn by_cell(map: &Map) -> Self {
        Self { marks: vec![false; map.grid().area()], cols: map.grid().cols(), planes: 1 }
    }

    /// Marks `state`, which must be on the board, and returns whether it was unmarked before.
    pub fn insert(&mut self, State { cell, plane }: State) -> bool {
        let index = (cell.row * self.cols + cell.col) * self.planes + plane.min(self.planes - 1);
        !std::mem::replace(&mut self.marks[index], true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::test_maps::maps_of_all;
    use crate::solver::search::Trace;

    #[test]
    fn it_takes_the_same_states_as_the_engine_in_the_same_order() {
        for map in maps_of_all(8, 100) {
            let successors = |from| legal_moves(&map, map.moves(), from);
            let mut visits = bfs(map.starts(), successors, Visited::by_state(&map));
            for entry in Trace::new(&map).entries() {
                let visit = visits.next().unwrap();
                let link = entry.parent().map(|(parent, mv)| Link { parent: parent.index(), mv });
                assert_eq!((visit.state, visit.distance), (entry.state(), entry.distance()));
                assert_eq!(visit.link, link, "{map}");
            }
        }
    }
}
