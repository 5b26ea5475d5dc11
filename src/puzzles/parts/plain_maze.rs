//! A map with K = 0, whichever puzzle it is of: its solutions, and words that leave out planes,
//! jumps and breaks.

use super::{SheetWords, Solutions};
use crate::puzzles::Choice;
use crate::solver::map::Map;
use crate::support::i18n::{Lang, Words, say};

pub const LABEL: Words = Words("plain maze", "보통 미로");

static SOLUTIONS: Solutions = Solutions {
    python: include_str!("../../../assets/solutions/maze.py"),
    cpp: include_str!("../../../assets/solutions/maze.cpp"),
};

impl Choice {
    /// The judge's problem of which every map is a plain maze.
    pub fn plain_maze() -> Option<Self> {
        Self::numbers()
            .find(|choice| choice.rules().has_k() && choice.problem().fixed_k() == Some(0))
    }

    /// The programs that read this problem's input.
    pub fn solutions(self) -> &'static Solutions {
        if Some(self) == Self::plain_maze() { &SOLUTIONS } else { self.puzzle.solutions() }
    }
}

impl Map {
    /// The programs whose search fits this map.
    pub(crate) fn solutions(&self) -> &'static Solutions {
        if self.is_plain_maze() { &SOLUTIONS } else { self.puzzle().solutions() }
    }
}

/// Two paragraphs for the rules page: the problem, and what a state is.
pub fn rules(lang: Lang) -> [String; 2] {
    [
        say!(
            lang,
            "A plain maze, as in Baekjoon 2178. Walk to the goal, one free cell at a time. Some problems want the moves. Others, such as 2178, want the cells on the way, both ends included: moves + 1.",
            "백준 2178번과 같은 보통 미로입니다. 빈칸을 한 칸씩 걸어 목표까지 갑니다. 이동 횟수를 묻는 문제도 있고, 2178번처럼 시작과 끝을 포함해 지나간 칸의 수(이동 횟수 + 1)를 묻는 문제도 있습니다."
        ),
        say!(lang, "A state is a cell, and nothing more.", "상태는 칸 하나가 전부입니다."),
    ]
}

/// A puzzle's `words` on paper, as they are for a plain maze.
pub fn sheet(words: SheetWords, lang: Lang) -> SheetWords {
    SheetWords {
        title: lang.pick("A plain maze", "미로 탐색"),
        rules: say!(
            lang,
            "Go from S to G, one free cell up, down, left or right at a time. Counting S and G, a \
             way has one more cell than it has moves.",
            "S에서 G까지 상하좌우로 빈칸을 한 칸씩 걷습니다. S와 G를 포함해 지나간 칸의 수는 이동 \
             횟수보다 하나 많습니다.",
        ),
        ..words
    }
}
