//! Following a learner's own search: from the lines that it prints to its first fault, and to a
//! trace that the player can show.
//!
//! The program prints `@ ROW COL PLANE` for each state that it *takes* from its queue, and a line is
//! known by its index, from 0. `lines` parses them, `faults` compares them with the correct search,
//! and `replay` finds how far a queue could have printed them. `kind` and `restarts` look for
//! evidence of another kind of search, `verdict` decides the kind, and `clues` looks for the
//! reason behind a fault.

mod clues;
pub mod fault_words;
mod faults;
mod kind;
mod lines;
mod numbering;
mod quote;
mod replay;
mod report;
mod restarts;
mod taken;
#[cfg(test)]
mod tests;
mod traces;
mod transcript;
mod verdict;
pub mod words;

use self::numbering::Numbering;
use self::replay::Replay;
use self::taken::TakenStates;
use self::verdict::Verdict;
use crate::solver::map::{Map, State};
use crate::solver::search::Trace;

pub use clues::{Clue, Finding};
pub use faults::FaultKind;
pub use kind::SearchKind;
pub use lines::{LineReader, Lines};
pub use numbering::PrintedState;
pub use quote::{excerpt, for_json, one_line};
pub use transcript::{FailureKind, Transcript};

/// The most lines of a search that the player shows. Drawing takes some hundred bytes a line.
const MOST_DRAWN: usize = 1_500_000;

/// A program's search of one map, with the faults that were found in it.
pub struct Followed {
    pub map: Map,
    /// The right answer.
    pub expected: i64,
    /// Its standard output, without the white space around it.
    pub printed: String,
    pub failure: Option<FailureKind>,
    pub lines: Lines,
    pub kind: SearchKind,
    /// Its first fault that can cost the answer, and its first repeat, the more serious first.
    pub findings: Vec<Finding>,
    /// The first goal state that it took.
    pub goal: Option<State>,
    outcome: Outcome,
    numbering: Numbering,
    replay: Replay,
}

/// How a program's run ended, whether or not it was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    /// It printed the length of a way.
    Way,
    /// It printed the length of a way that is shorter than any there is.
    ShortWay,
    /// It printed the answer for no way, so nothing was left waiting.
    NoWay,
    NoAnswer,
    /// The lines end before the search does.
    CutOff,
}

impl Outcome {
    fn of(transcript: &Transcript, lines: &Lines, correct: &Trace) -> Self {
        let is_cut_off =
            transcript.failure.is_some_and(FailureKind::ends_early) || lines.total() > lines.len();
        match transcript.printed.parse::<i64>() {
            _ if is_cut_off => Self::CutOff,
            Ok(answer) if answer == correct.map().puzzle().no_way_answer() => Self::NoWay,
            Ok(answer @ 0..) if correct.goal().is_some() && answer >= correct.answer() => Self::Way,
            Ok(0..) => Self::ShortWay,
            _ => Self::NoAnswer,
        }
    }

    fn claims_a_way(self) -> bool {
        matches!(self, Self::Way | Self::ShortWay)
    }
}

/// Why a program's search cannot be followed.
#[derive(Debug, PartialEq, Eq)]
pub enum Unfollowable {
    /// No line on standard error begins with `@`.
    NoLines,
    /// The program crashed before it printed any such line.
    CrashesFirst,
    /// The lines went to standard output.
    OnStandardOutput,
    /// Some lines begin with `@`, but none names a state. This is the first of them.
    Malformed(String),
    /// The first line is not the start, though it may be with its row and column swapped.
    NoStart { line: String, is_transposed: bool },
}

impl Followed {
    /// Analyses what a program printed when it was given `map`.
    pub fn new(map: &Map, transcript: &Transcript, lines: Lines) -> Result<Self, Unfollowable> {
        let Transcript { printed, failure, .. } = transcript;
        let Some(first) = lines.text(0) else { return Err(why_no_lines(map, transcript, lines)) };
        let Some(numbering) = Numbering::infer(&lines, map, false) else {
            let is_transposed = Numbering::infer(&lines, map, true).is_some();
            return Err(Unfollowable::NoStart { line: first, is_transposed });
        };
        let (taken, correct) = (TakenStates::new(map, &lines, numbering), Trace::new(map));
        let outcome = Outcome::of(transcript, &lines, &correct);
        let Verdict { kind, findings, replay } = Verdict::new(&taken, &correct, *failure, outcome);
        Ok(Self {
            map: map.clone(),
            expected: correct.answer(),
            printed: printed.clone(),
            failure: *failure,
            kind,
            findings,
            goal: taken.goal(),
            outcome,
            lines,
            numbering,
            replay,
        })
    }

    /// The state of `line`, with rows, columns and planes numbered as in [`Map`].
    fn state(&self, line: usize) -> PrintedState {
        self.numbering.apply(self.lines.state(line), &self.map)
    }

    /// The first line that prints `state`.
    fn first_line(&self, state: State) -> Option<usize> {
        (0..self.lines.len()).find(|&line| self.state(line) == state.into())
    }

    /// Whether the search is small enough for the player.
    pub fn can_be_drawn(&self) -> bool {
        self.lines.len() <= MOST_DRAWN
    }

    /// Whether the search has no fault, and its answer is right.
    pub fn is_right(&self) -> bool {
        self.findings.is_empty() && self.failure.is_none()
    }

    /// Whether the program printed a number, and not the one for no way.
    pub fn claims_a_way(&self) -> bool {
        self.outcome.claims_a_way()
    }

    pub fn is_depth_first(&self) -> bool {
        self.kind == SearchKind::DepthFirst
    }

    /// Whether it was compared with the correct search line by line. Another kind of search is
    /// compared only if a fault is reported.
    pub fn is_compared(&self) -> bool {
        self.kind == SearchKind::BreadthFirst || !self.findings.is_empty()
    }

    /// Whether its [trace](Self::trace) ends before its lines do: at a restart, or at a state that
    /// no move leads to.
    pub fn is_cut_short(&self) -> bool {
        self.replay.states.len() < self.lines.len()
    }
}

fn why_no_lines(map: &Map, transcript: &Transcript, lines: Lines) -> Unfollowable {
    match (lines.malformed, transcript.failure) {
        (Some(line), _) => Unfollowable::Malformed(line),
        _ if !Lines::of(&transcript.printed, map).is_empty() => Unfollowable::OnStandardOutput,
        (_, Some(FailureKind::Crashed(_))) => Unfollowable::CrashesFirst,
        _ => Unfollowable::NoLines,
    }
}
