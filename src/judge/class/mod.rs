//! Marking a class: many programs on the same maps, several at a time, each of them confined.

mod entrants;
mod spreadsheet;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::check::conclude;
use super::process::{Confinement, DeferredSignals};
use super::progress::Progress;
use super::suite::Suite;
use super::trials::{Trials, most_at_once};
use super::{CheckError, Plan, Program, Report, Submission, sanitizer, words};
use crate::follow::{FailureKind, one_line};
use crate::solver::map::Map;
use crate::support::console;
use crate::support::i18n::{Lang, safe};

pub use entrants::{Entrant, Entrants};
pub use spreadsheet::{csv, is_csv_of_marks};
pub use table::{common_causes, table};

/// After this many runs that ran out of time or memory, a program's other maps count as failed.
const MOST_STOPPED_RUNS: usize = 3;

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
    /// Whether it passed each group of maps, unless no map of the group was tried.
    groups: [Option<bool>; 4],
    pub result: Result<Report<'a>, NotRun>,
}

/// The verdict on a program that was not run, and the reason in one line.
pub struct NotRun {
    pub verdict: &'static str,
    pub why: String,
}

/// The program is at fault.
const NOT_BUILT: &str = "not-built";
/// There is no program, or this computer cannot run it. The teacher has to look at such a row.
pub const NOT_CHECKED: &str = "not-checked";

impl NotRun {
    /// Of a compiler's messages, the reason is the first error.
    fn of(error: &CheckError, name: &str, lang: Lang) -> Self {
        let is_its_fault =
            matches!(error, CheckError::DoesNotCompile(_) | CheckError::NoMainMethod);
        let is_error =
            |line: &&str| ["error:", "error[", "Error:"].iter().any(|sign| line.contains(sign));
        let why = match error {
            CheckError::DoesNotCompile(messages) => {
                let line = messages.lines().find(is_error).or(messages.lines().next());
                one_line(line.unwrap_or_default().trim())
            }
            _ => words::check_error(error, &safe(name), lang),
        };
        Self { verdict: if is_its_fault { NOT_BUILT } else { NOT_CHECKED }, why }
    }
}

impl<'a> Mark<'a> {
    pub fn verdict(&self) -> &'static str {
        self.result.as_ref().map_or_else(|not_run| not_run.verdict, Report::verdict)
    }

    fn report(&self) -> Option<&Report<'a>> {
        self.result.as_ref().ok()
    }

    /// The names of the causes that were found, or why the program was not run.
    fn cause(&self) -> String {
        match &self.result {
            Ok(report) => {
                let names = report.failures.iter().filter_map(|failure| failure.cause.name());
                names.collect::<Vec<_>>().join("; ")
            }
            Err(not_run) => not_run.why.clone(),
        }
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
    let progress = console::progress(lang.pick("Marking", "채점 중"), entrants.len());
    let (suite, next) = (Suite::of(marking.plan), AtomicUsize::new(0));
    let rows: Vec<_> = entrants.iter().map(|entrant| (entrant, OnceLock::new())).collect();
    let work = || {
        while let Some((entrant, row)) = rows.get(next.fetch_add(1, Ordering::Relaxed))
            && !signals.asked_to_stop()
        {
            row.get_or_init(|| mark_one(entrant, &suite, marking, signals, lang));
            progress.inc(1);
        }
    };
    thread::scope(|scope| (0..most_at_once()).for_each(|_| _ = scope.spawn(work)));
    rows.into_iter().filter_map(|(_, row)| row.into_inner()?).collect()
}

/// Returns `None` if it was interrupted.
fn mark_one<'a>(
    entrant: &'a Entrant,
    suite: &Suite,
    marking: Marking<'a>,
    signals: &DeferredSignals,
    lang: Lang,
) -> Option<Mark<'a>> {
    let name = &entrant.name;
    let judged =
        entrant.submission.as_ref().map(|program| judge(name, program, suite, marking, signals));
    let not_run = match judged {
        Ok(Ok(mark)) => return Some(mark),
        Ok(Err(CheckError::Interrupted)) => return None,
        Ok(Err(error)) => NotRun::of(&error, name, lang),
        Err(why) => NotRun { verdict: NOT_CHECKED, why: why.clone() },
    };
    Some(Mark { name, passed: 0, maps: suite.maps.len(), groups: [None; 4], result: Err(not_run) })
}

/// The row of a program that can be run.
fn judge<'a>(
    name: &'a str,
    submission: &'a Submission,
    suite: &Suite,
    Marking { plan, confinement, sanitizes }: Marking<'a>,
    signals: &DeferredSignals,
) -> Result<Mark<'a>, CheckError> {
    let problem = plan.problem_id.problem();
    let program = Program::new(submission, problem, plan.timeout, confinement, signals)?;
    // Several programs run at once, so each runs one map at a time.
    let mut trials = Trials::new(&program, 1);
    let passed = count_passed(&suite.maps, &mut trials)?;
    let groups = suite.groups().map(|maps| {
        let tried = maps.iter().filter_map(|map| trials.get(map));
        tried.map(|trial| trial.failure.is_none()).reduce(|all, this| all && this)
    });
    let mut report = conclude(submission, plan, suite, &mut trials, Progress::Hidden)?;
    if sanitizes && !report.failures.is_empty() {
        report.warnings =
            sanitizer::warnings(program.build_sanitized(), &report.failures, &suite.maps, &trials)?;
    }
    // A row needs only the failing maps, and the others would add up to much memory.
    report.trials = Vec::new();
    Ok(Mark { name, passed, maps: suite.maps.len(), groups, result: Ok(report) })
}

/// Runs the program on every one of `maps`, unless it has to be stopped too often.
fn count_passed(mut maps: &[Map], trials: &mut Trials) -> Result<usize, CheckError> {
    let (mut passed, mut stopped) = (0, 0);
    while !maps.is_empty() && stopped < MOST_STOPPED_RUNS {
        let done = trials.run(maps, None, |_| false)?;
        passed += done.iter().filter(|trial| trial.failure.is_none()).count();
        stopped += done
            .iter()
            .filter(|trial| trial.failure.is_some_and(FailureKind::is_about_cost))
            .count();
        maps = &maps[done.len().max(1)..];
    }
    Ok(passed)
}
