//! What to say of a program that runs out of time, memory or stack.

use super::causes::{Cause, slow_on_small_map};
use super::{Report, Trial};
use crate::follow::FailureKind;
use crate::puzzles::parts::phrases;
use crate::solver::mistake::Mistake;
use crate::support::i18n::{Lang, count, grouped, say};

/// What the evidence shows, and what to look for in the code.
pub fn too_much_work(
    cause: &Cause,
    kind: FailureKind,
    trial: &Trial,
    report: &Report,
    lang: Lang,
) -> [String; 2] {
    let (states, work) = (count(trial.work, "state"), grouped(trial.work));
    let needs_little = say!(
        lang,
        "A breadth-first search of this map needs only {states}.",
        "너비 우선 탐색은 이 지도에서 상태 {work}개만 보면 끝납니다."
    );
    let depth_first = say!(
        lang,
        "A depth-first search or backtracking, which tries every way. Shortest ways\nneed a breadth-first search, which marks each state once and never unmarks it.",
        "모든 길을 시도하는 깊이 우선 탐색(DFS)이나 백트래킹인지 보세요. 최단 거리는\n상태마다 한 번만 방문 처리하는 너비 우선 탐색(BFS)으로 구합니다."
    );
    match cause {
        Cause::DepthFirst if kind == FailureKind::TimedOut => {
            match slow_on_small_map(&report.trials) {
                Some(small) if small.failure.is_none() && small.work < trial.work / 100 => {
                    let (size, seconds) =
                        (phrases::dimensions(&small.map), small.usage.time.as_secs());
                    let finding = say!(
                        lang,
                        "It took over {seconds} s even on a map of {size}.",
                        "{size} 지도에서도 {seconds}초가 넘게 걸렸습니다."
                    );
                    [finding, depth_first]
                }
                _ => [needs_little, depth_first],
            }
        }
        Cause::DepthFirst if report.trials.iter().all(|other| other.has_overflowed_natively()) => [
            say!(
                lang,
                "Its stack overflowed on every map, however small.",
                "아무리 작은 지도에서도 스택이 넘쳤습니다."
            ),
            say!(
                lang,
                "A large array inside a function, which can be made global or static. Or a\ndepth-first search that calls itself without end.",
                "함수 안에 큰 배열이 있다면 전역이나 static으로 옮기세요. 없다면 끝없이\n자신을 부르는 깊이 우선 탐색(DFS)이 있는지 보세요."
            ),
        ],
        Cause::DepthFirst => [
            say!(
                lang,
                "Its stack overflowed, so it recurses very deep.",
                "재귀가 너무 깊어 스택이 넘쳤습니다."
            ),
            depth_first,
        ],
        Cause::Loop => [
            needs_little,
            say!(
                lang,
                "A loop that never ends, or a depth-first search or backtracking that goes\nround in circles.",
                "끝나지 않는 반복문이나, 같은 곳을 맴도는 깊이 우선 탐색(DFS) 또는\n백트래킹이 있는지 보세요."
            ),
        ],
        Cause::RunawayQueue(mistakes) => {
            let finding = say!(
                lang,
                "Its memory kept growing, so it queues the same states again and again.",
                "메모리가 계속 늘어났습니다. 같은 상태를 거듭 큐에 넣고 있습니다."
            );
            let hint = |mistake: &Mistake| {
                let advice =
                    mistake.guide(trial.map.puzzle()).advice.get(lang).replace('\n', "\n  ");
                say!(
                    lang,
                    "{mistake} would do that on this map:\n  {advice}",
                    "{mistake} 실수가 이 지도에서 그렇게 됩니다:\n  {advice}"
                )
            };
            let what_to_check = match mistakes[..] {
                [] => say!(
                    lang,
                    "Whether each state is marked as visited, and the mark is tested.",
                    "상태마다 방문 처리를 하고, 그것을 검사하는지 보세요."
                ),
                _ => mistakes.iter().map(hint).collect::<Vec<_>>().join("\n"),
            };
            [format!("{needs_little}\n{finding}"), what_to_check]
        }
        _ => {
            let is_right = report
                .trials
                .iter()
                .all(|other| other.failure.is_none_or(FailureKind::is_about_cost));
            let finding = if is_right {
                say!(
                    lang,
                    "It is right on every map that it finished. It is only too slow for this one,\nwhich has {states} to search.",
                    "끝까지 푼 지도에서는 모두 정답입니다. 상태가 {work}개인 이 지도에서\n너무 느릴 뿐입니다."
                )
            } else {
                say!(
                    lang,
                    "It is too slow for this map, which has {states} to search.",
                    "상태가 {work}개인 이 지도에서 너무 느립니다."
                )
            };
            let what_to_check = say!(
                lang,
                "Work that is done for every state: searching or shifting a list, copying a\npath or a board, or printing.",
                "상태마다 되풀이하는 일을 보세요. 리스트를 뒤지거나 앞으로 당기기, 경로나\n지도 복사, 출력 같은 것입니다."
            );
            [finding, what_to_check]
        }
    }
}
