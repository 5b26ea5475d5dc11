//! The result of a check. `report_text` and `json` print it.

use std::sync::Arc;

use super::causes::{Cause, Hypothesis};
use super::sanitizer::Warning;
use super::{Plan, Submission, Trial, Usage};
use crate::follow::{FailureKind, Followed};
use crate::solver::map::Move;
use crate::solver::mistake::Mistake;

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

impl Report<'_> {
    /// The name in the JSON output and in the marks of a class.
    pub fn verdict(&self) -> &'static str {
        self.failures.first().map_or("passed", |failure| failure.kind.verdict())
    }

    /// Which of the judge's limits the program went over.
    pub fn over_limit(&self) -> Vec<&'static str> {
        let (used, limits) = (self.usage, self.judges_limits);
        let over = [("time", used.time > limits.time), ("memory", used.memory > limits.memory)];
        over.into_iter().filter(|&(_, is_over)| is_over).map(|(name, _)| name).collect()
    }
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
