//! Following a learner's own search: from the lines that it prints to its first fault, and to a
//! trace that the player can show.
//!
//! The program prints `@ ROW COL PLANE` for each state that it *takes* from its queue, and a *turn*
//! is the position of such a line, from 0. `lines` parses them, `faults` compares them with the
//! correct search, `kind` tells whether that comparison is fair, `tree` infers which state queued
//! which, and `clues` looks for the reason behind a fault.

mod clues;
pub mod fault_words;
mod faults;
mod kind;
mod lines;
mod numbering;
mod order;
mod quote;
mod report;
mod restarts;
mod taken;
#[cfg(test)]
mod tests;
mod transcript;
mod tree;
pub mod words;

use self::clues::Evidence;
use self::kind::{Classification, Outcome};
use self::numbering::Numbering;
use self::taken::TakenStates;
use self::tree::{SearchTree, TakeOrder};
use crate::solver::map::{Map, State};
use crate::solver::search::{LastTurn, Trace};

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
    /// Its first fault that can cost the answer, and then the first repeat before that.
    pub findings: Vec<Finding>,
    /// The first goal state that it took.
    pub goal: Option<State>,
    outcome: Outcome,
    /// Whether a stack and a faulty queue could both have printed the lines.
    fits_both: bool,
    numbering: Numbering,
    tree: SearchTree,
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
    Nonsense(String),
    /// The first line is not the start, though it may be with its row and column swapped.
    NoStart { line: String, is_transposed: bool },
}

impl Followed {
    /// Analyses what a program printed when it was given `map`.
    pub fn new(map: &Map, transcript: &Transcript, lines: Lines) -> Result<Self, Unfollowable> {
        let Transcript { printed, failure, .. } = transcript;
        let Some(first) = lines.text(0) else { return Err(why_no_lines(map, transcript, lines)) };
        let transposed = Numbering::infer(&lines, map, true);
        let numbering = Numbering::infer(&lines, map, false)
            .ok_or(Unfollowable::NoStart { line: first, is_transposed: transposed.is_some() })?;

        let (taken, correct) = (TakenStates::new(map, &lines, numbering), Trace::new(map));
        let outcome = outcome(&correct, transcript, &lines);
        let answered_wrongly = outcome != Outcome::CutOff
            && matches!(failure, Some(FailureKind::Wrong | FailureKind::Silent));
        let mut faults = faults::find(&taken, &correct, answered_wrongly);

        // If every fault goes away when the lines are read another way, the search itself is sound.
        let read_as = |numbering| TakenStates::new(map, &lines, numbering);
        let is_sound = |numbering| faults::find(&read_as(numbering), &correct, false).is_empty();
        let is_right_in_other_pose = || {
            let turned = read_as(numbering.with_other_pose());
            clues::is_right_from_its_first_state(&turned, claims_no_way(map, printed))
        };
        let misreading = if faults.is_empty() {
            None
        } else if failure.is_none() && transposed.is_some_and(is_sound) {
            Some(Clue::Transposed)
        } else {
            (map.rules().poses().len() > 1 && is_right_in_other_pose())
                .then_some(Clue::OtherStartPose)
        };
        let classification = match misreading {
            Some(_) => Classification { kind: SearchKind::BreadthFirst, fits_both: false },
            None => kind::classify(&taken, &correct, &faults, outcome),
        };
        match classification.kind {
            SearchKind::BreadthFirst => {}
            // A repeat is the lesser matter in a search that is out of order.
            SearchKind::DepthFirst => faults.truncate(1),
            SearchKind::Restarts(_) | SearchKind::Other => faults.clear(),
        }

        let is_tree_needed = lines.len() <= MOST_DRAWN || !faults.is_empty();
        let tree = infer_tree(&taken, classification.kind, is_tree_needed);
        let claims_a_way = claims_a_way(map, printed);
        let evidence = Evidence {
            taken: &taken,
            tree: &tree,
            correct: &correct,
            claims_a_way,
            outcome,
            classification,
        };
        let mut findings: Vec<Finding> = faults.iter().map(|&f| evidence.explain(f)).collect();
        if let Some((first, clue)) = findings.first_mut().zip(misreading) {
            first.clue = clue;
        }
        Ok(Self {
            map: map.clone(),
            expected: correct.answer(),
            printed: printed.clone(),
            failure: *failure,
            kind: classification.kind,
            findings,
            goal: taken.goal(),
            outcome,
            fits_both: classification.fits_both,
            lines,
            numbering,
            tree,
        })
    }

    /// The state of the line at `turn`, with rows, columns and planes numbered as in [`Map`].
    fn state(&self, turn: usize) -> PrintedState {
        self.numbering.apply(self.lines.state(turn), &self.map)
    }

    /// The first turn at which `state` was taken.
    fn first_turn(&self, state: State) -> Option<usize> {
        (0..self.lines.len()).find(|&turn| self.state(turn) == state.into())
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
        claims_a_way(&self.map, &self.printed)
    }

    /// Whether it takes the newest state first.
    pub fn dives(&self) -> bool {
        self.tree.order == TakeOrder::NewestFirst
    }

    /// Whether its [trace](Self::trace) ends early, where it begins again or before a state that
    /// no move accounts for.
    pub fn is_cut_short(&self) -> bool {
        self.tree.states.len() < self.lines.len()
    }

    /// The program's search.
    pub fn trace(&self) -> Trace {
        let has_states_left =
            !claims_no_way(&self.map, &self.printed) && self.tree.order != TakeOrder::Unknown;
        let dropped = self.findings.iter().find(|finding| {
            matches!(finding.clue, Clue::FlatMarks(_) | Clue::MoveNeverMade | Clue::MoveRefused)
        });
        let is_dropped = |state: State| dropped.is_some_and(|it| it.fault.state == state.into());
        self.tree.trace(&self.map, self.last_turn(), |state| has_states_left && !is_dropped(state))
    }

    /// Whether the program went on to try the moves from the last state in its trace. It did if
    /// its queue ran out, if it printed more lines, or if it must have seen the goal from there.
    fn last_turn(&self) -> LastTurn {
        let last = self.tree.states[self.tree.states.len() - 1];
        let leads_to_goal = self.map.moves().iter().any(|&mv| {
            self.map.apply(last, mv).is_ok_and(|to| self.map.is_goal(to) && to.cell != last.cell)
        });
        let tries_last_moves = claims_no_way(&self.map, &self.printed)
            || self.is_cut_short()
            || (self.goal.is_none() && leads_to_goal)
            || (self.goal.is_some() && !self.map.is_goal(last));
        if tries_last_moves { LastTurn::TriesMoves } else { LastTurn::Stops }
    }

    /// The correct search, with its moves in the program's order.
    pub fn correct_trace(&self) -> Trace {
        tree::right_search(&self.map, self.tree.moves(&self.map))
    }
}

/// The program's search as a tree, or only its root unless the tree `is_needed`. Of several
/// searches, it is the first.
fn infer_tree(taken: &TakenStates, kind: SearchKind, is_needed: bool) -> SearchTree {
    let (order, turns) = match kind {
        SearchKind::BreadthFirst => (TakeOrder::OldestFirst, taken.len()),
        SearchKind::DepthFirst => (TakeOrder::NewestFirst, taken.len()),
        SearchKind::Restarts(restart) => (TakeOrder::Unknown, restart.turn),
        SearchKind::Other => (TakeOrder::Unknown, taken.len()),
    };
    let infer = |order| SearchTree::infer(taken, order, if is_needed { turns } else { 1 });
    infer(order).or_else(|| infer(TakeOrder::Unknown)).expect("only a queue can be contradicted")
}

fn outcome(
    correct: &Trace,
    Transcript { printed, failure, .. }: &Transcript,
    lines: &Lines,
) -> Outcome {
    let is_short = |given: i64| correct.goal().is_none() || given < correct.answer();
    if failure.is_some_and(FailureKind::ends_early) || lines.total() > lines.len() {
        Outcome::CutOff
    } else if failure.is_none() {
        Outcome::Right
    } else if claims_no_way(correct.map(), printed) {
        Outcome::NoWay
    } else if claims_a_way(correct.map(), printed) && printed.parse().is_ok_and(is_short) {
        Outcome::TooShort
    } else {
        Outcome::OtherwiseWrong
    }
}

fn claims_no_way(map: &Map, printed: &str) -> bool {
    printed == map.puzzle().no_way_answer().to_string()
}

fn claims_a_way(map: &Map, printed: &str) -> bool {
    printed.parse().is_ok_and(|answer: i64| answer >= 0 && answer != map.puzzle().no_way_answer())
}

fn why_no_lines(map: &Map, transcript: &Transcript, lines: Lines) -> Unfollowable {
    match (lines.nonsense, transcript.failure) {
        (Some(line), _) => Unfollowable::Nonsense(line),
        _ if !Lines::of(&transcript.printed, map).is_empty() => Unfollowable::OnStandardOutput,
        (_, Some(FailureKind::Crashed(_))) => Unfollowable::CrashesFirst,
        _ => Unfollowable::NoLines,
    }
}
