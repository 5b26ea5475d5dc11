//! What the editor says.

use super::Answer;
use crate::mapfile::map_error;
use crate::puzzles::parts::{opening_moves, phrases};
use crate::solver::map::{Map, MapError};
use crate::support::i18n::{Lang, Words, say};

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorNotice {
    BadEdit(MapError),
    BadSize,
    NoWallOnEnds,
    CannotTurn,
    NoK,
    NoGoal,
}

const SOLVING: Words = Words("Solving…", "푸는 중…");

pub fn editor_notice(lang: Lang, notice: EditorNotice) -> String {
    match notice {
        EditorNotice::BadEdit(error) => {
            let why = map_error(error, lang);
            say!(lang, "Not changed: {why}.", "바꾸지 않았습니다: {why}.")
        }
        EditorNotice::BadSize => say!(
            lang,
            "Not changed: type rows and columns, such as 8x12.",
            "바꾸지 않았습니다: 8x12처럼 행과 열을 입력하세요."
        ),
        EditorNotice::NoWallOnEnds => say!(
            lang,
            "The start and the goal cannot be walls. Move them with s and g.",
            "시작과 목표에는 벽을 놓을 수 없습니다. s와 g로 옮기세요."
        ),
        EditorNotice::CannotTurn => say!(
            lang,
            "This piece does not turn. Press p to change the puzzle.",
            "이 퍼즐에는 회전이 없습니다. p를 누르면 퍼즐이 바뀝니다."
        ),
        EditorNotice::NoGoal => say!(
            lang,
            "This puzzle has no goal: the search must reach every free cell.",
            "이 퍼즐에는 목표가 없습니다. 탐색이 모든 빈칸에 닿아야 합니다."
        ),
        EditorNotice::NoK => say!(
            lang,
            "This puzzle has no K. Press p to change the puzzle.",
            "이 퍼즐에는 K가 없습니다. p를 누르면 퍼즐이 바뀝니다."
        ),
    }
}

/// The title of the board.
pub fn editor_title(lang: Lang, map: &Map, answer: &Answer) -> String {
    match answer {
        Answer::Path(path) => phrases::length(lang, map, path.moves().len()),
        Answer::NoWay => say!(lang, "No way", "길 없음"),
        Answer::Pending => SOLVING.get(lang).to_owned(),
        Answer::Stopped(_) => say!(lang, "Not solved", "풀지 못함"),
    }
}

pub fn editor_sentence(lang: Lang, map: &Map, answer: &Answer) -> String {
    match answer {
        Answer::Pending => SOLVING.get(lang).to_owned(),
        Answer::Stopped(why) => phrases::stopped(lang, *why).to_owned(),
        Answer::NoWay => {
            let answer = map.puzzle().no_way_answer();
            say!(lang, "No way. The judge wants {answer}.", "길 없음. 출력할 답은 {answer}입니다.")
        }
        Answer::Path(path) => {
            let answer = phrases::answer_phrase(lang, map, path.moves().len());
            let path = opening_moves(path, lang);
            say!(lang, "The answer is {answer}. {path}", "답은 {answer}입니다. {path}")
        }
    }
}

pub fn editor_status(lang: Lang, map: &Map, pen: Option<bool>) -> String {
    let is_own = map.puzzle().path().is_some();
    let form = if map.fits_judge() {
        lang.pick(
            "saves in the judge's form",
            if is_own { "입력 형식으로 저장" } else { "백준 형식으로 저장" },
        )
    } else {
        lang.pick(
            "not a judge's map",
            if is_own {
                "입력 조건에 맞지 않음"
            } else {
                "백준 조건에 맞지 않음"
            },
        )
    };
    match pen {
        Some(true) => say!(lang, "pen paints · {form}", "펜: 그리기 · {form}"),
        Some(false) => say!(lang, "pen erases · {form}", "펜: 지우기 · {form}"),
        None => form.to_owned(),
    }
}
