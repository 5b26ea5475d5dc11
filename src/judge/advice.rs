//! What the evidence shows of each cause, and what to look for in the code.
//!
//! Lines are broken by hand, to fit 80 columns once they are indented.

use super::causes::{Cause, Hypothesis};
use super::{Failure, Report, SourceFile, Trial, cost_words, rule_words};
use crate::follow::one_line;
use crate::puzzles::parts::phrases;
use crate::support::i18n::{Lang, grouped, say};

/// Pieces of source code that open a file, in the supported languages.
const OPENS_A_FILE: [&str; 7] =
    ["open(", "ifstream", "FileReader", "FileInputStream", "File(", "File::open", "readFileSync"];

/// The paragraph of a report that explains `failure` and says what to check. It is empty if the
/// evidence shows nothing beyond the failure itself.
pub fn advice(failure: &Failure, report: &Report, lang: Lang) -> String {
    let [finding, what_to_check] = finding_and_advice(failure, report, lang);
    if what_to_check.is_empty() {
        return finding;
    }
    let what_to_check = what_to_check.replace('\n', "\n  ");
    let what_to_check = say!(
        lang,
        "What to look for in your code:\n  {what_to_check}",
        "코드에서 확인할 곳:\n  {what_to_check}"
    );
    if finding.is_empty() { what_to_check } else { format!("{finding}\n{what_to_check}") }
}

/// What the trials show, and what to check in the code. Either may be empty.
fn finding_and_advice(
    Failure { cause, trial, .. }: &Failure,
    report: &Report,
    lang: Lang,
) -> [String; 2] {
    let (map, puzzle) = (&trial.map, trial.map.puzzle());
    let answered = || report.trials.iter().filter(|other| other.answer().is_some());
    let evidence = grouped(answered().count());
    match cause {
        &Cause::Search(Hypothesis::Mistake(mistake)) => {
            let summary = phrases::mistake_summary(lang, mistake);
            let finding = say!(
                lang,
                "Your program behaves like {mistake}, judging by its answers on {evidence} maps:\n  {summary}.",
                "지도 {evidence}개에서 낸 답으로 보아 {mistake} 실수처럼 동작합니다:\n  {summary}.",
            );
            [finding, mistake.guide(puzzle).advice.get(lang).to_owned()]
        }
        Cause::Search(Hypothesis::RuleChanges(changes)) => {
            let (rules, what_to_check) = rule_words::broken_rules(map, changes, lang);
            let rules = rules.join("\n  ");
            let finding = say!(
                lang,
                "Judging by its answers on {evidence} maps:\n  {rules}",
                "지도 {evidence}개에서 낸 답으로 보아:\n  {rules}"
            );
            [finding, what_to_check.to_owned()]
        }
        &Cause::OffBy(offset) => {
            let mut ways = answered()
                .filter(|other| other.expected != puzzle.no_way_answer() && !other.is_one_cell());
            let is_always = ways.all(|other| other.answer() == other.expected.checked_add(offset));
            off_by(offset, is_always, trial, lang)
        }
        Cause::NoWayAnswer(printed) => {
            let wanted = puzzle.no_way_answer();
            [
                say!(
                    lang,
                    "Where there is no way it prints {printed}, and this problem wants {wanted}.",
                    "길이 없을 때 출력하는 값이 {printed}입니다. 이 문제에서는 {wanted}이어야 합니다."
                ),
                say!(
                    lang,
                    "What you print when the queue runs out.",
                    "큐가 비었을 때 출력하는 값을 보세요."
                ),
            ]
        }
        Cause::NoInput => no_input(report.submission.source(), lang),
        Cause::AtTheLimits => at_the_limits(trial, report, lang),
        Cause::Unknown => [
            say!(
                lang,
                "Its answers do not point to one cause.",
                "답만으로는 원인을 하나로 좁힐 수 없습니다."
            ),
            String::new(),
        ],
        _ if cause.is_about_cost() => cost_words::too_much_work(cause, trial, report, lang),
        _ => [String::new(), advice_for(cause, lang).to_owned()],
    }
}

fn off_by(offset: i64, is_always: bool, trial: &Trial, lang: Lang) -> [String; 2] {
    let size = offset.unsigned_abs();
    let by = if size == 1 { lang.pick("one", "1").to_owned() } else { size.to_string() };
    let how =
        if offset > 0 { lang.pick("high", "큽니다") } else { lang.pick("low", "작습니다") };
    let often =
        if is_always { lang.pick("always", "언제나") } else { lang.pick("mostly", "대부분") };
    let what_to_check = match trial.map.rules().answer(Some(0)) {
        0 => lang.pick(
            "Where the count starts, and what is added to it before it is printed. The\nanswer counts moves, so it is 0 at the start.",
            "횟수를 세기 시작하는 값과 출력 전에 더하는 값을 보세요.\n답은 이동 횟수이므로 시작은 0입니다.",
        ),
        _ => lang.pick(
            "Where the count starts, and what is added to it before it is printed. The\nanswer counts cells, so it is 1 at the start.",
            "횟수를 세기 시작하는 값과 출력 전에 더하는 값을 보세요.\n답은 지나는 칸의 수이므로 시작은 1입니다.",
        ),
    };
    [
        say!(
            lang,
            "Where there is a way, it is {often} {by} too {how}.",
            "길이 있을 때 답이 {often} {by}만큼 {how}."
        ),
        what_to_check.to_owned(),
    ]
}

fn no_input(source: Option<&SourceFile>, lang: Lang) -> [String; 2] {
    let finding = say!(
        lang,
        "Your program does not read standard input, which is where the map is given.",
        "프로그램이 표준 입력을 읽지 않습니다. 지도는 표준 입력으로 주어집니다."
    );
    let culprit = source.map(|source| {
        let opens = |line: &str| OPENS_A_FILE.iter().any(|call| line.contains(call));
        let text = source.text();
        let mut lines = (1..).zip(text.lines().map(str::trim));
        let (number, line) = lines.find(|(_, line)| {
            opens(line)
                && !line.starts_with(['/', '#'])
                && !line.contains("dev/stdin")
                && !line.contains("(0")
        })?;
        Some(format!("{}:{number}: {}", source.name(), one_line(line)))
    });
    let what_to_check = match culprit {
        Some(Some(line)) => {
            say!(lang, "This line opens a file:\n{line}", "이 줄에서 파일을 엽니다:\n{line}")
        }
        _ => say!(
            lang,
            "Whether it reads a file such as input.txt instead, or ends before it reads.",
            "input.txt 같은 파일을 대신 읽는지, 입력을 읽기 전에 끝나는지 보세요."
        ),
    };
    [finding, what_to_check]
}

fn at_the_limits(trial: &Trial, report: &Report, lang: Lang) -> [String; 2] {
    let (map, problem) = (&trial.map, report.plan.choice.problem());
    let (k, planes, side, expected) = (map.k(), map.planes(), problem.sides.end(), trial.expected);
    let finding = say!(
        lang,
        "This was seen only on a large map, or with the largest K.",
        "큰 지도나 가장 큰 K에서만 나타난 오답입니다."
    );
    let what_to_check = match problem.fixed_k() {
        None if k == *problem.k.end() => say!(
            lang,
            "Whether an array is too small: K={k} needs {planes} planes, from 0 to {k}, and a\nside may be {side}.",
            "배열이 작지 않은지 보세요. K={k}이면 평면은 0부터 {k}까지 {planes}개가 필요하고,\n한 변은 {side}까지 주어집니다."
        ),
        _ => say!(
            lang,
            "Whether an array or a queue is too small for a side of {side}, or a type or an\n\"infinity\" is too small for the answer, {expected}.",
            "한 변이 {side}인 지도에 배열이나 큐가 작지 않은지, 자료형이나 \"무한대\" 값이\n답({expected})보다 작지 않은지 보세요."
        ),
    };
    [finding, what_to_check]
}

/// What to check, for a cause that needs no explanation beyond the report's headline.
fn advice_for(cause: &Cause, lang: Lang) -> &'static str {
    let (en, ko) = match cause {
        Cause::Constant => (
            "It printed no other answer on any map. Check how you read the map and test\nfor the goal, and that you named the puzzle that your program solves.",
            "어느 지도에서도 다른 답을 내지 않았습니다. 입력을 읽는 곳과 도착 판정을 보고,\n프로그램이 푸는 문제를 맞게 지정했는지도 확인하세요.",
        ),
        Cause::OneCell => (
            "The case in which the start is already the goal.",
            "시작점이 곧 목표인 경우를 보세요.",
        ),
        Cause::NotANumber => (
            "The output must be one whole number, with nothing joined to it.",
            "출력은 다른 글자가 붙지 않은 정수 하나여야 합니다.",
        ),
        Cause::SecondAnswer => (
            "The first answer is right, but the program goes on. End it once it has\nprinted: a break leaves only the innermost loop.",
            "첫 번째 답은 맞지만 프로그램이 계속 실행됩니다. 출력한 뒤에는 끝내세요.\nbreak는 가장 안쪽 반복문만 빠져나옵니다.",
        ),
        Cause::ExtraOutput => (
            "Prompts and debug output. The judge wants one number and nothing else;\nremove the rest, or print it to standard error.",
            "안내 문구나 디버그 출력이 남아 있는지 보세요. 출력은 숫자 하나여야 합니다.\n나머지는 지우거나 표준 오류로 출력하세요.",
        ),
        Cause::Silent => (
            "A way through the code that prints nothing, or output that goes to a file\nor is never flushed.",
            "아무것도 출력하지 않고 끝나는 경우가 있는지, 파일에 출력하거나 버퍼를\n비우지 않는지 보세요.",
        ),
        // A crash has its own error output, and the sanitizers' lines.
        _ => ("", ""),
    };
    lang.pick(en, ko)
}
