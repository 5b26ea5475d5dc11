//! The monkey's mistakes, in words.

use crate::puzzles::monkey::rules::JUMPS_FIRST;
use crate::puzzles::parts::phrases;
use crate::puzzles::parts::{CodeLine, Divergence, Explanation, MistakeGuide, korean_towards};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::support::i18n::{Lang, Words, count, say};

pub const ALL: &[MistakeGuide] = &[
    MistakeGuide {
        map: Some(include_str!("../maps/flat-visited.txt")),
        ..MistakeGuide::flat_visited(
            Words(
                "visited[row][col] drops a later visit that has more jumps left.\n\
             Use visited[row][col][jumps used], with K + 1 planes.",
                "visited[행][열]로는 점프를 더 남기고 늦게 도착한 경우를 버리게 됩니다.\n\
             말의 움직임을 쓴 횟수(0부터 K)까지 넣어 visited[행][열][횟수]로 만드세요.",
            ),
            dropped_visit,
        )
    },
    MistakeGuide { map: Some(include_str!("../maps/late-mark.txt")), ..MistakeGuide::LATE_MARK },
    MistakeGuide { map: Some(include_str!("../maps/stack.txt")), ..MistakeGuide::STACK },
    MistakeGuide {
        mistake: JUMPS_FIRST,
        summary: Words("Walks only once all the jumps are used", "점프를 다 쓴 뒤에만 걷습니다"),
        code: (
            CodeLine::EachMove,
            Words("for each jump; walks only after K:", "점프마다, 다 쓴 뒤에만 걷기마다:"),
        ),
        advice: Words(
            "An `else` between jumping and walking. Try the four steps from every\n\
             state, whether or not jumps are left.",
            "말의 움직임과 걷기가 if와 else로 나뉘어 있지 않은지 보세요.\n\
             점프가 남아 있어도 상하좌우 이동은 항상 시도해야 합니다.",
        ),
        explanation: Explanation::OfMove(untried_walk),
        map: Some(include_str!("../maps/jumps-first.txt")),
    },
    MistakeGuide {
        mistake: Mistake::WRONG_PLANE,
        summary: Words(
            "A jump never tests the board it lands on",
            "점프가 도착하는 판을 검사하지 않습니다",
        ),
        code: (
            CodeLine::Visited,
            Words("if visited[r][c][0..=old]: skip", "visited[r][c][0..이전]이면 건너뛴다"),
        ),
        advice: Words(
            "A jump must test and mark the board it lands on: k + 1, not k.",
            "점프할 때는 k가 아니라 도착하는 판 k + 1을 검사하고 방문 처리하세요.",
        ),
        explanation: Explanation::OfMove(mark_in_wrong_plane),
        map: Some(include_str!("../maps/wrong-plane.txt")),
    },
    MistakeGuide {
        mistake: Mistake::SWAPPED_SIZE,
        summary: Words("Takes the width for the height", "가로와 세로 크기를 바꿔 읽습니다"),
        code: (
            CodeLine::Start,
            Words("read W rows of H; queue the start", "H칸씩 W행으로 읽고, 시작을 큐에"),
        ),
        advice: Words(
            "The size line is `W H`, the width first: H rows of W numbers follow.",
            "크기는 `W H`, 즉 가로가 먼저입니다. 그 뒤로 숫자 W개짜리 줄이 H개 옵니다.",
        ),
        explanation: Explanation::OfMap(other_board),
        map: Some(include_str!("../maps/swapped-size.txt")),
    },
    MistakeGuide {
        map: Some(include_str!("../maps/start-not-tested.txt")),
        ..MistakeGuide::START_NOT_TESTED
    },
];

fn dropped_visit(divergence: Divergence, lang: Lang) -> String {
    let (cell, before, after) =
        (divergence.to.cell, divergence.marked_plane(), divergence.to.plane);
    let jumps = |used| if used == 0 { "no jumps".to_owned() } else { count(used, "jump") };
    let (had, has) = (jumps(before), jumps(after));
    say!(
        lang,
        "{cell} was marked when it was reached with {had} used, so this visit, with {has} used, is dropped.",
        "{cell} 칸은 점프를 {before}번 쓴 채로 먼저 방문 처리되어, {after}번 쓴 이번 방문이 버려집니다.",
    )
}

fn untried_walk(divergence: Divergence, lang: Lang) -> String {
    let (from, move_name, towards) = (
        divergence.from.cell,
        phrases::move_phrase(lang, divergence.mv),
        korean_towards(divergence.mv),
    );
    say!(
        lang,
        "From {from}, {move_name} is a legal walk. The mistake never tries it, because jumps are left.",
        "{from}에서 {towards} 걸을 수 있는데, 점프가 남아 있다는 이유로 시도하지 않습니다."
    )
}

fn mark_in_wrong_plane(divergence: Divergence, lang: Lang) -> String {
    let (cell, state) = (divergence.to.cell, divergence.target(lang));
    if divergence.is_dropped {
        say!(
            lang,
            "{cell} is marked on a board with fewer jumps used, so this visit is skipped. That is harmless; its copies come later.",
            "{cell} 칸은 점프를 덜 쓴 판에서 방문했으므로 건너뜁니다. 이것은 괜찮지만, 뒤에 가서 중복이 생깁니다."
        )
    } else {
        say!(
            lang,
            "{state} is already marked, but the jump looks only on the boards it comes from, so a copy is queued.",
            "{state}는 이미 방문 처리했지만, 점프가 출발한 판까지만 검사하므로 또 큐에 넣습니다."
        )
    }
}

fn other_board(read: &Map, lang: Lang) -> String {
    let (rows, cols) = (read.grid().rows(), read.grid().cols());
    say!(
        lang,
        "The width comes first, so the board is {cols}×{rows}. Read as {rows}×{cols}, the same numbers make another board.",
        "입력은 가로가 먼저라 지도는 {cols}행 {rows}열입니다. {rows}행 {cols}열로 읽으면 같은 숫자가 다른 지도가 됩니다."
    )
}
