//! Naming a program's kind of search. Lines that a queue could have printed are breadth-first, and
//! another kind is named only on evidence of it.

use super::restarts::Restart;
use super::taken::TakenStates;
use crate::solver::map::{Cell, State};
use crate::solver::search::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    /// A queue could have printed the lines, up to any impossible one.
    BreadthFirst,
    /// A queue that drops this state could have printed the lines, but they are also exactly those
    /// of A*, which drops it on purpose.
    AStar(State),
    DepthFirst,
    Restarts(Restart),
    /// There is no evidence of any kind.
    Other,
}

impl SearchKind {
    /// The name in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst | Self::AStar(_) => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::Restarts(_) => "restarts",
            Self::Other => "other",
        }
    }
}

/// Whether a stack or a recursion could have printed every line. Each state must follow from one on
/// the path from the start to the previous state, and a state leaves that path only when it has
/// nowhere new to go. Once the goal is found, a search may give up on a state sooner.
pub fn fits_stack(taken: &TakenStates) -> bool {
    let map = taken.map;
    let successors = |from| map.successors(from).map(|(_, to)| to);
    // For each cell, the first line that could have pushed it, or 0 once it has been taken.
    let mut first_pushed = vec![usize::MAX; map.grid().area()];
    // Each state of the path, as its line and the successors that it has not led to yet.
    let mut path: Vec<(usize, Vec<State>)> = Vec::new();
    let mut has_found_goal = false;
    for (line, state) in taken.states().enumerate() {
        while let Some((parent, untaken)) = path.last_mut() {
            if let Some(nth) = untaken.iter().position(|&to| to == state) {
                untaken.swap_remove(nth);
                break;
            }
            let is_new = |to: &State| first_pushed[map.grid().index(to.cell)] >= *parent;
            if (!has_found_goal && untaken.iter().any(is_new)) || *parent == 0 {
                return false;
            }
            path.pop();
        }
        first_pushed[map.grid().index(state.cell)] = 0;
        for to in successors(state) {
            let pushed = &mut first_pushed[map.grid().index(to.cell)];
            *pushed = line.min(*pushed);
        }
        path.push((line, successors(state).collect()));
        has_found_goal |= map.is_goal(state);
    }
    taken.is_all_valid()
}

/// Whether the states come in the order of A*: by the least length that a way through each could
/// have if there were no walls, and never beyond the length of the shortest way.
pub fn fits_a_star(taken: &TakenStates, correct: &Trace) -> bool {
    let (map, Some(goal)) = (taken.map, correct.goal()) else { return false };
    let manhattan = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    let strides = taken
        .states()
        .flat_map(|from| map.successors(from).map(move |(_, to)| manhattan(from.cell, to.cell)));
    let stride = strides.fold(1, usize::max);
    // Two heuristics are tried: the longest move is always available, or only while K lasts.
    let estimate = |state: State, counts_k: bool| {
        let cells = manhattan(state.cell, goal.state().cell);
        let saved = if counts_k {
            (stride - 1) * map.k().saturating_sub(map.rules().carried(state.plane))
        } else {
            cells
        };
        let moves_left = cells.div_ceil(stride).max(cells.saturating_sub(saved));
        correct.reached(state).map_or(usize::MAX, |entry| entry.distance() + moves_left)
    };
    [false, true].into_iter().any(|counts_k| {
        let lines = (0..taken.valid_count()).filter(|&line| !taken.is_repeat(line));
        let estimates = lines.map(|line| estimate(taken.state(line), counts_k));
        estimates.chain([goal.distance()]).is_sorted()
    })
}
