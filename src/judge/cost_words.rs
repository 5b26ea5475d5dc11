//! What to say of a program that runs out of time, memory or stack.
//!
//! Answers and clocks seldom show why, so these sentences give what was seen, and leave the reason
//! to `follow`.

use super::causes::Cause;
use super::{Report, Trial};
use crate::follow::FailureKind;
use crate::support::i18n::{Lang, count, grouped, say};

/// What the evidence shows, and what to look for in the code, which may be nothing.
pub fn too_much_work(cause: &Cause, trial: &Trial, report: &Report, lang: Lang) -> [String; 2] {
    let work = super::work(&trial.map);
    let (states, work) = (count(work, "state"), grouped(work));
    let needs = say!(
        lang,
        "A breadth-first search of this map needs {states}.",
        "너비 우선 탐색은 이 지도에서 상태 {work}개를 보면 끝납니다."
    );
    match cause {
        Cause::ShortTimeout => [
            say!(
                lang,
                "--timeout gave it less time than the judge did, so this shows no fault.",
                "--timeout으로 준 시간이 채점 제한보다 짧으므로, 이것만으로는 잘못이라 할 수 없습니다."
            ),
            String::new(),
        ],
        Cause::Asleep => [
            say!(
                lang,
                "It was not computing: it sleeps, or waits for something.",
                "계산하지 않고 잠들어 있거나 무언가를 기다리고 있었습니다."
            ),
            String::new(),
        ],
        Cause::Overflow if report.trials.iter().all(|other| other.has_overflowed_natively()) => [
            say!(
                lang,
                "Its stack overflowed on every map that was tried.",
                "시도한 모든 지도에서 스택이 넘쳤습니다."
            ),
            say!(
                lang,
                "A large array inside a function, which can be made global or static. Or a\ndepth-first search or other recursion without end.",
                "함수 안에 큰 배열이 있다면 전역이나 static으로 옮기세요. 없다면 끝없이\n자신을 부르는 깊이 우선 탐색(DFS) 같은 재귀가 있는지 보세요."
            ),
        ],
        Cause::Overflow => [
            say!(lang, "Its stack overflowed.", "스택이 넘쳤습니다."),
            say!(
                lang,
                "A recursion, such as a depth-first search. A breadth-first search needs only\na loop and a queue.",
                "깊이 우선 탐색(DFS) 같은 재귀가 있는지 보세요. 너비 우선 탐색(BFS)은\n반복문과 큐만으로 됩니다."
            ),
        ],
        Cause::Endless => [
            needs,
            say!(
                lang,
                "Work that is done again and again: a loop that never ends, states that are\nqueued again, or backtracking that tries every way.",
                "같은 일을 되풀이하는 곳을 보세요. 끝나지 않는 반복문, 큐에 거듭 들어가는\n상태, 모든 길을 시도하는 백트래킹 같은 것입니다."
            ),
        ],
        _ => {
            let mut failures = report.trials.iter().filter_map(|other| other.failure);
            let has_finished_any = report.trials.iter().any(|other| other.failure.is_none());
            let is_right = has_finished_any && failures.all(FailureKind::is_about_cost);
            let finding = say!(
                lang,
                "It is right on every map that it finished.\n{needs}",
                "끝까지 푼 지도에서는 모두 정답입니다.\n{needs}"
            );
            [if is_right { finding } else { needs }, String::new()]
        }
    }
}
