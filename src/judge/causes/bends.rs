//! Single rules that a program may have wrong, and which of them its answers show.

use super::answers::Answer;
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::{Cell, Landing, Map, Move, Offset, Refusal, State};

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
    /// Another move is `made` in its place.
    Mistypes {
        mv: Move,
        made: Move,
    },
    /// K is taken for one more, one less, or as much as is ever needed.
    OneMore,
    OneLess,
    Unlimited,
    /// The goal counts only when all of K is used.
    UsesAll,
}

/// What a search of `map` with these `bends` answers.
pub fn answer_with(map: &Map, bends: &[Bend]) -> i64 {
    let k = match bends {
        [Bend::OneMore] => map.k() + 1,
        [Bend::OneLess] => map.k().saturating_sub(1),
        _ => map.k(),
    };
    let bent = map.clone().with_k(k);
    let map = bent.as_ref().unwrap_or(map);
    let successors =
        |from| map.moves().iter().filter_map(move |&mv| Some((mv, apply(map, bends, from, mv)?)));
    let is_goal =
        |state: State| map.is_goal(state) && (state.plane == k || bends != [Bend::UsesAll]);
    let goal =
        bfs(map.start(), successors, Visited::by_state(map)).find(|visit| is_goal(visit.state));
    map.rules().answer(goal.map(|goal| goal.distance))
}

/// Where `mv` takes a piece at `from` under the changed rules, if they allow it.
fn apply(map: &Map, bends: &[Bend], from: State, mv: Move) -> Option<State> {
    let mv = match *bends {
        [Bend::Mistypes { mv: meant, made }] if meant == mv => made,
        _ => mv,
    };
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

/// The sets of bends that give every one of `answers`. There is seldom more than one.
pub fn fitting(answers: &[Answer]) -> Vec<Vec<Bend>> {
    let Some(rules) = answers.first().map(|answer| answer.map().rules()) else { return Vec::new() };
    // A wrong guess is soonest refuted by a small map on which the program is wrong.
    let mut answers: Vec<&Answer> = answers.iter().collect();
    answers.sort_by_key(|answer| (!answer.is_wrong(), answer.map().states()));

    let poses = |&mv: &Move| (0..rules.poses().len()).map(move |pose| (mv, pose));
    let moves = || rules.moves().iter().flat_map(poses);
    let skips = moves().map(|(mv, pose)| Bend::Skips { mv, pose });
    let ignores = moves().filter(|_| !rules.enters_walls()).flat_map(|(mv, pose)| {
        rules.clearance(pose, mv).iter().map(move |&offset| Bend::Ignores { mv, pose, offset })
    });
    let of_k = [Bend::OneMore, Bend::OneLess, Bend::Unlimited, Bend::UsesAll];
    let mut typos = rules.moves().iter().filter(|mv| !mv.is_turn()).flat_map(|&mv| {
        let offsets = (-3..=3).flat_map(|down| (-3..=3).map(move |right| (down, right)));
        offsets.map(move |offset| Bend::Mistypes { mv, made: Move::new("", mv.kind(), offset) })
    });

    let alone = |bend: Bend| Some(vec![bend]).filter(|bends| explain_all(bends, &answers));
    let mut fitting: Vec<_> =
        of_k.into_iter().filter(|_| rules.has_k()).filter_map(alone).collect();
    let skipped = fewest(skips, &answers, Answer::is_no_shorter_than);
    fitting.extend(skipped.or_else(|| typos.find_map(alone)));
    fitting.extend(fewest(ignores, &answers, Answer::is_no_longer_than));
    fitting
}

fn explain_all(bends: &[Bend], answers: &[&Answer]) -> bool {
    answers.iter().all(|answer| answer_with(answer.map(), bends) == answer.given)
}

/// The fewest of `bends` that give every answer, if any do. They all push an answer the same way,
/// so a bend is ruled out by any answer that is less bent than it alone would make it.
fn fewest(
    bends: impl Iterator<Item = Bend>,
    answers: &[&Answer],
    is_as_bent: fn(&Answer, i64) -> bool,
) -> Option<Vec<Bend>> {
    let is_possible = |&bend: &Bend| {
        answers.iter().all(|answer| is_as_bent(answer, answer_with(answer.map(), &[bend])))
    };
    let wrong = &answers[..answers.partition_point(|answer| answer.is_wrong())];
    let tells = |&bend: &Bend| {
        wrong.iter().any(|answer| answer_with(answer.map(), &[bend]) != answer.trial.expected)
    };
    let possible: Vec<Bend> = bends.filter(is_possible).collect();
    let mut kept: Vec<Bend> = possible.iter().copied().filter(tells).collect();
    // Bends act on each other, as when a log moves on from a tree that it lies on. So each is
    // tried in or out, for as long as that accounts for more answers.
    let misses = |bends: &[Bend]| {
        answers.iter().filter(|answer| answer_with(answer.map(), bends) != answer.given).count()
    };
    if kept.is_empty() {
        return None;
    }
    let mut least = misses(&kept);
    while least > 0 {
        let toggled = |bend: &Bend| -> Vec<Bend> {
            possible
                .iter()
                .copied()
                .filter(|other| kept.contains(other) != (other == bend))
                .collect()
        };
        let mut others = possible.iter().map(toggled).map(|bends| (misses(&bends), bends));
        (least, kept) = others.find(|&(fewer, _)| fewer < least)?;
    }
    for nth in (0..kept.len()).rev() {
        let bend = kept.remove(nth);
        if !explain_all(&kept, wrong) {
            kept.insert(nth, bend);
        }
    }
    Some(kept)
}

/// The moves of `map` that `bends` leave out in every pose.
pub fn missing_moves(map: &Map, bends: &[Bend]) -> Vec<Move> {
    let poses = 0..map.rules().poses().len();
    let is_missing = |&mv: &Move| {
        matches!(*bends, [Bend::Mistypes { mv: meant, .. }] if meant == mv)
            || poses.clone().all(|pose| bends.contains(&Bend::Skips { mv, pose }))
    };
    map.moves().iter().copied().filter(is_missing).collect()
}
