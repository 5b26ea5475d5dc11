//! Single rules that a program may have wrong. Each is tried by searching with that rule changed
//! and comparing the answers with the program's.

use std::cmp::Ordering;

use indexmap::IndexSet;

use super::answers::Answer;
use crate::judge::trial::right_answer;
use crate::solver::map::{Cost, Map, Move, MoveRule, Offset, Rules, Tried};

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

    /// The move that is changed, unless the change is about K.
    fn mv(self) -> Option<Move> {
        match self {
            Self::Skips { mv, .. } | Self::Ignores { mv, .. } | Self::Mistypes { mv, .. } => {
                Some(mv)
            }
            _ => None,
        }
    }

    /// The changes about K that can be tried on any puzzle that has one.
    pub const OF_K: [Self; 4] = [Self::OneLess, Self::OneMore, Self::Unlimited, Self::UsesAll];

    /// For each move of each pose, and each cell of its room, that a wall there is ignored.
    pub fn each_ignored_wall(rules: &Rules) -> impl Iterator<Item = Self> {
        moves_by_pose(rules).flat_map(|(pose, rule)| {
            rule.room.iter().map(move |&offset| Self::Ignores { mv: rule.mv, pose, offset })
        })
    }

    /// Applies this change to the `rules` and the `k` of a map.
    fn apply(self, rules: &mut Rules, k: &mut usize) {
        let every_move = rules.poses.iter_mut().flat_map(|pose| &mut pose.moves);
        match self {
            Self::Skips { mv, pose } => rules.poses[pose].moves[mv.index()].tried = Tried::Never,
            Self::Ignores { mv, pose, offset } => {
                let rule = &mut rules.poses[pose].moves[mv.index()];
                rule.room.retain(|&cell| cell != offset);
                if rule.cost == Cost::OneOnAWall && offset == (0, 0) {
                    rule.cost = Cost::Nothing;
                }
            }
            Self::Mistypes { mv, made } => {
                every_move.filter(|rule| rule.mv == mv).for_each(|rule| rule.mv = made);
            }
            Self::OneMore => *k += 1,
            Self::StaysBelowK if *k == 0 => every_move.for_each(|rule| rule.tried = Tried::Never),
            Self::OneLess | Self::StaysBelowK => *k = k.saturating_sub(1),
            // With K = 0 even such a program never makes the move that would use it.
            Self::Unlimited if *k == 0 => {}
            Self::Unlimited => every_move.for_each(|rule| {
                if std::mem::replace(&mut rule.cost, Cost::Nothing) == Cost::OneOnAWall {
                    rule.room.retain(|&cell| cell != (0, 0));
                }
            }),
            Self::UsesAll => rules.goal_needs_all_k = true,
        }
    }
}

/// What a search of `map` with these `changes` answers.
pub fn answer_with(map: &Map, changes: &[RuleChange]) -> i64 {
    let (mut rules, mut k) = (Rules::clone(map.rules()), map.k());
    changes.iter().for_each(|change| change.apply(&mut rules, &mut k));
    right_answer(map.with_rules(rules).with_k(k).as_ref().unwrap_or(map))
}

/// The sets of changes under which a search gives every one of `answers`. There is seldom more than
/// one.
pub fn fitting(answers: &[Answer]) -> Vec<Vec<RuleChange>> {
    let Some(rules) = answers.first().map(|answer| answer.map().rules()) else { return Vec::new() };
    // A wrong guess is soonest refuted by a small map on which the program is wrong.
    let mut answers: Vec<&Answer> = answers.iter().collect();
    answers.sort_by_key(|answer| (!answer.is_wrong(), answer.map().states()));

    let skips = moves_by_pose(rules).map(|(pose, rule)| RuleChange::Skips { mv: rule.mv, pose });
    let ignores = RuleChange::each_ignored_wall(rules).filter(|_| !rules.enters_walls());
    let typos =
        distinct_moves(rules).into_iter().filter(|mv| mv.offset() != (0, 0)).flat_map(|mv| {
            let offsets = (-3..=3).flat_map(|down| (-3..=3).map(move |right| (down, right)));
            let made = move |offset| Move::new("", mv.kind(), mv.index(), offset);
            offsets.map(move |offset| RuleChange::Mistypes { mv, made: made(offset) })
        });

    let alone =
        |change: RuleChange| Some(vec![change]).filter(|changes| explain_all(changes, &answers));
    let mut fitting = Vec::new();
    if rules.has_k() {
        // These two differ only at K=0, and are reported alike.
        fitting.extend([RuleChange::OneLess, RuleChange::StaysBelowK].into_iter().find_map(alone));
        fitting.extend(RuleChange::OF_K.into_iter().skip(1).filter_map(alone));
    }
    match smallest_set(skips, &answers, Ordering::is_ge) {
        Some(skipped) => fitting.push(skipped),
        None => fitting.extend(typos.filter_map(alone)),
    }
    fitting.extend(smallest_set(ignores, &answers, Ordering::is_le));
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
fn smallest_set(
    changes: impl Iterator<Item = RuleChange>,
    all: &[&Answer],
    goes_as_far: fn(Ordering) -> bool,
) -> Option<Vec<RuleChange>> {
    // Sets of changes are many, so they are chosen on the small maps, and then checked on the rest.
    let is_small = |&(nth, answer): &(usize, &&Answer)| nth == 0 || answer.map().states() <= SMALL;
    let answers =
        Vec::from_iter(all.iter().enumerate().filter(is_small).map(|(_, &answer)| answer));
    let is_possible = |&change: &RuleChange| {
        answers
            .iter()
            .all(|answer| goes_as_far(answer.compared_with(answer_with(answer.map(), &[change]))))
    };
    let wrong: Vec<&Answer> = answers.iter().copied().filter(|answer| answer.is_wrong()).collect();
    let changes_a_wrong_answer = |&change: &RuleChange| {
        wrong.iter().any(|answer| answer_with(answer.map(), &[change]) != answer.trial.expected)
    };
    let possible: Vec<RuleChange> = changes.filter(is_possible).collect();
    let relevant: Vec<RuleChange> =
        possible.iter().copied().filter(changes_a_wrong_answer).collect();
    // If a move tests none of its cells, no one ignored wall may change an answer by itself. So the
    // second guess is every possible change to the moves that have a relevant one.
    let is_of_a_relevant_move =
        |change: &RuleChange| relevant.iter().any(|other| other.mv() == change.mv());
    let whole_moves = possible.iter().copied().filter(is_of_a_relevant_move).collect();
    // Changes interact, as when a log moves on from a tree that it already lies on. So one is added
    // or removed at a time, whichever helps most, for as long as that explains more answers.
    let misses = |changes: &[RuleChange]| {
        answers.iter().filter(|answer| answer_with(answer.map(), changes) != answer.given).count()
    };
    let guesses = [relevant, whole_moves].into_iter().filter(|changes| !changes.is_empty());
    let (mut least, mut kept) =
        guesses.map(|changes| (misses(&changes), changes)).min_by_key(|&(misses, _)| misses)?;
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
    // Drop each change that the answers can be explained without.
    for nth in (0..kept.len()).rev() {
        let change = kept.remove(nth);
        if !explain_all(&kept, all) {
            kept.insert(nth, change);
        }
    }
    explain_all(&kept, all).then_some(kept)
}

/// Each move of each pose, with the index of that pose.
pub fn moves_by_pose(rules: &Rules) -> impl Iterator<Item = (usize, &MoveRule)> {
    let poses = rules.poses.iter().enumerate();
    poses.flat_map(|(index, pose)| pose.moves.iter().map(move |rule| (index, rule)))
}

/// Each move once, however many poses have it.
fn distinct_moves(rules: &Rules) -> Vec<Move> {
    Vec::from_iter(IndexSet::<Move>::from_iter(rules.all_moves().map(|rule| rule.mv)))
}

/// The moves of `map` that `changes` leave out in every pose that has them.
pub fn missing_moves(map: &Map, changes: &[RuleChange]) -> Vec<Move> {
    let rules = map.rules();
    let is_missing = |&mv: &Move| {
        let has_it = |&pose: &usize| rules.rule(pose, mv).is_some_and(|rule| rule.mv == mv);
        let mut poses = (0..rules.poses.len()).filter(has_it);
        matches!(*changes, [RuleChange::Mistypes { mv: meant, .. }] if meant == mv)
            || poses.all(|pose| changes.contains(&RuleChange::Skips { mv, pose }))
    };
    distinct_moves(rules).into_iter().filter(is_missing).collect()
}
