//! The words of a page itself, and why a lesson has none.

use super::lesson::{MOST_FRAMES, MOST_MEGABYTES, MOST_STEPS, PageError};
use crate::puzzles::parts::phrases;
use crate::support::i18n::{Lang, Words, grouped, say};

pub const LECTURE: Words = Words("Breadth-first search", "너비 우선 탐색");
pub const CONTENTS: Words = Words("Contents", "목차");
pub const BACK: Words = Words("Back", "이전");
pub const NEXT: Words = Words("Next", "다음");
pub const PLAY: Words = Words("Play", "재생");
pub const PAUSE: Words = Words("Pause", "멈춤");
pub const REPLAY: Words = Words("Replay", "다시 보기");
pub const STEP: Words = Words("Step", "단계");

pub const THINNED: Words = Words(
    "This map is large, so each step here skips over some layers or moves.",
    "지도가 커서 한 단계마다 레벨이나 이동을 몇 개씩 건너뜁니다.",
);
pub const CUT_SHORT: Words = Words(
    "A long animation on this slide skips to its end.",
    "이 슬라이드의 긴 애니메이션은 도중에 끝으로 건너뜁니다.",
);
pub const NO_SCRIPT: Words = Words(
    "To see the pictures, open this file in a web browser with JavaScript on.",
    "그림을 보려면 자바스크립트가 켜진 웹 브라우저에서 이 파일을 여세요.",
);

impl PageError {
    pub fn describe(&self, lang: Lang) -> String {
        let frames = grouped(MOST_FRAMES);
        match self {
            Self::TooLarge => say!(
                lang,
                "the lesson is too long for one page, which holds {MOST_STEPS} steps, {frames} frames and {MOST_MEGABYTES} MB; split it into several files",
                "수업이 너무 길어 한 페이지에 담을 수 없습니다. 한도는 {MOST_STEPS}단계, 장면 {frames}개, {MOST_MEGABYTES} MB입니다. 여러 파일로 나누세요",
            ),
            Self::Stopped(why) => phrases::stopped(lang, *why).to_owned(),
        }
    }
}
