//! Settling what kind of search a program makes, and which of its faults count.

use super::clues::{Evidence, Finding};
use super::faults::Fault;
use super::kind::{SearchKind, fits_a_star, fits_stack};
use super::replay::Replay;
use super::restarts::{self, Origin};
use super::taken::TakenStates;
use super::{Outcome, Transcript};
use crate::solver::search::Trace;

pub struct Verdict {
    pub kind: SearchKind,
    pub findings: Vec<Finding>,
    pub replay: Replay,
}

impl Verdict {
    /// `faults` are those that the search has if it is meant to be a queue.
    pub(super) fn new(
        taken: &TakenStates,
        correct: &Trace,
        faults: &[Fault],
        transcript: &Transcript,
        outcome: Outcome,
    ) -> Self {
        let (is_right, impossible) = (transcript.failure.is_none(), taken.first_impossible());
        // An answer that is too short may come from a wrong move, which can mimic any order.
        let is_too_short = outcome == Outcome::ShortWay;
        let fits_stack = !is_too_short && fits_stack(taken);
        let restart = restarts::find(taken, impossible.filter(|_| !is_too_short), is_right);
        // A recursion may come back to the start or to the goal too, but hardly to both.
        let is_start_repeated = taken.lines_of(taken.map.start()).len() > 1;
        if let Some(restart) = restart
            && (!fits_stack || restart.from == Origin::Goal && is_start_repeated)
        {
            let replay = Replay::new(taken, restart.line);
            return Self { kind: SearchKind::Restarts(restart), findings: Vec::new(), replay };
        }

        let replay = Replay::new(taken, taken.lines());
        let is_queue = replay.queue_lines == impossible.unwrap_or(taken.lines());
        let evidence = Evidence { taken, replay: &replay, correct, outcome, is_queue, fits_stack };
        // Lines that go over old ground where a queue could not may be those of a further search.
        let last_line = if taken.has_repeats() { replay.queue_lines } else { taken.lines() };
        let in_stretch = faults.iter().filter(|fault| fault.line <= last_line);
        let mut findings: Vec<Finding> = in_stretch.map(|&fault| evidence.explain(fault)).collect();

        // What is a fault in a queue is the plan of another search, if that search works.
        let is_a_star = is_right && impossible.is_none() && fits_a_star(taken, correct);
        let left_out = findings.first().and_then(|first| first.left_out_on_purpose(taken.map));
        let (kind, faults_that_count) = match left_out.filter(|_| is_a_star) {
            Some(state) if is_queue => (SearchKind::Informed(state), 0),
            _ if is_queue => (SearchKind::BreadthFirst, findings.len()),
            _ if fits_stack && (taken.has_repeats() || !is_a_star) => (SearchKind::DepthFirst, 1),
            _ => (SearchKind::Other, if is_right { 0 } else { findings.len() }),
        };
        findings.truncate(faults_that_count);
        Self { kind, findings, replay }
    }
}
