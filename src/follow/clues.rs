//! What the rest of a program's search says about how a fault came about.

use std::collections::HashMap;

use super::Outcome;
use super::faults::{self, Fault};
use super::replay::Replay;
use super::taken::{TakenStates, is_goal_cell};
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::{Move, State};
use crate::solver::search::{Link, Trace};

/// A fault, with the move at which it happens and what is likely to be behind it.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub fault: Fault,
    /// The move that queues the faulty state, or that should have.
    pub link: Option<Link>,
    pub clue: Clue,
}

impl Finding {
    /// `fault` with its move, and no clue.
    pub(super) fn new(fault: Fault, taken: &TakenStates, replay: &Replay) -> Self {
        let link = match fault.skipped_state(taken.map) {
            Some(missing) if taken.map.is_start(missing) => None,
            Some(missing) => taken.legal_link(missing, 0..taken.valid_count()),
            None => replay.link(fault.line),
        };
        Self { fault, link, clue: Clue::None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// There is nothing to add to the fault itself.
    None,
    /// There would be no fault if each line had its column first.
    Transposed,
    /// There would be no fault if the piece lay the other way at the start.
    OtherStartPose,
    /// The missing state was never queued, or it was left waiting in a stack.
    DroppedOrBuried,
    /// The program takes the newest state first, so it took this farther state before the missing
    /// one.
    Dives(State),
    /// The missing state is taken later, by its right move. The real fault is that this farther
    /// state was taken too early.
    TooSoon(State),
    /// The program never takes a cell in two planes, and it took the missing state's cell as this
    /// state.
    FlatMarks(State),
    /// The move that leads to the missing state is never made, from any state.
    MoveNeverMade,
    /// That move is made from other states, so some test refuses it here.
    MoveRefused,
    /// The program gives an answer at a state that is not the goal.
    StopsShort,
    /// The program gives an answer at a state that is one move from the goal.
    StopsBeforeGoal,
}

/// Everything that is known about a program's search, from which to explain a fault.
pub(super) struct Evidence<'a> {
    pub taken: &'a TakenStates<'a>,
    pub replay: &'a Replay,
    pub correct: &'a Trace,
    pub outcome: Outcome,
    /// Whether a queue could have printed the lines.
    pub is_queue: bool,
    /// Whether a stack could have printed the lines, whether or not a queue could too.
    pub fits_stack: bool,
}

impl Evidence<'_> {
    /// Finds the move at which `fault` happens, and a clue to its reason.
    pub fn explain(&self, fault: Fault) -> Finding {
        let mut finding = Finding::new(fault, self.taken, self.replay);
        if let Some((missing, link)) = fault.skipped_state(self.taken.map).zip(finding.link) {
            finding.clue = self.why_skipped(fault, missing, link.mv);
        }
        finding
    }

    /// The likeliest reason that the program did not take `missing`, to which `mv` leads.
    fn why_skipped(&self, fault: Fault, missing: State, mv: Move) -> Clue {
        let (taken, map) = (self.taken, self.taken.map);
        let last = taken.state(taken.valid_count() - 1);
        let twin = taken.on_cell(missing.cell).next();
        match taken.get(fault.line) {
            Some(farther) if self.fits_stack && !self.is_queue => Clue::Dives(farther),
            Some(farther) if self.is_dequeued_late(missing) => Clue::TooSoon(farther),
            // Every clue below rests on something that the program never does.
            _ if self.outcome == Outcome::CutOff => Clue::None,
            None if self.outcome.claims_a_way() => {
                let is_near = map.successors(last).any(|(_, to)| map.is_goal(to));
                if is_near && !is_goal_cell(map, last.cell) {
                    Clue::StopsBeforeGoal
                } else {
                    Clue::StopsShort
                }
            }
            _ => match twin {
                Some(twin) if self.has_flat_marks(missing) => Clue::FlatMarks(twin),
                _ if self.fits_stack && self.outcome != Outcome::NoWay => Clue::DroppedOrBuried,
                _ if self.is_proven_to_make(mv) => Clue::MoveRefused,
                _ if self.replay.links.iter().all(|link| link.mv != mv) => Clue::MoveNeverMade,
                _ => Clue::None,
            },
        }
    }

    /// Whether it takes a state that nothing but `mv` can have led to.
    fn is_proven_to_make(&self, mv: Move) -> bool {
        self.taken.states().enumerate().any(|(line, state)| {
            let mut links = self.taken.legal_links(state, 0..line).peekable();
            links.peek().is_some() && links.all(|link| link.mv == mv)
        })
    }

    /// Whether `state` was queued by its shortest move, and only left the queue late. If the answer
    /// is too short, any later copy counts, since a detour could not have caused that.
    fn is_dequeued_late(&self, state: State) -> bool {
        let Some(line) = self.taken.first_line(state) else { return false };
        let shortest = self.taken.legal_link(state, 0..usize::MAX);
        self.outcome == Outcome::ShortWay
            || self.replay.link(line).is_none_or(|link| Some(link) == shortest)
    }

    /// Whether one visited mark a cell accounts for `missing` and for the rest of the search: its
    /// cell was taken in another plane that is no farther from the start, no cell was taken in two
    /// planes, and no move to a new cell was left out.
    fn has_flat_marks(&self, missing: State) -> bool {
        let (taken, map) = (self.taken, self.taken.map);
        let distance = |state| self.correct.reached(state).map(|entry| entry.distance());
        let is_alone = |state: State| taken.on_cell(state.cell).nth(1).is_none();
        let was_marked =
            |twin| twin != missing && distance(twin).is_some_and(|d| Some(d) <= distance(missing));
        let finished =
            if self.outcome.claims_a_way() { self.replay.front() } else { taken.valid_count() };
        let mut successors = taken.states().take(finished).flat_map(|from| map.successors(from));
        taken.on_cell(missing.cell).any(was_marked)
            && taken.states().all(is_alone)
            && successors.all(|(_, to)| taken.on_cell(to.cell).next().is_some())
    }
}

/// Another reading of the lines under which they have no fault, so that the search itself is sound.
pub(super) fn misreading(
    taken: &TakenStates,
    correct: &Trace,
    is_right: bool,
    outcome: Outcome,
) -> Option<Clue> {
    let is_sound = |taken: TakenStates| faults::find(&taken, correct, false).is_empty();
    if is_right && taken.transposed().is_some_and(is_sound) {
        return Some(Clue::Transposed);
    }
    let rules = taken.map.rules();
    let has_other_pose = rules.poses.len() == 2 && rules.ends_have_poses();
    let finds_no_way = outcome == Outcome::NoWay;
    (has_other_pose && is_right_from_its_first_state(&taken.with_other_pose(), finds_no_way))
        .then_some(Clue::OtherStartPose)
}

/// Whether `taken` is a correct search from its own first state, wherever that is. It must go
/// beyond that state's neighbours, and to the very end if it `finds_no_way`.
fn is_right_from_its_first_state(taken: &TakenStates, finds_no_way: bool) -> bool {
    let (map, Some(first)) = (taken.map, taken.get(0)) else { return false };
    let successors = |from| map.successors(from);
    let visits: Vec<_> = bfs(&[first], successors, Visited::by_state(map)).collect();
    let distances: HashMap<State, usize> =
        visits.iter().map(|visit| (visit.state, visit.distance)).collect();
    let mut pairs = taken.states().zip(&visits);
    taken.is_all_valid()
        && !taken.has_repeats()
        && visits.get(taken.valid_count() - 1).is_some_and(|last| last.distance > 1)
        && (!finds_no_way || taken.valid_count() == visits.len())
        && pairs.all(|(state, visit)| distances.get(&state) == Some(&visit.distance))
}
