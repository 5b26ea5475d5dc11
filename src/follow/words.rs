//! What is said of a learner's run as a whole, and of one that cannot be followed.

use super::{FailureKind, FaultKind, Followed, Unfollowable, fault_words, one_line};
use crate::puzzles::parts::phrases;
use crate::puzzles::{Choice, Problem};
use crate::solver::map::Map;
use crate::support::i18n::{Lang, count, grouped, say};

/// A sentence on how the whole run ended, and whether its answer is right.
pub fn followed_outcome(lang: Lang, followed: &Followed) -> String {
    let (expected, printed) = (followed.expected, one_line(&followed.printed));
    let (states, number) = (count(followed.lines.len(), "state"), grouped(followed.lines.len()));
    let last = fault_words::printed_state(
        &followed.map,
        followed.renumbered[followed.renumbered.len() - 1],
        lang,
    );
    let is_sound =
        followed.findings.iter().all(|finding| finding.fault.kind == FaultKind::Repeated);
    match followed.failure {
        None if followed.findings.is_empty() => say!(
            lang,
            "No fault: your search takes {states} in a right order, and answers {expected}, which is right.",
            "잘못이 없습니다. 내 탐색은 상태 {number}개를 올바른 순서로 꺼내고 정답({expected})을 냅니다."
        ),
        None => say!(
            lang,
            "Your answer, {expected}, is right on this map in spite of the fault.",
            "잘못은 있지만 이 지도에서는 정답({expected})을 냅니다."
        ),
        Some(FailureKind::Crashed(_)) => say!(
            lang,
            "Your program crashed after it took {last}. Look at the moves from there.",
            "내 프로그램은 {last}를 꺼낸 뒤 런타임 에러로 끝났습니다. 그 상태에서 하는 이동을 살펴보세요."
        ),
        Some(FailureKind::TimedOut | FailureKind::OutOfMemory | FailureKind::Flooded) => say!(
            lang,
            "Your program had not ended after {states}, and was stopped. The last was {last}.",
            "내 프로그램은 상태 {number}개를 꺼내고도 끝나지 않아 중단했습니다. 마지막은 {last}입니다."
        ),
        Some(_) if is_sound && followed.goal.is_some() => say!(
            lang,
            "Your search reaches the goal when it should, yet prints {printed} for {expected}. Look at how it tests for the goal, counts and prints.",
            "내 탐색은 제때 목표에 닿는데 출력({printed})이 정답({expected})과 다릅니다. 도착 판정, 횟수 세기, 출력을 살펴보세요."
        ),
        Some(_) if is_sound => say!(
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

pub fn follow_needs_one_map(maps: usize, lang: Lang) -> String {
    say!(
        lang,
        "the file holds {maps} maps; choose one with --case N",
        "파일에 지도가 {maps}개 있습니다. --case N으로 하나를 고르세요"
    )
}

/// Why `map` cannot be written as an input of `problem`.
pub fn not_an_input(map: &Map, problem: &Problem, lang: Lang) -> String {
    let (number, size) = (problem.number, phrases::dimensions(map));
    let (side, k) = (problem.sides.end(), problem.k.end());
    let rule = if !problem.marks_ends() && !map.is_corner_to_corner() {
        say!(
            lang,
            "it must go from the top left corner to the bottom right",
            "왼쪽 위에서 오른쪽 아래로 가는 지도여야 합니다"
        )
    } else if problem.is_square() && !problem.can_express(map) {
        say!(lang, "it must be square", "정사각형이어야 합니다")
    } else if !problem.can_express(map) {
        say!(lang, "K must be {k}", "K는 {k}이어야 합니다")
    } else if map.k() > *k {
        say!(lang, "K may be at most {k}", "K는 {k} 이하여야 합니다")
    } else {
        say!(lang, "a side may be at most {side}", "한 변은 {side} 이하여야 합니다")
    };
    say!(
        lang,
        "a solution of {number} cannot be given this map ({size}): {rule}",
        "이 지도({size})는 {number}번 풀이에 입력으로 줄 수 없습니다. {rule}"
    )
}

/// A hint for a program that fails at once, which may expect the input of another problem of the
/// same puzzle. `None` if there is no other.
pub fn other_problems(choice: Choice, lang: Lang) -> Option<String> {
    let is_other = |other: &Choice| choice.covers(*other) && other.problem() != choice.problem();
    let (given, other) = (choice.problem().number, Choice::numbers().find(is_other)?);
    Some(say!(
        lang,
        "The map was given as problem {given}. If yours solves {other}, add --puzzle {other}.",
        "지도를 {given}번 형식으로 주었습니다. {other}번 풀이라면 --puzzle {other} 옵션을 붙이세요."
    ))
}

pub fn unfollowable(why: &Unfollowable, map: &Map, lang: Lang) -> String {
    match why {
        Unfollowable::NoLines => say!(
            lang,
            "the program printed no `@ ROW COL PLANE` line on standard error, so there is no search to follow",
            "프로그램이 표준 오류에 `@ 행 열 평면` 줄을 출력하지 않아 따라갈 탐색이 없습니다"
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
        Unfollowable::Nonsense(line) => {
            let line = one_line(line);
            say!(
                lang,
                "the program printed `{line}`, but each line must be `@ ROW COL PLANE`, with three whole numbers",
                "프로그램이 `{line}` 줄을 출력했습니다. `@ 행 열 평면`처럼 정수 세 개를 적어야 합니다"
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
