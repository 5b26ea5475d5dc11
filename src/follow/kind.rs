//! Telling what kind of search a program makes, from the order of its states.
//!
//! This comes before any blame: what is a fault in a breadth-first search is the plan of another.
//! The kind is the first of these that could have printed the lines: several searches, A*, a queue,
//! a stack. Those that cannot be blamed come first.

use super::faults::{Fault, FaultKind};
use super::order::{Moves, fits_queue, fits_stack};
use super::restarts::{self, Restart};
use super::taken::TakenStates;
use crate::solver::map::MoveKind;
use crate::solver::search::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    BreadthFirst,
    DepthFirst,
    Restarts(Restart),
    /// Any other order, such as that of A*.
    Other,
}

impl SearchKind {
    /// The name in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::Restarts(_) => "restarts",
            Self::Other => "other",
        }
    }

    /// Whether it makes sense to hold such a search against the right one, line by line.
    pub fn can_have_faults(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::DepthFirst)
    }
}

/// What a program's answer says about its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// It claims a shorter way than there is, so it breaks a rule or miscounts.
    TooShort,
    /// It wrongly finds no way, so nothing was left waiting.
    NoWay,
    OtherwiseWrong,
    /// The lines end before the search does.
    CutOff,
}

/// The kind of a search, and how sure that is.
#[derive(Clone, Copy, Debug)]
pub struct Classification {
    pub kind: SearchKind,
    /// A stack, and a queue that misses some states, could both have printed these lines.
    pub fits_both: bool,
}

/// `faults` are those that the search has if it is taken for a breadth-first one.
pub fn classify(
    taken: &TakenStates,
    right: &Trace,
    faults: &[Fault],
    outcome: Outcome,
) -> Classification {
    let Some(fault) = faults.first() else {
        return Classification { kind: SearchKind::BreadthFirst, fits_both: false };
    };
    let (map, impossible) = (taken.map, taken.first_impossible());
    let legal_part = || taken.states().take(impossible.unwrap_or(usize::MAX));
    let is_legal = impossible.is_none();
    let only_skips = is_legal && fault.kind == FaultKind::Skipped;

    let is_stack = fits_stack(map, legal_part());
    // A wrong move can bring a state too soon, even from a queue.
    let may_break_rules = !is_legal || outcome == Outcome::TooShort;
    let mut with_wrong_move = Moves::with_each_wrong_move().filter(|_| may_break_rules);
    let is_queue = fits_queue(map, legal_part(), Moves::Legal)
        || with_wrong_move.any(|moves| fits_queue(map, legal_part(), moves))
        || (fault.kind == FaultKind::Repeated && !is_stack);
    // A recursion may come back to the start too, and that is no new search.
    let restart =
        if is_legal && is_stack { None } else { restarts::find(taken, impossible, outcome) };
    let is_a_star = only_skips
        && outcome == Outcome::Right
        && !(is_stack && taken.has_repeats())
        && takes_only_promising_states(taken, right);

    // A program that ran out of states has left none waiting, so it has dropped the skipped one.
    let has_run_out =
        outcome == Outcome::NoWay || (outcome == Outcome::Right && right.goal().is_none());
    let fits_both = is_queue && is_stack && only_skips && !has_run_out;
    let looks_like_a_dive = fits_both && is_one_path(taken) && passes_a_free_cell(taken);
    let kind = match restart {
        Some(restart) => SearchKind::Restarts(restart),
        None if is_a_star => SearchKind::Other,
        None if is_queue && !looks_like_a_dive => SearchKind::BreadthFirst,
        None if is_stack => SearchKind::DepthFirst,
        None => SearchKind::Other,
    };
    Classification { kind, fits_both }
}

/// Whether it takes only states from which a shortest way could go on if there were no walls, as
/// A* does.
fn takes_only_promising_states(taken: &TakenStates, right: &Trace) -> bool {
    let (map, Some(goal)) = (taken.map, right.goal()) else { return false };
    let moves = map.moves().iter().filter(|mv| map.has_moves(mv.kind()));
    let strides = moves.map(|mv| mv.offset().0.unsigned_abs() + mv.offset().1.unsigned_abs());
    let (stride, end) = (strides.max().unwrap_or(1), map.goal().cell);
    taken.states().all(|state| {
        let cells_left = state.cell.row.abs_diff(end.row) + state.cell.col.abs_diff(end.col);
        let least =
            right.reached(state).map(|entry| entry.distance() + cells_left.div_ceil(stride));
        least.is_some_and(|least| least <= goal.distance())
    })
}

/// Whether each state is one legal move from the one just before it.
fn is_one_path(taken: &TakenStates) -> bool {
    let mut pairs = taken.states().zip(taken.states().skip(1));
    pairs.all(|(from, to)| taken.are_one_move_apart(from, to))
}

/// Whether it goes on from a state, and never takes one that is a plain step away from that.
fn passes_a_free_cell(taken: &TakenStates) -> bool {
    let steps = || taken.map.moves().iter().filter(|mv| mv.kind() == MoveKind::Step);
    taken.states().take(taken.len().saturating_sub(2)).any(|from| {
        let mut beside = steps().filter_map(|&mv| taken.map.apply(from, mv).ok());
        beside.any(|to| to.plane == from.plane && taken.planes_taken(to).next().is_none())
    })
}
