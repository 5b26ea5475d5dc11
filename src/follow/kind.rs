//! Telling what kind of search a program makes, from the order of its states.
//!
//! This comes before any blame: what is a fault in a breadth-first search is the plan of another.
//! The kind is the first of these that could have printed the lines: several searches, A*, a queue,
//! a stack. Those that cannot be blamed come first.

use super::faults::{Fault, FaultKind};
use super::order::{Moves, fits_queue, fits_stack};
use super::restarts::{self, Restart};
use super::taken::TakenStates;
use crate::solver::map::{MoveKind, State};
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

    /// Whether it makes sense to hold such a search against the correct one, line by line.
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
    correct: &Trace,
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

    let is_stack = fits_stack(map, legal_part(), Moves::Legal);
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
        && could_be_a_star(taken, correct, is_stack);

    // A program that ran out of states has left none waiting, so it has dropped the skipped one.
    let has_run_out =
        outcome == Outcome::NoWay || (outcome == Outcome::Right && correct.goal().is_none());
    let fits_both = is_queue && is_stack && only_skips && !has_run_out;
    let prefers_stack = is_stack
        && if is_legal { fits_both && dives(taken) } else { dives_against_the_rules(taken) };
    let kind = match restart {
        Some(restart) => SearchKind::Restarts(restart),
        None if is_a_star => SearchKind::Other,
        None if is_queue && !prefers_stack => SearchKind::BreadthFirst,
        None if is_stack => SearchKind::DepthFirst,
        None => SearchKind::Other,
    };
    Classification { kind, fits_both }
}

/// Whether it takes only states from which a shortest way could go on if there were no walls, as
/// A* does. Lines that `fit_a_stack` as well must also come in A*'s order: the most promising first.
fn could_be_a_star(taken: &TakenStates, correct: &Trace, fit_a_stack: bool) -> bool {
    let (map, Some(goal)) = (taken.map, correct.goal()) else { return false };
    let moves = map.moves().iter().filter(|mv| map.has_moves(mv.kind()));
    let strides = moves.map(|mv| mv.offset().0.unsigned_abs() + mv.offset().1.unsigned_abs());
    let stride = strides.max().unwrap_or(1);
    // The least length of a way through `state`. An estimate may or may not heed that the longest
    // stride uses up K.
    let estimate = |state: State, heeds_k: bool| {
        let (cell, end) = (state.cell, map.goal().cell);
        let cells = cell.row.abs_diff(end.row) + cell.col.abs_diff(end.col);
        let saved =
            if heeds_k { (stride - 1) * map.k().saturating_sub(state.plane) } else { cells };
        let moves_left = cells.div_ceil(stride).max(cells.saturating_sub(saved));
        correct.reached(state).map_or(usize::MAX, |entry| entry.distance() + moves_left)
    };
    [false, true].into_iter().any(|heeds_k| {
        let estimates = || taken.states().map(|state| estimate(state, heeds_k));
        estimates().all(|length| length <= goal.distance())
            && (!fit_a_stack || estimates().is_sorted())
    })
}

/// Whether the states form one path, which leaves a free cell beside it untaken. A queue would have
/// to drop that cell, and a stack only has to leave it waiting.
fn dives(taken: &TakenStates) -> bool {
    let mut pairs = taken.states().zip(taken.states().skip(1));
    let steps = || taken.map.moves().iter().filter(|mv| mv.kind() == MoveKind::Step);
    let passes_a_free_cell = |from: State| {
        let mut beside = steps().filter_map(|&mv| taken.map.apply(from, mv).ok());
        beside.any(|to| to.plane == from.plane && taken.planes_taken(to).next().is_none())
    };
    pairs.all(|(from, to)| taken.are_one_move_apart(from, to))
        && taken.states().take(taken.len().saturating_sub(2)).any(passes_a_free_cell)
}

/// Whether only a stack fits all the lines, if every move is allowed. This decides for a program
/// that breaks a rule before its legal lines are enough to tell.
fn dives_against_the_rules(taken: &TakenStates) -> bool {
    let all = || taken.printed_states().filter_map(|printed| printed.state(taken.map));
    fits_stack(taken.map, all(), Moves::Any) && !fits_queue(taken.map, all(), Moves::Any)
}
