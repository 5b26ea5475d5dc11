//! Saying which rule a program breaks.

use std::collections::HashSet;

use super::causes::{RuleChange, missing_moves};
use crate::puzzles::parts::{korean_towards, phrases};
use crate::solver::map::{Map, Move, MoveKind, Offset};
use crate::support::i18n::{Lang, say};

/// A sentence for each rule that `changes` break, and then what to look for.
pub fn broken_rules(map: &Map, changes: &[RuleChange], lang: Lang) -> (Vec<String>, &'static str) {
    let sentences = match changes[0] {
        RuleChange::Skips { .. } => skipped_moves(map, changes, &missing_moves(map, changes), lang),
        RuleChange::Mistypes { mv, made } => {
            let offset = phrases::move_offset(made, lang);
            let mut sentences =
                skipped_moves(map, &[RuleChange::Skips { mv, pose: 0 }], &[mv], lang);
            sentences.push(say!(
                lang,
                "It goes by {offset} instead.",
                "그 대신 {offset}만큼 이동합니다."
            ));
            sentences
        }
        RuleChange::Ignores { .. } => ignored_walls(map, changes, lang),
        RuleChange::OneMore => {
            vec![say!(lang, "It allows one more than K.", "K보다 한 번 더 허용합니다.")]
        }
        RuleChange::OneLess | RuleChange::StaysBelowK => {
            vec![say!(lang, "It allows one fewer than K.", "K보다 한 번 적게 허용합니다.")]
        }
        RuleChange::Unlimited => {
            vec![say!(lang, "It never runs out of K.", "K를 아무리 써도 줄어들지 않습니다.")]
        }
        RuleChange::UsesAll => vec![say!(
            lang,
            "It accepts the goal only when all of K is used.",
            "K를 모두 썼을 때만 도착으로 인정합니다."
        )],
    };
    let (en, ko) = match changes[0] {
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
            "The test for the goal, and the answer that you read: any plane will do.",
            "도착 판정과 답을 읽는 곳을 보세요. 어느 평면에서 도착해도 됩니다.",
        ),
    };
    (sentences, lang.pick(en, ko))
}

/// A sentence for each move that `changes` skip. `never` lists those that are skipped in every
/// pose.
fn skipped_moves(map: &Map, changes: &[RuleChange], never: &[Move], lang: Lang) -> Vec<String> {
    if map.moves().iter().filter(|mv| mv.is_jump()).eq(never) && !never.is_empty() {
        return vec![say!(lang, "It never jumps.", "점프를 전혀 하지 않습니다.")];
    }
    let sentence = |change: &RuleChange| {
        let &RuleChange::Skips { mv, pose } = change else { return None };
        let (when, spelled) =
            (in_pose(map, pose, !never.contains(&mv), lang), phrases::move_spelled(mv, lang));
        let (way, towards) = (phrases::move_word(mv, lang), korean_towards(mv));
        Some(match mv.kind() {
            MoveKind::Jump => {
                say!(lang, "It never jumps {spelled}.", "{spelled} 점프를 하지 않습니다.")
            }
            MoveKind::Turn => say!(lang, "It never turns{when}.", "{when}회전하지 않습니다."),
            MoveKind::Step => say!(
                lang,
                "It never moves {way} ({mv}){when}.",
                "{when}{towards} 이동({mv})하지 않습니다."
            ),
        })
    };
    let mut sentences: Vec<String> = changes.iter().filter_map(sentence).collect();
    sentences.dedup();
    sentences
}

fn ignored_walls(map: &Map, changes: &[RuleChange], lang: Lang) -> Vec<String> {
    /// If a turn ignores walls on more cells than this, one sentence covers them all.
    const CORNERS: usize = 4;
    let wall = map.puzzle().words().wall().get(lang);
    let turned_through: HashSet<Offset> = changes
        .iter()
        .filter_map(|change| match *change {
            RuleChange::Ignores { mv, offset, .. } if mv.is_turn() => Some(offset),
            _ => None,
        })
        .collect();
    let sentence = |change: &RuleChange| {
        let &RuleChange::Ignores { mv, pose, offset } = change else { return None };
        let (way, towards, place) =
            (phrases::move_word(mv, lang), korean_towards(mv), place(offset, lang));
        let is_one_cell = map.rules().clearance(pose, mv).len() == 1;
        let when = in_pose(map, pose, true, lang);
        Some(match mv.kind() {
            MoveKind::Jump => say!(lang, "It jumps onto a {wall}.", "{wall} 위로 점프합니다."),
            MoveKind::Step if is_one_cell => {
                say!(lang, "It walks onto a {wall}.", "{wall} 위로 걸어갑니다.")
            }
            MoveKind::Step => say!(
                lang,
                "It moves {way}{when} in spite of a {wall} at its {place}.",
                "{when}{place}에 {wall}가 있어도 {towards} 이동합니다."
            ),
            MoveKind::Turn if turned_through.len() > CORNERS => {
                say!(
                    lang,
                    "It turns in spite of a {wall} in the way.",
                    "둘레에 {wall}가 있어도 회전합니다."
                )
            }
            MoveKind::Turn => say!(
                lang,
                "It turns through the {place}, in spite of a {wall} there.",
                "{place}에 {wall}가 있어도 회전합니다."
            ),
        })
    };
    let mut sentences = Vec::new();
    for sentence in changes.iter().filter_map(sentence) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// ` while vertical`, if the piece has poses and this one `matters`.
fn in_pose(map: &Map, pose: usize, matters: bool, lang: Lang) -> String {
    let label = map.puzzle().words().plane_label(pose, lang);
    if matters && map.rules().poses().len() > 1 {
        say!(lang, " while {label}", "{label}일 때 ")
    } else {
        String::new()
    }
}

/// One of the nine cells around the centre of a piece.
fn place((down, right): Offset, lang: Lang) -> &'static str {
    const EN: [&str; 9] = [
        "upper left corner",
        "upper cell",
        "upper right corner",
        "left cell",
        "centre",
        "right cell",
        "lower left corner",
        "lower cell",
        "lower right corner",
    ];
    const KO: [&str; 9] = [
        "왼쪽 위 모서리",
        "위쪽 칸",
        "오른쪽 위 모서리",
        "왼쪽 칸",
        "가운데 칸",
        "오른쪽 칸",
        "왼쪽 아래 모서리",
        "아래쪽 칸",
        "오른쪽 아래 모서리",
    ];
    lang.pick(EN, KO)[(3 * down.signum() + right.signum() + 4) as usize]
}
