//! The log's mistakes, in words.

use super::Log;
use crate::puzzles::log::rules::{ANY_ORIENTATION, BOTH_ENDS, CENTRE_ONLY, NO_CORNERS};
use crate::puzzles::parts::phrases;
use crate::puzzles::parts::{CodeLine, Divergence, Explanation, MistakeGuide, Wording};
use crate::solver::map::Map;
use crate::support::i18n::{Lang, Words, say};

pub const ALL: &[MistakeGuide] = &[
    MistakeGuide::flat_visited(
        Words(
            "The log never turns. With visited[row][col], a turn finds its own centre\n\
             marked: use visited[row][col][direction]. If you do, test the turn itself.",
            "통나무가 회전하지 못합니다. visited[행][열]로는 회전해도 중심이 이미 방문\n\
             처리되어 있으니 visited[행][열][방향]을 쓰세요. 이미 그렇게 했다면 회전\n\
             조건을 확인하세요.",
        ),
        dropped_turn,
    ),
    MistakeGuide::LATE_MARK,
    MistakeGuide::STACK,
    MistakeGuide {
        mistake: BOTH_ENDS,
        summary: Words("Tells the log's two ends apart", "통나무의 양 끝을 구별합니다"),
        code: (
            CodeLine::Visited,
            Words("if visited[end1][mid][end2]: skip", "visited[끝1][중심][끝2]면 건너뛴다"),
        ),
        advice: Words(
            "Keep the centre and the direction as the state, not three cells.",
            "세 칸의 좌표 대신 중심과 방향만 상태로 저장하세요.",
        ),
        explanation: Explanation::OfMove(flipped_copy),
        map: Some(include_str!("../maps/both-ends.txt")),
    },
    MistakeGuide {
        mistake: NO_CORNERS,
        summary: Words(
            "A turn tests only the four cells beside the centre",
            "회전할 때 중심의 상하좌우만 검사합니다",
        ),
        code: (
            CodeLine::Blocked,
            Words("if blocked, corners ignored: skip", "귀퉁이 말고 막혔으면 건너뛴다"),
        ),
        advice: Words(
            "A turn needs the whole 3x3 around the centre free, the four corners too.",
            "회전하려면 네 귀퉁이까지, 중심 둘레의 3x3 전체에 나무가 없어야 합니다.",
        ),
        explanation: Explanation::OfMove(turn_through_tree),
        map: Some(include_str!("../maps/no-corners.txt")),
    },
    MistakeGuide {
        mistake: CENTRE_ONLY,
        summary: Words(
            "A slide tests only the centre for a tree",
            "밀 때 중심 칸의 나무만 검사합니다",
        ),
        code: (
            CodeLine::Blocked,
            Words("if off or the centre blocked: skip", "밖이거나 중심이 막히면 건너뛴다"),
        ),
        advice: Words(
            "After a slide, test all three cells of the log for a tree.",
            "통나무를 민 뒤에는 세 칸 모두에 나무가 없는지 검사해야 합니다.",
        ),
        explanation: Explanation::OfMove(slide_through_tree),
        map: Some(include_str!("../maps/centre-only.txt")),
    },
    MistakeGuide {
        mistake: ANY_ORIENTATION,
        summary: Words(
            "The goal test looks at the centre alone",
            "중심만 보고 도착했다고 판단합니다",
        ),
        code: (
            CodeLine::Goal,
            Words("if centre matches: return distance", "중심만 맞으면 거리를 반환한다"),
        ),
        advice: Words(
            "The goal test must compare the direction as well as the centre.",
            "도착했는지 볼 때 중심뿐 아니라 방향도 EEE와 같은지 비교해야 합니다.",
        ),
        explanation: Explanation::OfMap(stop_across_goal),
        map: Some(include_str!("../maps/any-orientation.txt")),
    },
];

fn dropped_turn(divergence: Divergence, lang: Lang) -> String {
    let cell = divergence.to.cell;
    let before = Log.plane_label(divergence.marked_plane(), lang);
    let after = Log.plane_label(divergence.to.plane, lang);
    say!(
        lang,
        "{cell} was marked when the log lay {before}, so the turn to {after} is dropped. This search can never turn.",
        "{cell} 칸은 통나무가 {before}일 때 방문 처리되어, {after}로 도는 상태가 버려집니다. 이 탐색은 회전을 못 합니다."
    )
}

fn flipped_copy(divergence: Divergence, lang: Lang) -> String {
    let state = divergence.target(lang);
    say!(
        lang,
        "The log has already been at {state}. With its ends swapped it looks new, and is queued again.",
        "{state}는 이미 방문했습니다. 그런데 양 끝이 바뀌었다고 새 상태로 보아 또 큐에 넣습니다."
    )
}

fn turn_through_tree(divergence: Divergence, lang: Lang) -> String {
    let (from, tree) = (divergence.from.cell, divergence.wall.unwrap_or(divergence.to.cell));
    say!(
        lang,
        "The tree at {tree} is in a corner of the 3×3 about {from}. The mistake skips the corners, and turns through it.",
        "{from} 둘레 3×3의 귀퉁이인 {tree}에 나무가 있습니다. 귀퉁이를 검사하지 않아 나무를 뚫고 회전합니다."
    )
}

fn slide_through_tree(divergence: Divergence, lang: Lang) -> String {
    let (from, tree) = (divergence.from.cell, divergence.wall.unwrap_or(divergence.to.cell));
    let move_name = phrases::move_phrase(lang, divergence.mv);
    say!(
        lang,
        "From {from}, {move_name}: an end of the log meets the tree at {tree}. The mistake tests only the centre, and slides through.",
        "{from}에서 {move_name}: 통나무 끝이 {tree}의 나무에 걸립니다. 중심만 검사하므로 나무를 뚫고 지나갑니다."
    )
}

fn stop_across_goal(map: &Map, lang: Lang) -> String {
    let cell = map.goal().cell;
    say!(
        lang,
        "The centre is on {cell}, but the log lies across its goal. The mistake stops here all the same.",
        "중심은 {cell}에 왔지만 통나무가 목표와 엇갈려 있습니다. 그런데도 여기서 탐색을 끝냅니다."
    )
}
