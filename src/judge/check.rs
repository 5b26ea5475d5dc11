//! Checking one program, from its build to its report.

use std::thread;

use super::investigate::investigate;
use super::process::{Confinement, DeferredSignals, Usage};
use super::progress::Progress;
use super::suite::Suite;
use super::transcribe::follow_on_a_small_map;
use super::trials::{Trials, most_at_once};
use super::{CheckError, Plan, Program, Report, Submission, Trial, sanitizer};
use crate::support::i18n::{Lang, Words};

const TRYING: Words = Words("Trying maps", "채점 중");

/// Checks a program. However this returns, the program is ended and its files are gone.
pub fn check<'a>(
    submission: &'a Submission,
    plan: Plan<'a>,
    signals: &DeferredSignals,
    lang: Lang,
) -> Result<Report<'a>, CheckError> {
    let (progress, problem) = (Progress::Shown(lang), plan.problem_id.problem());
    let compiling = progress.bar(Words("Preparing", "준비 중"), 1);
    let program = Program::new(submission, problem, plan.timeout, Confinement::Trusted, signals)?;
    thread::scope(|scope| {
        let sanitized = scope.spawn(|| program.build_sanitized());
        let suite = Suite::of(plan);
        drop(compiling);

        let mut trials = Trials::new(&program, most_at_once());
        trials.run_suite(&suite.maps, suite.heaviest, progress, TRYING)?;
        // A command runs in the user's folder, where its runs may get in each other's way.
        if submission.source().is_none() && passes_alone(&trials)? {
            trials = Trials::new(&program, 1);
            trials.run_suite(&suite.maps, suite.heaviest, progress, TRYING)?;
        }
        let mut report = conclude(submission, plan, &suite, &mut trials, progress)?;
        if !report.failures.is_empty() {
            report.search = follow_on_a_small_map(&trials)?;
        }
        let _stage = progress.bar(Words("Looking for bad indexes", "잘못된 인덱스 찾는 중"), 1);
        let sanitized = sanitized.join().unwrap_or_default();
        report.warnings = sanitizer::warnings(sanitized, &report.failures, &suite.maps, &trials)?;
        Ok(report)
    })
}

/// The report on a program that has been run on `suite`, with the causes of its failures.
pub fn conclude<'a>(
    submission: &'a Submission,
    plan: Plan<'a>,
    suite: &Suite,
    trials: &mut Trials,
    progress: Progress,
) -> Result<Report<'a>, CheckError> {
    let first = trials.failed().next();
    let failed_at = first.and_then(|first| suite.maps.iter().position(|map| *map == first.map));
    let (failures, missing_moves) = match failed_at {
        Some(_) => investigate(plan, &suite.evidence, trials, progress)?,
        None => Default::default(),
    };
    Ok(Report {
        submission,
        plan,
        limits: trials.program.limits,
        judges_limits: trials.program.judges_limits,
        cases: failed_at.map_or(suite.maps.len(), |nth| nth + 1),
        trials: trials.so_far().to_vec(),
        usage: trials.so_far().iter().map(|trial| trial.usage).fold(Usage::default(), Usage::max),
        failures,
        missing_moves,
        warnings: Vec::new(),
        search: None,
    })
}

/// Whether the first failure is gone when nothing runs beside it.
fn passes_alone(trials: &Trials) -> Result<bool, CheckError> {
    let Some(first) = trials.failed().next().filter(|trial| !trial.hit_a_limit()) else {
        return Ok(false);
    };
    let again = trials.program.run(&first.map, trials.program.options())?;
    Ok(Trial::new(&first.map, again).failure.is_none())
}
