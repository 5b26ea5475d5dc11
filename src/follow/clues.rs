//! What the rest of a program's search says about how a fault came about.

use std::collections::HashMap;

use super::faults::{Fault, FaultKind};
use super::kind::{Classification, Outcome, SearchKind};
use super::taken::TakenStates;
use super::tree::SearchTree;
use crate::solver::bfs::{Visited, bfs, legal_moves};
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
pub struct Evidence<'a> {
    pub taken: &'a TakenStates<'a>,
    pub tree: &'a SearchTree,
    pub correct: &'a Trace,
    /// Whether the program says that there is a way.
    pub claims_a_way: bool,
    pub outcome: Outcome,
    pub classification: Classification,
}

impl Evidence<'_> {
    /// Finds the move at which `fault` happens, and a clue to its reason.
    pub fn explain(&self, fault: Fault) -> Finding {
        let (taken, tree) = (self.taken, self.tree);
        let (link, clue) = match (fault.kind, fault.state.state(taken.map)) {
            (FaultKind::Skipped, Some(missing)) => {
                let link = taken.legal_link(missing, 0, taken.len());
                (link, link.map_or(Clue::None, |link| self.why_skipped(fault, missing, link.mv)))
            }
            (FaultKind::Impossible, _) if fault.turn == tree.states.len() => {
                let guess = taken.illegal_link(fault.state, tree.front(), fault.turn, |link| {
                    !tree.links.iter().rev().take(taken.map.moves().len()).any(|&l| l == link)
                });
                (guess, Clue::None)
            }
            _ => (tree.link(fault.turn), Clue::None),
        };
        Finding { fault, link, clue }
    }

    /// The likeliest reason that the program did not take `missing`, to which `mv` leads.
    fn why_skipped(&self, fault: Fault, missing: State, mv: Move) -> Clue {
        let (taken, map) = (self.taken, self.taken.map);
        let last = taken.state(taken.len() - 1);
        let goals = (0..map.planes()).map(|plane| map.goal().cell.in_plane(plane));
        let Classification { kind, fits_both } = self.classification;
        match taken.get(fault.turn) {
            Some(farther) if kind == SearchKind::DepthFirst => Clue::Dives(farther),
            Some(farther) if self.comes_in_its_turn(missing) => Clue::TooSoon(farther),
            // Every clue below rests on something that the program never does.
            _ if self.outcome == Outcome::CutOff => Clue::None,
            None if self.claims_a_way => {
                let mut goals = goals.filter(|&goal| map.is_goal(goal));
                let is_near = goals.any(|goal| taken.are_one_move_apart(last, goal));
                if is_near && last.cell != map.goal().cell {
                    Clue::StopsBeforeGoal
                } else {
                    Clue::StopsShort
                }
            }
            _ if fits_both => Clue::DroppedOrBuried,
            _ => match taken.planes_taken(missing).next() {
                Some(twin) if self.has_flat_marks(missing) => Clue::FlatMarks(twin),
                _ if self.surely_makes(mv) => Clue::MoveRefused,
                _ if self.tree.links.iter().all(|link| link.mv != mv) => Clue::MoveNeverMade,
                _ => Clue::None,
            },
        }
    }

    /// Whether it takes a state that nothing but `mv` can have led to.
    fn surely_makes(&self, mv: Move) -> bool {
        self.taken.states().enumerate().any(|(turn, state)| {
            let mut links = self.taken.legal_links(state, 0, turn).peekable();
            links.peek().is_some() && links.all(|link| link.mv == mv)
        })
    }

    /// Whether `state` is taken after all, and not because a longer way has led to it.
    fn comes_in_its_turn(&self, state: State) -> bool {
        let turn = self.taken.first_turn(state);
        let link = turn.and_then(|turn| self.tree.link(turn));
        turn.is_some()
            && link.is_none_or(|link| Some(link) == self.taken.legal_link(state, 0, usize::MAX))
    }

    /// Whether one visited mark a cell accounts for `missing` and for the rest of the search: its
    /// cell was taken in another plane that is no farther from the start, no cell was taken in two
    /// planes, and no move to a new cell was left out.
    fn has_flat_marks(&self, missing: State) -> bool {
        let (taken, map) = (self.taken, self.taken.map);
        let distance = |state| self.correct.reached(state).map(|entry| entry.distance());
        let is_alone = |state| taken.planes_taken(state).nth(1).is_none();
        let was_marked =
            |twin| twin != missing && distance(twin).is_some_and(|d| Some(d) <= distance(missing));
        let finished = if self.claims_a_way { self.tree.front() } else { taken.len() };
        let mut successors =
            taken.states().take(finished).flat_map(|from| legal_moves(map, map.moves(), from));
        taken.planes_taken(missing).any(was_marked)
            && taken.states().all(is_alone)
            && successors.all(|(_, to)| taken.planes_taken(to).next().is_some())
    }
}

/// Whether `taken` is a correct search from its own first state, wherever that is. It must go
/// beyond that state's neighbours, and to the very end if it `finds_no_way`.
pub fn is_right_from_its_first_state(taken: &TakenStates, finds_no_way: bool) -> bool {
    let (map, Some(first)) = (taken.map, taken.get(0)) else { return false };
    let successors = |from| legal_moves(map, map.moves(), from);
    let visits: Vec<_> = bfs(first, successors, Visited::by_state(map)).collect();
    let distances: HashMap<State, usize> =
        visits.iter().map(|visit| (visit.state, visit.distance)).collect();
    let mut pairs = taken.states().zip(&visits);
    taken.len() == taken.lines()
        && !taken.has_repeats()
        && visits.get(taken.len() - 1).is_some_and(|last| last.distance > 1)
        && (!finds_no_way || taken.len() == visits.len())
        && pairs.all(|(state, visit)| distances.get(&state) == Some(&visit.distance))
}
