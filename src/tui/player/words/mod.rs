//! What the player says.

mod chips;
mod code;
mod comparison;
mod following;
mod narration;
mod practice;
mod pruned;

use crate::puzzles::parts::phrases;
use crate::support::i18n::{Lang, say};
use crate::tui::player::{MOST_TO_MARK, Score, Side};

pub use self::chips::*;
pub use self::code::*;
pub use self::comparison::*;
pub use self::following::*;
pub use self::narration::*;
pub use self::practice::*;
pub use self::pruned::*;

/// Why the player did not do as it was asked, or how a prediction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerNotice {
    NoDifference,
    NoFault,
    NothingToPredict,
    TooManyToMark,
    FinalScore(Score),
}

pub fn player_notice(lang: Lang, notice: PlayerNotice) -> String {
    match notice {
        PlayerNotice::NoDifference => say!(
            lang,
            "On this map the two searches never differ. Press e and try to draw one on which they do.",
            "이 지도에서는 두 탐색이 끝까지 같습니다. e를 눌러 달라지는 지도를 그려 보세요.",
        ),
        PlayerNotice::NoFault => say!(
            lang,
            "Your search has no fault on this map. `logjump check` looks for a map on which it has.",
            "이 지도에서는 내 탐색에 잘못이 없습니다. `logjump check`로 반례를 찾아보세요.",
        ),
        PlayerNotice::NothingToPredict => say!(
            lang,
            "The start is the goal, so there is no layer to predict.",
            "시작점이 곧 목표라서 예측할 레벨이 없습니다."
        ),
        PlayerNotice::TooManyToMark => say!(
            lang,
            "The next layer has over {MOST_TO_MARK} states, too many to mark. Go back to an earlier one.",
            "다음 레벨의 상태가 {MOST_TO_MARK}개를 넘어 표시하기 어렵습니다. 더 앞의 레벨에서 해 보세요.",
        ),
        PlayerNotice::FinalScore(score) if score == Score::default() => {
            say!(lang, "That was the last layer.", "마지막 레벨이었습니다.")
        }
        PlayerNotice::FinalScore(score) => {
            let score = score_label(lang, score);
            say!(
                lang,
                "That was the last layer. In all: {score}.",
                "마지막 레벨이었습니다. 합계: {score}."
            )
        }
    }
}

pub fn score_label(lang: Lang, Score { hits, misses, wrong_marks }: Score) -> String {
    say!(
        lang,
        "{hits} hit, {misses} missed, {wrong_marks} false",
        "맞힘 {hits}, 놓침 {misses}, 틀림 {wrong_marks}"
    )
}

pub fn answer_label(lang: Lang, side: &Side) -> String {
    let (trace, answer) = (&side.trace, side.trace.answer());
    if let Some(run) = side.run() {
        return followed_answer(lang, run);
    }
    match trace.goal() {
        _ if trace.gave_up() => lang.pick("gives up", "포기").to_owned(),
        Some(goal) => {
            let answer = phrases::answer_number(lang, trace.map(), goal.distance());
            say!(lang, "answer {answer}", "답 {answer}")
        }
        None => say!(lang, "answer {answer}, no way", "답 {answer}, 길 없음"),
    }
}
