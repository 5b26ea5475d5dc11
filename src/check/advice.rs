//! What to look for in a program that failed a check.
//!
//! Lines are broken by hand, to fit 80 columns once they are indented.

use super::{FailureKind, Trial};
use crate::i18n::{Lang, say};
use crate::mistake::Mistake;
use crate::puzzles::Puzzle;

impl Lang {
    pub fn look_for(self, signs: &str) -> String {
        let signs = signs.replace('\n', "\n  ");
        say!(self, "What to look for in your code:\n  {signs}", "코드에서 확인할 곳:\n  {signs}")
    }

    pub fn only_on_large_maps(self) -> &'static str {
        self.pick(
            "It passed the smaller maps, so it may only be doing too much work.\n\
             These mistakes do that (a hint, not a diagnosis):",
            "더 작은 지도는 통과했으므로 불필요한 탐색이 많은 것일 수 있습니다.\n\
             흔한 원인은 다음과 같습니다 (진단이 아닌 힌트입니다):",
        )
    }

    pub fn hint(self, mistake: Mistake, puzzle: Puzzle) -> String {
        let advice = mistake.guide(puzzle).advice.get(self);
        format!("  {mistake}\n    {}", advice.replace('\n', "\n    "))
    }

    /// The usual causes of a failure that no known mistake accounts for.
    pub fn sign_of_fault(self, fault: FailureKind, trial: &Trial) -> &'static str {
        let (en, ko) = match fault {
            FailureKind::Wrong => return self.sign_of_wrong_answer(trial),
            FailureKind::Stray | FailureKind::Flooded => (
                "Prompts and debug output. The judge wants one number and nothing else;\n\
                 remove the rest, or print it to standard error.",
                "안내 문구나 디버그 출력이 남아 있는지 보세요. 출력은 숫자 하나여야 합니다.\n\
                 나머지는 지우거나 표준 오류로 출력하세요.",
            ),
            FailureKind::Silent => (
                "A way through the code that prints nothing, or input and output that go\n\
                 to files (freopen) instead of standard input and output.",
                "아무것도 출력하지 않고 끝나는 경우가 있는지, 표준 입출력 대신\n\
                 파일(freopen)을 쓰고 있지 않은지 보세요.",
            ),
            FailureKind::Crashed(_) => (
                "An index used before its bounds are tested, an array that is too small,\n\
                 input read from a file, or a main that does not return 0.",
                "범위를 검사하기 전에 배열에 접근하는지, 배열이 작지 않은지, 입력을\n\
                 파일에서 읽는지, main이 0이 아닌 값을 반환하는지 보세요.",
            ),
            FailureKind::TimedOut | FailureKind::OutOfMemory => (
                "It fails even on a small map, so look for a loop that never ends: states\n\
                 that are never marked as visited, or a queue that is never popped.",
                "작은 지도에서도 실패하므로 무한 루프일 수 있습니다. 방문 처리를\n\
                 빠뜨렸는지, 큐에서 꺼내는 코드가 빠졌는지 보세요.",
            ),
        };
        self.pick(en, ko)
    }

    fn sign_of_wrong_answer(self, trial: &Trial) -> &'static str {
        let no_way = trial.map.puzzle().no_way_answer();
        let (en, ko) = match trial.answer() {
            None => (
                "The output must be one whole number, with nothing joined to it.",
                "출력은 다른 글자가 붙지 않은 정수 하나여야 합니다.",
            ),
            Some(_) if trial.expected == no_way => (
                "What you print when there is no way (the right answer, above),\n\
                 and moves that you allow but the rules do not.",
                "길이 없을 때 출력하는 값(위의 정답)이 맞는지,\n\
                 규칙에 어긋나는 이동을 허용하지 않는지 보세요.",
            ),
            Some(answer) if answer != no_way && answer == -1 => (
                "This puzzle wants 0 when there is no way, not -1. There is a way on this\n\
                 map, so check too that you named the puzzle that your program solves.",
                "이 문제에서는 길이 없을 때 -1이 아니라 0을 출력합니다. 이 지도에는 길이\n\
                 있으니, 프로그램이 푸는 문제를 맞게 지정했는지도 확인하세요.",
            ),
            Some(answer) if answer != no_way && answer < trial.expected => (
                "The answer is too small: a move that the rules do not allow, a goal test\n\
                 that passes too soon, or a move that is not counted.",
                "답이 너무 작습니다. 규칙에 어긋나는 이동을 허용하는지, 도착 판정이\n\
                 너무 이른지, 세지 않는 이동이 있는지 보세요.",
            ),
            Some(_) => (
                "Follow the right path through your code: one of its moves may be missing\n\
                 or refused. Check the table of moves, the bounds, and where counting starts.",
                "최단 경로를 코드로 따라가 보세요. 빠졌거나 막히는 이동이 있을 수 있습니다.\n\
                 방향 배열, 범위 검사, 횟수를 세기 시작하는 값을 확인하세요.",
            ),
        };
        self.pick(en, ko)
    }
}
