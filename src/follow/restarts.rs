//! Recognising a program that makes several searches, where one would do.

use std::ops::Range;

use super::kind::Outcome;
use super::numbering::PrintedState;
use super::order::Moves;
use super::taken::{TakenStates, state_index};
use crate::solver::map::State;

/// How many of a program's searches are examined.
const MOST_SEARCHES: usize = 8;

/// Where a program first begins again, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restart {
    pub turn: usize,
    pub from: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Start,
    /// From the start, each time with another wall taken away.
    StartForEachWall,
    Goal,
}

/// `impossible` is the first turn whose state no legal move leads to.
pub fn find(taken: &TakenStates, impossible: Option<usize>, outcome: Outcome) -> Option<Restart> {
    from_start(taken).or_else(|| from_goal(taken)).or_else(|| {
        // Two searches that take turns, or one from a goal that is walled in. A wrong move could
        // land on the goal too, but would make the answer too short.
        let turn = impossible.filter(|_| outcome != Outcome::TooShort)?;
        let state = taken.get(turn).filter(|state| state.cell == taken.map.goal().cell)?;
        let is_earlier = |from| taken.first_turn(from).is_some_and(|first| first < turn);
        let is_unconnected = !Moves::Any.sources(taken.map, state).any(is_earlier);
        let goes_on = outcome == Outcome::Right || turn + 1 < taken.lines();
        (is_unconnected && goes_on).then_some(Restart { turn, from: Origin::Goal })
    })
}

fn from_start(taken: &TakenStates) -> Option<Restart> {
    let (map, start) = (taken.map, taken.map.start());
    let begins = |&turn: &usize| {
        taken.printed(turn).cell(map) == Some(start.cell) && !is_new_and_legal(taken, turn)
    };
    let bounds = (0..taken.lines()).filter(begins).chain([taken.lines()]);
    let bounds: Vec<usize> = bounds.take(MOST_SEARCHES + 1).collect();
    let searches: Vec<Range<usize>> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let (first, later) = searches.split_first()?;
    // A start that was left unmarked comes again too, but nothing follows from it.
    let goes_on = later.iter().any(|search| search.len() > 1);
    if !goes_on || !searches.iter().all(|search| is_one_search(taken, search.clone())) {
        return None;
    }
    let enters_a_wall = |turn| taken.printed(turn).cell(map).is_some_and(|c| map.grid().is_wall(c));
    let is_for_each_wall = map.rules().enters_walls()
        && searches.iter().all(|search| search.clone().filter(|&t| enters_a_wall(t)).count() <= 1)
        && (first.end..taken.lines()).any(enters_a_wall);
    let from = if is_for_each_wall { Origin::StartForEachWall } else { Origin::Start };
    Some(Restart { turn: first.end, from })
}

fn from_goal(taken: &TakenStates) -> Option<Restart> {
    let is_on_goal =
        |&turn: &usize| taken.printed(turn).cell(taken.map) == Some(taken.map.goal().cell);
    let turn = (1..taken.lines()).rfind(is_on_goal)?;
    let is_second_search = turn + 1 < taken.lines()
        && !is_new_and_legal(taken, turn)
        && is_one_search(taken, 0..turn)
        && is_one_search(taken, turn..taken.lines());
    is_second_search.then_some(Restart { turn, from: Origin::Goal })
}

/// Whether the state at `turn` is one that a single search could well take there.
fn is_new_and_legal(taken: &TakenStates, turn: usize) -> bool {
    taken.get(turn).is_some_and(|state| {
        taken.first_turn(state) == Some(turn) && taken.legal_link(state, 0, turn).is_some()
    })
}

/// Whether the lines at `turns` stand on their own: no state comes twice, and each is one move from
/// an earlier one. Where walls can be broken, such a search may walk through them uncounted, and
/// print its own number for the plane.
fn is_one_search(taken: &TakenStates, turns: Range<usize>) -> bool {
    let map = taken.map;
    let (moves, first_plane) = if map.rules().enters_walls() {
        (Moves::Any, taken.printed(turns.start).plane)
    } else {
        (Moves::Legal, 0)
    };
    let mut seen = vec![false; map.states()];
    turns.clone().all(|turn| {
        let printed = taken.printed(turn);
        let state = PrintedState { plane: printed.plane - first_plane, ..printed }.state(map);
        state.is_some_and(|state| {
            let is_seen = |from: State| seen[state_index(map, from)];
            let is_linked = turn == turns.start || moves.sources(map, state).any(is_seen);
            is_linked && !std::mem::replace(&mut seen[state_index(map, state)], true)
        })
    })
}
