//! The traces that the player shows: the program's search, and the correct one beside it.

use std::collections::HashMap;

use super::{Clue, Followed, Outcome, SearchKind};
use crate::solver::bfs::{Visited, bfs, legal_moves};
use crate::solver::map::{Move, State};
use crate::solver::search::{ExternalSearch, LastDequeue, Link, Trace};

impl Followed {
    /// The program's search. It prints only what it takes, so a new state that a legal move leads
    /// to is drawn as waiting, unless the program is known to have dropped it.
    pub fn trace(&self) -> Trace {
        let (map, moves, last_dequeue) = (&self.map, self.move_order(), self.last_dequeue());
        let mut states = self.replay.states.clone();
        let mut links = self.replay.links[..states.len() - self.replay.starts].to_vec();
        let (taken, mut visited) = (states.len(), Visited::by_state(map));
        let dropped = self.findings.iter().find(|finding| {
            matches!(finding.clue, Clue::FlatMarks(_) | Clue::MoveNeverMade | Clue::MoveRefused)
        });
        let dropped = dropped.and_then(|finding| finding.fault.state.state(map));
        states.iter().chain(&dropped).for_each(|&state| _ = visited.insert(state));
        let first_unfinished = match self.kind {
            _ if self.outcome == Outcome::NoWay => taken,
            SearchKind::BreadthFirst => self.replay.front(),
            SearchKind::DepthFirst => 0,
            _ => taken,
        };
        for line in first_unfinished..last_dequeue.expanded_of(taken) {
            for (mv, to) in legal_moves(map, self.untried(line, &moves), states[line]) {
                if visited.insert(to) {
                    states.push(to);
                    links.push(Link { parent: line, mv });
                }
            }
        }
        Trace::from_external(map, ExternalSearch { moves, states, links, taken, last_dequeue })
    }

    /// Those of `moves` that may have queued a state from `line` which was never taken. In a queue,
    /// the last state that was taken shows how far its parent had got through the moves.
    fn untried<'a>(&self, line: usize, moves: &'a [Move]) -> &'a [Move] {
        let last =
            self.replay.links.last().filter(|last| !self.is_depth_first() && last.parent == line);
        let tried = last.and_then(|last| moves.iter().position(|mv| mv.index() == last.mv.index()));
        &moves[tried.map_or(0, |position| position + 1)..]
    }

    /// Whether the program went on to try the moves from the last state in its trace. It did if
    /// its queue ran out, if it printed more lines, or if it must have seen the goal from there.
    fn last_dequeue(&self) -> LastDequeue {
        let (map, last) = (&self.map, self.last_drawn());
        let leads_to_goal =
            map.successors(last).any(|(_, to)| map.is_goal(to) && to.cell != last.cell);
        let tries_last_moves = self.outcome == Outcome::NoWay
            || self.is_cut_short()
            || if self.goal.is_none() { leads_to_goal } else { !map.is_goal(last) };
        if tries_last_moves { LastDequeue::TriesMoves } else { LastDequeue::Stops }
    }

    pub(super) fn last_drawn(&self) -> State {
        self.replay.states[self.replay.states.len() - 1]
    }

    /// The order in which the program tries its moves, inferred from the order of children of one
    /// parent. Moves that this leaves open keep the puzzle's order.
    fn move_order(&self) -> Vec<Move> {
        // How often the second move of a pair came straight after the first.
        let mut follows = HashMap::<(usize, usize), usize>::new();
        let siblings = self.replay.links.windows(2).filter(|pair| pair[0].parent == pair[1].parent);
        for pair in siblings.filter(|_| self.kind == SearchKind::BreadthFirst) {
            *follows.entry((pair[0].mv.index(), pair[1].mv.index())).or_default() += 1;
        }
        // Repeatedly pick the move that was least often seen to follow one of those left.
        let (mut left, mut moves) = (self.map.moves().to_vec(), Vec::new());
        while let Some(next) = (0..left.len()).min_by_key(|&nth| {
            left.iter()
                .filter_map(|before| follows.get(&(before.index(), left[nth].index())))
                .sum::<usize>()
        }) {
            moves.push(left.remove(next));
        }
        moves
    }

    /// The correct search, with its moves in the program's order so that the two keep in step.
    pub fn correct_trace(&self) -> Trace {
        let (map, moves) = (&self.map, self.move_order());
        let (mut states, mut links) = (Vec::new(), Vec::new());
        let mut goal_index = None;
        let free_cells = map.goals().is_empty().then(|| map.grid().free_cells());
        let successors = |from| legal_moves(map, &moves, from);
        for (index, visit) in bfs(map.starts(), successors, Visited::by_state(map)).enumerate() {
            // Keep the states that were waiting when the goal was taken, and no later ones.
            if goal_index
                .zip(visit.link)
                .is_some_and(|(goal_index, link)| link.parent >= goal_index)
            {
                break;
            }
            if goal_index.is_none() && (map.is_goal(visit.state) || Some(index + 1) == free_cells) {
                goal_index = Some(index);
            }
            states.push(visit.state);
            links.extend(visit.link);
        }
        let (taken, last_dequeue) = match goal_index {
            Some(index) => (index + 1, LastDequeue::Stops),
            None => (states.len(), LastDequeue::TriesMoves),
        };
        Trace::from_external(map, ExternalSearch { moves, states, links, taken, last_dequeue })
    }
}
