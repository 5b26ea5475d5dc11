//! Marking a class: many programs on the same maps, several at a time, each of them confined.

mod spreadsheet;
mod table;
pub mod words;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::causes::Cause;
use super::process::{Confinement, DeferredSignals};
use super::suite::Suite;
use super::trials::{self, Trials};
use super::{CheckError, Failure, Plan, Program, Progress, Report, Stage, Submission};
use crate::solver::map::Map;
use crate::support::i18n::Lang;

pub use spreadsheet::csv;
pub use table::{common_causes, table};

/// After so many runs that ran out of time or memory, a program's other maps count as failed.
const MOST_STOPPED_RUNS: usize = 3;

/// One program of the class.
pub struct Entrant {
    /// What its row is called.
    pub name: String,
    /// The program, or why its file cannot be read.
    pub submission: Result<Submission, String>,
}

/// How to mark a class.
#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub plan: Plan<'a>,
    pub confinement: Confinement,
    /// Whether a program that fails is also run with sanitizers, which takes a second build.
    pub sanitizes: bool,
}

/// The row of one program.
pub struct Mark<'a> {
    pub name: &'a str,
    /// On how many of the maps it was right.
    pub passed: usize,
    pub maps: usize,
    pub result: MarkResult<'a>,
}

pub enum MarkResult<'a> {
    Judged(Box<Report<'a>>),
    /// The program is at fault, for this reason.
    NotBuilt(String),
    /// This computer is at fault, for this reason, so the program has no verdict.
    NotChecked(String),
}

impl<'a> Mark<'a> {
    pub fn verdict(&self) -> &'static str {
        match &self.result {
            MarkResult::Judged(report) => report.verdict(),
            MarkResult::NotBuilt(_) => "not-built",
            MarkResult::NotChecked(_) => "not-checked",
        }
    }

    pub fn has_verdict(&self) -> bool {
        !matches!(self.result, MarkResult::NotChecked(_))
    }

    pub fn report(&self) -> Option<&Report<'a>> {
        if let MarkResult::Judged(report) = &self.result { Some(report) } else { None }
    }

    fn failures(&self) -> &[Failure] {
        self.report().map_or(&[], |report| &report.failures)
    }

    /// The names of the causes that were found, or why the program was not run.
    fn cause(&self) -> String {
        if let MarkResult::NotBuilt(why) | MarkResult::NotChecked(why) = &self.result {
            return why.clone();
        }
        let causes = self.failures().iter().map(|failure| &failure.cause);
        causes.filter_map(Cause::name).collect::<Vec<_>>().join("; ")
    }
}

/// Marks each of `entrants`, and returns the rows in their order. After a signal to stop, those
/// that were not finished are left out.
pub fn mark<'a>(
    entrants: &'a [Entrant],
    marking: Marking<'a>,
    signals: &DeferredSignals,
    lang: Lang,
) -> Vec<Mark<'a>> {
    let progress = Progress::Shown(lang).bar(Stage::Marking, entrants.len());
    let (suite, next) = (Suite::of(marking.plan), AtomicUsize::new(0));
    let work = || {
        let mut marks = Vec::new();
        loop {
            let nth = next.fetch_add(1, Ordering::Relaxed);
            let Some(entrant) = entrants.get(nth).filter(|_| !signals.asked_to_stop()) else {
                return marks;
            };
            marks.extend(mark_one(entrant, &suite, marking, signals, lang).map(|mark| (nth, mark)));
            progress.inc(1);
        }
    };
    let mut marks: Vec<(usize, Mark)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..trials::most_at_once()).map(|_| scope.spawn(work)).collect();
        let finished = workers.into_iter().map(|worker| worker.join());
        finished
            .flat_map(|marks| marks.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    marks.sort_by_key(|&(nth, _)| nth);
    marks.into_iter().map(|(_, mark)| mark).collect()
}

/// Returns `None` if it was interrupted.
fn mark_one<'a>(
    entrant: &'a Entrant,
    suite: &Suite,
    marking: Marking<'a>,
    signals: &DeferredSignals,
    lang: Lang,
) -> Option<Mark<'a>> {
    let judged = entrant.submission.as_ref().map(|program| judge(program, suite, marking, signals));
    let (passed, result) = match judged {
        Ok(Ok((passed, report))) => (passed, MarkResult::Judged(Box::new(report))),
        Ok(Err(CheckError::Interrupted)) => return None,
        Ok(Err(error)) => {
            let why = words::in_one_line(&error, &entrant.name, lang);
            let is_its_fault =
                matches!(error, CheckError::DoesNotCompile(_) | CheckError::NoMainMethod);
            (0, if is_its_fault { MarkResult::NotBuilt(why) } else { MarkResult::NotChecked(why) })
        }
        Err(why) => (0, MarkResult::NotBuilt(why.clone())),
    };
    Some(Mark { name: &entrant.name, passed, maps: suite.maps.len(), result })
}

/// On how many maps the program is right, and the report on it.
fn judge<'a>(
    submission: &'a Submission,
    suite: &Suite,
    Marking { plan, confinement, sanitizes }: Marking<'a>,
    signals: &DeferredSignals,
) -> Result<(usize, Report<'a>), CheckError> {
    let problem = plan.choice.problem();
    let program = Program::new(submission, problem, plan.timeout, confinement, signals)?;
    // The cores are shared out among the programs, and so each has one.
    let mut trials = Trials::of(&program, problem).one_at_a_time();
    let passed = count_passed(&suite.maps, &mut trials)?;
    let mut report = super::conclude(submission, plan, suite, &mut trials, Progress::Hidden)?;
    if sanitizes && !report.failures.is_empty() {
        report.warnings = super::sanitize(program.build_sanitized(), &report.failures, &trials)?;
    }
    // A row needs only the failing maps, and the others would add up to much memory.
    report.trials = Vec::new();
    Ok((passed, report))
}

/// Runs the program on every one of `maps`, unless it has to be stopped too often.
fn count_passed(mut maps: &[Map], trials: &mut Trials) -> Result<usize, CheckError> {
    let (mut passed, mut stopped) = (0, 0);
    while !maps.is_empty() && stopped < MOST_STOPPED_RUNS {
        let done = trials.run(maps, None, |_| false)?;
        passed += done.iter().filter(|trial| trial.failure.is_none()).count();
        stopped += done
            .iter()
            .filter_map(|trial| trial.failure)
            .filter(|kind| kind.is_about_cost())
            .count();
        maps = &maps[done.len().max(1)..];
    }
    Ok(passed)
}
