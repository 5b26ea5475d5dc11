//! Comparing the states that a program took with those of the correct search.

use super::numbering::PrintedState;
use super::taken::TakenStates;
use crate::solver::map::{Map, State};
use crate::solver::search::{Entry, Trace};

/// A line that a breadth-first search would not have printed, or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The line at which it shows, from 0. For the end of the program, the number of lines.
    pub line: usize,
    /// The state that is wrong, or missing.
    pub state: PrintedState,
}

impl Fault {
    /// The missing state, if this fault is a skip.
    pub fn skipped_state(self, map: &Map) -> Option<State> {
        self.state.state(map).filter(|_| self.kind == FaultKind::Skipped)
    }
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
/// time. But repeats that make more lines than the map has states can overrun a queue's array, and
/// so come before whatever goes wrong after that.
///
/// `answered_wrongly` says that the program came to its end, and with a wrong answer.
pub fn find(taken: &TakenStates, correct: &Trace, answered_wrongly: bool) -> Vec<Fault> {
    let goal_distance = correct.goal().map_or(usize::MAX, Entry::distance);
    // A program that has the answer, or takes a nearest goal, may stop anywhere in the goal's
    // layer. Any other must take that layer too. States at `horizon` or farther are never required.
    let is_nearest =
        |goal| correct.reached(goal).is_some_and(|goal| goal.distance() == goal_distance);
    let has_arrived = taken.goal().map_or(!answered_wrongly, is_nearest);
    let horizon = goal_distance.saturating_add(usize::from(!has_arrived));
    let mut expected = correct.entries().peekable();
    // The first required state nearer than `nearer_than` that was not taken before `line`. Each
    // call resumes `expected` where the last one stopped.
    let mut skipped = |line: usize, nearer_than: usize| {
        let is_due = |entry: &Entry| entry.distance() < nearer_than.min(horizon);
        let is_missing = |entry: &Entry| {
            taken.first_line(entry.state()).is_none_or(|first| first >= line)
                && is_needed(correct, *entry)
        };
        let missing = std::iter::from_fn(|| expected.next_if(is_due)).find(is_missing)?;
        Some(Fault { kind: FaultKind::Skipped, line, state: missing.state().into() })
    };

    let mut repeat = None;
    let harmful = (1..taken.line_count()).find_map(|line| {
        let fault = |kind| Fault { kind, line, state: taken.printed(line) };
        if taken.is_repeat(line) {
            repeat.get_or_insert(fault(FaultKind::Repeated));
            None
        } else if taken.is_possible(line) {
            skipped(line, correct.reached(taken.state(line)).map_or(usize::MAX, Entry::distance))
        } else {
            Some(fault(FaultKind::Impossible))
        }
    });
    let at_the_end = || answered_wrongly.then(|| skipped(taken.line_count(), usize::MAX)).flatten();
    let harmful = harmful.or_else(at_the_end);
    let may_have_overrun = harmful.is_some_and(|fault| fault.line > taken.map.states());
    if may_have_overrun { [repeat, harmful] } else { [harmful, repeat] }
        .into_iter()
        .flatten()
        .collect()
}

/// Whether every correct search has to take the state of `entry`. One may leave a state out if it
/// reaches the same cell and pose no later with less of K used.
fn is_needed(correct: &Trace, entry: Entry) -> bool {
    let State { cell, plane } = entry.state();
    let is_as_near = |plane| {
        correct
            .reached(cell.in_plane(plane))
            .is_some_and(|other| other.distance() <= entry.distance())
    };
    let rules = correct.map().rules();
    let mut with_less_used = (rules.pose_of(plane)..plane).step_by(rules.poses.len());
    !rules.can_prune() || !with_less_used.any(is_as_near)
}
