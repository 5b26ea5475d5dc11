//! What is said of a fault in a learner's search.

use super::{Clue, FaultKind, Finding, Followed, Outcome, PrintedState, one_line};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, Move, State};
use crate::support::i18n::{Lang, grouped, say};

/// Two sentences: what happens at the fault, and what to check in the code. The second may be
/// empty.
pub fn finding(lang: Lang, followed: &Followed, finding: Finding) -> [String; 2] {
    let (map, fault) = (&followed.map, finding.fault);
    let made =
        finding.link.and_then(|link| Some((followed.state(link.parent).state(map)?, link.mv)));
    let [what, advice] = match (fault.kind, fault.state.state(map), made) {
        (FaultKind::Skipped, Some(state), Some(made)) => {
            skipped(followed, state, made, finding.clue, lang)
        }
        (FaultKind::Repeated, Some(state), _) => repeated(followed, state, fault.line, made, lang),
        (_, _, Some(made)) => illegal_move(map, fault.state, made, lang),
        _ => out_of_nowhere(map, fault.state, lang),
    };
    match finding.clue {
        Clue::Transposed => [
            what,
            say!(
                lang,
                "Your lines would be right if the column came first. Print the row first.",
                "열이 먼저 적힌 것으로 읽으면 모두 맞습니다. 행을 먼저 출력하세요."
            ),
        ],
        Clue::OtherStartPose => other_start_pose(map, lang),
        _ => [what, advice],
    }
}

fn other_start_pose(map: &Map, lang: Lang) -> [String; 2] {
    let piece = phrases::puzzle_label(lang, map.puzzle());
    let start = phrases::state_phrase(lang, map, map.start());
    [
        say!(
            lang,
            "Your {piece} moves as if it lay the other way at the start, which is {start}.",
            "시작은 {start}인데, 내 탐색은 처음부터 다른 방향으로 놓인 것처럼 움직입니다."
        ),
        say!(
            lang,
            "Look at how you read the way that it lies, and at which cells each way covers.",
            "놓인 방향을 읽는 곳과, 방향마다 차지하는 칸을 살펴보세요."
        ),
    ]
}

fn skipped(
    followed: &Followed,
    state: State,
    (from, mv): (State, Move),
    clue: Clue,
    lang: Lang,
) -> [String; 2] {
    let map = &followed.map;
    let from = match from.plane == state.plane {
        true => from.cell.to_string(),
        false => phrases::state_phrase(lang, map, from),
    };
    let (missing, move_name) =
        (phrases::state_phrase(lang, map, state), phrases::move_phrase(lang, mv));
    let (last, printed) =
        (phrases::state_phrase(lang, map, followed.last_drawn()), one_line(&followed.printed));
    let what = match clue {
        Clue::Dives(farther) | Clue::TooSoon(farther) => {
            let farther = phrases::state_phrase(lang, map, farther);
            say!(
                lang,
                "Your search takes {farther} before {missing}, which is nearer to the start.",
                "내 탐색은 시작점에 더 가까운 {missing}를 두고 {farther}를 먼저 꺼냅니다."
            )
        }
        Clue::StopsShort | Clue::StopsBeforeGoal => say!(
            lang,
            "Your program answers {printed} at {last}, which is not the goal, and never takes {missing}.",
            "내 프로그램은 목표가 아닌 {last}에서 답({printed})을 내고, {missing}는 꺼내지 않습니다."
        ),
        _ if followed.first_line(state).is_some() => say!(
            lang,
            "{missing} is one move ({move_name}) from {from}, but your search takes it only later, by a longer way.",
            "{missing}는 {from}에서 한 번({move_name})이면 닿는데, 내 탐색은 먼 길로 돌아 나중에야 꺼냅니다."
        ),
        _ if followed.outcome == Outcome::CutOff => say!(
            lang,
            "{missing} is one move ({move_name}) from {from}, but your search takes a farther state first.",
            "{missing}는 {from}에서 한 번({move_name})이면 닿는데, 내 탐색은 더 먼 상태를 먼저 꺼냅니다."
        ),
        _ => say!(
            lang,
            "{missing} is one move ({move_name}) from {from}, and your search never takes it.",
            "{missing}는 {from}에서 한 번({move_name})이면 닿는데, 내 탐색은 끝까지 꺼내지 않습니다."
        ),
    };
    [what, why_skipped(map, mv, clue, lang)]
}

fn why_skipped(map: &Map, mv: Move, clue: Clue, lang: Lang) -> String {
    let spelled = match mv.offset() {
        (0, 0) => phrases::move_spelled(mv, lang),
        _ => phrases::move_offset(mv, lang),
    };
    match clue {
        Clue::Dives(_) => say!(
            lang,
            "It goes on from the newest state, as a stack or a recursion does. A queue gives the oldest.",
            "스택이나 재귀처럼 가장 나중에 넣은 상태부터 꺼냅니다. 큐는 가장 먼저 넣은 것부터 꺼냅니다."
        ),
        Clue::TooSoon(_) => say!(
            lang,
            "Either states leave your queue out of order, or a wrong number in your table of moves makes a shortcut.",
            "큐에서 꺼내는 순서가 틀렸거나, 방향 배열에 잘못 적은 수 때문에 지름길이 생겼습니다."
        ),
        Clue::FlatMarks(twin) => {
            let (twin, plane) =
                (phrases::state_phrase(lang, map, twin), map.puzzle().words().plane_variable());
            say!(
                lang,
                "It takes {twin}, and no cell on two boards: is visited indexed by {plane} too?",
                "{twin}는 꺼내지만, 어느 칸도 두 판에서 꺼내지는 않습니다. visited에 {plane} 차원이 있나요?"
            )
        }
        Clue::MoveNeverMade => say!(
            lang,
            "It never makes that move, {spelled}. Check your table of moves, and the tests that refuse one.",
            "{spelled} 이동으로 닿은 상태가 하나도 없습니다. 이 이동과, 이동을 막는 조건을 살펴보세요."
        ),
        Clue::MoveRefused => say!(
            lang,
            "It does make that move elsewhere, so look at the tests that can refuse this one.",
            "다른 곳에서는 같은 이동을 합니다. 여기서 이 이동을 막는 조건을 살펴보세요."
        ),
        Clue::StopsShort => {
            say!(
                lang,
                "Look at what ends your search, such as the test for the goal.",
                "도착 판정처럼 탐색을 끝내는 조건을 살펴보세요."
            )
        }
        Clue::StopsBeforeGoal => say!(
            lang,
            "The goal is one move on. If you test for it before a push, look at how that move is counted.",
            "목표는 한 번 더 가야 합니다. 큐에 넣기 전에 도착을 판정한다면 그 한 번을 어떻게 세는지 보세요."
        ),
        Clue::DroppedOrBuried => say!(
            lang,
            "Either that move does not queue it, or it is left waiting, as in a stack. These lines fit both.",
            "그 이동에서 큐에 넣지 않았거나, 넣고도 스택처럼 뒤로 미뤘습니다. 이 출력만으로는 어느 쪽인지 알 수 없습니다."
        ),
        Clue::None | Clue::Transposed | Clue::OtherStartPose => String::new(),
    }
}

/// `made` is the move that queued the second copy, with the state that made it.
fn repeated(
    followed: &Followed,
    state: State,
    line: usize,
    made: Option<(State, Move)>,
    lang: Lang,
) -> [String; 2] {
    let (map, first) = (&followed.map, followed.first_line(state).unwrap_or(0));
    let (twice, one, other) =
        (phrases::state_phrase(lang, map, state), grouped(first + 1), grouped(line + 1));
    let what = say!(
        lang,
        "Your search takes {twice} twice, in output lines {one} and {other}.",
        "내 탐색은 {twice}를 출력 {one}번째 줄과 {other}번째 줄에서 두 번 꺼냅니다."
    );
    let Some((from, mv)) = made else { return [what, String::new()] };
    let from = phrases::state_phrase(lang, map, from);
    let label = map.puzzle().words().plane_label(state.plane, lang);
    let place = match map.planes() {
        1 => String::new(),
        _ => say!(lang, " on the board \"{label}\"", "\"{label}\" 판에서 "),
    };
    let mark = match first {
        0 => lang.pick("the start's mark", "시작 상태의 방문 표시"),
        _ => lang.pick("the first copy's mark", "먼저 넣은 상태의 방문 표시"),
    };
    let move_name = phrases::move_phrase(lang, mv);
    let advice = say!(
        lang,
        "The move ({move_name}) from {from} queues it again, because its visited test misses {mark}{place}.",
        "{from}에서 하는 이동({move_name})의 방문 검사가 {place}{mark}를 찾지 못해 다시 큐에 넣습니다."
    );
    [what, advice]
}

fn illegal_move(map: &Map, to: PrintedState, (from, mv): (State, Move), lang: Lang) -> [String; 2] {
    let (cell, move_name) = (from.cell, phrases::move_phrase(lang, mv));
    let made = say!(
        lang,
        "Your search makes a move ({move_name}) from {cell}",
        "내 탐색은 {cell}에서 이동({move_name})했지만"
    );
    match map.apply(from, mv) {
        Err(refusal) => {
            let why = phrases::refusal(lang, map, from, mv, refusal);
            [
                say!(lang, "{made}, but {why}.", "{made}, {why}."),
                say!(
                    lang,
                    "Look at the test that should refuse this move.",
                    "이 이동을 막아야 하는 조건을 살펴보세요."
                ),
            ]
        }
        Ok(correct) => {
            let (correct, wrong) =
                (phrases::state_phrase(lang, map, correct), printed_state(map, to, lang));
            let plane = map.puzzle().words().plane_variable();
            [
                say!(
                    lang,
                    "{made}, which leads to {correct}, but it took {wrong}.",
                    "{made}, {wrong}를 꺼냈습니다. {correct}여야 합니다."
                ),
                say!(
                    lang,
                    "Look at the value of {plane} that you push with this move, and at your table of moves.",
                    "이 이동에서 큐에 넣는 {plane} 값과 방향 배열을 살펴보세요."
                ),
            ]
        }
    }
}

/// For a state that no move leads to, legal or not.
fn out_of_nowhere(map: &Map, state: PrintedState, lang: Lang) -> [String; 2] {
    let state = printed_state(map, state, lang);
    [
        say!(
            lang,
            "Your search takes {state}, but no move leads there from a state that it took before.",
            "내 탐색은 {state}를 꺼내지만, 앞서 꺼낸 어느 상태에서도 그리로 가는 이동은 없습니다."
        ),
        say!(
            lang,
            "Look at your table of moves, and at the values that you push and print.",
            "방향 배열과, 큐에 넣고 출력하는 값을 살펴보세요."
        ),
    ]
}

/// A state as a noun, or its bare numbers if the map has no such state.
pub fn printed_state(map: &Map, printed: PrintedState, lang: Lang) -> String {
    let PrintedState { row, col, plane } = printed;
    let numbers =
        || say!(lang, "({row}, {col}) on board {plane}", "{plane}번 판의 ({row}, {col}) 상태");
    printed.state(map).map_or_else(numbers, |state| phrases::state_phrase(lang, map, state))
}
