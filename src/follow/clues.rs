//! What the rest of a program's search says about how a fault came about.

use super::faults::{Fault, FaultKind, is_needed};
use super::taken::TakenStates;
use super::tree::{SearchTree, TakeOrder};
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
    pub right: &'a Trace,
    /// Whether the program says that there is a way.
    pub claims_a_way: bool,
}

impl Evidence<'_> {
    /// Finds the move at which `fault` happens, and a clue to its reason.
    pub fn explain(&self, fault: Fault) -> Finding {
        let (taken, tree) = (self.taken, self.tree);
        let (link, clue) = match (fault.kind, fault.state.state(taken.map)) {
            (FaultKind::Skipped, Some(missing)) => {
                let link = taken.legal_link(missing, 0, taken.states.len());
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
        let last = taken.states[taken.states.len() - 1];
        let goals = (0..map.planes()).map(|plane| map.goal().cell.in_plane(plane));
        match taken.states.get(fault.turn) {
            Some(&farther) if self.tree.order == TakeOrder::NewestFirst => Clue::Dives(farther),
            Some(&farther) if self.comes_in_its_turn(missing) => Clue::TooSoon(farther),
            None if self.claims_a_way => {
                let mut goals = goals.filter(|&goal| map.is_goal(goal));
                let is_near = goals.any(|goal| taken.are_one_move_apart(last, goal));
                if is_near && last.cell != map.goal().cell {
                    Clue::StopsBeforeGoal
                } else {
                    Clue::StopsShort
                }
            }
            _ => match self.planes_taken(missing).next() {
                Some(twin) if self.has_flat_marks(missing) => Clue::FlatMarks(twin),
                _ if self.tree.links.iter().any(|link| link.mv == mv) => Clue::MoveRefused,
                _ => Clue::MoveNeverMade,
            },
        }
    }

    /// Whether `state` is taken after all, and not because a longer way has led to it.
    fn comes_in_its_turn(&self, state: State) -> bool {
        let turn = self.taken.first_turn(state);
        let link = turn.and_then(|turn| self.tree.link(turn));
        turn.is_some()
            && link.is_none_or(|link| Some(link) == self.taken.legal_link(state, 0, usize::MAX))
    }

    /// The states on the cell of `state` that were ever taken.
    fn planes_taken(&self, state: State) -> impl Iterator<Item = State> {
        let all = (0..self.taken.map.planes()).map(move |plane| state.cell.in_plane(plane));
        all.filter(|&state| self.taken.first_turn(state).is_some())
    }

    /// Whether one visited mark a cell accounts for `missing`: its cell was taken in another plane
    /// that is no farther from the start, and no cell was taken in two planes.
    fn has_flat_marks(&self, missing: State) -> bool {
        let distance = |state| self.right.reached(state).map(|entry| entry.distance());
        let is_alone = |&state: &State| self.planes_taken(state).nth(1).is_none();
        let was_marked =
            |twin| twin != missing && distance(twin).is_some_and(|d| Some(d) <= distance(missing));
        self.planes_taken(missing).any(was_marked) && self.taken.states.iter().all(is_alone)
    }
}

/// Whether at least a third of the states follow from the one just before, as they do in a stack.
pub fn often_takes_newest(taken: &TakenStates) -> bool {
    3 * consecutive_moves(taken) >= taken.states.len()
}

/// Whether the program takes one unbroken path to the goal, and leaves a nearer state behind.
/// The lines of such a depth-first search would also fit a queue in a corridor.
pub fn heads_straight_for_goal(taken: &TakenStates, right: &Trace) -> bool {
    let nearer = right.entries().take(right.goal().map_or(0, |goal| goal.index()));
    let mut left_behind = nearer.filter(|&entry| {
        taken.first_turn(entry.state()).is_none()
            && is_needed(right, entry)
            && taken.legal_link(entry.state(), 0, usize::MAX).is_some()
    });
    let has_arrived = taken.states.last().is_some_and(|&last| taken.map.is_goal(last));
    let is_one_path = consecutive_moves(taken) + 1 == taken.states.len();
    has_arrived && is_one_path && left_behind.next().is_some()
}

/// How many states are one legal move from the state that was taken just before them.
fn consecutive_moves(taken: &TakenStates) -> usize {
    taken.states.windows(2).filter(|pair| taken.are_one_move_apart(pair[0], pair[1])).count()
}
