//! The states that a program took from its queue, and which of them could have led to which.

use super::lines::Lines;
use super::numbering::{Numbering, PrintedState};
use crate::solver::map::{Cell, Landing, Map, Move, Refusal, State};
use crate::solver::search::{Link, Occurrences, SearchControl};

/// A program's output as states, with an index from each state to the turns at which it was taken.
pub struct TakenStates<'a> {
    pub map: &'a Map,
    lines: &'a Lines,
    numbering: Numbering,
    /// How many lines come before the first that is off the board, or in a plane that does not
    /// exist.
    len: usize,
    turns: Occurrences,
}

impl<'a> TakenStates<'a> {
    pub fn new(map: &'a Map, lines: &'a Lines, numbering: Numbering) -> Self {
        let state = |turn| numbering.apply(lines.state(turn), map).state(map);
        let states = (0..lines.len()).map_while(state);
        let codes: Vec<u32> = states.map(|state| state_index(map, state) as u32).collect();
        let turns = SearchControl::run_to_end(|control| {
            Occurrences::new(&codes, map.states(), |code| code, control)
        });
        Self { map, lines, numbering, len: codes.len(), turns }
    }

    /// How many lines there are.
    pub fn lines(&self) -> usize {
        self.lines.len()
    }

    /// The state of the line at `turn`, numbered as in the map.
    pub fn printed(&self, turn: usize) -> PrintedState {
        self.numbering.apply(self.lines.state(turn), self.map)
    }

    pub fn printed_states(&self) -> impl Iterator<Item = PrintedState> {
        (0..self.lines()).map(|turn| self.printed(turn))
    }

    /// How many lines come before the first that names no state of the map.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The state that was taken at `turn`, which must be below [`len`](Self::len).
    pub fn state(&self, turn: usize) -> State {
        let PrintedState { row, col, plane } = self.printed(turn);
        Cell::new(row as usize, col as usize).in_plane(plane as usize)
    }

    pub fn get(&self, turn: usize) -> Option<State> {
        (turn < self.len()).then(|| self.state(turn))
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        (0..self.len()).map(|turn| self.state(turn))
    }

    /// The first goal state that was taken.
    pub fn goal(&self) -> Option<State> {
        let goals = self.planes_taken(self.map.goal()).filter(|&state| self.map.is_goal(state));
        goals.min_by_key(|&state| self.first_turn(state))
    }

    /// The states on the cell of `state` that were ever taken.
    pub fn planes_taken(&self, state: State) -> impl Iterator<Item = State> {
        let all = (0..self.map.planes()).map(move |plane| state.cell.in_plane(plane));
        all.filter(|&state| self.first_turn(state).is_some())
    }

    pub fn has_repeats(&self) -> bool {
        self.states().any(|state| self.turns(state).len() > 1)
    }

    /// The first turn whose state no legal move leads to from an earlier one.
    pub fn first_impossible(&self) -> Option<usize> {
        (1..self.lines()).find(|&turn| !self.get(turn).is_some_and(|to| self.is_possible(to, turn)))
    }

    /// Whether a legal move leads to `to` from a state that was taken before `turn`.
    pub fn is_possible(&self, to: State, turn: usize) -> bool {
        self.legal_links(to, 0, turn).next().is_some()
    }

    /// The turns at which `state` was taken, in order.
    pub fn turns(&self, state: State) -> &[u32] {
        self.turns.of(state_index(self.map, state))
    }

    pub fn first_turn(&self, state: State) -> Option<usize> {
        self.turns(state).first().map(|&turn| turn as usize)
    }

    /// The legal move to `to` from the earliest state that has one, among those taken at the turns
    /// `from..until`.
    pub fn legal_link(&self, to: State, from: usize, until: usize) -> Option<Link> {
        self.legal_links(to, from, until).min_by_key(|link| link.turn)
    }

    /// Each legal move to `to` from a state that was taken at one of the turns `from..until`.
    pub fn legal_links(&self, to: State, from: usize, until: usize) -> impl Iterator<Item = Link> {
        let links = self.links_to(to.into(), from, until);
        links.filter(move |&link| self.legal_target(link) == Some(to))
    }

    /// The move that the program most likely made to get to `to`, if no legal one leads there. A
    /// move that the rules refuse is preferred to one that leads to another plane. Only the turns
    /// `from..until` are considered, and only links for which `unused` is true.
    pub fn illegal_link(
        &self,
        to: PrintedState,
        from: usize,
        until: usize,
        unused: impl Fn(Link) -> bool,
    ) -> Option<Link> {
        // A refused move counts only if `to` is in the plane that it would have led to.
        let is_meant = |&Link { turn, mv }: &Link| {
            let plane = self.state(turn).plane;
            match self.map.rules().plane_after(self.map.state_space(), plane, mv, Landing::Free) {
                _ if self.legal_target(Link { turn, mv }).is_some() => true,
                Ok(next) if !self.map.rules().enters_walls() => next as i64 == to.plane,
                _ => to.plane >= plane as i64,
            }
        };
        let links = self.links_to(to, from, until).filter(|&link| is_meant(&link) && unused(link));
        links.min_by_key(|&link| (self.legal_target(link).is_some(), link.turn))
    }

    /// Where the rules say that `link` leads.
    pub fn legal_target(&self, Link { turn, mv }: Link) -> Option<State> {
        self.map.apply(self.state(turn), mv).ok()
    }

    /// Identifies the rule that a link breaks, by its move and the offset of the wall in its way,
    /// so that the same violation can be recognised on another cell.
    pub fn violation(&self, Link { turn, mv }: Link) -> (Move, Option<(usize, usize)>) {
        let from = self.state(turn).cell;
        match self.map.apply(self.state(turn), mv) {
            Err(Refusal::Wall(wall)) => {
                (mv, Some((wall.row.wrapping_sub(from.row), wall.col.wrapping_sub(from.col))))
            }
            _ => (mv, None),
        }
    }

    /// Each move that ends on the cell of `to`, legal or not, from a state that was taken at one of
    /// the turns `from..until` and is at most one plane away.
    fn links_to(&self, to: PrintedState, from: usize, until: usize) -> impl Iterator<Item = Link> {
        let link = move |mv: Move, plane| {
            let turns =
                self.turns(PrintedState { plane, ..to.back_by(mv.offset()) }.state(self.map)?);
            let turn = *turns.get(turns.partition_point(|&turn| (turn as usize) < from))? as usize;
            (turn < until).then_some(Link { turn, mv })
        };
        let planes = to.plane - 1..=to.plane + 1;
        let moves = self.map.moves().iter();
        moves.flat_map(move |&mv| planes.clone().filter_map(move |plane| link(mv, plane)))
    }

    pub fn are_one_move_apart(&self, from: State, to: State) -> bool {
        self.map.moves().iter().any(|&mv| self.map.apply(from, mv) == Ok(to))
    }
}

/// A number below [`Map::states`] for each state.
pub fn state_index(map: &Map, state: State) -> usize {
    map.grid().index(state.cell) * map.planes() + state.plane
}
