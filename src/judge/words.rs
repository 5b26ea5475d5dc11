//! What `check` says about a run.

use std::io::ErrorKind;
use std::process::ExitStatus;

use super::{CheckError, Language, Stage, Usage};
use crate::follow::{FailureKind, excerpt};
use crate::puzzles::Choice;
use crate::solver::map::Map;
use crate::support::i18n::{Lang, count, grouped, safe, safe_path, say};

pub fn stage(stage: Stage, lang: Lang) -> &'static str {
    match stage {
        Stage::Compiling => lang.pick("Preparing", "준비 중"),
        Stage::Running => lang.pick("Running your program", "프로그램 실행 중"),
        Stage::Trying => lang.pick("Trying maps", "채점 중"),
        Stage::Diagnosing => lang.pick("Looking for the cause", "원인 찾는 중"),
        Stage::Shrinking => lang.pick("Shrinking the map", "반례 줄이는 중"),
        Stage::Marking => lang.pick("Marking", "채점 중"),
        Stage::Sanitizing => lang.pick("Looking for bad indexes", "잘못된 인덱스 찾는 중"),
    }
}

pub fn unknown_language(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "{name} is not a .c, .cpp, .py, .java, .kt, .js or .rs file; to run any other program, put its command after `--`",
        "{name}: .c, .cpp, .py, .java, .kt, .js, .rs 파일이 아닙니다. 다른 프로그램은 `--` 뒤에 실행 명령을 적어 주세요",
    )
}

pub fn output_is_the_program(option: &str, name: &str, lang: Lang) -> String {
    say!(
        lang,
        "{option} {name} would replace the program being checked; choose another file",
        "{option} {name}: 검사할 프로그램을 덮어쓰게 됩니다. 다른 파일을 지정해 주세요",
    )
}

pub fn output_is_a_map(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "saving to {name} would replace the maps of --map; choose another file",
        "{name}: --map으로 준 지도를 덮어쓰게 됩니다. 다른 파일을 지정해 주세요",
    )
}

/// `source` is the name of the source file, if there is one.
pub fn check_error(error: &CheckError, source: &str, lang: Lang) -> String {
    match error {
        CheckError::NoCompiler(language) => {
            let tools = language.tools().join(", ");
            say!(
                lang,
                "found no compiler or interpreter for {source} on PATH (tried {tools}); install one, or put your program's command after `--`",
                "{source} 파일에 필요한 컴파일러나 인터프리터({tools})가 PATH에 없습니다. 설치하거나, `--` 뒤에 실행 명령을 적어 주세요",
            )
        }
        CheckError::DoesNotCompile(messages) => {
            let messages = excerpt(messages, 24, 2);
            say!(
                lang,
                "{source} does not compile:\n{messages}",
                "{source} 파일에 컴파일 에러가 있습니다:\n{messages}",
            )
        }
        CheckError::NoMainMethod => {
            say!(lang, "{source} has no main method", "{source} 파일에 main 메서드가 없습니다")
        }
        CheckError::CannotStart(program, error) => {
            let (program, why) = (safe_path(program), safe(&error.to_string()));
            let why = match error.kind() {
                ErrorKind::NotFound => lang.pick(
                    "it was not found (one in this folder needs ./ before its name)",
                    "찾을 수 없습니다 (현재 폴더에 있다면 이름 앞에 ./를 붙여 주세요)",
                ),
                ErrorKind::PermissionDenied => {
                    lang.pick("it is not an executable file", "실행할 수 있는 파일이 아닙니다")
                }
                _ => &why,
            };
            say!(lang, "cannot run {program}: {why}", "{program} 실행에 실패했습니다: {why}")
        }
        CheckError::Interrupted => say!(lang, "interrupted", "중단했습니다"),
        CheckError::Io(error) => {
            let why = safe(&error.to_string());
            say!(lang, "cannot run the check: {why}", "검사를 진행할 수 없습니다: {why}")
        }
    }
}

/// The headline for a program that was always right. It says if what it `used` is over the judge's
/// `limits`.
pub fn passed(cases: usize, used: Usage, limits: Usage, lang: Lang) -> String {
    let (maps, cases) = (count(cases, "map"), grouped(cases));
    let (time, most_time) = (seconds(used), seconds(limits));
    let (memory, most_memory) = (used.megabytes(), limits.megabytes());
    let time = say!(
        lang,
        "time limit ({time} s of {most_time} s)",
        "시간 제한({most_time}초 중 {time}초)"
    );
    let memory = say!(
        lang,
        "memory limit ({memory} MB of {most_memory} MB)",
        "메모리 제한({most_memory} MB 중 {memory} MB)"
    );
    let over = match (used.time > limits.time, used.memory > limits.memory) {
        (false, false) => {
            return say!(
                lang,
                "Passed: your program gave the right answer on {maps}.",
                "통과: 지도 {cases}개에서 모두 정답을 출력했습니다."
            );
        }
        (true, false) => time,
        (false, true) => memory,
        (true, true) => say!(lang, "{time} and {memory}", "{time}과 {memory}"),
    };
    say!(
        lang,
        "Passed, but over the judge's {over}.\nYour program gave the right answer on {maps}.",
        "통과했지만 채점 {over}을 넘습니다.\n지도 {cases}개에서 모두 정답을 출력했습니다."
    )
}

pub fn no_proof(lang: Lang) -> &'static str {
    lang.pick(
        "That is no proof: the judge had other maps, and another machine.",
        "옳다는 증명은 아닙니다. 실제 채점은 데이터도 컴퓨터도 달랐습니다.",
    )
}

pub fn usage(used: Usage, limits: Usage, language: Option<Language>, lang: Lang) -> String {
    let (time, most_time) = (seconds(used), seconds(limits));
    let (memory, most_memory) = (used.megabytes(), limits.megabytes());
    let whose = language.map(|language| format!("{} ", language.name())).unwrap_or_default();
    say!(
        lang,
        "Slowest run {time} s, peak memory {memory} MB. The judge's {whose}limits: {most_time} s, {most_memory} MB.",
        "최대 시간 {time}초, 최대 메모리 {memory} MB. {whose}채점 제한: {most_time}초, {most_memory} MB."
    )
}

pub fn states_cost_time(lang: Lang) -> &'static str {
    lang.pick(
        "It prints `@` lines, which takes time. Remove that line to see its real speed.",
        "`@` 줄을 출력하느라 시간이 더 걸립니다. 실제 속도는 그 줄을 지우고 재세요.",
    )
}

pub fn second_answer(lang: Lang) -> &'static str {
    lang.pick(
        "Wrong answer: a second answer is printed after the first",
        "틀렸습니다: 답을 두 번 이상 출력합니다",
    )
}

pub fn further_failure(nth: usize, headline: &str, lang: Lang) -> String {
    say!(
        lang,
        "--- Failure {nth}, of another kind. {headline}",
        "--- 종류가 다른 {nth}번째 실패. {headline}"
    )
}

pub fn sanitizer_found(has_passed: bool, lang: Lang) -> &'static str {
    if has_passed {
        lang.pick(
            "It may be right only by luck. The compiler's sanitizers found:",
            "우연히 맞은 것일 수 있습니다. 컴파일러의 새니타이저가 찾은 문제:",
        )
    } else {
        lang.pick("The compiler's sanitizers found:", "컴파일러의 새니타이저가 찾은 문제:")
    }
}

pub fn failed(failure: FailureKind, limits: Usage, lang: Lang) -> String {
    let (seconds, memory) = (seconds(limits), limits.megabytes());
    match failure {
        FailureKind::Wrong => say!(lang, "Wrong answer", "틀렸습니다"),
        FailureKind::ExtraOutput => say!(
            lang,
            "Wrong answer: stray debug output beside the answer",
            "틀렸습니다: 답이 아닌 디버그 출력이 섞여 있습니다",
        ),
        FailureKind::Silent => {
            say!(lang, "Wrong answer: nothing was printed", "틀렸습니다: 출력이 없습니다")
        }
        FailureKind::Flooded => say!(
            lang,
            "Too much output: it was stopped",
            "출력 초과: 너무 많이 출력해 중단했습니다"
        ),
        FailureKind::Crashed(status) => {
            let how = exit(status, lang);
            say!(lang, "Crashed: {how}", "런타임 에러: {how}")
        }
        FailureKind::TimedOut => say!(
            lang,
            "Timed out: still running after {seconds} s",
            "시간 초과: {seconds}초 안에 끝나지 않았습니다",
        ),
        FailureKind::OutOfMemory => say!(
            lang,
            "Out of memory: it may have up to {memory} MB",
            "메모리 초과: {memory} MB까지만 쓸 수 있습니다",
        ),
    }
}

fn exit(status: ExitStatus, lang: Lang) -> String {
    match status.code() {
        // Windows reports a crash as a status such as 0xC0000005, which is known by its hex.
        Some(code @ ..-255) => say!(lang, "exit status {code:#X}", "종료 코드 {code:#X}"),
        Some(code) => say!(lang, "exit status {code}", "종료 코드 {code}"),
        None => status.to_string().replace("signal:", lang.pick("signal", "시그널")),
    }
}

pub fn first_failed_on(nth: usize, cases: usize, causes: usize, lang: Lang) -> String {
    match causes {
        1 => say!(
            lang,
            "It first failed on map {nth} of {cases}.",
            "지도 {cases}개 중 {nth}번째에서 처음 실패했습니다."
        ),
        _ => say!(
            lang,
            "It first failed on map {nth} of {cases}. {causes} kinds of failure follow.",
            "지도 {cases}개 중 {nth}번째에서 처음 실패했습니다. 종류가 다른 실패가 {causes}가지입니다."
        ),
    }
}

pub fn smallest_input(lang: Lang) -> &'static str {
    lang.pick("The smallest failing input found:", "찾아낸 가장 작은 반례:")
}

pub fn input_too_large(map: &Map, lang: Lang) -> String {
    let (rows, cols) = (map.grid().rows(), map.grid().cols());
    let (height, width) = (count(rows, "row"), count(cols, "column"));
    let jumps = if map.k() > 0 { format!(", K={}", map.k()) } else { String::new() };
    say!(
        lang,
        "The smallest failing input found is too large to show:\n{height}, {width}{jumps}.",
        "찾아낸 가장 작은 반례({rows}행 {cols}열{jumps})는 너무 커서 표시하지 않습니다.",
    )
}

pub fn right_answer(answer: i64, has_way: bool, lang: Lang) -> String {
    let note = if has_way { "" } else { lang.pick(" (there is no way)", " (길이 없습니다)") };
    say!(lang, "Right answer: {answer}{note}", "정답:      {answer}{note}")
}

pub fn your_output(printed: &str, lang: Lang) -> String {
    say!(lang, "Your output:  {printed}", "출력:      {printed}")
}

pub fn nothing_printed(lang: Lang) -> &'static str {
    lang.pick("(nothing)", "(없음)")
}

pub fn right_path(path: &str, lang: Lang) -> String {
    say!(lang, "Right path:   {path}", "최단 경로: {path}")
}

/// What a program wrote on standard error, if anything.
pub fn error_output(errors: &str, lang: Lang) -> Option<String> {
    let errors = Some(excerpt(errors, 4, 6)).filter(|errors| !errors.is_empty())?;
    Some(say!(lang, "Its standard error:\n{errors}", "표준 오류 출력:\n{errors}"))
}

pub fn saved_as(name: &str, lang: Lang) -> String {
    say!(lang, "The map is saved as {name}.", "반례를 {name} 파일에 저장했습니다.")
}

pub fn watch_it(side_by_side: bool, lang: Lang) -> &'static str {
    if side_by_side {
        lang.pick(
            "Watch the correct search and the mistaken one side by side:",
            "올바른 탐색과 실수한 탐색을 나란히 보려면:",
        )
    } else {
        lang.pick("Watch the correct search on this map:", "이 지도에서 올바른 탐색을 보려면:")
    }
}

/// Tells the user which line makes a program in `language` print its states for `follow`.
pub fn line_to_add(language: Option<Language>, choice: Choice, lang: Lang) -> String {
    // A solution of the plain maze has no variable for the plane.
    let is_plain = Some(choice) == Choice::plain_maze();
    let plane = if is_plain { "0" } else { choice.puzzle.words().plane_variable() };
    match language.map(|language| language.follow_line(plane)) {
        Some(line) => say!(
            lang,
            "Add this line just after a state leaves your queue, with your own names:\n  {line}",
            "큐에서 상태를 꺼낸 바로 다음에 이 줄을 넣으세요. 변수 이름은 내 코드에 맞춥니다:\n  {line}"
        ),
        None => say!(
            lang,
            "Just after a state leaves your queue, print it on standard error as:\n  @ row col {plane}",
            "큐에서 상태를 꺼낸 바로 다음에, 표준 오류에 이렇게 출력하세요:\n  @ row col {plane}"
        ),
    }
}

/// `line_to_add` is left out for a program that has it already.
pub fn follow_it(line_to_add: Option<String>, command: &str, lang: Lang) -> String {
    match line_to_add {
        Some(line) => say!(
            lang,
            "To see your own search, and where it first goes wrong:\n{line}\nThen run:\n  {command}",
            "내 탐색과 처음 잘못되는 곳을 직접 보려면:\n{line}\n그다음 실행하세요:\n  {command}"
        ),
        None => say!(
            lang,
            "To see your own search, and where it first goes wrong:\n  {command}",
            "내 탐색과 처음 잘못되는 곳을 직접 보려면:\n  {command}"
        ),
    }
}

/// To the hundredth, rounded up so that a time over a limit never looks like the limit itself.
fn seconds(usage: Usage) -> f64 {
    usage.time.as_micros().div_ceil(10_000) as f64 / 100.0
}
