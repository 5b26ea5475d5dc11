//! Sorting a program's failures by their causes. A cause is named only if no trial contradicts it.

mod answers;
mod changes;
mod hypothesis;
mod prediction;

use std::sync::Arc;

use self::answers::{Answer, Convention};
use super::process::STACK;
use super::trial::{Trial, work};
use super::trials::Trials;
use crate::follow::FailureKind;
use crate::puzzles::Problem;
use crate::solver::map::{Map, Move};
use crate::solver::mistake::Mistake;

pub use changes::{RuleChange, answer_with, missing_moves, moves_by_pose};
pub use hypothesis::{Hypothesis, predictable_mistakes};
pub use prediction::exposes;

/// Why a program fails. In these comments "it" is the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It never reads standard input.
    NoInput,
    /// It reads the map, and prints the same whatever that is.
    Constant,
    /// Its search has this bug.
    Search(Hypothesis),
    /// The length of each way that it finds is off by this much.
    OffBy(i64),
    /// It prints this where there is no way.
    NoWayAnswer(i64),
    /// It is wrong only where the size or K is at the judge's limit.
    AtTheLimits,
    /// It is wrong where the start is the goal.
    OneCell,
    /// Its answers are wrong, and nothing here accounts for them.
    Unknown,
    /// It prints one word, which is not a whole number.
    NotANumber,
    /// It prints the answer, and then others.
    SecondAnswer,
    /// It prints other things beside the answer.
    ExtraOutput,
    /// It prints nothing.
    Silent,
    Crash,
    /// Its stack overflows.
    Overflow,
    /// It does not end even on a map with little to search.
    Endless,
    /// It does not end, and uses almost no processor time.
    Asleep,
    TooMuchMemory,
    /// It runs out of time on a large map.
    Slow,
    /// It runs out of a time that the user made shorter than the judge's.
    ShortTimeout,
}

impl Cause {
    /// The name in the marks of a class. There is none if the verdict says all that is known.
    pub fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Search(Hypothesis::Mistake(mistake)) => mistake.name,
            Self::Search(Hypothesis::RuleChanges(changes)) => changes.first()?.name(),
            Self::NoInput => "no-input",
            Self::Constant => "constant-answer",
            Self::OffBy(_) => "count-off",
            Self::NoWayAnswer(_) => "no-way-answer",
            Self::AtTheLimits => "at-the-limits",
            Self::OneCell => "one-cell",
            Self::NotANumber => "not-a-number",
            Self::SecondAnswer => "second-answer",
            Self::ExtraOutput => "extra-output",
            Self::Silent => "no-output",
            Self::Overflow => "stack-overflow",
            Self::Asleep => "asleep",
            Self::Unknown
            | Self::Crash
            | Self::Endless
            | Self::TooMuchMemory
            | Self::Slow
            | Self::ShortTimeout => return None,
        })
    }
}

/// With fewer answers than this, too many causes would fit them.
const FEWEST_ANSWERS: usize = 20;
/// With at most this many states to search, any breadth-first search is quick.
pub const LITTLE_WORK: usize = 3_000;

/// One cause, and the failures that it explains.
pub struct FailureGroup<'a> {
    pub cause: Cause,
    pub trials: Vec<Arc<Trial>>,
    diagnosis: &'a Diagnosis,
}

impl FailureGroup<'_> {
    /// Whether `map` is worth a run, in looking for a smaller one with this failure.
    pub fn may_show_on(&self, map: &Map) -> bool {
        let is_one_cell = map.grid().area() == 1;
        match &self.cause {
            Cause::Search(hypothesis) => hypothesis.shows_on(map),
            Cause::NoInput => true,
            _ => !is_one_cell || self.trials.iter().all(|trial| trial.is_one_cell()),
        }
    }

    /// Whether `trial` fails in the same way as this group.
    pub fn shows_in(&self, trial: &Trial) -> bool {
        let has_this_kind = self.trials.iter().any(|known| known.failure == trial.failure);
        has_this_kind
            && (trial.answer().is_none()
                || self.diagnosis.cause_of_answer(trial).as_ref() == Some(&self.cause))
    }
}

/// What all of a program's answers show.
pub struct Diagnosis {
    convention: Convention,
    /// The hypotheses that explain its answers, the preferred one first.
    pub hypotheses: Vec<Hypothesis>,
    /// Whether the convention and the preferred hypothesis explain every answer on an ordinary map.
    is_all_explained: bool,
    /// Whether it gave enough answers to judge its search by.
    has_enough_answers: bool,
    /// Whether it finds no way on every map of one cell.
    never_tests_start: bool,
    /// The one cause of every failure, if there is such a thing.
    sole_cause: Option<Cause>,
}

impl Diagnosis {
    pub fn of(trials: &Trials, reads_input: bool) -> Self {
        let (all, problem) = (trials.so_far(), trials.program.problem);
        let convention = Convention::of(all, all[0].map.puzzle().no_way_answer());
        let is_ordinary =
            |trial: &&Arc<Trial>| !trial.is_one_cell() && !is_at_the_limits(&trial.map, problem);
        let answers: Vec<Answer> = all
            .iter()
            .filter(is_ordinary)
            .filter_map(|trial| convention.normalised(trial))
            .collect();
        let mut outputs = all.iter().map(|trial| &trial.printed).filter(|text| !text.is_empty());
        let has_one_answer = answers.len() > FEWEST_ANSWERS
            && outputs.all(|printed| *printed == answers[0].trial.printed);
        // If a program gives no number on many maps, its other answers are a biased sample.
        // One that never finds a way would seem to lack whichever moves lead to the goal.
        let has_enough_answers = answers.len() > FEWEST_ANSWERS
            && answers.iter().any(Answer::finds_a_way)
            && 4 * answers.len() >= 3 * all.iter().filter(is_ordinary).count();
        let sole_cause = if !reads_input {
            Some(Cause::NoInput)
        } else if has_one_answer {
            Some(Cause::Constant)
        } else if trials.failed().count() > 2
            && trials.failed().all(|trial| has_second_answer(trial))
        {
            // With no line break between them, two answers look like one wrong one.
            Some(Cause::SecondAnswer)
        } else {
            None
        };
        let hypotheses = if sole_cause.is_none() && has_enough_answers {
            Hypothesis::fitting(&answers)
        } else {
            Vec::new()
        };
        let is_all_explained = !hypotheses.is_empty() || !answers.iter().any(Answer::is_wrong);
        let finds_none = |trial: &Arc<Trial>| {
            convention.normalised(trial).is_some_and(|answer| !answer.finds_a_way())
        };
        let never_tests_start = all.iter().filter(|trial| trial.is_one_cell()).all(finds_none);
        Self {
            convention,
            hypotheses,
            is_all_explained,
            has_enough_answers,
            never_tests_start,
            sole_cause,
        }
    }

    /// The same diagnosis without its hypotheses, which could not be tested.
    pub fn unconfirmed(self) -> Self {
        let is_all_explained = self.is_all_explained && self.hypotheses.is_empty();
        Self { hypotheses: Vec::new(), is_all_explained, ..self }
    }

    /// Whether every hypothesis also explains each of the `further` trials.
    pub fn holds_on(&self, further: &[Arc<Trial>]) -> bool {
        further.iter().all(|trial| {
            let answer = self.convention.normalised(trial);
            answer.is_some_and(|answer| self.hypotheses.iter().all(|each| each.explains(&answer)))
        })
    }

    /// The hypothesis to report. If several fit, that is none, unless just one is a named mistake:
    /// the others then describe what that mistake does.
    fn hypothesis(&self) -> Option<&Hypothesis> {
        match &self.hypotheses[..] {
            [only] | [only @ Hypothesis::Mistake(_), Hypothesis::RuleChanges(_), ..] => Some(only),
            _ => None,
        }
    }

    pub fn missing_moves(&self, map: &Map) -> Vec<Move> {
        let of_hypothesis = |hypothesis: &Hypothesis| match hypothesis {
            Hypothesis::RuleChanges(changes) => missing_moves(map, changes),
            Hypothesis::Mistake(_) => Vec::new(),
        };
        let fitting = self.hypotheses.iter().filter(|_| self.hypothesis().is_some());
        fitting.flat_map(of_hypothesis).collect()
    }

    /// The failed trials that `is_reported` accepts, grouped by cause, in the order that the causes
    /// first appeared.
    pub fn groups(
        &self,
        trials: &Trials,
        is_reported: impl Fn(&Trial) -> bool,
    ) -> Vec<FailureGroup<'_>> {
        let mut groups: Vec<FailureGroup> = Vec::new();
        for trial in trials.so_far().iter().filter(|trial| is_reported(trial)) {
            let Some(cause) = self.cause(trial, trials) else { continue };
            match groups.iter_mut().find(|group| group.cause == cause) {
                Some(group) => group.trials.push(Arc::clone(trial)),
                None => groups.push(FailureGroup {
                    cause,
                    trials: vec![Arc::clone(trial)],
                    diagnosis: self,
                }),
            }
        }
        // A depth-first search may also overflow its stack, which is then no second bug.
        let stack = Cause::Search(Hypothesis::Mistake(Mistake::STACK));
        if groups.iter().any(|group| group.cause == stack) {
            groups.retain(|group| group.cause != Cause::Overflow);
        }
        // A search that never ends on a small map also accounts for its failures on large ones.
        if groups.iter().any(|group| matches!(group.cause, Cause::Overflow | Cause::Endless)) {
            groups.retain(|group| !matches!(group.cause, Cause::Slow | Cause::TooMuchMemory));
        }
        groups
    }

    fn cause(&self, trial: &Trial, trials: &Trials) -> Option<Cause> {
        let (failure, all, timeout) = (trial.failure?, trials.so_far(), trials.program.limits.time);
        let with_extra_output =
            || all.iter().filter(|other| other.failure == Some(FailureKind::ExtraOutput));
        // A constant output accounts only for answers, and the other sole causes for any failure.
        if let Some(sole_cause) = &self.sole_cause
            && (trial.answer().is_some() || *sole_cause != Cause::Constant)
        {
            return Some(sole_cause.clone());
        }
        Some(match failure {
            FailureKind::Wrong if trial.answer().is_some() => self.cause_of_answer(trial)?,
            FailureKind::Wrong | FailureKind::ExtraOutput
                if has_second_answer(trial)
                    && with_extra_output().all(|other| has_second_answer(other)) =>
            {
                Cause::SecondAnswer
            }
            FailureKind::Wrong => Cause::NotANumber,
            FailureKind::ExtraOutput | FailureKind::Flooded => Cause::ExtraOutput,
            FailureKind::Silent => Cause::Silent,
            FailureKind::Crashed(_) if trial.has_overflowed() && !is_always_large(trial, all) => {
                Cause::Overflow
            }
            FailureKind::Crashed(_) => Cause::Crash,
            FailureKind::OutOfMemory => Cause::TooMuchMemory,
            FailureKind::TimedOut if timeout < trials.program.judges_limits.time => {
                Cause::ShortTimeout
            }
            FailureKind::TimedOut if trial.usage.time < timeout / 4 => Cause::Asleep,
            FailureKind::TimedOut if work(&trial.map) <= LITTLE_WORK => Cause::Endless,
            FailureKind::TimedOut => Cause::Slow,
        })
    }

    /// The cause of the number that `trial` gave, if it is a wrong one.
    fn cause_of_answer(&self, trial: &Trial) -> Option<Cause> {
        let answer = self.convention.normalised(trial).filter(|_| trial.failure.is_some())?;
        let Convention { offset, no_way } = self.convention;
        if let Some(sole_cause) = &self.sole_cause {
            return Some(sole_cause.clone());
        }
        if !answer.is_wrong() {
            // The search is right, and only what is printed for its result is wrong.
            return Some(if !answer.finds_a_way() {
                Cause::NoWayAnswer(no_way)
            } else if self.is_all_explained {
                Cause::OffBy(offset)
            } else {
                // A goal in the wrong place, for one, also makes most ways longer or shorter.
                Cause::Unknown
            });
        }
        if let Some(hypothesis) = self.hypothesis()
            && hypothesis.explains(&answer)
        {
            return Some(Cause::Search(hypothesis.clone()));
        }
        // While other answers are unexplained, their bug may be this one too.
        if trial.is_one_cell() && self.is_all_explained {
            let untested_start = Cause::Search(Hypothesis::Mistake(Mistake::START_NOT_TESTED));
            return Some(if self.never_tests_start { untested_start } else { Cause::OneCell });
        }
        let is_ambiguous = self.hypothesis().is_none() && !self.hypotheses.is_empty();
        let is_sound_elsewhere = self.is_all_explained && self.has_enough_answers && !is_ambiguous;
        Some(if is_sound_elsewhere { Cause::AtTheLimits } else { Cause::Unknown })
    }
}

/// Whether only its memory makes `crash` look like a stack overflow, and the program uses much
/// memory on every map that it answers too.
fn is_always_large(crash: &Trial, all: &[Arc<Trial>]) -> bool {
    let answered = all.iter().filter(|trial| trial.answer().is_some());
    let least = answered.map(|trial| trial.usage.memory).min();
    crash.errors.is_empty() && least.is_some_and(|least| least > STACK / 2)
}

/// Whether the output is the right answer, and then nothing but numbers that could be answers.
fn has_second_answer(trial: &Trial) -> bool {
    let is_of_an_answer = |c: char| c.is_ascii_digit() || "-\r\n".contains(c);
    let rest = trial.printed.strip_prefix(&trial.expected.to_string());
    matches!(trial.failure, Some(FailureKind::Wrong | FailureKind::ExtraOutput))
        && rest.is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_of_an_answer))
}

/// Whether `map` is larger than any random one, or has the judge's largest size or K.
pub fn is_at_the_limits(map: &Map, problem: &Problem) -> bool {
    let side = map.grid().rows().max(map.grid().cols());
    let has_all_of_k = problem.fixed_k().is_none() && map.k() == *problem.k.end();
    side > super::suite::LARGEST_RANDOM || side == *problem.sides.end() || has_all_of_k
}
