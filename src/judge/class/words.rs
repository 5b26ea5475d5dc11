//! What is said about a class.

use std::io;

use crate::follow::one_line;
use crate::judge::{CheckError, words};
use crate::support::i18n::{Lang, count, safe, say};

pub fn headings(lang: Lang) -> [&'static str; 6] {
    lang.pick(
        ["File", "Verdict", "Maps", "Seconds", "MB", "Cause"],
        ["파일", "결과", "맞힌 지도", "초", "MB", "원인"],
    )
}

pub fn over_the_limit(lang: Lang) -> &'static str {
    lang.pick("(right, but over the judge's limits)", "(정답이지만 채점 제한을 넘습니다)")
}

pub fn how_many_passed(passed: usize, all: usize, lang: Lang) -> String {
    let programs = count(all, "program");
    say!(lang, "{passed} of {programs} passed.", "프로그램 {all}개 중 {passed}개가 통과했습니다.")
}

/// `command` shows the cause.
pub fn in_common(name: &str, programs: usize, command: &str, lang: Lang) -> String {
    let counted = count(programs, "program");
    say!(lang, "{counted}: {name}\n  {command}", "프로그램 {programs}개: {name}\n  {command}")
}

/// Why the program called `name` was not run. Of a compiler's messages, it is the first error.
pub fn in_one_line(error: &CheckError, name: &str, lang: Lang) -> String {
    let CheckError::DoesNotCompile(messages) = error else {
        return words::check_error(error, &safe(name), lang);
    };
    let mut lines = messages.lines().map(str::trim);
    let is_error =
        |line: &&str| ["error:", "error[", "Error:"].iter().any(|sign| line.contains(sign));
    one_line(lines.clone().find(is_error).or(lines.next()).unwrap_or_default())
}

pub fn cannot_confine(error: &io::Error, lang: Lang) -> String {
    let why = safe(&error.to_string());
    say!(
        lang,
        "other people's programs are run confined, which needs Landlock (Linux 6.7 or later), and that cannot be had here ({why}); add --trust to run them with your own rights",
        "다른 사람의 프로그램은 격리해서 실행하는데, 여기서는 그에 필요한 Landlock(Linux 6.7 이상)을 쓸 수 없습니다({why}). 내 권한으로 그대로 실행하려면 --trust를 붙이세요"
    )
}

pub fn no_programs(lang: Lang) -> &'static str {
    lang.pick(
        "found no .c, .cpp, .py, .java, .kt, .js or .rs file to mark",
        "채점할 .c, .cpp, .py, .java, .kt, .js, .rs 파일이 없습니다",
    )
}

pub fn skipped(names: &str, lang: Lang) -> String {
    say!(lang, "Skipped, as no source files: {names}", "소스 파일이 아니어서 건너뜁니다: {names}")
}

pub fn interrupted(marked: usize, all: usize, lang: Lang) -> String {
    say!(
        lang,
        "Interrupted after {marked} of {all} programs.",
        "프로그램 {all}개 중 {marked}개까지 채점하고 중단했습니다."
    )
}

pub fn out_needs_one_program(lang: Lang) -> &'static str {
    lang.pick(
        "--out saves the map of one program; for several, use --csv",
        "--out은 프로그램 하나의 반례를 저장합니다. 여러 개일 때는 --csv를 쓰세요",
    )
}
