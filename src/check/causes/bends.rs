//! Single rules that a program may have wrong, and which of them its answers show.

use std::collections::VecDeque;

use super::answers::Answer;
use crate::map::{Cell, Landing, Map, Move, Offset, Refusal, State};

/// Every bend is tried on every map, so only on those with no more states than this.
const SMALL: usize = 4_000;

/// One departure from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    /// The move is never made in this pose.
    Skips {
        mv: Move,
        pose: usize,
    },
    /// The move is made in spite of a wall at `offset` from where it lands.
    Ignores {
        mv: Move,
        pose: usize,
        offset: Offset,
    },
    /// K is taken for one more, one less, or as much as is ever needed.
    OneMore,
    OneLess,
    Unlimited,
    /// The goal counts only when all of K is used.
    UsesAll,
}

/// What a search of `map` with these `bends` answers.
pub fn answer(map: &Map, bends: &[Bend]) -> i64 {
    let k = match bends {
        [Bend::OneMore] => map.k() + 1,
        [Bend::OneLess] => map.k().saturating_sub(1),
        _ => map.k(),
    };
    let bent = map.clone().with_k(k);
    let map = bent.as_ref().unwrap_or(map);
    let mut seen = vec![false; map.states()];
    let mut is_new = |State { cell, plane }| {
        !std::mem::replace(&mut seen[map.grid().index(cell) * map.planes() + plane], true)
    };
    is_new(map.start());
    let mut queue = VecDeque::from([(map.start(), 0)]);
    while let Some((from, distance)) = queue.pop_front() {
        if map.is_goal(from) && (from.plane == k || bends != [Bend::UsesAll]) {
            return map.rules().answer(Some(distance));
        }
        let reached = map.moves().iter().filter_map(|&mv| apply(map, bends, from, mv));
        queue.extend(reached.filter(|&to| is_new(to)).map(|to| (to, distance + 1)));
    }
    map.rules().answer(None)
}

fn apply(map: &Map, bends: &[Bend], from: State, mv: Move) -> Option<State> {
    let (rules, to) = (map.rules(), mv.shift(from.cell));
    let pose = from.plane % rules.poses().len();
    match map.apply(from, mv) {
        _ if bends.contains(&Bend::Skips { mv, pose }) => None,
        Ok(to) if bends == [Bend::Unlimited] => Some(to.cell.in_plane(0)),
        Ok(to) => Some(to),
        Err(Refusal::Wall(_)) => {
            let is_wall = |cell: Cell| map.grid().is_wall(cell);
            let is_passed = |&offset: &Offset| {
                !map.grid().neighbour(to, offset).is_none_or(is_wall)
                    || bends.contains(&Bend::Ignores { mv, pose, offset })
            };
            let plane = rules.plane_after(map.setting(), from.plane, mv, Landing::Free).ok()?;
            rules.clearance(from.plane, mv).iter().all(is_passed).then(|| to.in_plane(plane))
        }
        Err(_) => None,
    }
}

/// The sets of bends that `answers` bear out, of which there is seldom more than one.
pub fn fitting(answers: &[Answer]) -> Vec<Vec<Bend>> {
    let Some(rules) = answers.first().map(|answer| answer.map().rules()) else { return Vec::new() };
    let poses = |&mv: &Move| (0..rules.poses().len()).map(move |pose| (mv, pose));
    let moves = || rules.moves().iter().flat_map(poses);
    let skips = moves().map(|(mv, pose)| Bend::Skips { mv, pose });
    let ignores = moves().filter(|_| !rules.enters_walls()).flat_map(|(mv, pose)| {
        rules.clearance(pose, mv).iter().map(move |&offset| Bend::Ignores { mv, pose, offset })
    });
    let of_k = [Bend::OneMore, Bend::OneLess, Bend::Unlimited, Bend::UsesAll];
    let of_k = of_k.into_iter().filter(|_| rules.has_k()).map(|bend| vec![bend]);
    let mut fitting: Vec<_> =
        of_k.filter(|bends| answers.iter().all(|own| explains(bends, own))).collect();
    fitting.extend(fewest(skips, answers, Answer::is_no_longer_than));
    fitting.extend(fewest(ignores, answers, Answer::is_no_shorter_than));
    fitting
}

pub fn explains(bends: &[Bend], own: &Answer) -> bool {
    answer(own.map(), bends) == own.given
}

/// The fewest of `bends` that account for the most answers.
///
/// A second bug may spoil some others, but only in the direction that is `allowed`: a program that
/// is too long where no missing move accounts for it may be so for that reason everywhere.
fn fewest(
    bends: impl Iterator<Item = Bend>,
    answers: &[Answer],
    allowed: fn(&Answer, i64) -> bool,
) -> Option<Vec<Bend>> {
    let small: Vec<&Answer> = answers.iter().filter(|own| own.map().states() <= SMALL).collect();
    let telling = |bend: Bend| -> Vec<&Answer> {
        small
            .iter()
            .copied()
            .filter(|own| answer(own.map(), &[bend]) != own.trial.expected)
            .collect()
    };
    let mostly = |maps: &[&Answer], holds: &dyn Fn(&Answer) -> bool| {
        !maps.is_empty() && 4 * maps.iter().filter(|own| holds(own)).count() >= 3 * maps.len()
    };
    let mut kept: Vec<Bend> =
        bends.filter(|&bend| mostly(&telling(bend), &Answer::is_wrong)).collect();
    let score = |bends: &[Bend]| small.iter().filter(|own| explains(bends, own)).count();
    let mut best = score(&kept);
    for bend in kept.clone().into_iter().rev() {
        let others: Vec<Bend> = kept.iter().copied().filter(|&other| other != bend).collect();
        let without = score(&others);
        if without >= best {
            (kept, best) = (others, without);
        }
    }
    let is_borne_out = |&bend: &Bend| mostly(&telling(bend), &|own| explains(&kept, own));
    let holds = !kept.is_empty()
        && kept.iter().all(is_borne_out)
        && answers.iter().all(|own| allowed(own, answer(own.map(), &kept)));
    holds.then_some(kept)
}

/// The moves of `map` that `bends` leave out in every pose.
pub fn missing_moves(map: &Map, bends: &[Bend]) -> Vec<Move> {
    let poses = 0..map.rules().poses().len();
    let is_missing =
        |&mv: &Move| poses.clone().all(|pose| bends.contains(&Bend::Skips { mv, pose }));
    map.moves().iter().copied().filter(is_missing).collect()
}
