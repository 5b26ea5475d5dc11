//! Judging someone's own program: the smallest maps on which it fails, and the causes behind them.
//!
//! [`check`] compiles the program (`build`), runs it on a `suite` of maps (`trials`), groups the
//! failures by their `causes`, makes each group's map as small as it can (`shrink`), and returns a
//! [`Report`]. [`class`] does that for many programs.
//! In these modules "the judge" is Baekjoon, the online judge that set the problems.

mod advice;
mod build;
mod causes;
pub mod class;
mod cost_words;
mod java;
mod json;
mod language;
mod next_steps;
mod process;
mod program;
mod progress;
mod report;
mod rule_words;
mod sanitizer;
mod shrink;
mod suite;
mod trial;
mod trials;
pub mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{io, thread};

use self::causes::{Cause, Diagnosis, Hypothesis};
use self::program::Program;
use self::sanitizer::Warning;
use self::suite::Suite;
use self::trial::{right_answer, work};
use self::trials::Trials;
use crate::follow::{FailureKind, Followed, LineReader, Lines, Transcript};
use crate::mapfile::judge_input;
use crate::puzzles::{Choice, Problem};
use crate::solver::map::{Map, Move};
use crate::solver::mistake::Mistake;
use crate::support::i18n::Lang;

pub use language::Language;
pub use process::{Confinement, DeferredSignals, Usage};
pub use program::{SourceFile, Submission};
pub use progress::{Progress, Stage};
pub use suite::DEFAULT_CASES;
pub use trial::Trial;

/// The most failures, each with another cause, that a report shows.
const MOST_FAILURES: usize = 3;

/// What `follow` adds to the time limit for each state that a right search would print.
const TIME_TO_PRINT: Duration = Duration::from_micros(10);

/// How to check a program.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub choice: Choice,
    /// The maps to try instead of the usual ones, unless it is empty.
    pub own_maps: &'a [Map],
    pub cases: usize,
    pub seed: u64,
    /// Replaces the time limit that suits the program's language.
    pub timeout: Option<Duration>,
}

/// What a check found.
pub struct Report<'a> {
    pub submission: &'a Submission,
    pub plan: Plan<'a>,
    /// The time and the memory at which a run is stopped.
    pub limits: Usage,
    pub judges_limits: Usage,
    /// How many maps of the plan there are, up to and including the first that failed.
    pub cases: usize,
    /// Every run, those made to find a cause included.
    pub trials: Vec<Arc<Trial>>,
    /// The longest time and the most memory that any run used.
    pub usage: Usage,
    /// One failure for each cause that was found. Empty if the program passed.
    pub failures: Vec<Failure>,
    /// The moves that the program seems never to make.
    pub missing_moves: Vec<Move>,
    /// What the compiler's sanitizers found.
    pub warnings: Vec<Warning>,
    /// The program's search of a small map, if it failed and prints its states.
    pub search: Option<Followed>,
}

/// One way in which the program fails.
pub struct Failure {
    pub kind: FailureKind,
    pub cause: Cause,
    /// The run on the smallest map that shows it.
    pub trial: Arc<Trial>,
}

impl Failure {
    pub fn mistake(&self) -> Option<Mistake> {
        if let Cause::Search(Hypothesis::Mistake(mistake)) = self.cause {
            Some(mistake)
        } else {
            None
        }
    }
}

/// Why a program could not be judged.
#[derive(Debug)]
pub enum CheckError {
    NoCompiler(Language),
    /// The string holds the compiler's messages.
    DoesNotCompile(String),
    NoMainMethod,
    CannotStart(PathBuf, io::Error),
    Interrupted,
    Io(io::Error),
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Checks a program. However this returns, the program is ended and its files are gone.
pub fn check<'a>(
    submission: &'a Submission,
    plan: Plan<'a>,
    signals: &DeferredSignals,
    lang: Lang,
) -> Result<Report<'a>, CheckError> {
    let (progress, problem) = (Progress::Shown(lang), plan.choice.problem());
    let compiling = progress.bar(Stage::Compiling, 1);
    let program = Program::new(submission, problem, plan.timeout, Confinement::Trusted, signals)?;
    thread::scope(|scope| {
        let sanitized = scope.spawn(|| program.build_sanitized());
        let suite = Suite::of(plan);
        drop(compiling);

        let mut trials = Trials::of(&program, problem);
        run_suite(&suite, &mut trials, progress, Stage::Trying)?;
        if submission.source().is_none() && passes_alone(&trials)? {
            trials = Trials::of(&program, problem).one_at_a_time();
            run_suite(&suite, &mut trials, progress, Stage::Trying)?;
        }
        let mut report = conclude(submission, plan, &suite, &mut trials, progress)?;
        if !report.failures.is_empty() {
            report.search = follow_on_a_small_map(&trials)?;
        }
        let _sanitizing = progress.bar(Stage::Sanitizing, 1);
        report.warnings =
            sanitize(sanitized.join().unwrap_or_default(), &report.failures, &trials)?;
        Ok(report)
    })
}

/// The report on a program that has been run on `suite`, with the causes of its failures.
fn conclude<'a>(
    submission: &'a Submission,
    plan: Plan<'a>,
    suite: &Suite,
    trials: &mut Trials,
    progress: Progress,
) -> Result<Report<'a>, CheckError> {
    let first = trials.so_far().iter().find(|trial| trial.failure.is_some());
    let failed_at = first.and_then(|first| suite.maps.iter().position(|map| *map == first.map));
    let (failures, missing_moves) = match failed_at {
        Some(_) => investigate(plan, trials, progress)?,
        None => Default::default(),
    };
    Ok(Report {
        submission,
        plan,
        limits: trials.program.limits,
        judges_limits: trials.program.judges_limits,
        cases: failed_at.map_or(suite.maps.len(), |nth| nth + 1),
        trials: trials.so_far().to_vec(),
        usage: trials.usage(),
        failures,
        missing_moves,
        warnings: Vec::new(),
        search: None,
    })
}

/// Runs a program on one map for `follow`. Also returns the limits at which it would be stopped.
pub fn transcribe(
    submission: &Submission,
    map: &Map,
    problem: &Problem,
    timeout: Option<Duration>,
    signals: &DeferredSignals,
) -> Result<(Transcript, Lines, Usage), CheckError> {
    let mut program = Program::new(submission, problem, timeout, Confinement::Trusted, signals)?;
    if timeout.is_none() {
        program.limits.time += TIME_TO_PRINT * work(map) as u32;
    }
    let (transcript, lines) = listen(&program, map, problem, right_answer(map))?;
    Ok((transcript, lines, program.limits))
}

/// Runs `program` on `map`, and keeps the states that it prints.
fn listen(
    program: &Program,
    map: &Map,
    problem: &Problem,
    expected: i64,
) -> Result<(Transcript, Lines), CheckError> {
    let (mut reader, options) = (LineReader::new(map), program.options(program.limits));
    let input = judge_input(map, problem);
    let run = program.run_and_listen(&input, options, &mut |bytes| reader.feed(bytes))?;
    let lines = reader.finish(run.succeeded());
    Ok((trial::transcript_of(run, expected), lines))
}

/// The program's search of a map that it has finished, and that has room to show what kind of
/// search it is. `None` unless it prints its states.
fn follow_on_a_small_map(trials: &Trials) -> Result<Option<Followed>, CheckError> {
    const MOST_WORK: usize = 100;
    let finished =
        trials.so_far().iter().filter(|trial| trial.prints_states && trial.answer().is_some());
    let has_walls = |map: &Map| map.grid().cells().any(|cell| map.grid().is_wall(cell));
    let walled = finished.filter(|trial| has_walls(&trial.map));
    let small =
        walled.map(|trial| (work(&trial.map), trial)).filter(|&(work, _)| work <= MOST_WORK);
    let Some((_, trial)) = small.max_by_key(|&(work, _)| work) else { return Ok(None) };
    let (transcript, lines) = listen(trials.program, &trial.map, trials.problem, trial.expected)?;
    Ok(Followed::new(&trial.map, &transcript, lines).ok())
}

/// Runs the program on each map, unless it is clear early on that it gives no answers.
fn run_suite(
    suite: &Suite,
    trials: &mut Trials,
    progress: Progress,
    stage: Stage,
) -> Result<(), CheckError> {
    /// So many runs without one answer show that the rest would give none either.
    const HOPELESS: u64 = 24;
    let progress = progress.bar(stage, suite.maps.len());
    let mut has_answered = false;
    let mut is_hopeless = |trial: &Trial| {
        progress.inc(1);
        has_answered |= trial.answer().is_some();
        !has_answered && progress.position() >= HOPELESS
    };
    let done = trials.run(&suite.maps, suite.heaviest, &mut is_hopeless)?;
    // A run that hits a limit ends the suite. If that was on a map of one cell, or on the heaviest
    // map, which starts early, the ordinary maps may still show other failures.
    let Some(stopped) = done.iter().find(|trial| trial.hit_a_limit()) else { return Ok(()) };
    let ordinary = &suite.maps[..suite.heaviest.unwrap_or(suite.maps.len())];
    if (stopped.is_one_cell() || !ordinary.contains(&stopped.map)) && trials.has_time_left() {
        let others: Vec<Map> =
            ordinary.iter().filter(|map| map.grid().area() > 1).cloned().collect();
        trials.run(&others, None, is_hopeless)?;
    }
    Ok(())
}

/// Whether the first failure is gone when nothing runs beside it. A command runs in the user's
/// folder, where its runs may get in each other's way.
fn passes_alone(trials: &Trials) -> Result<bool, CheckError> {
    let mut failed = trials.so_far().iter().filter(|trial| trial.failure.is_some());
    let Some(first) = failed.next().filter(|trial| !trial.hit_a_limit()) else {
        return Ok(false);
    };
    let again = trials.run_one(&first.map, &AtomicBool::new(false))?;
    Ok(again.is_some_and(|trial| trial.failure.is_none()))
}

/// Runs further maps to find the causes of the failures, and shrinks one map for each cause. Also
/// returns the moves that the program seems never to make.
fn investigate(
    plan: Plan,
    trials: &mut Trials,
    progress: Progress,
) -> Result<(Vec<Failure>, Vec<Move>), CheckError> {
    let Plan { choice, seed, cases, own_maps, .. } = plan;
    let first = Arc::clone(&trials.so_far()[0]);
    let is_stopped = |trials: &Trials| trials.so_far().iter().any(|trial| trial.hit_a_limit());
    // A few maps are too little evidence for any cause.
    let is_wrong =
        trials.so_far().iter().any(|trial| trial.failure.is_some() && trial.answer().is_some());
    if (cases < DEFAULT_CASES || !own_maps.is_empty()) && is_wrong && !is_stopped(trials) {
        run_suite(&suite::evidence(choice, seed), trials, progress, Stage::Diagnosing)?;
    }
    let output_never_varies =
        trials.so_far().iter().all(|trial| trial.printed == first.printed) && !is_stopped(trials);
    let reads_input =
        !output_never_varies || trials.program.reads(&judge_input(&first.map, trials.problem))?;

    let mut diagnosis = Diagnosis::of(trials, reads_input);
    if !diagnosis.hypotheses.is_empty() && trials.has_time_left() {
        let probes =
            |hypothesis: &Hypothesis| suite::probes(choice, seed, |map| hypothesis.shows_on(map));
        let maps = diagnosis.hypotheses.iter().flat_map(probes).collect();
        let known = trials.so_far().len();
        run_suite(&Suite { maps, heaviest: None }, trials, progress, Stage::Diagnosing)?;
        if !diagnosis.holds_on(&trials.so_far()[known..]) {
            diagnosis = Diagnosis::of(trials, reads_input);
        }
    }
    let mut failures = Vec::new();
    // Beside the user's own maps, the others are only evidence.
    let counts = |trial: &Trial| own_maps.is_empty() || own_maps.contains(&trial.map);
    for group in diagnosis.groups(trials, counts).into_iter().take(MOST_FAILURES) {
        let trial = shrink::shrink(&group, trials, progress)?;
        failures.extend(trial.failure.map(|kind| Failure { kind, cause: group.cause, trial }));
    }
    Ok((failures, diagnosis.missing_moves(&first.map)))
}

/// Runs the build with sanitizers where it failed, at the limits, and on the first small maps.
fn sanitize(
    argv: Option<Vec<OsString>>,
    failures: &[Failure],
    trials: &Trials,
) -> Result<Vec<Warning>, CheckError> {
    const SMALL_MAPS: usize = 30;
    /// Sanitizers make a program several times slower, so they get only maps that took it no time.
    const MOST_WORK: usize = 100_000;
    // A program that reads no input has not run its search, so warnings would mislead.
    let has_input = failures.iter().all(|failure| failure.cause != Cause::NoInput);
    let Some(argv) = argv.filter(|_| has_input) else { return Ok(Vec::new()) };
    let all = trials.so_far().iter();
    let at_the_limits =
        all.clone().filter(|trial| causes::is_at_the_limits(&trial.map, trials.problem));
    let passed = at_the_limits
        .chain(all.take(SMALL_MAPS))
        .filter(|trial| trial.failure.is_none() && work(&trial.map) <= MOST_WORK);
    let failed = failures
        .iter()
        .filter(|failure| !failure.trial.hit_a_limit())
        .map(|failure| &failure.trial);
    let chosen = failed.chain(passed);
    let inputs: Vec<String> = chosen.map(|trial| judge_input(&trial.map, trials.problem)).collect();
    sanitizer::warnings(trials.program, &argv, &inputs)
}
