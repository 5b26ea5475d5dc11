//! What both `check` and `follow` say about a program and its run.

use std::io::ErrorKind;
use std::process::ExitStatus;

use super::{CheckError, Language, Usage};
use crate::follow::{FailureKind, excerpt};
use crate::puzzles::ProblemId;
use crate::support::i18n::{Lang, safe, safe_path, say};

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
            say!(
                lang,
                "{source} has no main method, and a program must be one file",
                "{source} 파일에 main 메서드가 없습니다. 프로그램은 파일 하나여야 합니다"
            )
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

pub fn failed(failure: FailureKind, limits: Usage, lang: Lang) -> String {
    let (seconds, memory) = (limits.seconds(), limits.megabytes());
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

/// What a program wrote on standard error, if anything.
pub fn error_output(errors: &str, lang: Lang) -> Option<String> {
    let errors = Some(excerpt(errors, 4, 6)).filter(|errors| !errors.is_empty())?;
    Some(say!(lang, "Its standard error:\n{errors}", "표준 오류 출력:\n{errors}"))
}

/// Tells the user which line makes a program in `language` print its states for `follow`.
pub fn line_to_add(language: Option<Language>, problem_id: ProblemId, lang: Lang) -> String {
    // A solution of the plain maze has no variable for the plane.
    let is_plain = Some(problem_id) == ProblemId::plain_maze();
    let plane = if is_plain { "0" } else { &problem_id.puzzle.words().plane_expression() };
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
