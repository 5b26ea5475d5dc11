//! A learner's own search beside the correct one: where its faults are on the clock.

use super::divergence::Divergence;
use crate::follow::{Clue, FaultKind, Finding, Followed};
use crate::solver::search::{Entry, Trace};

/// A program's run, and the moment of each of its faults.
pub struct Following {
    pub run: Followed,
    pub faults: Vec<(Finding, Divergence)>,
}

/// When `finding` happens in the learner's search, and when the correct one does otherwise.
pub fn moment_of(finding: Finding, theirs: &Trace, correct: &Trace) -> Divergence {
    let Finding { fault, link, clue } = finding;
    let taken = |dequeue| theirs.dequeue(dequeue);
    let wanted = fault.state.state(correct.map()).and_then(|state| correct.reached(state));
    let times = match (fault.kind, clue, link) {
        (_, Clue::StopsShort | Clue::StopsBeforeGoal, _) | (_, _, None) => None,
        (_, Clue::Dives(_) | Clue::TooSoon(_), _) => {
            Some((taken(fault.line).and_then(Entry::taken_at), wanted.and_then(Entry::taken_at)))
        }
        (kind, _, Some(link)) => taken(link.parent).map(|from| {
            let correct_time = match kind {
                FaultKind::Skipped => wanted.map(Entry::queued_at),
                _ => correct.reached(from.state()).and_then(|entry| entry.tried_at(link.mv)),
            };
            (from.tried_at(link.mv), correct_time)
        }),
    };
    let (time, correct_time) = times.unwrap_or_default();
    let time = time.unwrap_or(theirs.duration());
    Divergence { time, correct_time: correct_time.unwrap_or(time) }
}
