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
mod java;
mod json;
mod language;
mod next_steps;
mod process;
mod program;
mod report;
mod rule_words;
mod sanitizer;
mod shrink;
mod source;
mod suite;
mod trial;
mod trials;
pub mod words;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use indicatif::ProgressBar;

use self::causes::{Cause, Diagnosis, Hypothesis};
use self::process::RunOptions;
use self::program::Program;
use self::sanitizer::Warning;
use self::suite::Suite;
use self::trial::{right_answer, work};
use self::trials::{Trials, most_at_once};
use crate::follow::{FailureKind, Followed, LineReader, Lines, Transcript};
use crate::puzzles::{Problem, ProblemId};
use crate::solver::map::{Map, Move};
use crate::solver::mistake::Mistake;
use crate::support::console;
use crate::support::i18n::{Lang, Words};

pub use language::Language;
pub use process::{Confinement, DeferredSignals, Usage};
pub use program::Submission;
pub use source::SourceFile;
pub use suite::DEFAULT_CASES;
pub use trial::Trial;

/// The most failures, each with another cause, that a report shows.
const MOST_FAILURES: usize = 3;

/// What `follow` adds to the time limit for each state that a correct search would print.
const TIME_TO_PRINT: Duration = Duration::from_micros(10);

const TRYING: Words = Words("Trying maps", "채점 중");
const DIAGNOSING: Words = Words("Looking for the cause", "원인 찾는 중");

/// How to check a program.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub problem_id: ProblemId,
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

/// Whether each stage of a check shows its progress.
#[derive(Clone, Copy)]
enum Progress {
    Shown(Lang),
    /// For one program of a class, which has a single bar for them all.
    Hidden,
}

impl Progress {
    fn bar(self, stage: Words, steps: usize) -> ProgressBar {
        match self {
            Self::Shown(lang) => console::progress(stage.get(lang), steps),
            Self::Hidden => ProgressBar::hidden(),
        }
    }
}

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
        run_suite(&suite, &mut trials, progress, TRYING)?;
        // A command runs in the user's folder, where its runs may get in each other's way.
        if submission.source().is_none() && passes_alone(&trials)? {
            trials = Trials::new(&program, 1);
            run_suite(&suite, &mut trials, progress, TRYING)?;
        }
        let mut report = conclude(submission, plan, &suite, &mut trials, progress)?;
        if !report.failures.is_empty() {
            report.search = follow_on_a_small_map(&trials)?;
        }
        let _stage = progress.bar(Words("Looking for bad indexes", "잘못된 인덱스 찾는 중"), 1);
        let sanitized = sanitized.join().unwrap_or_default();
        report.warnings = sanitizer::warnings(sanitized, &report.failures, &trials)?;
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
    let first = trials.failed().next();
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
        usage: trials.so_far().iter().map(|trial| trial.usage).fold(Usage::default(), Usage::max),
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
    problem: &'static Problem,
    timeout: Option<Duration>,
    signals: &DeferredSignals,
) -> Result<(Transcript, Lines, Usage), CheckError> {
    let mut program = Program::new(submission, problem, timeout, Confinement::Trusted, signals)?;
    if timeout.is_none() {
        program.limits.time += TIME_TO_PRINT * work(map) as u32;
    }
    let (transcript, lines) = listen(&program, map)?;
    Ok((transcript, lines, program.limits))
}

/// Runs `program` on `map`, and keeps the states that it prints.
fn listen(program: &Program, map: &Map) -> Result<(Transcript, Lines), CheckError> {
    let mut reader = LineReader::new(map);
    let listener = &mut |bytes: &[u8]| reader.feed(bytes);
    let run = program.run(map, RunOptions { listener: Some(listener), ..program.options() })?;
    let lines = reader.finish(run.succeeded());
    Ok((trial::transcript_of(run, right_answer(map)), lines))
}

/// The program's search of a map that it has finished, and that has room to show what kind of
/// search it is. `None` unless it prints its states.
fn follow_on_a_small_map(trials: &Trials) -> Result<Option<Followed>, CheckError> {
    const MOST_WORK: usize = 100;
    let has_walls = |map: &Map| map.grid().cells().any(|cell| map.grid().is_wall(cell));
    let finished =
        trials.so_far().iter().filter(|trial| trial.prints_states && trial.answer().is_some());
    let small = finished.filter(|trial| has_walls(&trial.map) && work(&trial.map) <= MOST_WORK);
    // A map that it gets wrong is best, since a stack that is right by luck shows no fault.
    let best = small.max_by_key(|trial| (trial.failure.is_some(), work(&trial.map)));
    let Some(trial) = best else { return Ok(None) };
    let (transcript, lines) = listen(trials.program, &trial.map)?;
    Ok(Followed::new(&trial.map, &transcript, lines).ok())
}

/// Runs the program on each map, unless it is clear early on that it gives no answers.
fn run_suite(
    suite: &Suite,
    trials: &mut Trials,
    progress: Progress,
    stage: Words,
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

/// Whether the first failure is gone when nothing runs beside it.
fn passes_alone(trials: &Trials) -> Result<bool, CheckError> {
    let Some(first) = trials.failed().next().filter(|trial| !trial.hit_a_limit()) else {
        return Ok(false);
    };
    let again = trials.program.run(&first.map, trials.program.options())?;
    Ok(Trial::new(&first.map, again).failure.is_none())
}

/// Runs further maps to find the causes of the failures, and shrinks one map for each cause. Also
/// returns the moves that the program seems never to make.
fn investigate(
    plan: Plan,
    trials: &mut Trials,
    progress: Progress,
) -> Result<(Vec<Failure>, Vec<Move>), CheckError> {
    let Plan { problem_id, seed, cases, own_maps, .. } = plan;
    let first = Arc::clone(&trials.so_far()[0]);
    let is_stopped = |trials: &Trials| trials.so_far().iter().any(|trial| trial.hit_a_limit());
    // A few maps are too little evidence for any cause.
    let is_wrong = trials.failed().any(|trial| trial.answer().is_some());
    if (cases < DEFAULT_CASES || !own_maps.is_empty()) && is_wrong && !is_stopped(trials) {
        run_suite(&suite::evidence(problem_id, seed), trials, progress, DIAGNOSING)?;
    }
    let output_never_varies =
        trials.so_far().iter().all(|trial| trial.printed == first.printed) && !is_stopped(trials);
    let reads_input = !output_never_varies || trials.program.reads(&first.map)?;

    let diagnosis = diagnose(plan, trials, reads_input, progress)?;
    let mut failures = Vec::new();
    // Beside the user's own maps, the others are only evidence.
    let counts = |trial: &Trial| own_maps.is_empty() || own_maps.contains(&trial.map);
    for group in diagnosis.groups(trials, counts).into_iter().take(MOST_FAILURES) {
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
        let suite = Suite::ungrouped(diagnosis.hypotheses.iter().flat_map(probes).collect());
        let known = trials.so_far().len();
        run_suite(&suite, trials, progress, DIAGNOSING)?;
        let is_complete = suite.maps.iter().all(|map| trials.of(map).is_some());
        if is_complete && diagnosis.holds_on(&trials.so_far()[known..]) {
            return Ok(diagnosis);
        }
        let next = Diagnosis::of(trials, reads_input);
        let is_same = next.hypotheses == diagnosis.hypotheses;
        diagnosis = next;
        match (is_same, is_complete) {
            (true, true) => return Ok(diagnosis),
            (_, false) => break,
            (false, true) => {}
        }
    }
    Ok(diagnosis.unconfirmed())
}
