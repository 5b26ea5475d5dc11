//! Comparing the states that a program took with those of the correct search.

use super::numbering::PrintedState;
use super::taken::TakenStates;
use crate::solver::map::State;
use crate::solver::search::{Entry, Trace};

/// A line that a breadth-first search would not have printed, or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The line at which it shows, from 0. For the end of the program, the number of lines.
    pub turn: usize,
    /// The state that is wrong, or missing.
    pub state: PrintedState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    /// No legal move leads to the state from any that was taken before.
    Impossible,
    /// The state was taken before.
    Repeated,
    /// The state had not been taken when a farther one was, or when the program ended.
    Skipped,
}

/// The first fault that can cost the answer, and then the first repeat before it, which costs only
/// time.
///
/// `answered_wrongly` says that the program came to its end, and with a wrong answer.
pub fn find(taken: &TakenStates, correct: &Trace, answered_wrongly: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    let goal_distance = correct.goal().map_or(usize::MAX, Entry::distance);
    // A program that has the answer, or takes a nearest goal, may stop anywhere in the goal's
    // layer. Any other must take that layer too. States at `horizon` or farther are never required.
    let is_nearest =
        |goal| correct.reached(goal).is_some_and(|goal| goal.distance() == goal_distance);
    let has_arrived = taken.goal().map_or(!answered_wrongly, is_nearest);
    let horizon = goal_distance.saturating_add(usize::from(!has_arrived));
    let mut expected = correct.entries().peekable();
    // The first required state nearer than `nearer_than` that was not taken before `turn`. Each
    // call goes on through `expected` from where the last one stopped.
    let mut skipped = |turn: usize, nearer_than: usize| {
        let is_due = |entry: &Entry| entry.distance() < nearer_than.min(horizon);
        let is_missing = |entry: &Entry| {
            taken.first_turn(entry.state()).is_none_or(|first| first >= turn)
                && is_needed(correct, *entry)
        };
        let missing = std::iter::from_fn(|| expected.next_if(is_due)).find(is_missing)?;
        Some(Fault { kind: FaultKind::Skipped, turn, state: missing.state().into() })
    };

    for (turn, printed) in taken.printed_states().enumerate().skip(1) {
        let fault = |kind| Fault { kind, turn, state: printed };
        let harmful = match taken.get(turn) {
            Some(state) if taken.first_turn(state) < Some(turn) => {
                if faults.is_empty() {
                    faults.push(fault(FaultKind::Repeated));
                }
                None
            }
            Some(state) if taken.is_possible(state, turn) => {
                skipped(turn, correct.reached(state).map_or(usize::MAX, Entry::distance))
            }
            _ => Some(fault(FaultKind::Impossible)),
        };
        if let Some(fault) = harmful {
            faults.insert(0, fault);
            return faults;
        }
    }
    if answered_wrongly && let Some(fault) = skipped(taken.lines(), usize::MAX) {
        faults.insert(0, fault);
    }
    faults
}

/// Whether every correct search has to take the state of `entry`. One may leave a state out if it
/// reaches the same cell no later with less of K used.
fn is_needed(correct: &Trace, entry: Entry) -> bool {
    let State { cell, plane } = entry.state();
    let is_as_near = |plane| {
        correct
            .reached(cell.in_plane(plane))
            .is_some_and(|other| other.distance() <= entry.distance())
    };
    !correct.map().rules().has_k() || !(0..plane).any(is_as_near)
}
