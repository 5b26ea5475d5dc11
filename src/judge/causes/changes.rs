//! Single rules that a program may have wrong. Each is tried by searching with that rule changed
//! and comparing the answers with the program's.

use std::cmp::Ordering;

use super::answers::Answer;
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::{Cell, Landing, Map, Move, Offset, Refusal, State};

/// The most states of a map on which every set of changes is tried.
const SMALL: usize = 500;

/// One way in which a program's rules may differ from the puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    /// The move is never made in this pose.
    Skips { mv: Move, pose: usize },
    /// The move is made in spite of a wall at `offset` from where it lands.
    Ignores { mv: Move, pose: usize, offset: Offset },
    /// Another move is `made` in its place.
    Mistypes { mv: Move, made: Move },
    /// K is one more than the map says.
    OneMore,
    /// K is one less than the map says.
    OneLess,
    /// Every move is refused that leaves all of K used, so with K=0 it does not move at all.
    StaysBelowK,
    /// K is never used up.
    Unlimited,
    /// The goal counts only when all of K is used.
    UsesAll,
}

impl RuleChange {
    /// The name in the marks of a class.
    pub fn name(self) -> &'static str {
        match self {
            Self::Skips { .. } => "missing-move",
            Self::Ignores { .. } => "ignored-wall",
            Self::Mistypes { .. } => "mistyped-move",
            Self::OneMore => "k-one-more",
            Self::OneLess | Self::StaysBelowK => "k-one-fewer",
            Self::Unlimited => "k-unlimited",
            Self::UsesAll => "k-all-used",
        }
    }
}

/// What a search of `map` with these `changes` answers.
pub fn answer_with(map: &Map, changes: &[RuleChange]) -> i64 {
    let k = match changes {
        [RuleChange::OneMore] => map.k() + 1,
        [RuleChange::OneLess] => map.k().saturating_sub(1),
        _ => map.k(),
    };
    let with_changed_k = map.clone().with_k(k);
    let map = with_changed_k.as_ref().unwrap_or(map);
    let successors =
        |from| map.moves().iter().filter_map(move |&mv| Some((mv, apply(map, changes, from, mv)?)));
    let is_goal =
        |state: State| map.is_goal(state) && (state.plane == k || changes != [RuleChange::UsesAll]);
    let goal =
        bfs(map.start(), successors, Visited::by_state(map)).find(|visit| is_goal(visit.state));
    map.rules().answer(goal.map(|goal| goal.distance))
}

/// Where `mv` takes a piece at `from` under the changed rules, if they allow it.
fn apply(map: &Map, changes: &[RuleChange], from: State, mv: Move) -> Option<State> {
    let mv = match *changes {
        [RuleChange::Mistypes { mv: meant, made }] if meant == mv => made,
        _ => mv,
    };
    let (rules, to) = (map.rules(), mv.shift(from.cell));
    let pose = from.plane % rules.poses().len();
    match map.apply(from, mv) {
        _ if changes.contains(&RuleChange::Skips { mv, pose }) => None,
        Ok(to) if changes == [RuleChange::Unlimited] => Some(to.cell.in_plane(0)),
        Ok(to) if changes == [RuleChange::StaysBelowK] => (to.plane < map.k()).then_some(to),
        Ok(to) => Some(to),
        Err(Refusal::Wall(_)) => {
            let is_wall = |cell: Cell| map.grid().is_wall(cell);
            let is_passed = |&offset: &Offset| {
                !map.grid().neighbour(to, offset).is_none_or(is_wall)
                    || changes.contains(&RuleChange::Ignores { mv, pose, offset })
            };
            let plane = rules.plane_after(map.state_space(), from.plane, mv, Landing::Free).ok()?;
            rules.clearance(from.plane, mv).iter().all(is_passed).then(|| to.in_plane(plane))
        }
        Err(_) => None,
    }
}

/// The sets of changes under which a search gives every one of `answers`. There is seldom more than
/// one.
pub fn fitting(answers: &[Answer]) -> Vec<Vec<RuleChange>> {
    let Some(rules) = answers.first().map(|answer| answer.map().rules()) else { return Vec::new() };
    // A wrong guess is soonest refuted by a small map on which the program is wrong.
    let mut answers: Vec<&Answer> = answers.iter().collect();
    answers.sort_by_key(|answer| (!answer.is_wrong(), answer.map().states()));

    let poses = |&mv: &Move| (0..rules.poses().len()).map(move |pose| (mv, pose));
    let moves = || rules.moves().iter().flat_map(poses);
    let skips = moves().map(|(mv, pose)| RuleChange::Skips { mv, pose });
    let ignores = moves().filter(|_| !rules.enters_walls()).flat_map(|(mv, pose)| {
        rules.clearance(pose, mv).iter().map(move |&offset| RuleChange::Ignores {
            mv,
            pose,
            offset,
        })
    });
    let typos = rules.moves().iter().filter(|mv| !mv.is_turn()).flat_map(|&mv| {
        let offsets = (-3..=3).flat_map(|down| (-3..=3).map(move |right| (down, right)));
        offsets
            .map(move |offset| RuleChange::Mistypes { mv, made: Move::new("", mv.kind(), offset) })
    });

    let alone =
        |change: RuleChange| Some(vec![change]).filter(|changes| explain_all(changes, &answers));
    let mut fitting = Vec::new();
    if rules.has_k() {
        // These two differ only at K=0, and are reported alike.
        fitting.extend([RuleChange::OneLess, RuleChange::StaysBelowK].into_iter().find_map(alone));
        let others = [RuleChange::OneMore, RuleChange::Unlimited, RuleChange::UsesAll];
        fitting.extend(others.into_iter().filter_map(alone));
    }
    // Sets of changes are many, so they are chosen on the small maps, and then held to the rest.
    let is_small = |&(nth, answer): &(usize, &&Answer)| nth == 0 || answer.map().states() <= SMALL;
    let small: Vec<&Answer> =
        answers.iter().enumerate().filter(is_small).map(|(_, &a)| a).collect();
    let holds = |changes: &Vec<RuleChange>| explain_all(changes, &answers);
    match fewest(skips, &small, Ordering::is_ge).filter(holds) {
        Some(skipped) => fitting.push(skipped),
        None => fitting.extend(typos.filter_map(alone)),
    }
    fitting.extend(fewest(ignores, &small, Ordering::is_le).filter(holds));
    fitting
}

fn explain_all(changes: &[RuleChange], answers: &[&Answer]) -> bool {
    answers.iter().all(|answer| answer_with(answer.map(), changes) == answer.given)
}

/// A smallest set of `changes` under which a search gives every answer, if one is found.
///
/// The changes must all move an answer in the same direction: all lengthen ways, or all shorten
/// them. `goes_as_far` says whether the program's answer is at least as far in that direction as a
/// given one. If it is not, the change that gave that answer is ruled out.
fn fewest(
    changes: impl Iterator<Item = RuleChange>,
    answers: &[&Answer],
    goes_as_far: fn(Ordering) -> bool,
) -> Option<Vec<RuleChange>> {
    let is_possible = |&change: &RuleChange| {
        answers
            .iter()
            .all(|answer| goes_as_far(answer.compared_with(answer_with(answer.map(), &[change]))))
    };
    let wrong: Vec<&Answer> = answers.iter().copied().filter(|answer| answer.is_wrong()).collect();
    let tells = |&change: &RuleChange| {
        wrong.iter().any(|answer| answer_with(answer.map(), &[change]) != answer.trial.expected)
    };
    let possible: Vec<RuleChange> = changes.filter(is_possible).collect();
    let mut kept: Vec<RuleChange> = possible.iter().copied().filter(tells).collect();
    // Changes interact, as when a log moves on from a tree that it already lies on. So one is added
    // or removed at a time, whichever helps most, for as long as that explains more answers.
    let misses = |changes: &[RuleChange]| {
        answers.iter().filter(|answer| answer_with(answer.map(), changes) != answer.given).count()
    };
    if kept.is_empty() {
        return None;
    }
    let mut least = misses(&kept);
    while least > 0 {
        let toggled = |change: &RuleChange| -> Vec<RuleChange> {
            possible
                .iter()
                .copied()
                .filter(|other| kept.contains(other) != (other == change))
                .collect()
        };
        let others = possible.iter().map(toggled).map(|changes| (misses(&changes), changes));
        (least, kept) =
            others.min_by_key(|&(misses, _)| misses).filter(|&(fewer, _)| fewer < least)?;
    }
    // Drop each change that the wrong answers can be explained without.
    for nth in (0..kept.len()).rev() {
        let change = kept.remove(nth);
        if !explain_all(&kept, &wrong) {
            kept.insert(nth, change);
        }
    }
    Some(kept)
}

/// The moves of `map` that `changes` leave out in every pose.
pub fn missing_moves(map: &Map, changes: &[RuleChange]) -> Vec<Move> {
    let poses = 0..map.rules().poses().len();
    let is_missing = |&mv: &Move| {
        matches!(*changes, [RuleChange::Mistypes { mv: meant, .. }] if meant == mv)
            || poses.clone().all(|pose| changes.contains(&RuleChange::Skips { mv, pose }))
    };
    map.moves().iter().copied().filter(is_missing).collect()
}
