//! Saying which rule a program breaks.

use std::collections::HashSet;

use super::causes::{RuleChange, missing_moves};
use crate::puzzles::parts::{korean_towards, phrases};
use crate::solver::map::{Map, Move, MoveKind, Offset};
use crate::support::i18n::{Lang, Particle, say, with_article};

/// A sentence for each rule that `changes` break.
pub fn broken_rules(map: &Map, changes: &[RuleChange], lang: Lang) -> Vec<String> {
    let missing = missing_moves(map, changes);
    if !missing.is_empty() && map.moves().iter().filter(|mv| mv.is_jump()).eq(&missing) {
        return vec![say!(lang, "It never jumps.", "점프를 전혀 하지 않습니다.")];
    }
    let sentence = |&change: &RuleChange| match change {
        RuleChange::Skips { mv, pose } if !missing.contains(&mv) => {
            never_makes(mv, &in_pose(map, pose, lang), lang)
        }
        RuleChange::Skips { mv, .. } => never_makes(mv, "", lang),
        RuleChange::Mistypes { mv, made } => {
            let (never, offset) = (never_makes(mv, "", lang), phrases::move_offset(made, lang));
            say!(
                lang,
                "{never}\n  It goes by {offset} instead.",
                "{never}\n  그 대신 {offset}만큼 이동합니다."
            )
        }
        RuleChange::Ignores { mv, pose, offset } => {
            ignores_wall(map, (mv, pose, offset), changes, lang)
        }
        RuleChange::OneMore => {
            say!(lang, "It allows one more than K.", "K보다 한 번 더 허용합니다.")
        }
        RuleChange::OneLess | RuleChange::StaysBelowK => {
            say!(lang, "It allows one fewer than K.", "K보다 한 번 적게 허용합니다.")
        }
        RuleChange::Unlimited => {
            say!(lang, "It never runs out of K.", "K를 아무리 써도 줄어들지 않습니다.")
        }
        RuleChange::UsesAll => say!(
            lang,
            "It counts only the ways that use all of K.",
            "K를 모두 쓴 길만 답으로 칩니다."
        ),
    };
    let mut said = HashSet::new();
    changes.iter().map(sentence).filter(|sentence| said.insert(sentence.clone())).collect()
}

/// Where to look in the code for this kind of `change`.
pub fn what_to_check(change: RuleChange, lang: Lang) -> &'static str {
    let (en, ko) = match change {
        RuleChange::Skips { .. } | RuleChange::Mistypes { .. } => (
            "That move in your table of moves, the loop over the table, and the test\nof the bounds.",
            "방향 배열에서 그 이동, 배열을 도는 반복문의 범위, 좌표의 범위 검사를 보세요.",
        ),
        RuleChange::Ignores { .. } => (
            "The cells that you test before that move: every one must be free.",
            "그 이동 전에 검사하는 칸을 보세요. 하나도 빠짐없이 비어 있어야 합니다.",
        ),
        RuleChange::OneMore | RuleChange::OneLess | RuleChange::StaysBelowK => (
            "The test of K, and the count that it tests: a way may use exactly K, and\nno more.",
            "K를 검사하는 조건과 그 횟수를 보세요. 정확히 K번까지 쓸 수 있습니다.",
        ),
        RuleChange::Unlimited => (
            "Whether K is tested, and the state that you push counts what the move used.",
            "K를 검사하는지, 큐에 넣는 상태에 이번 이동에서 쓴 횟수를 더하는지 보세요.",
        ),
        RuleChange::UsesAll => (
            "Whether a way that uses less than K can become the answer.",
            "K를 다 쓰지 않은 길도 답이 될 수 있는지 보세요.",
        ),
    };
    lang.pick(en, ko)
}

fn never_makes(mv: Move, when: &str, lang: Lang) -> String {
    let spelled = phrases::move_spelled(mv, lang);
    let (move_name, towards) = (phrases::move_phrase(lang, mv), korean_towards(mv));
    match mv.kind() {
        MoveKind::Jump => {
            say!(lang, "It never jumps {spelled}.", "{spelled} 점프를 하지 않습니다.")
        }
        MoveKind::Turn if mv.name() == "T" => {
            say!(lang, "It never turns{when}.", "{when}회전하지 않습니다.")
        }
        MoveKind::Turn | MoveKind::Wait => {
            say!(
                lang,
                "It never makes the move `{move_name}`{when}.",
                "{when}{move_name}하지 않습니다."
            )
        }
        MoveKind::Step => say!(
            lang,
            "It never moves {move_name} ({mv}){when}.",
            "{when}{towards} 이동({mv})하지 않습니다."
        ),
    }
}

/// The sentence for one of `changes`, by which a move in some pose ignores a wall at an offset.
fn ignores_wall(
    map: &Map,
    (mv, pose, offset): (Move, usize, Offset),
    changes: &[RuleChange],
    lang: Lang,
) -> String {
    /// If a turn ignores walls on more cells than this, one sentence covers them all.
    const CORNERS: usize = 4;
    let (wall, cells) =
        (map.puzzle().words().wall().get(lang), &map.rules().moves_from(pose)[mv.index()].room);
    let (a_wall, subject) = (with_article(wall), Particle::Subject.after(wall));
    let (move_name, towards) = (phrases::move_phrase(lang, mv), korean_towards(mv));
    let (place, when) = (place(offset, lang), in_pose(map, pose, lang));
    let is_ignored = |&&offset: &&Offset| {
        (0..map.rules().poses.len())
            .any(|pose| changes.contains(&RuleChange::Ignores { mv, pose, offset }))
    };
    match mv.kind() {
        MoveKind::Jump => say!(lang, "It jumps onto {a_wall}.", "{wall} 위로 점프합니다."),
        MoveKind::Step if cells.len() == 1 => {
            say!(lang, "It walks onto {a_wall}.", "{wall} 위로 걸어갑니다.")
        }
        MoveKind::Step if map.rules().is_one_cell() => say!(
            lang,
            "It moves {move_name} in spite of {a_wall} on the way.",
            "가는 길에 {subject} 있어도 {towards} 이동합니다."
        ),
        MoveKind::Step => say!(
            lang,
            "It moves {move_name}{when} in spite of {a_wall} at its {place}.",
            "{when}{place}에 {subject} 있어도 {towards} 이동합니다."
        ),
        MoveKind::Turn | MoveKind::Wait if cells.iter().filter(is_ignored).count() > CORNERS => {
            say!(
                lang,
                "It turns in spite of {a_wall} in the way.",
                "둘레에 {subject} 있어도 회전합니다."
            )
        }
        MoveKind::Turn | MoveKind::Wait => say!(
            lang,
            "It turns through the {place}, in spite of {a_wall} there.",
            "{place}에 {subject} 있어도 회전합니다."
        ),
    }
}

/// ` while vertical`, for a piece that has poses.
fn in_pose(map: &Map, pose: usize, lang: Lang) -> String {
    let label = map.puzzle().words().pose(pose, lang);
    match map.rules().poses.len() {
        1 => String::new(),
        _ => say!(lang, " while {label}", "{label}일 때 "),
    }
}

/// One of the nine cells around the centre of a piece, such as "upper left corner".
fn place((down, right): Offset, lang: Lang) -> String {
    let row = if down < 0 { lang.pick("upper", "위") } else { lang.pick("lower", "아래") };
    let col = if right < 0 { lang.pick("left", "왼쪽") } else { lang.pick("right", "오른쪽") };
    match (down, right) {
        (0, 0) => say!(lang, "centre", "가운데 칸"),
        (0, _) => say!(lang, "{col} cell", "{col} 칸"),
        (_, 0) => say!(lang, "{row} cell", "{row}쪽 칸"),
        _ => say!(lang, "{row} {col} corner", "{col} {row} 모서리"),
    }
}
