//! What the evidence shows of each cause, and what to look for in the code.
//!
//! Lines are broken by hand, to fit 80 columns once they are indented.

use super::causes::{Cause, Hypothesis, is_at_the_limits};
use super::trial::work;
use super::{Failure, Report, SourceFile, Trial, rule_words};
use crate::follow::{FailureKind, one_line};
use crate::puzzles::parts::phrases;
use crate::solver::mistake::Mistake;
use crate::support::i18n::{Lang, count, grouped, say};

/// Pieces of source code that open a file, in the supported languages.
const OPENS_A_FILE: [&str; 7] =
    ["open(", "ifstream", "FileReader", "FileInputStream", "File(", "File::open", "readFileSync"];

/// The paragraph of a report that explains `failure` and says what to check. It is empty if the
/// evidence shows nothing beyond the failure itself.
pub fn advice(failure: &Failure, report: &Report, lang: Lang) -> String {
    let what_to_check = what_to_check(failure, report, lang).map(|text| {
        let heading = match failure.cause {
            Cause::Search(_) => lang.pick(
                "Other bugs can give the same answers. If this is yours, what to look for:",
                "다른 버그도 같은 답을 낼 수 있습니다. 이 경우가 맞다면 확인할 곳:",
            ),
            _ => lang.pick("What to look for in your code:", "코드에서 확인할 곳:"),
        };
        format!("{heading}\n{text}").replace('\n', "\n  ")
    });
    finding(failure, report, lang).into_iter().chain(what_to_check).collect::<Vec<_>>().join("\n")
}

/// What the trials show, if that is more than the report's headline says.
fn finding(Failure { cause, trial, .. }: &Failure, report: &Report, lang: Lang) -> Option<String> {
    let no_way = trial.map.puzzle().no_way_answer();
    let answered = || report.trials.iter().filter(|other| other.answer().is_some());
    // A hypothesis is tested on the ordinary maps, but an untested start shows only on one cell.
    let is_about_one_cell = *cause == Cause::Search(Hypothesis::Mistake(Mistake::START_NOT_TESTED));
    let is_evidence = |other: &Trial| {
        other.is_one_cell() == is_about_one_cell
            && !is_at_the_limits(&other.map, report.plan.problem_id.problem())
    };
    let evidence = answered().filter(|other| is_evidence(other)).count();
    let maps = lang.pick(count(evidence, "map"), format!("지도 {}개", grouped(evidence)));
    Some(match cause {
        &Cause::Search(Hypothesis::Mistake(mistake)) => {
            let summary = phrases::mistake_summary(lang, mistake);
            say!(
                lang,
                "Your program behaves like {mistake}.\nOn {maps}, its answers are those of a search with that mistake:\n  {summary}.",
                "{mistake} 실수처럼 동작합니다.\n{maps}에서 낸 답이 이 실수를 한 탐색의 답과 같습니다:\n  {summary}.",
            )
        }
        Cause::Search(Hypothesis::RuleChanges(changes)) => {
            let rules = rule_words::broken_rules(&trial.map, changes, lang).join("\n  ");
            say!(
                lang,
                "On {maps}, your answers are those of this faulty search:\n  {rules}",
                "{maps}에서 낸 답이 다음과 같은 탐색의 답과 같습니다:\n  {rules}"
            )
        }
        &Cause::OffBy(offset) => {
            let mut ways =
                answered().filter(|other| other.expected != no_way && !other.is_one_cell());
            let is_always = ways.all(|other| other.answer() == other.expected.checked_add(offset));
            off_by(offset, is_always, lang)
        }
        Cause::NoWayAnswer(printed) => say!(
            lang,
            "Where there is no way it prints {printed}, and this problem wants {no_way}.",
            "길이 없을 때 출력하는 값이 {printed}입니다. 이 문제에서는 {no_way}이어야 합니다."
        ),
        Cause::NoInput => say!(
            lang,
            "Your program does not read standard input, which is where the map is given.",
            "프로그램이 표준 입력을 읽지 않습니다. 지도는 표준 입력으로 주어집니다."
        ),
        Cause::AtTheLimits => say!(
            lang,
            "This was seen only on a large map, or with the largest K.",
            "큰 지도나 가장 큰 K에서만 나타난 오답입니다."
        ),
        Cause::Unknown => say!(
            lang,
            "Its answers do not point to one cause.",
            "답만으로는 원인을 하나로 좁힐 수 없습니다."
        ),
        Cause::ShortTimeout => say!(
            lang,
            "--timeout gave it less time than the judge did, so this shows no fault.",
            "--timeout으로 준 시간이 채점 제한보다 짧으므로, 이것만으로는 잘못이라 할 수 없습니다."
        ),
        Cause::Asleep => say!(
            lang,
            "It was not computing: it sleeps, or waits for something.",
            "계산하지 않고 잠들어 있거나 무언가를 기다리고 있었습니다."
        ),
        Cause::Overflow => say!(lang, "Its stack overflowed.", "스택이 넘쳤습니다."),
        // Answers do not show why a program is slow, so this says only how little work is needed.
        Cause::Endless | Cause::Slow | Cause::TooMuchMemory => {
            let work = work(&trial.map);
            let (states, work) = (count(work, "state"), grouped(work));
            let right = if is_right_where_it_ends(report) {
                lang.pick(
                    "It is right on every map that it finished.\n",
                    "끝까지 푼 지도에서는 모두 정답입니다.\n",
                )
            } else {
                ""
            };
            say!(
                lang,
                "{right}A breadth-first search of this map needs {states}.",
                "{right}너비 우선 탐색은 이 지도에서 상태 {work}개를 보면 끝납니다."
            )
        }
        _ => return None,
    })
}

fn off_by(offset: i64, is_always: bool, lang: Lang) -> String {
    let size = offset.unsigned_abs();
    let by = if size == 1 { lang.pick("one", "1").to_owned() } else { size.to_string() };
    let how =
        if offset > 0 { lang.pick("high", "큽니다") } else { lang.pick("low", "작습니다") };
    let often =
        if is_always { lang.pick("always", "언제나") } else { lang.pick("mostly", "대부분") };
    say!(
        lang,
        "Where there is a way, it is {often} {by} too {how}.",
        "길이 있을 때 답이 {often} {by}만큼 {how}."
    )
}

/// Whether the program was right on some map, and failed only for want of time or memory.
fn is_right_where_it_ends(report: &Report) -> bool {
    let failures = || report.trials.iter().map(|trial| trial.failure);
    failures().any(|failure| failure.is_none())
        && failures().flatten().all(FailureKind::is_about_cost)
}

/// Where to look in the code, if the cause tells. A crash has its own error output instead.
fn what_to_check(failure: &Failure, report: &Report, lang: Lang) -> Option<String> {
    let (map, problem) = (&failure.trial.map, report.plan.problem_id.problem());
    let (k, planes, side) = (map.k(), map.planes(), problem.sides.end());
    let (expected, at_start) = (failure.trial.expected, map.rules().answer(Some(0)));
    let counted = if at_start == 0 {
        lang.pick("moves", "이동 횟수")
    } else {
        lang.pick("cells", "지나는 칸의 수")
    };
    Some(match &failure.cause {
        Cause::Search(Hypothesis::Mistake(mistake)) => {
            (mistake.guide().advice)(map.puzzle().words(), lang)
        }
        Cause::Search(Hypothesis::RuleChanges(changes)) => {
            rule_words::what_to_check(changes[0], lang).to_owned()
        }
        Cause::OffBy(_) => say!(
            lang,
            "Where the count starts, and what is added to it before it is printed. The\nanswer counts {counted}, so it is {at_start} at the start.",
            "횟수를 세기 시작하는 값과 출력 전에 더하는 값을 보세요.\n답은 {counted}이므로 시작은 {at_start}입니다.",
        ),
        Cause::NoWayAnswer(_) => say!(
            lang,
            "What you print when the queue runs out.",
            "큐가 비었을 때 출력하는 값을 보세요."
        ),
        Cause::NoInput => match report.submission.source().and_then(line_that_opens_a_file) {
            Some(line) => {
                say!(lang, "This line opens a file:\n{line}", "이 줄에서 파일을 엽니다:\n{line}")
            }
            None => say!(
                lang,
                "Whether it reads a file such as input.txt instead, or ends before it reads.",
                "input.txt 같은 파일을 대신 읽는지, 입력을 읽기 전에 끝나는지 보세요."
            ),
        },
        Cause::AtTheLimits if problem.fixed_k().is_none() && k == *problem.k.end() => say!(
            lang,
            "Whether an array is too small: K={k} needs {planes} boards, from 0 to {k}, and a\nside may be {side}.",
            "배열이 작지 않은지 보세요. K={k}이면 판은 0부터 {k}까지 {planes}개가 필요하고,\n한 변은 {side}까지 주어집니다."
        ),
        Cause::AtTheLimits => say!(
            lang,
            "Whether an array or a queue is too small for a side of {side}, or a type or an\n\"infinity\" is too small for the answer, {expected}.",
            "한 변이 {side}인 지도에 배열이나 큐가 작지 않은지, 자료형이나 \"무한대\" 값이\n답({expected})보다 작지 않은지 보세요."
        ),
        Cause::Constant => say!(
            lang,
            "It printed no other answer on any map. Check how you read the map and test\nfor the goal, and that you named the puzzle that your program solves.",
            "어느 지도에서도 다른 답을 내지 않았습니다. 입력을 읽는 곳과 도착 판정을 보고,\n프로그램이 푸는 문제를 맞게 지정했는지도 확인하세요.",
        ),
        Cause::OneCell => say!(
            lang,
            "The case in which the start is already the goal.",
            "시작점이 곧 목표인 경우를 보세요.",
        ),
        Cause::NotANumber => say!(
            lang,
            "The output must be one whole number, with nothing joined to it.",
            "출력은 다른 글자가 붙지 않은 정수 하나여야 합니다.",
        ),
        Cause::SecondAnswer => say!(
            lang,
            "The first answer is right, but the program goes on. End it once it has\nprinted: a break leaves only the innermost loop.",
            "첫 번째 답은 맞지만 프로그램이 계속 실행됩니다. 출력한 뒤에는 끝내세요.\nbreak는 가장 안쪽 반복문만 빠져나옵니다.",
        ),
        Cause::ExtraOutput => say!(
            lang,
            "Prompts and debug output. The judge wants one number and nothing else;\nremove the rest, or print it to standard error.",
            "안내 문구나 디버그 출력이 남아 있는지 보세요. 출력은 숫자 하나여야 합니다.\n나머지는 지우거나 표준 오류로 출력하세요.",
        ),
        Cause::Silent => say!(
            lang,
            "A way through the code that prints nothing, or output that goes to a file\nor is never flushed.",
            "아무것도 출력하지 않고 끝나는 경우가 있는지, 파일에 출력하거나 버퍼를\n비우지 않는지 보세요.",
        ),
        // A local array that is too large for the stack overflows it whatever the map is.
        Cause::Overflow if report.trials.iter().all(|trial| trial.has_overflowed_natively()) => {
            say!(
                lang,
                "A large array inside a function, which can be made global or static. Or a\ndepth-first search or other recursion without end.",
                "함수 안에 큰 배열이 있다면 전역이나 static으로 옮기세요. 없다면 끝없이\n자신을 부르는 깊이 우선 탐색(DFS) 같은 재귀가 있는지 보세요."
            )
        }
        Cause::Overflow => say!(
            lang,
            "A recursion, such as a depth-first search. A breadth-first search needs only\na loop and a queue.",
            "깊이 우선 탐색(DFS) 같은 재귀가 있는지 보세요. 너비 우선 탐색(BFS)은\n반복문과 큐만으로 됩니다."
        ),
        Cause::Endless => say!(
            lang,
            "Work that is done again and again: a loop that never ends, states that are\nqueued again, or backtracking that tries every way.",
            "같은 일을 되풀이하는 곳을 보세요. 끝나지 않는 반복문, 큐에 거듭 들어가는\n상태, 모든 길을 시도하는 백트래킹 같은 것입니다."
        ),
        _ => return None,
    })
}

/// The first such line outside a comment, as `main.py:2: CODE`. Opening standard input is fine.
fn line_that_opens_a_file(source: &SourceFile) -> Option<String> {
    let opens = |line: &str| {
        OPENS_A_FILE.iter().any(|call| line.contains(call))
            && !line.starts_with(['/', '#'])
            && !line.contains("dev/stdin")
            && !line.contains("(0")
    };
    let text = source.text();
    let (number, line) = (1..).zip(text.lines().map(str::trim)).find(|(_, line)| opens(line))?;
    Some(format!("{}:{number}: {}", source.name(), one_line(line)))
}
