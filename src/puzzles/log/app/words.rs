//! The log's words.

use super::{HORIZONTAL, Log};
use crate::puzzles::parts::{SheetWords, Wording, forest, korean_towards, phrases};
use crate::solver::map::{Cell, Map, Move, Refusal, State};
use crate::support::i18n::{Lang, Words, say};

impl Wording for Log {
    fn label(&self) -> Words {
        Words("log", "통나무")
    }

    fn wall(&self) -> Words {
        forest::NOUN
    }

    fn is_wall(&self, cell: Cell, lang: Lang) -> String {
        forest::is_tree(cell, lang)
    }

    fn crossing(&self) -> Words {
        Words("turn", "회전")
    }

    fn plane_label(&self, plane: usize, lang: Lang) -> String {
        let short = self.plane_short(plane % 2, lang);
        match plane {
            0 => say!(lang, "horizontal", "가로"),
            1 => say!(lang, "vertical", "세로"),
            _ => say!(lang, "{short}, flipped", "{short}, 뒤집힘"),
        }
    }

    fn plane_short(&self, plane: usize, lang: Lang) -> String {
        lang.pick(["H", "V", "H'", "V'"], ["가로", "세로", "가로'", "세로'"])[plane % 4].to_owned()
    }

    fn status(&self, _map: &Map, plane: usize, lang: Lang) -> String {
        self.plane_label(plane, lang)
    }

    fn state(&self, State { cell, plane }: State, lang: Lang) -> String {
        if plane % 2 == HORIZONTAL {
            say!(lang, "{cell} horizontal", "가로로 놓인 {cell} 상태")
        } else {
            say!(lang, "{cell} vertical", "세로로 놓인 {cell} 상태")
        }
    }

    fn plane_variable(&self) -> &'static str {
        "pose"
    }

    fn k_test(&self) -> Option<Words> {
        None
    }

    fn state_key(&self, extra_planes: bool) -> Words {
        if extra_planes {
            Words(
                "A state is (row,col,H or V): horizontal or vertical, with ' if end for end.",
                "상태는 (행,열,방향)입니다. H는 가로, V는 세로, '는 양 끝이 뒤바뀐 것입니다.",
            )
        } else {
            Words(
                "A state is (row,col,H or V): the log's centre, horizontal or vertical.",
                "상태는 (행,열,방향)입니다. 행과 열은 통나무의 중심, H는 가로, V는 세로입니다.",
            )
        }
    }

    fn refusal(&self, mv: Move, refusal: Refusal, lang: Lang) -> String {
        match (refusal, mv.is_turn()) {
            (Refusal::Wall(cell), true) => say!(
                lang,
                "a turn needs all of the 3×3, and the tree at {cell} is in it",
                "둘레 3×3 안의 {cell}에 나무가 있습니다"
            ),
            (Refusal::Wall(cell), false) => forest::in_the_way(cell, lang),
            (_, true) => say!(
                lang,
                "the 3×3 that a turn needs is partly off the board",
                "둘레의 3×3이 지도 밖으로 나갑니다"
            ),
            (_, false) => {
                say!(lang, "the log would leave the board", "통나무가 지도 밖으로 나갑니다")
            }
        }
    }

    fn move_made(&self, _map: &Map, mv: Move, State { cell, .. }: State, lang: Lang) -> String {
        let (move_name, towards) = (phrases::move_word(mv, lang), korean_towards(mv));
        if mv.is_turn() {
            say!(
                lang,
                "Turn about {cell}: all nine cells around the centre are free.",
                "중심 {cell} 둘레의 3×3이 비어 있어 회전합니다."
            )
        } else {
            say!(
                lang,
                "Slide {move_name}: the centre moves to {cell}.",
                "{towards} 밀어 중심을 {cell}에 놓습니다."
            )
        }
    }

    fn predict_hint(&self) -> Words {
        Words("Mark the log's centre.", "통나무의 중심을 표시합니다.")
    }

    fn introduction(&self, _map: &Map, lang: Lang) -> String {
        say!(
            lang,
            "The log must slide and turn onto the E cells in the fewest moves. Where it can go depends on how it lies, so the search keeps a board for each way.",
            "통나무를 밀고 돌려 최소 횟수로 E 칸에 옮깁니다. 놓인 방향에 따라 갈 수 있는 곳이 달라서, 숲을 가로용과 세로용 두 판으로 나눠 탐색합니다."
        )
    }

    fn rules(&self, _map: &Map, lang: Lang) -> [String; 2] {
        [
            say!(
                lang,
                "Baekjoon 1938. Move the log exactly onto the three E cells. It slides one cell if its three new cells are free. It turns if all of the 3×3 about its centre is on the board and free.",
                "백준 1938. 통나무를 E 세 칸에 정확히 옮깁니다. 새로 놓일 세 칸이 비어 있으면 한 칸 밀 수 있고, 중심 둘레의 3×3이 모두 지도 안의 빈칸이면 회전할 수 있습니다."
            ),
            say!(
                lang,
                "A state is the centre and the way the log lies, so there are two boards.",
                "상태는 중심과 방향입니다. 그래서 판은 가로와 세로 둘입니다."
            ),
        ]
    }

    fn sheet(&self, _map: &Map, lang: Lang) -> SheetWords {
        SheetWords {
            title: lang.pick("The log", "통나무 옮기기"),
            wall: lang.pick("Tree", "나무"),
            distance: lang.pick("Moves, at the log's centre", "이동 횟수 (통나무 중심에 표시)"),
            crossing: lang.pick("Turn", "회전"),
            rules: say!(
                lang,
                "A log three cells long goes from S to lie exactly on E. It slides one cell up, \
                 down, left or right, if its three new cells are on the map and free. It turns \
                 about its centre, onto the other board, if all of the 3 × 3 around it is free.",
                "길이가 3인 통나무를 S에서 옮겨 E에 꼭 맞게 놓습니다. 옮겨 갈 세 칸이 지도 안의 \
                 빈칸이면 상하좌우로 한 칸 밀 수 있습니다. 중심 둘레의 3 × 3이 모두 비어 있으면 \
                 회전하여 다른 판으로 넘어갑니다."
            ),
            place: lang.pick("at the log's centre", "통나무의 중심 칸"),
            answer: lang.pick("Fewest moves", "최소 이동 횟수"),
        }
    }
}
