//! The breaker's mistakes, in words.

use crate::puzzles::parts::{CodeLine, Divergence, MistakeGuide};
use crate::support::i18n::{Lang, Words, count, say};

pub const ALL: &[MistakeGuide] = &[
    MistakeGuide::flat_visited(
        Words(
            "visited[row][col] drops a later visit that has broken fewer walls.\n\
             Use visited[row][col][walls broken], with K + 1 planes.",
            "visited[행][열]로는 벽을 덜 부수고 늦게 도착한 경우를 버리게 됩니다.\n\
             부순 벽의 수(0부터 K)까지 넣어 visited[행][열][부순 수]로 만드세요.",
        ),
        dropped_visit,
    ),
    MistakeGuide::LATE_MARK,
    MistakeGuide::STACK,
    MistakeGuide {
        code: (
            CodeLine::Goal,
            Words("if goal, not start: return dist + 1", "시작이 아닌 목표면 답을 반환한다"),
        ),
        advice: Words(
            "On a 1x1 map the start is the goal, and the answer is 1. Test for the\n\
             goal when you pop a state, not only when you push one.",
            "1x1 지도에서는 시작점이 곧 목표이므로 답이 1입니다. 도착했는지는 큐에\n\
             넣을 때만이 아니라 큐에서 꺼낼 때 검사하세요.",
        ),
        ..MistakeGuide::START_NOT_TESTED
    },
];

fn dropped_visit(divergence: Divergence, lang: Lang) -> String {
    let (cell, before, after) =
        (divergence.to.cell, divergence.marked_plane(), divergence.to.plane);
    let walls = |broken| if broken == 0 { "no wall".to_owned() } else { count(broken, "wall") };
    let (had, has) = (walls(before), walls(after));
    say!(
        lang,
        "{cell} was marked when it was reached with {had} broken, so this visit, with {has} broken, is dropped.",
        "{cell} 칸은 벽을 {before}개 부순 채로 먼저 방문 처리되어, {after}개 부순 이번 방문이 버려집니다.",
    )
}
