//! The monkey's words.

use super::Monkey;
use crate::puzzles::parts::{SheetWords, Wording, forest, korean_towards, phrases};
use crate::solver::map::{Cell, Map, Move, Refusal, State};
use crate::support::i18n::{Lang, Words, count, say};

impl Wording for Monkey {
    fn label(&self) -> Words {
        Words("monkey", "원숭이")
    }

    fn wall(&self) -> Words {
        forest::NOUN
    }

    fn is_wall(&self, cell: Cell, lang: Lang) -> String {
        forest::is_tree(cell, lang)
    }

    fn crossing(&self) -> Words {
        Words("jump", "점프")
    }

    fn plane_label(&self, plane: usize, lang: Lang) -> String {
        let jumps = count(plane, "jump");
        say!(lang, "{jumps} used", "점프 {plane}번 사용")
    }

    fn status(&self, map: &Map, plane: usize, lang: Lang) -> String {
        let left = map.k() - plane;
        say!(lang, "jumps left: {left}", "남은 점프: {left}")
    }

    fn state(&self, State { cell, plane }: State, lang: Lang) -> String {
        let jumps = count(plane, "jump");
        match plane {
            0 => say!(lang, "{cell} with no jumps used", "점프를 안 쓴 {cell} 상태"),
            _ => say!(lang, "{cell} with {jumps} used", "점프를 {plane}번 쓴 {cell} 상태"),
        }
    }

    fn plane_variable(&self) -> &'static str {
        "jumps"
    }

    fn k_test(&self) -> Option<Words> {
        Some(Words("if a jump, and K are used: skip", "점프가 K번을 넘으면 건너뛴다"))
    }

    fn state_key(&self, _extra_planes: bool) -> Words {
        Words("A state is (row,col,jumps used).", "상태는 (행,열,사용한 점프 수)입니다.")
    }

    fn refusal(&self, _mv: Move, refusal: Refusal, lang: Lang) -> String {
        match refusal {
            Refusal::OffBoard => phrases::off_the_board(lang),
            Refusal::Wall(cell) => forest::in_the_way(cell, lang),
            Refusal::NoJumpsLeft => say!(lang, "no jumps are left", "남은 점프가 없습니다"),
            Refusal::LeftOut => say!(
                lang,
                "it will not walk while jumps are left",
                "점프가 남아 있다고 걷지 않습니다"
            ),
        }
    }

    fn move_made(&self, map: &Map, mv: Move, State { cell, plane }: State, lang: Lang) -> String {
        if mv.is_jump() {
            let left = map.k() - plane;
            let (jumps, move_name) = (count(left, "jump"), phrases::jump_in_words(mv, lang));
            say!(
                lang,
                "Jump {move_name}, over whatever lies between: {jumps} left.",
                "사이에 무엇이 있든 {move_name} 점프합니다. 남은 점프는 {left}번입니다.",
            )
        } else {
            let (move_name, towards) = (phrases::move_word(mv, lang), korean_towards(mv));
            say!(lang, "Walk {move_name} to {cell}.", "{towards} 한 칸 걸어 {cell}에 섭니다.")
        }
    }

    fn predict_hint(&self) -> Words {
        Words("A jump lands on the next board.", "점프하면 다음 판으로 갑니다.")
    }

    fn introduction(&self, map: &Map, lang: Lang) -> String {
        let (k, jumps) = (map.k(), count(map.k(), "knight's jump"));
        say!(
            lang,
            "The monkey must reach G in the fewest moves, with up to {jumps}. A saved jump may matter later, so each count of jumps used has a board.",
            "원숭이를 최소 횟수로 G에 옮깁니다. 나이트처럼 {k}번까지 점프합니다. 아껴 둔 점프가 나중에 필요할 수 있어서, 쓴 점프 수마다 판을 따로 둡니다."
        )
    }

    fn rules(&self, map: &Map, lang: Lang) -> [String; 2] {
        let (jumps, times) = (map.k(), count(map.k(), "time"));
        [
            say!(
                lang,
                "Baekjoon 1600. Bring the monkey to the goal. It walks to a free cell beside it, and may jump like a knight K times, here {times}. A jump passes over anything, and must land on a free cell.",
                "백준 1600. 원숭이를 목표로 데려갑니다. 옆의 빈칸으로 걷거나, K번까지(여기서는 {jumps}번) 말처럼 점프합니다. 점프는 무엇이든 뛰어넘지만 빈칸에 내려야 합니다."
            ),
            say!(
                lang,
                "A state is a cell and the jumps used, so there are K + 1 boards.",
                "상태는 칸과 쓴 점프 수입니다. 판은 K + 1개입니다."
            ),
        ]
    }

    fn sheet(&self, map: &Map, lang: Lang) -> SheetWords {
        let (k, jumps) = (map.k(), count(map.k(), "jump"));
        let rules = say!(
            lang,
            "The monkey goes from S to G. It walks one cell up, down, left or right. It may \
                 make up to {jumps} like a knight, over anything; a jump leads to the next board. It \
                 must always land on a free cell of the map.",
            "원숭이가 S에서 G로 갑니다. 상하좌우로 한 칸씩 걷고, {k}번까지는 말의 움직임으로 \
                 나무를 넘어 점프할 수 있습니다. 점프하면 다음 판으로 넘어갑니다. 도착하는 칸은 \
                 언제나 지도 안의 빈칸이어야 합니다."
        );
        SheetWords {
            title: lang.pick("The monkey", "말이 되고픈 원숭이"),
            wall: lang.pick("Tree", "나무"),
            distance: lang.pick("Moves from the start", "시작부터의 이동 횟수"),
            crossing: lang.pick("Jump", "점프"),
            rules,
            place: lang.pick("in its cell", "그 칸"),
            answer: lang.pick("Fewest moves", "최소 이동 횟수"),
        }
    }
}
