//! Following a learner's own search: from the lines that it prints to its first fault, and to a
//! trace that the player can show.
//!
//! The program prints `@ ROW COL PLANE` for each state that it *takes* from its queue, and a *turn*
//! is the position of such a line, from 0. `lines` parses them, `faults` compares them with the
//! right search, `tree` infers which state queued which, and `clues` looks for the reason behind a
//! fault.

mod clues;
pub mod fault_words;
mod faults;
mod lines;
mod quote;
mod report;
mod taken;
mod transcript;
mod tree;
pub mod words;

use self::clues::Evidence;
use self::faults::Fault;
use self::taken::TakenStates;
use self::tree::{SearchTree, TakeOrder, Waiting};
use crate::solver::map::{Map, State};
use crate::solver::search::{LastTurn, Trace};

pub use clues::{Clue, Finding};
pub use faults::FaultKind;
pub use lines::PrintedState;
pub use quote::{excerpt, for_json, one_line};
pub use transcript::{FailureKind, Transcript};

/// A program's search of one map, with the faults that were found in it.
pub struct Followed {
    pub map: Map,
    /// The right answer.
    pub expected: i64,
    /// Its standard output, without the white space around it.
    pub printed: String,
    pub failure: Option<FailureKind>,
    /// Each line that named a state, as it was printed.
    pub lines: Vec<Box<str>>,
    /// Its first fault and, if that is only a repeat, the first of another kind.
    pub findings: Vec<Finding>,
    /// The first goal state that it took.
    pub goal: Option<State>,
    /// The state of each line, with rows, columns and planes numbered as in [`Map`].
    renumbered: Vec<PrintedState>,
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
    pub fn new(map: &Map, transcript: &Transcript) -> Result<Self, Unfollowable> {
        let Transcript { printed, errors, failure } = transcript;
        let (texts, numbers) = lines::read(errors, map);
        let Some(&first) = texts.first() else { return Err(why_no_lines(map, transcript)) };
        let transposed = || {
            let numbers: Vec<PrintedState> =
                numbers.iter().map(|state| state.transposed()).collect();
            lines::renumbered(&numbers, map)
        };
        let renumbered = lines::renumbered(&numbers, map).ok_or_else(|| Unfollowable::NoStart {
            line: first.to_owned(),
            is_transposed: transposed().is_some(),
        })?;

        let (taken, right) = (TakenStates::new(map, renumbered), Trace::new(map));
        let answered_wrongly = matches!(failure, Some(FailureKind::Wrong | FailureKind::Silent));
        let faults = faults::find(&taken, &right, answered_wrongly);
        let tree = infer_tree(&taken, &right, &faults);

        let claims_a_way = claims_a_way(map, printed);
        let evidence = Evidence { taken: &taken, tree: &tree, right: &right, claims_a_way };
        let mut findings: Vec<Finding> = faults.iter().map(|&f| evidence.explain(f)).collect();
        // If every fault goes away when rows and columns are swapped, only the printing is wrong.
        let is_sound = |states| {
            faults::find(&TakenStates::new(map, states), &right, answered_wrongly).is_empty()
        };
        if let Some(first) = findings.first_mut()
            && failure.is_none()
            && transposed().is_some_and(is_sound)
        {
            first.clue = Clue::Transposed;
        }
        Ok(Self {
            map: map.clone(),
            expected: right.answer(),
            printed: printed.clone(),
            failure: *failure,
            lines: texts.into_iter().map(Box::from).collect(),
            findings,
            goal: taken.states.iter().copied().find(|&state| map.is_goal(state)),
            renumbered: taken.renumbered,
            tree,
        })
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

    /// Whether its [trace](Self::trace) ends early, before a state that no move accounts for.
    pub fn is_cut_short(&self) -> bool {
        self.tree.states.len() < self.lines.len()
    }

    /// The program's search.
    pub fn trace(&self) -> Trace {
        self.tree.trace(&self.map, self.last_turn(), self.left_waiting())
    }

    /// Whether the program went on to try the moves from the last state in its trace. It did if
    /// its queue ran out, if it printed more lines, or if it must have seen the goal from there.
    fn last_turn(&self) -> LastTurn {
        let last = self.tree.states[self.tree.states.len() - 1];
        let leads_to_goal = self.map.moves().iter().any(|&mv| {
            self.map.apply(last, mv).is_ok_and(|to| self.map.is_goal(to) && to.cell != last.cell)
        });
        let tries_last_moves = self.claims_no_way()
            || self.is_cut_short()
            || (self.goal.is_none() && leads_to_goal)
            || (self.goal.is_some() && !self.map.is_goal(last));
        if tries_last_moves { LastTurn::TriesMoves } else { LastTurn::Stops }
    }

    /// What is likely to have been in its queue when it ended.
    fn left_waiting(&self) -> Waiting {
        if self.claims_no_way() || self.tree.order == TakeOrder::Unknown {
            return Waiting::Nothing;
        }
        let dropped = self.findings.iter().find(|finding| {
            matches!(finding.clue, Clue::FlatMarks(_) | Clue::MoveNeverMade | Clue::MoveRefused)
        });
        dropped.map_or(Waiting::AllLegal, |finding| Waiting::AllLegalBut(finding.fault.state))
    }

    /// Whether it printed the answer for no way, as it does when its queue is empty.
    fn claims_no_way(&self) -> bool {
        self.printed == self.map.puzzle().no_way_answer().to_string()
    }

    /// The right search, with its moves in the program's order.
    pub fn right_trace(&self) -> Trace {
        tree::right_search(&self.map, self.tree.moves(&self.map))
    }
}

/// The program's search as a tree, in the order of taking that best fits its lines and `faults`.
fn infer_tree(taken: &TakenStates, right: &Trace, faults: &[Fault]) -> SearchTree {
    let skips_a_state = faults.last().is_some_and(|fault| fault.kind == FaultKind::Skipped);
    let order = match SearchTree::infer(taken, TakeOrder::OldestFirst) {
        Some(_) if skips_a_state && clues::heads_straight_for_goal(taken, right) => {
            TakeOrder::NewestFirst
        }
        Some(tree) => return tree,
        None if skips_a_state && clues::often_takes_newest(taken) => TakeOrder::NewestFirst,
        None => TakeOrder::Unknown,
    };
    SearchTree::infer(taken, order).expect("only a queue can be contradicted")
}

fn claims_a_way(map: &Map, printed: &str) -> bool {
    printed.parse().is_ok_and(|answer: i64| answer >= 0 && answer != map.puzzle().no_way_answer())
}

fn why_no_lines(map: &Map, Transcript { printed, errors, failure }: &Transcript) -> Unfollowable {
    match errors.lines().map(str::trim).find(|line| line.starts_with('@')) {
        Some(line) => Unfollowable::Nonsense(line.to_owned()),
        None if !lines::read(printed, map).0.is_empty() => Unfollowable::OnStandardOutput,
        None if matches!(failure, Some(FailureKind::Crashed(_))) => Unfollowable::CrashesFirst,
        None => Unfollowable::NoLines,
    }
}
