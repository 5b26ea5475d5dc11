//! The breaker's words.

use super::Breaker;
use crate::puzzles::parts::{SheetWords, Wording, korean_towards, phrases};
use crate::solver::map::{Cell, Map, Move, Refusal, State};
use crate::support::i18n::{Lang, Words, count, say};

impl Wording for Breaker {
    fn label(&self) -> Words {
        Words("breaker", "벽 부수기")
    }

    fn wall(&self) -> Words {
        Words("wall", "벽")
    }

    fn is_wall(&self, cell: Cell, lang: Lang) -> String {
        say!(lang, "{cell} is a wall", "{cell}에는 벽이 있습니다")
    }

    fn crossing(&self) -> Words {
        Words("break", "벽 부수기")
    }

    fn plane_label(&self, plane: usize, lang: Lang) -> String {
        let walls = count(plane, "wall");
        say!(lang, "{walls} broken", "벽 {plane}개 부숨")
    }

    fn status(&self, map: &Map, plane: usize, lang: Lang) -> String {
        let left = map.k() - plane;
        say!(lang, "breaks left: {left}", "부술 기회: {left}")
    }

    fn state(&self, State { cell, plane }: State, lang: Lang) -> String {
        let walls = count(plane, "wall");
        match plane {
            0 => say!(lang, "{cell} with no wall broken", "벽을 안 부순 {cell} 상태"),
            _ => say!(lang, "{cell} with {walls} broken", "벽을 {plane}개 부순 {cell} 상태"),
        }
    }

    fn plane_variable(&self) -> &'static str {
        "broken"
    }

    fn k_test(&self) -> Option<Words> {
        Some(Words("if a wall, and K are broken: skip", "부순 벽이 K개를 넘으면 건너뛴다"))
    }

    fn state_key(&self, _extra_planes: bool) -> Words {
        Words("A state is (row,col,walls broken).", "상태는 (행,열,부순 벽의 수)입니다.")
    }

    fn refusal(&self, _mv: Move, refusal: Refusal, lang: Lang) -> String {
        match refusal {
            Refusal::Wall(cell) => say!(
                lang,
                "{cell} is a wall, and no break is left",
                "{cell}에 벽이 있는데 더는 부술 수 없습니다"
            ),
            _ => phrases::off_the_board(lang),
        }
    }

    fn move_made(&self, map: &Map, mv: Move, State { cell, plane }: State, lang: Lang) -> String {
        let (move_name, towards) = (phrases::move_word(mv, lang), korean_towards(mv));
        if !map.grid().is_wall(cell) {
            return say!(
                lang,
                "Walk {move_name} to {cell}.",
                "{towards} 한 칸 걸어 {cell}에 섭니다."
            );
        }
        let left = map.k() - plane;
        let breaks = count(left, "break");
        say!(
            lang,
            "Go {move_name}, and break the wall at {cell}: {breaks} left.",
            "{towards} 가면서 {cell}의 벽을 부숩니다. 부술 기회는 {left}번 남았습니다."
        )
    }

    fn predict_hint(&self) -> Words {
        Words("A step onto a wall lands on the next board.", "벽을 부수면 다음 판으로 갑니다.")
    }

    fn introduction(&self, map: &Map, lang: Lang) -> String {
        let (k, walls) = (map.k(), count(map.k(), "wall"));
        say!(
            lang,
            "The walker must reach G, and may break {walls}. A saved break may matter later, so the search keeps a board for each number of walls broken.",
            "G까지 가되, 벽을 {k}개까지 부술 수 있습니다. 아껴 둔 기회가 나중에 필요할 수 있어서, 부순 벽의 수마다 판을 따로 둡니다."
        )
    }

    fn rules(&self, map: &Map, lang: Lang) -> [String; 2] {
        let (k, answer) = (map.k(), what_is_counted(map, lang));
        let source = if map.rules().counts_cells() {
            lang.pick(
                "Baekjoon 14442, and 2206 when K is 1.",
                "백준 14442번이고, K가 1이면 2206번입니다.",
            )
        } else {
            lang.pick("LeetCode 1293.", "LeetCode 1293번입니다.")
        };
        [
            say!(
                lang,
                "{source} Walk to the goal. Up to K steps, here {k}, may be onto a wall, which breaks. {answer}",
                "{source} 목표까지 걸어가되 K번까지(여기서는 {k}번) 벽을 부수고 그 칸에 들어갈 수 있습니다. {answer}"
            ),
            say!(
                lang,
                "A state is a cell and how many walls are broken, so there are K + 1 boards. It does not say which walls, so each step onto one counts, even onto one met before.",
                "상태는 칸과 부순 벽의 수이고, 판은 K + 1개입니다. 어느 벽을 부쉈는지는 기억하지 않으므로 같은 벽에 다시 들어가도 한 번으로 셉니다."
            ),
        ]
    }

    fn sheet(&self, map: &Map, lang: Lang) -> SheetWords {
        let (k, walls) = (map.k(), count(map.k(), "wall"));
        let answer = what_is_counted(map, lang);
        SheetWords {
            title: lang.pick("The wall breaker", "벽 부수고 이동하기"),
            wall: lang.pick("Wall", "벽"),
            distance: lang.pick("Moves from the start", "시작부터의 이동 횟수"),
            crossing: lang.pick("Break", "벽 부수기"),
            rules: say!(
                lang,
                "The breaker goes from S to G, one cell up, down, left or right at a time. It may \
                 break up to {walls} by stepping onto them, and each such step leads to the next \
                 board. {answer}",
                "S에서 G까지 상하좌우로 한 칸씩 움직입니다. 벽은 최대 {k}개까지 부수고 그 칸에 들어갈 \
                 수 있으며, 부술 때마다 다음 판으로 넘어갑니다. {answer}",
            ),
            place: lang.pick("in its cell", "그 칸"),
            answer: if map.rules().counts_cells() {
                lang.pick("Fewest cells", "최소 칸 수")
            } else {
                lang.pick("Fewest moves", "최소 이동 횟수")
            },
        }
    }
}

fn what_is_counted(map: &Map, lang: Lang) -> &'static str {
    if map.rules().counts_cells() {
        lang.pick(
            "The answer counts the cells on the way, both ends included: moves + 1.",
            "답은 시작과 끝을 포함해 지나간 칸의 수, 곧 이동 횟수 + 1입니다.",
        )
    } else {
        lang.pick("The answer counts the moves.", "답은 이동 횟수입니다.")
    }
}
