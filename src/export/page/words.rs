//! The words of a page itself, and why a lesson has none.

use super::Mode;
use super::lesson::{MOST_MEGABYTES, MOST_STEPS, PageError};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, Move, Refusal, State};
use crate::support::i18n::{Lang, Words, count, say};

pub const LECTURE: Words = Words("Breadth-first search", "너비 우선 탐색");
pub const CONTENTS: Words = Words("Contents", "목차");
pub const BACK: Words = Words("Back", "이전");
pub const NEXT: Words = Words("Next", "다음");
pub const PLAY: Words = Words("Play", "재생");
pub const PAUSE: Words = Words("Pause", "멈춤");
pub const REPLAY: Words = Words("Replay", "다시 보기");
pub const STEP: Words = Words("Step", "단계");
pub const EARLIER: Words = Words("Step the picture back", "그림을 한 단계 뒤로");
pub const LATER: Words = Words("Step the picture on", "그림을 한 단계 앞으로");
pub const SPEED: Words = Words("Speed", "속도");
pub const UNDO: Words = Words("Undo", "무르기");
pub const RESTART: Words = Words("Start again", "처음부터");
pub const MOVES_MADE: Words = Words("Moves:", "이동 수:");

/// The script fills in the counts.
pub const SCORE: Words = Words(
    r#"Your marks: <b data-count="hit"></b> hit, <b data-count="miss"></b> missed, <b data-count="false"></b> false."#,
    r#"내 표시: 맞힘 <b data-count="hit"></b>, 놓침 <b data-count="miss"></b>, 틀림 <b data-count="false"></b>"#,
);
pub const OUT_OF_REACH: Words = Words(
    "The goal is now out of reach. Undo a move.",
    "이제 목표에 닿을 수 없습니다. 한 수 물러 보세요.",
);

pub const THINNED: Words = Words(
    "To keep the page small, each step here skips over some layers or moves.",
    "페이지가 너무 커지지 않도록 한 단계마다 레벨이나 이동을 몇 개씩 건너뜁니다.",
);
/// What a page says where the terminal has a hint about keys.
pub const CONTROLS: Words = Words(
    "Step and Play, below, move the picture.",
    "아래의 ‘단계’와 ‘재생’을 누르면 그림이 움직입니다.",
);
pub const STILL: Words = Words(
    "The lesson is long, so this picture does not play.",
    "수업이 길어서 이 그림은 재생되지 않습니다.",
);
pub const NO_SCRIPT: Words = Words(
    "To see the pictures, open this file in a web browser with JavaScript on.",
    "그림을 보려면 자바스크립트가 켜진 웹 브라우저에서 이 파일을 여세요.",
);

pub fn note(lang: Lang, words: Words) -> String {
    format!("<p class=\"note\">{}</p>", words.get(lang))
}

/// How to take part in a game or a prediction. Paper, and a step that can only be read, get the
/// same advice.
pub fn hint(lang: Lang, mode: Mode, map: &Map) -> String {
    let by_hand = lang.pick("Work it out before going on.", "넘어가기 전에 직접 풀어 보세요.");
    let mut how = match mode {
        Mode::Predict => say!(
            lang,
            "Tap the states to mark them. Next tells you how you did.",
            "상태를 눌러 표시하세요. ‘다음’을 누르면 채점합니다."
        ),
        Mode::Game => {
            say!(
                lang,
                "Tap a marked cell, or a button below the board, to move.",
                "표시된 칸이나 판 아래의 버튼을 누르면 움직입니다."
            )
        }
        _ => return format!("<p class=\"hint\">{by_hand}</p>"),
    };
    if mode == Mode::Game {
        if !map.rules().is_one_cell() && map.possible_moves(map.start()).any(Move::is_turn) {
            how +=
                lang.pick(" To turn, tap the middle of the piece.", " 한가운데를 누르면 돌립니다.");
        }
        let keys = lang.pick(
            "The arrow keys move too, and PgDn goes on.",
            "화살표 키로도 움직일 수 있고, PgDn을 누르면 넘어갑니다.",
        );
        how += &format!(" <span class=\"keys\">{keys}</span>");
    }
    format!("<p class=\"hint on-screen\">{how}</p><p class=\"hint on-paper\">{by_hand}</p>")
}

pub fn refused(lang: Lang, map: &Map, from: State, mv: Move, why: Refusal) -> String {
    let (name, why) = (phrases::move_phrase(lang, mv), phrases::refusal(lang, map, from, mv, why));
    say!(lang, "Refused, {name}: {why}.", "할 수 없는 이동입니다({name}). {why}.")
}

/// The caption at the goal. The script shows one of its two halves, by the number of moves made.
pub fn arrived(lang: Lang, shortest: usize) -> String {
    let moves = count(shortest, "move");
    let best = say!(
        lang,
        "You reached the goal in {moves}: nobody can do better!",
        "{shortest}번 만에 도착했습니다. 더 짧은 길은 없습니다!"
    );
    let longer = say!(
        lang,
        "You reached the goal, but the shortest way takes {moves}. Try again.",
        "도착했지만 가장 짧은 길은 {shortest}번입니다. 다시 해 보세요."
    );
    format!(
        "<p class=\"caption\" data-shortest=\"{shortest}\"><b>{best}</b><span>{longer}</span></p>\n"
    )
}

pub fn distance(lang: Lang, distance: usize) -> String {
    say!(lang, "distance {distance}:", "거리 {distance}:")
}

pub fn at_layer(lang: Lang, layer: usize, last: usize) -> String {
    say!(lang, "Layer {layer} of {last}:", "{layer}/{last}레벨:")
}

impl PageError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => say!(
                lang,
                "the lesson is too long for one page, which holds {MOST_STEPS} steps and {MOST_MEGABYTES} MB; split it into several files",
                "수업이 너무 길어 한 페이지에 담을 수 없습니다. 한도는 {MOST_STEPS}단계, {MOST_MEGABYTES} MB입니다. 여러 파일로 나누세요",
            ),
            Self::Stopped(why) => phrases::stopped(lang, *why).to_owned(),
        }
    }
}
