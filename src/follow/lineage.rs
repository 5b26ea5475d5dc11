//! Which state queued which. A program prints only what leaves its queue, so this is inferred.

use std::collections::HashMap;

use super::takes::{Takes, code};
use crate::solver::map::{MAX_MOVES, Map, Move, State};
use crate::solver::search::{Link, Story, Trace};

/// A search as a tree, in the order that its states were taken.
pub struct Lineage {
    /// It ends before the first state that no move accounts for, legal or not.
    pub states: Vec<State>,
    /// One for each state but the first.
    pub links: Vec<Link>,
    /// Whether parents and their children come in the same order, as a queue keeps them.
    pub is_queue: bool,
}

impl Lineage {
    /// Each state's parent is the first that could be, in a search that uses a queue.
    pub fn in_a_queue(takes: &Takes) -> Option<Self> {
        Self::new(takes, true)
    }

    /// Each state's parent is the first that could be.
    pub fn in_any_order(takes: &Takes) -> Self {
        Self::new(takes, false).expect("only a queue can be contradicted")
    }

    fn new(takes: &Takes, is_queue: bool) -> Option<Self> {
        let mut lineage = Self { states: vec![takes.states[0]], links: Vec::new(), is_queue };
        let mut used = vec![0u16; takes.states.len()];
        let bit = |link: Link| 1 << place(takes.map, link.mv);
        // The rules that it has been seen to break, and is then expected to break again.
        let mut habits = Vec::new();
        for (turn, &state) in takes.states.iter().enumerate().skip(1) {
            // A second copy of a state was queued after the first, and by another parent.
            let copies = takes.turns(state);
            let twin = copies[..copies.partition_point(|&own| (own as usize) < turn)].last();
            let after_twin = twin.and_then(|&twin| lineage.link(twin as usize)).map(|l| l.turn + 1);
            let from = after_twin.unwrap_or(0).max(lineage.front());
            let unused = |link: Link| used[link.turn] & bit(link) == 0;

            let legal = takes.legal_link(state, from, turn).filter(|&link| unused(link));
            let link = if legal.is_none() && takes.legal_link(state, 0, turn).is_none() {
                let link = takes.illegal_link(state.into(), from, turn, unused);
                habits.extend(
                    link.map(|link| takes.breach(link)).filter(|own| !habits.contains(own)),
                );
                link
            } else {
                let is_habit = |link| {
                    takes.outcome(link) != Some(state) && habits.contains(&takes.breach(link))
                };
                let sooner = legal.map_or(turn, |link| link.turn);
                let usual = |link| unused(link) && is_habit(link);
                let illegal = (!habits.is_empty())
                    .then(|| takes.illegal_link(state.into(), from, sooner, usual));
                match illegal.flatten().or(legal) {
                    None if is_queue && twin.is_none() && habits.is_empty() => return None,
                    link => link,
                }
            };
            let Some(link) = link else { break };
            used[link.turn] |= bit(link);
            lineage.states.push(state);
            lineage.links.push(link);
        }
        Some(lineage)
    }

    /// How the state that was taken at `turn` was queued.
    pub fn link(&self, turn: usize) -> Option<Link> {
        self.links.get(turn.checked_sub(1)?).copied()
    }

    /// The earliest turn whose children may not all have been taken.
    pub fn front(&self) -> usize {
        self.links.last().filter(|_| self.is_queue).map_or(0, |link| link.turn)
    }

    /// The moves in the order that siblings show. Where they show none, the order is ours.
    pub fn moves(&self, map: &Map) -> Vec<Move> {
        let mut follows = HashMap::<(Move, Move), usize>::new();
        for pair in
            self.links.windows(2).filter(|pair| self.is_queue && pair[0].turn == pair[1].turn)
        {
            *follows.entry((pair[0].mv, pair[1].mv)).or_default() += 1;
        }
        let (mut left, mut moves) = (map.moves().to_vec(), Vec::with_capacity(MAX_MOVES));
        while let Some(next) = (0..left.len()).min_by_key(|&nth| {
            left.iter().filter_map(|&before| follows.get(&(before, left[nth]))).sum::<usize>()
        }) {
            moves.push(left.remove(next));
        }
        moves
    }

    /// The search as its program made it.
    ///
    /// What was still waiting at the end was never printed. With `presumed`, each new state that
    /// the rules allow is taken to have been queued, if it is one that this accepts.
    pub fn retold(
        &self,
        map: &Map,
        ends_at_last: bool,
        presumed: Option<&dyn Fn(State) -> bool>,
    ) -> Trace {
        let (moves, taken) = (self.moves(map), self.states.len());
        let mut growth = Growth::new(map, self.states.clone(), self.links.clone());
        if let Some(accepts) = presumed {
            // A queue's last known child shows how far its parent's moves had got.
            let last = self.links.last().filter(|_| self.is_queue);
            for turn in self.front()..taken - usize::from(ends_at_last) {
                let made = last.filter(|link| link.turn == turn);
                let made = made.and_then(|link| moves.iter().position(|&mv| mv == link.mv));
                growth.try_moves(turn, &moves[made.map_or(0, |made| made + 1)..], accepts);
            }
        }
        let Growth { states, links, .. } = &growth;
        Trace::retold(map, Story { moves, states, links, taken, ends_at_last })
    }
}

/// The right search, with its moves in a program's order so that the two keep in step.
pub fn right_search(map: &Map, moves: Vec<Move>) -> Trace {
    let mut growth = Growth::new(map, vec![map.start()], Vec::new());
    let mut turn = 0;
    while growth.states.get(turn).is_some_and(|&state| !map.is_goal(state)) {
        growth.try_moves(turn, &moves, &|_| true);
        turn += 1;
    }
    let Growth { states, links, .. } = &growth;
    let ends_at_last = turn < states.len();
    let taken = turn + usize::from(ends_at_last);
    Trace::retold(map, Story { moves, states, links, taken, ends_at_last })
}

/// A tree that is carried on by the rules.
struct Growth<'a> {
    map: &'a Map,
    states: Vec<State>,
    links: Vec<Link>,
    seen: Vec<bool>,
}

impl<'a> Growth<'a> {
    fn new(map: &'a Map, states: Vec<State>, links: Vec<Link>) -> Self {
        let mut seen = vec![false; map.states()];
        states.iter().for_each(|&state| seen[code(map, state)] = true);
        Self { map, states, links, seen }
    }

    fn try_moves(&mut self, turn: usize, moves: &[Move], accepts: &dyn Fn(State) -> bool) {
        for &mv in moves {
            if let Ok(to) = self.map.apply(self.states[turn], mv)
                && accepts(to)
                && !std::mem::replace(&mut self.seen[code(self.map, to)], true)
            {
                self.states.push(to);
                self.links.push(Link { turn, mv });
            }
        }
    }
}

fn place(map: &Map, mv: Move) -> usize {
    map.moves().iter().position(|&own| own == mv).unwrap_or(0)
}
