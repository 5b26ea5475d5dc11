//! Deciding what kind of search a program makes, and which of its faults to report.

use super::clues::{self, Clue, Evidence, Finding};
use super::faults::{self, Fault};
use super::kind::{SearchKind, fits_a_star, fits_stack};
use super::replay::Replay;
use super::restarts::{self, Origin};
use super::taken::TakenStates;
use super::{FailureKind, MOST_DRAWN, Outcome};
use crate::solver::search::Trace;

pub struct Verdict {
    pub kind: SearchKind,
    pub findings: Vec<Finding>,
    pub replay: Replay,
}

impl Verdict {
    pub(super) fn new(
        taken: &TakenStates,
        correct: &Trace,
        failure: Option<FailureKind>,
        outcome: Outcome,
    ) -> Self {
        let (is_right, line_count) = (failure.is_none(), taken.line_count());
        let answered_wrongly = outcome != Outcome::CutOff
            && matches!(failure, Some(FailureKind::Wrong | FailureKind::Silent));
        let faults = faults::find(taken, correct, answered_wrongly);
        let Some(&first) = faults.first() else {
            // With no fault to explain, the tree is needed only for drawing.
            let replay = Replay::new(taken, if line_count <= MOST_DRAWN { line_count } else { 1 });
            return Self { kind: SearchKind::BreadthFirst, findings: Vec::new(), replay };
        };
        if let Some(clue) = clues::misreading(taken, correct, is_right, outcome) {
            let replay = Replay::new(taken, line_count);
            let findings = vec![Finding { clue, ..Finding::new(first, taken, &replay) }];
            return Self { kind: SearchKind::BreadthFirst, findings, replay };
        }
        Self::of_faults(taken, correct, &faults, is_right, outcome)
    }

    /// `faults` are those that the search has if it is meant to be a queue.
    fn of_faults(
        taken: &TakenStates,
        correct: &Trace,
        faults: &[Fault],
        is_right: bool,
        outcome: Outcome,
    ) -> Self {
        let (line_count, impossible) = (taken.line_count(), taken.first_impossible());
        // An answer that is too short may come from a wrong move, which can mimic any order.
        let is_too_short = outcome == Outcome::ShortWay;
        let fits_stack = !is_too_short && fits_stack(taken);
        let restart = restarts::find(taken, impossible.filter(|_| !is_too_short), is_right);
        // A recursion may come back to the start or to the goal too, but hardly to both.
        let is_start_repeated = taken.lines_of(taken.map.start()).len() > 1;
        if let Some(restart) = restart
            && (!fits_stack || restart.origin == Origin::Goal && is_start_repeated)
        {
            let replay = Replay::new(taken, restart.line);
            return Self { kind: SearchKind::Restarts(restart), findings: Vec::new(), replay };
        }

        let replay = Replay::new(taken, line_count);
        let is_queue = replay.queue_lines == impossible.unwrap_or(line_count);
        let evidence = Evidence { taken, replay: &replay, correct, outcome, is_queue, fits_stack };
        // With repeats, the lines past those that fit a queue may belong to a further search.
        let has_repeats = taken.has_repeats();
        let last_line = if has_repeats { replay.queue_lines } else { line_count };
        let reported = faults.iter().filter(|fault| fault.line <= last_line);
        let mut findings: Vec<Finding> = reported.map(|&fault| evidence.explain(fault)).collect();

        // A* skips states on purpose. One mark a cell never does, even if its lines look the same.
        let is_a_star = is_right && impossible.is_none() && fits_a_star(taken, correct);
        let skipped_on_purpose = findings
            .first()
            .filter(|first| is_a_star && !matches!(first.clue, Clue::FlatMarks(_)))
            .and_then(|first| first.fault.skipped_state(taken.map));
        let kind = if is_queue {
            skipped_on_purpose.map_or(SearchKind::BreadthFirst, SearchKind::AStar)
        } else if fits_stack && (has_repeats || !is_a_star) {
            SearchKind::DepthFirst
        } else {
            SearchKind::Other
        };
        match kind {
            SearchKind::AStar(_) => findings.clear(),
            SearchKind::Other if is_right => findings.clear(),
            SearchKind::DepthFirst => findings.truncate(1),
            _ => {}
        }
        Self { kind, findings, replay }
    }
}
