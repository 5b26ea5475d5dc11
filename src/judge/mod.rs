//! Judging someone's own program: the smallest maps on which it fails, and the causes behind them.
//!
//! [`check()`] compiles the program (`build`), runs it on a `suite` of maps (`trials`), and returns
//! a [`Report`]. If it fails, `investigate` groups the failures by their `causes`, and makes each
//! group's map as small as it can (`shrink`). [`class`] does that for many programs, and
//! [`transcribe()`] runs a program once for `follow`.
//!
//! In these modules "the judge" is Baekjoon, the online judge that set the problems.

mod advice;
mod build;
mod causes;
mod check;
pub mod class;
mod investigate;
mod java;
mod json;
mod language;
mod next_steps;
mod process;
mod program;
mod progress;
mod report;
mod report_text;
mod rule_words;
mod sanitizer;
mod shrink;
mod source;
mod suite;
mod transcribe;
mod trial;
mod trials;
pub mod words;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use self::program::Program;
use self::trials::Trials;
use crate::puzzles::ProblemId;
use crate::solver::map::Map;

pub use check::check;
pub use language::Language;
pub use process::{Confinement, DeferredSignals, Usage};
pub use program::Submission;
pub use report::{Failure, Report};
pub use source::SourceFile;
pub use suite::DEFAULT_CASES;
pub use transcribe::transcribe;
pub use trial::Trial;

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
