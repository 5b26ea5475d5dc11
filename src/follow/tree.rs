//! Which state queued which. A program prints only what leaves its queue, so this is inferred.

use std::collections::HashMap;

use super::taken::TakenStates;
use crate::solver::bfs::{Visited, bfs, legal_moves};
use crate::solver::map::{MAX_MOVES, Map, Move, State};
use crate::solver::search::{ExternalSearch, LastTurn, Link, Trace};

/// A search as a tree, in the order that its states were taken.
pub struct SearchTree {
    /// The states in the order they were taken, up to the first that no move leads to, legal or
    /// not.
    pub states: Vec<State>,
    /// How each state but the first was queued.
    pub links: Vec<Link>,
    pub order: TakeOrder,
}

/// Which of its waiting states a program takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeOrder {
    /// It has a queue, so children come in the same order as their parents.
    OldestFirst,
    /// It has a stack, or recurses.
    NewestFirst,
    Unknown,
}

impl SearchTree {
    /// Gives each state of the first `turns` the earliest parent that `order` allows. Returns
    /// `None` if the states cannot have been taken in that order, which happens only for
    /// [`TakeOrder::OldestFirst`].
    pub fn infer(taken: &TakenStates, order: TakeOrder, turns: usize) -> Option<Self> {
        let mut tree = Self { states: vec![taken.state(0)], links: Vec::new(), order };
        // For each turn, a bit for each move that already has a child.
        let mut used = vec![0u16; turns.min(taken.len())];
        let bit = |link: Link| 1 << position_of(taken.map, link.mv);
        // The rules that the program has been seen to break, and is then expected to break again.
        let mut known_violations = Vec::new();
        for (turn, state) in taken.states().enumerate().take(turns).skip(1) {
            // A second copy of a state was queued after the first, and by another parent.
            let copies = taken.turns(state);
            let earlier_copy =
                copies[..copies.partition_point(|&copy| (copy as usize) < turn)].last();
            let earlier_link =
                earlier_copy.and_then(|&earlier_copy| tree.link(earlier_copy as usize));
            let from = earlier_link.map_or(0, |link| link.turn + 1).max(tree.front());
            let unused = |link: Link| used[link.turn] & bit(link) == 0;

            let legal = taken.legal_link(state, from, turn).filter(|&link| unused(link));
            let link = if legal.is_none() && taken.legal_link(state, 0, turn).is_none() {
                // No legal move leads here, so the program has broken a rule.
                let link = taken.illegal_link(state.into(), from, turn, unused);
                if let Some(violation) = link.map(|link| taken.violation(link))
                    && !known_violations.contains(&violation)
                {
                    known_violations.push(violation);
                }
                link
            } else if known_violations.is_empty() {
                if legal.is_none() && earlier_copy.is_none() && tree.is_queue() {
                    // Every legal parent is one that a queue would have finished with.
                    return None;
                }
                legal
            } else {
                // A rule that it is known to break may have led here sooner than a legal move.
                let is_known_violation = |link| {
                    taken.legal_target(link) != Some(state)
                        && known_violations.contains(&taken.violation(link))
                };
                let until = legal.map_or(turn, |link| link.turn);
                taken
                    .illegal_link(state.into(), from, until, |link| {
                        unused(link) && is_known_violation(link)
                    })
                    .or(legal)
            };
            let Some(link) = link else { break };
            used[link.turn] |= bit(link);
            tree.states.push(state);
            tree.links.push(link);
        }
        Some(tree)
    }

    /// How the state that was taken at `turn` was queued.
    pub fn link(&self, turn: usize) -> Option<Link> {
        self.links.get(turn.checked_sub(1)?).copied()
    }

    /// The earliest turn whose children may not all have been taken.
    pub fn front(&self) -> usize {
        self.links.last().filter(|_| self.is_queue()).map_or(0, |link| link.turn)
    }

    /// The order in which the program tries its moves, inferred from the order of children of one
    /// parent. Moves that this leaves open keep the puzzle's order.
    pub fn moves(&self, map: &Map) -> Vec<Move> {
        let mut follows = HashMap::<(Move, Move), usize>::new();
        for pair in
            self.links.windows(2).filter(|pair| self.is_queue() && pair[0].turn == pair[1].turn)
        {
            *follows.entry((pair[0].mv, pair[1].mv)).or_default() += 1;
        }
        // Repeatedly pick the move that was least often seen to follow one of those left.
        let (mut left, mut moves) = (map.moves().to_vec(), Vec::with_capacity(MAX_MOVES));
        while let Some(next) = (0..left.len()).min_by_key(|&nth| {
            left.iter().filter_map(|&before| follows.get(&(before, left[nth]))).sum::<usize>()
        }) {
            moves.push(left.remove(next));
        }
        moves
    }

    /// The program's search as a trace. It prints only what it takes, so a new state that a legal
    /// move leads to is assumed to have been left in its queue, if it `may_be_waiting`.
    pub fn trace(
        &self,
        map: &Map,
        last_turn: LastTurn,
        may_be_waiting: impl Fn(State) -> bool,
    ) -> Trace {
        let (moves, taken) = (self.moves(map), self.states.len());
        let (mut states, mut links) = (self.states.clone(), self.links.clone());
        let mut visited = Visited::by_state(map);
        for &state in &states {
            visited.insert(state);
        }
        for turn in self.front()..last_turn.expanded_of(taken) {
            for (mv, to) in legal_moves(map, self.untried(turn, &moves), self.states[turn]) {
                if may_be_waiting(to) && visited.insert(to) {
                    states.push(to);
                    links.push(Link { turn, mv });
                }
            }
        }
        Trace::from_external(map, ExternalSearch { moves, states, links, taken, last_turn })
    }

    /// Those of `moves` that may have queued a state at `turn` which was never taken. In a queue,
    /// the last state that was taken shows how far its parent had got through the moves.
    fn untried<'a>(&self, turn: usize, moves: &'a [Move]) -> &'a [Move] {
        let last = self.links.last().filter(|link| self.is_queue() && link.turn == turn);
        let tried = last.and_then(|link| moves.iter().position(|&mv| mv == link.mv));
        &moves[tried.map_or(0, |position| position + 1)..]
    }

    fn is_queue(&self) -> bool {
        self.order == TakeOrder::OldestFirst
    }
}

/// The correct search, with its moves in a program's order so that the two keep in step.
pub fn right_search(map: &Map, moves: Vec<Move>) -> Trace {
    let (mut states, mut links) = (Vec::new(), Vec::new());
    let mut goal_turn = None;
    let successors = |from| legal_moves(map, &moves, from);
    for (turn, visit) in bfs(map.start(), successors, Visited::by_state(map)).enumerate() {
        // After the goal come the states that were waiting when it was taken, and then the rest.
        if goal_turn.zip(visit.link).is_some_and(|(goal_turn, link)| link.turn >= goal_turn) {
            break;
        }
        if goal_turn.is_none() && map.is_goal(visit.state) {
            goal_turn = Some(turn);
        }
        states.push(visit.state);
        links.extend(visit.link);
    }
    let (taken, last_turn) = match goal_turn {
        Some(turn) => (turn + 1, LastTurn::Stops),
        None => (states.len(), LastTurn::TriesMoves),
    };
    Trace::from_external(map, ExternalSearch { moves, states, links, taken, last_turn })
}

/// The position of `mv` in the puzzle's list of moves.
fn position_of(map: &Map, mv: Move) -> usize {
    map.moves().iter().position(|&other| other == mv).unwrap_or(0)
}
