//! Finding the smallest map on which someone's own program fails, and the mistake behind it.

mod advice;
mod diagnose;
mod forecast;
mod java;
mod process;
mod program;
mod report;
mod shell;
mod shrink;
mod suite;
mod trial;
mod words;

use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use crate::console;
use crate::i18n::Lang;
use crate::mistake::Mistake;
use crate::puzzles::Choice;
use program::Program;
use trial::Trials;

pub use process::{DeferredSignals, Limits, MAX_OUTPUT};
pub use program::{Language, Submission};
pub use report::excerpt;
pub use suite::DEFAULT_CASES;
pub use trial::{FailureKind, Trial};

/// How to check a program.
#[derive(Clone, Copy)]
pub struct Plan {
    pub choice: Choice,
    pub cases: usize,
    pub seed: u64,
    /// Replaces the time limit that suits the program's language.
    pub timeout: Option<Duration>,
}

/// What a check found.
pub struct Report {
    pub plan: Plan,
    pub limits: Limits,
    /// How many maps were tried, up to and including the first that failed.
    pub cases: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub fault: FailureKind,
    /// The run on the smallest failing map.
    pub trial: Rc<Trial>,
    pub mistake: Option<Mistake>,
    /// How many maps the program was run on in all.
    pub evidence: usize,
}

/// Why a check came to no verdict.
#[derive(Debug)]
pub enum CheckError {
    NoCompiler(Language),
    /// With what the compiler said.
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

/// What the progress bar is showing.
#[derive(Clone, Copy)]
pub enum Stage {
    Compiling,
    Trying,
    Diagnosing,
    Shrinking,
}

/// Checks a program. However this returns, the program is ended and its files are gone.
pub fn check(
    submission: Submission,
    plan: Plan,
    signals: &DeferredSignals,
    lang: Lang,
) -> Result<Report, CheckError> {
    let compiling = console::progress(lang.stage(Stage::Compiling), 1);
    let mut program = Program::new(submission, signals)?;
    program.limits.time = plan.timeout.unwrap_or(program.limits.time);
    let maps = suite::maps(plan.choice, plan.cases, plan.seed);
    drop(compiling);

    let mut trials = Trials::of(&program, plan.choice.problem());
    let progress = console::progress(lang.stage(Stage::Trying), maps.len());
    for (done, map) in maps.iter().enumerate() {
        progress.set_position(done as u64);
        let trial = trials.run(map)?;
        if let Some(fault) = trial.fault {
            drop(progress);
            let failure = Some(investigate(fault, trial, plan, &mut trials, lang)?);
            return Ok(Report { plan, limits: program.limits, cases: done + 1, failure });
        }
    }
    Ok(Report { plan, limits: program.limits, cases: maps.len(), failure: None })
}

fn investigate(
    fault: FailureKind,
    failed: Rc<Trial>,
    Plan { choice, seed, .. }: Plan,
    trials: &mut Trials,
    lang: Lang,
) -> Result<Failure, CheckError> {
    let suspect = if fault == FailureKind::Wrong {
        diagnose::diagnose(choice, seed, trials, lang)?
    } else {
        None
    };
    // The map that is reported must show the mistake in our order of moves as well as in theirs.
    let wanted = |map: &_| suspect.is_none_or(|mistake| forecast::exposes(map, mistake));
    let others = suite::maps(choice, DEFAULT_CASES, seed);
    let seen = trials.so_far().len();
    let trial = shrink::shrink(failed, choice.problem(), others, wanted, trials, lang)?;
    // The maps tried while shrinking are evidence too.
    let mistake = suspect.filter(|&mistake| {
        trials.so_far()[seen..].iter().all(|trial| diagnose::explains(mistake, trial))
    });
    Ok(Failure { fault, trial, mistake, evidence: trials.so_far().len() })
}
