//! The states that a program took from its queue, and which of them could have led to which.
//!
//! A [`Link`]'s `parent` is the index of the line that printed the parent.

use std::ops::Range;

use super::lines::Lines;
use super::numbering::{Numbering, PrintedState};
use crate::solver::map::{Cell, Map, Move, State};
use crate::solver::search::{Link, Occurrences, SearchControl};

/// A program's output as states, with an index from each state to the lines that print it.
pub struct TakenStates<'a> {
    pub map: &'a Map,
    lines: &'a Lines,
    numbering: Numbering,
    /// How many lines come before the first that names no state of the map.
    valid_count: usize,
    occurrences: Occurrences,
    /// For each plane and each move, the planes from which a taken state enters it by that move.
    /// This finds a state's parents with no knowledge of how the rules change planes.
    source_planes: Vec<Vec<Vec<usize>>>,
}

impl<'a> TakenStates<'a> {
    pub fn new(map: &'a Map, lines: &'a Lines, numbering: Numbering) -> Self {
        let state = |line| numbering.apply(lines.state(line), map).state(map);
        let mut source_planes = vec![vec![Vec::new(); map.moves().len()]; map.planes()];
        let mut codes = Vec::new();
        for from in (0..lines.len()).map_while(state) {
            codes.push(state_index(map, from) as u32);
            for (move_index, &mv) in map.moves().iter().enumerate() {
                if let Ok(to) = map.apply(from, mv)
                    && !source_planes[to.plane][move_index].contains(&from.plane)
                {
                    source_planes[to.plane][move_index].push(from.plane);
                }
            }
        }
        let occurrences = SearchControl::run_to_end(|control| {
            Occurrences::new(&codes, map.states(), |code| code, control)
        });
        Self { map, lines, numbering, valid_count: codes.len(), occurrences, source_planes }
    }

    /// The same lines read with the column first, if the first of them is then a start.
    pub fn transposed(&self) -> Option<Self> {
        let numbering = Numbering::infer(self.lines, self.map, true)?;
        Some(Self::new(self.map, self.lines, numbering))
    }

    /// The same lines read as if the piece started in the other of its two poses.
    pub fn with_other_pose(&self) -> Self {
        Self::new(self.map, self.lines, self.numbering.with_other_pose())
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// The numbers in `line`, converted to those of the map.
    pub fn printed(&self, line: usize) -> PrintedState {
        self.numbering.apply(self.lines.state(line), self.map)
    }

    /// How many lines come before the first that names no state of the map.
    pub fn valid_count(&self) -> usize {
        self.valid_count
    }

    /// Whether every line names a state of the map.
    pub fn is_all_valid(&self) -> bool {
        self.valid_count == self.line_count()
    }

    /// The state of `line`, which must be below [`valid_count`](Self::valid_count).
    pub fn state(&self, line: usize) -> State {
        let PrintedState { row, col, plane } = self.printed(line);
        Cell::new(row as usize, col as usize).in_plane(plane as usize)
    }

    pub fn get(&self, line: usize) -> Option<State> {
        (line < self.valid_count).then(|| self.state(line))
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        (0..self.valid_count).map(|line| self.state(line))
    }

    /// The first goal state that was taken.
    pub fn goal(&self) -> Option<State> {
        self.states().find(|&state| self.map.is_goal(state))
    }

    /// The states on `cell` that were ever taken.
    pub fn on_cell(&self, cell: Cell) -> impl Iterator<Item = State> {
        let all = (0..self.map.planes()).map(move |plane| cell.in_plane(plane));
        all.filter(|&state| self.first_line(state).is_some())
    }

    pub fn has_repeats(&self) -> bool {
        (0..self.valid_count).any(|line| self.is_repeat(line))
    }

    /// The first line whose state no legal move leads to from an earlier one.
    pub fn first_impossible(&self) -> Option<usize> {
        (1..self.line_count()).find(|&line| !self.is_possible(line))
    }

    /// Whether `line` is the first to print a start, or a legal move leads to its state from that
    /// of an earlier one.
    pub fn is_possible(&self, line: usize) -> bool {
        self.is_new_start(line)
            || self.get(line).is_some_and(|to| self.legal_links(to, 0..line).next().is_some())
    }

    pub fn is_new_start(&self, line: usize) -> bool {
        self.get(line).is_some_and(|state| self.map.is_start(state)) && !self.is_repeat(line)
    }

    /// Whether an earlier line prints the same state.
    pub fn is_repeat(&self, line: usize) -> bool {
        self.get(line).is_some_and(|state| self.first_line(state) != Some(line))
    }

    /// The lines that print `state`, in order.
    pub fn lines_of(&self, state: State) -> &[u32] {
        self.occurrences.of(state_index(self.map, state))
    }

    pub fn first_line(&self, state: State) -> Option<usize> {
        self.lines_of(state).first().map(|&line| line as usize)
    }

    /// The legal move to `to` from the earliest of the lines `among` that has one.
    pub fn legal_link(&self, to: State, among: Range<usize>) -> Option<Link> {
        self.legal_links(to, among).min_by_key(|link| link.parent)
    }

    /// Each legal move to `to` from the state of one of the lines `among`.
    pub fn legal_links(&self, to: State, among: Range<usize>) -> impl Iterator<Item = Link> {
        let moves = self.map.moves().iter().zip(&self.source_planes[to.plane]);
        let sources = moves.flat_map(|(&mv, planes)| planes.iter().map(move |&plane| (mv, plane)));
        sources
            .filter_map(move |(mv, plane)| self.link(to.into(), mv, plane, &among))
            .filter(move |link| self.map.apply(self.state(link.parent), link.mv) == Ok(to))
    }

    /// Each move, legal or not, that ends on the cell of `to` from one of the lines `among`.
    pub fn any_links(&self, to: PrintedState, among: Range<usize>) -> impl Iterator<Item = Link> {
        let in_each_plane = |&mv| (0..self.map.planes()).map(move |plane| (mv, plane));
        let sources = self.map.moves().iter().flat_map(in_each_plane);
        sources.filter_map(move |(mv, plane)| self.link(to, mv, plane, &among))
    }

    /// The link from the earliest of the lines `among` that is in `plane`, and from which `mv`
    /// ends on the cell of `to`.
    fn link(&self, to: PrintedState, mv: Move, plane: usize, among: &Range<usize>) -> Option<Link> {
        let mv = self.map.rules().rule(plane, mv)?.mv;
        let lines = self.lines_of(to.back_by(mv.offset()).cell(self.map)?.in_plane(plane));
        let line = *lines.get(lines.partition_point(|&line| (line as usize) < among.start))?;
        among.contains(&(line as usize)).then_some(Link { parent: line as usize, mv })
    }
}

/// Whether `cell` is a goal in some plane.
pub fn is_goal_cell(map: &Map, cell: Cell) -> bool {
    map.goals().iter().any(|goal| goal.cell == cell)
}

/// A number below [`Map::states`] for each state.
fn state_index(map: &Map, state: State) -> usize {
    map.grid().index(state.cell) * map.planes() + state.plane
}
