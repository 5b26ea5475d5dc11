//! What is said of a learner's run as a whole, and of one that cannot be followed.

use super::restarts::Origin;
use super::{FailureKind, FaultKind, Followed, SearchKind, Unfollowable, fault_words, one_line};
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::support::i18n::{Lang, count, grouped, say};

/// What the order of the lines shows, unless that is a queue or the faults say it better.
pub fn kind_of_search(lang: Lang, followed: &Followed) -> Option<String> {
    let plane = followed.map.puzzle().words().plane_expression();
    Some(match followed.kind {
        SearchKind::BreadthFirst => return None,
        SearchKind::Other if !followed.findings.is_empty() => return None,
        SearchKind::AStar(state) => {
            let state = phrases::state_phrase(lang, &followed.map, state);
            say!(
                lang,
                "Your search leaves out {state}, and takes only states that look promising on the way to the goal. If it is meant to be a plain queue, it should take that one too.",
                "내 탐색은 {state}를 건너뛰고, 목표로 가는 데 유망한 상태만 꺼냅니다. 보통의 큐를 쓰려던 것이라면 이 상태도 꺼내야 합니다."
            )
        }
        SearchKind::DepthFirst => say!(
            lang,
            "Your search is depth-first. A shortest way needs a breadth-first search, which takes the nearest states first.",
            "내 탐색은 깊이 우선 탐색(DFS)입니다. 최단 거리는 가까운 상태부터 꺼내는 너비 우선 탐색(BFS)으로 구합니다."
        ),
        SearchKind::Restarts(restart) => {
            let line = grouped(restart.line + 1);
            match restart.origin {
                Origin::StartForEachWall => say!(
                    lang,
                    "Your search starts again for each wall, first at output line {line}. One search is enough if a state holds `{plane}` as well as its cell.",
                    "내 탐색은 벽마다 처음부터 다시 시작합니다(출력 {line}번째 줄부터). 상태에 칸과 함께 `{plane}` 값을 넣으면 한 번의 탐색으로 충분합니다."
                ),
                Origin::Start => say!(
                    lang,
                    "Your search starts again from the start, first at output line {line}. One search is enough.",
                    "내 탐색은 시작점에서 다시 시작합니다(출력 {line}번째 줄부터). 탐색은 한 번이면 충분합니다."
                ),
                Origin::Goal => say!(
                    lang,
                    "Your program searches from both ends: it starts again from the goal at output line {line}.",
                    "내 프로그램은 양쪽 끝에서 탐색합니다. 출력 {line}번째 줄에서 목표부터 다시 시작합니다."
                ),
            }
        }
        SearchKind::Other => say!(
            lang,
            "A queue would not take the states in this order, so your search is not compared with the correct one line by line.",
            "큐라면 상태를 이 순서로 꺼내지 않으므로, 올바른 탐색과 한 줄씩 비교하지 않았습니다."
        ),
    })
}

/// A sentence on how the whole run ended, and whether its answer is right.
pub fn followed_outcome(lang: Lang, followed: &Followed) -> String {
    let (expected, printed) = (followed.expected, one_line(&followed.printed));
    let (lines, total) = (followed.lines.len(), followed.lines.total());
    let (states, number) = (count(total, "state"), grouped(total));
    let last = fault_words::printed_state(&followed.map, followed.state(lines - 1), lang);
    let only_repeats =
        followed.findings.iter().all(|finding| finding.fault.kind == FaultKind::Repeated);
    let is_sound = only_repeats && followed.kind == SearchKind::BreadthFirst && lines == total;
    match followed.failure {
        // A depth-first search that enters states again is right by design, and not by luck.
        None if !followed.is_compared() || followed.is_depth_first() => say!(
            lang,
            "Your answer, {expected}, is right on this map. It takes {states} to find it.",
            "이 지도에서는 상태 {number}개를 꺼내고 정답({expected})을 냅니다."
        ),
        None if followed.findings.is_empty() => say!(
            lang,
            "No fault: your search takes {states} in a right order, and answers {expected}, which is right.",
            "잘못이 없습니다. 내 탐색은 상태 {number}개를 올바른 순서로 꺼내고 정답({expected})을 냅니다."
        ),
        None if only_repeats => say!(
            lang,
            "Your answer, {expected}, is right. A repeat costs only time.",
            "정답({expected})을 냅니다. 같은 상태를 또 꺼내면 시간만 더 듭니다."
        ),
        None => say!(
            lang,
            "Your answer, {expected}, is right: your search got away with the fault on this map.",
            "잘못이 있지만 이 지도에서는 운 좋게 정답({expected})을 냅니다."
        ),
        Some(FailureKind::Crashed(_)) if lines == total => say!(
            lang,
            "Your program crashed. The last state that it printed is {last}.",
            "내 프로그램은 런타임 에러로 끝났습니다. 마지막으로 출력한 것은 {last}입니다."
        ),
        Some(FailureKind::Crashed(_)) => say!(
            lang,
            "Your program crashed after {states}.",
            "내 프로그램은 상태 {number}개를 꺼낸 뒤 런타임 에러로 끝났습니다."
        ),
        Some(FailureKind::TimedOut | FailureKind::OutOfMemory | FailureKind::Flooded) => say!(
            lang,
            "Your program had not ended after {states}, and was stopped.",
            "내 프로그램은 상태 {number}개를 꺼내고도 끝나지 않아 중단했습니다."
        ),
        Some(FailureKind::Silent) => say!(
            lang,
            "The answer is {expected}, and your program prints nothing.",
            "정답은 {expected}인데 내 프로그램은 아무것도 출력하지 않습니다."
        ),
        Some(FailureKind::Wrong) if is_sound && followed.goal.is_some() => {
            say!(
                lang,
                "Your search reaches the goal when it should, yet prints {printed} for {expected}. Look at how it tests for the goal, counts and prints.",
                "내 탐색은 제때 목표에 닿는데 출력({printed})이 정답({expected})과 다릅니다. 도착 판정, 횟수 세기, 출력을 살펴보세요."
            )
        }
        Some(FailureKind::Wrong) if is_sound => say!(
            lang,
            "Your search takes all that it should, yet prints {printed} for {expected}. Look at what it prints at the end.",
            "내 탐색은 꺼낼 상태를 모두 꺼내는데 출력({printed})이 정답({expected})과 다릅니다. 마지막에 출력하는 값을 살펴보세요."
        ),
        Some(_) => say!(
            lang,
            "The answer is {expected}, and your program prints {printed}.",
            "정답은 {expected}인데 내 프로그램의 출력은 {printed}입니다."
        ),
    }
}

pub fn overrun(lang: Lang, followed: &Followed) -> String {
    let states = grouped(followed.map.states());
    say!(
        lang,
        "The later fault comes after more lines than this map has states ({states}). If your queue is an array, the repeats may have overrun it.",
        "뒤의 잘못은 이 지도의 상태 수({states}개)보다 많은 줄을 출력한 뒤에 나옵니다. 큐를 배열로 만들었다면 중복된 상태 때문에 넘쳤을 수 있습니다."
    )
}

pub fn too_long_to_draw(lang: Lang) -> String {
    let most = grouped(super::MOST_DRAWN);
    say!(
        lang,
        "The player shows searches of up to {most} lines, so here is the report alone.",
        "화면에는 {most}줄까지의 탐색만 그릴 수 있어 보고만 출력합니다."
    )
}

pub fn unfollowable(why: &Unfollowable, map: &Map, lang: Lang) -> String {
    match why {
        Unfollowable::NoLines => say!(
            lang,
            "the program printed no `@ ROW COL PLANE` line on standard error, so there is no search to follow",
            "프로그램이 표준 오류에 `@ ROW COL PLANE` 줄을 출력하지 않아 따라갈 탐색이 없습니다"
        ),
        Unfollowable::CrashesFirst => say!(
            lang,
            "the program crashed before it printed any `@` line, so fix that first",
            "프로그램이 `@` 줄을 출력하기 전에 런타임 에러로 끝났습니다. 이것부터 고치세요"
        ),
        Unfollowable::OnStandardOutput => say!(
            lang,
            "the program prints its `@` lines on standard output; they must go to standard error",
            "프로그램이 `@` 줄을 표준 출력에 씁니다. 표준 오류에 출력해야 합니다"
        ),
        Unfollowable::Malformed(line) => {
            let line = one_line(line);
            say!(
                lang,
                "the program printed `{line}`, but each line must be `@ ROW COL PLANE`, with three whole numbers",
                "프로그램이 `{line}` 줄을 출력했습니다. `@ ROW COL PLANE`처럼 정수 세 개를 적어야 합니다"
            )
        }
        Unfollowable::NoStart { line, is_transposed } => {
            let (line, start) = (one_line(line), phrases::state_phrase(lang, map, map.start()));
            let advice = if *is_transposed {
                lang.pick("print the row before the column", "열보다 행을 먼저 출력하세요")
            } else {
                lang.pick(
                    "check how you find the start, and print each state as it leaves the queue",
                    "시작 상태를 맞게 찾는지, 큐에서 꺼낼 때 출력하는지 확인하세요",
                )
            };
            say!(
                lang,
                "the program's first line, `{line}`, is not the start, {start}; {advice}",
                "프로그램의 첫 줄(`{line}`)이 시작인 {start}가 아닙니다. {advice}"
            )
        }
    }
}
