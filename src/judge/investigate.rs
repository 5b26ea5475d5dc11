//! Running a failing program on further maps, to confirm the causes of its failures.

use std::sync::Arc;

use super::causes::{Diagnosis, Hypothesis};
use super::progress::Progress;
use super::{CheckError, Failure, Plan, Trial, Trials, shrink, suite};
use crate::solver::map::{Map, Move};
use crate::support::i18n::Words;

/// The most failures, each with another cause, that a report shows.
const MOST_FAILURES: usize = 3;

const DIAGNOSING: Words = Words("Looking for the cause", "원인 찾는 중");

/// Runs further maps to find the causes of the failures, and shrinks one map for each cause. Also
/// returns the moves that the program seems never to make.
pub fn investigate(
    plan: Plan,
    evidence: &[Map],
    trials: &mut Trials,
    progress: Progress,
) -> Result<(Vec<Failure>, Vec<Move>), CheckError> {
    let own_maps = plan.own_maps;
    let first = Arc::clone(&trials.so_far()[0]);
    let is_stopped = |trials: &Trials| trials.so_far().iter().any(|trial| trial.hit_a_limit());
    // A few maps are too little evidence for any cause.
    let is_wrong = trials.failed().any(|trial| trial.answer().is_some());
    if !evidence.is_empty() && is_wrong && !is_stopped(trials) {
        trials.run_suite(evidence, None, progress, DIAGNOSING)?;
    }
    let output_never_varies =
        trials.so_far().iter().all(|trial| trial.printed == first.printed) && !is_stopped(trials);
    let reads_input = !output_never_varies || trials.program.reads(&first.map)?;

    let diagnosis = diagnose(plan, trials, reads_input, progress)?;
    let mut failures = Vec::new();
    // Beside the user's own maps, the others are only evidence.
    let is_reported = |trial: &Trial| own_maps.is_empty() || own_maps.contains(&trial.map);
    for group in diagnosis.groups(trials, is_reported).into_iter().take(MOST_FAILURES) {
        let trial = shrink::shrink(&group, trials, progress)?;
        failures.extend(trial.failure.map(|kind| Failure { kind, cause: group.cause, trial }));
    }
    Ok((failures, diagnosis.missing_moves(&first.map)))
}

/// The diagnosis of the program's answers. It keeps a hypothesis only if that has also held on the
/// maps that are aimed at it.
fn diagnose(
    plan: Plan,
    trials: &mut Trials,
    reads_input: bool,
    progress: Progress,
) -> Result<Diagnosis, CheckError> {
    /// The maps that refute one hypothesis may suggest another, which then needs its own.
    const ROUNDS: usize = 3;
    let mut diagnosis = Diagnosis::of(trials, reads_input);
    for _ in 0..ROUNDS {
        let probes = |hypothesis: &Hypothesis| {
            suite::probes(plan.problem_id, plan.seed, |map| hypothesis.shows_on(map))
        };
        let maps = Vec::from_iter(diagnosis.hypotheses.iter().flat_map(probes));
        let known = trials.so_far().len();
        trials.run_suite(&maps, None, progress, DIAGNOSING)?;
        let is_complete = maps.iter().all(|map| trials.get(map).is_some());
        if is_complete && diagnosis.holds_on(&trials.so_far()[known..]) {
            return Ok(diagnosis);
        }
        let next = Diagnosis::of(trials, reads_input);
        let is_same = next.hypotheses == diagnosis.hypotheses;
        diagnosis = next;
        if !is_complete {
            break;
        }
        if is_same {
            return Ok(diagnosis);
        }
    }
    Ok(diagnosis.unconfirmed())
}
