//! What the commands say about their input and their options.

use crate::mapfile::ReadNote;
use crate::puzzles::parts::phrases;
use crate::puzzles::{Problem, ProblemId};
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, count, safe, say};

pub fn no_map_given(lang: Lang) -> &'static str {
    lang.pick(
        "no map was given: name a file or a built-in map (see `logjump list`), or pipe one in",
        "지도를 지정하지 않았습니다. 파일이나 내장 지도(`logjump list` 참고)의 이름을 적거나 파이프로 넘겨 주세요",
    )
}

pub fn needs_terminal(lang: Lang) -> &'static str {
    lang.pick(
        "the player needs a terminal; to print the answer instead, use `logjump solve MAP`",
        "플레이어는 터미널에서만 실행됩니다. 답만 보려면 `logjump solve MAP`을 쓰세요",
    )
}

pub fn dumb_terminal(lang: Lang) -> &'static str {
    lang.pick(
        "TERM=dumb says that this terminal cannot draw the player; use another, or `logjump trace MAP` for the search as text",
        "TERM=dumb인 터미널에는 플레이어를 그릴 수 없습니다. 다른 터미널을 쓰거나, `logjump trace MAP`으로 탐색을 글로 보세요",
    )
}

#[cfg(windows)]
pub fn legacy_console(lang: Lang) -> &'static str {
    lang.pick(
        "this console cannot draw the player; turn off \"Use legacy console\" in its Properties, or use Windows Terminal",
        "이 콘솔에는 플레이어를 그릴 수 없습니다. 속성에서 '레거시 콘솔 사용'을 끄거나 Windows Terminal을 쓰세요",
    )
}

pub fn no_such_case(lang: Lang, name: &str, asked: usize, cases: usize) -> String {
    let maps = count(cases, "map");
    say!(
        lang,
        "--case {asked}: {name} holds {maps}, counted from 1",
        "--case {asked}: {name}에는 지도가 {cases}개 있습니다 (번호는 1부터)",
    )
}

pub fn note_on_reading(lang: Lang, name: &str, read_note: &ReadNote, map: &Map) -> String {
    let read_note = read_note.describe(map, lang);
    say!(lang, "note: {name}: {read_note}", "참고: {name}: {read_note}")
}

pub fn two_meanings(lang: Lang, symbol: char) -> String {
    let symbol = safe(&symbol.to_string());
    say!(
        lang,
        "`{symbol}` is given two meanings: keep it in one of --wall, --free, --start and --goal",
        "`{symbol}` 기호에 뜻이 둘입니다. --wall, --free, --start, --goal 중 한 곳에만 적어 주세요",
    )
}

pub fn unknown_picture_format(lang: Lang, name: &str) -> String {
    say!(
        lang,
        "{name}: the file's name must end in .gif, .svg or .html",
        "{name}: 파일 이름은 .gif, .svg, .html 중 하나로 끝나야 합니다"
    )
}

pub fn worksheet_is_no_gif(lang: Lang) -> &'static str {
    lang.pick(
        "--worksheet makes pages to print: name an .html or .svg file",
        "--worksheet는 인쇄용 활동지를 만듭니다. .html이나 .svg 파일을 지정하세요",
    )
}

pub fn lesson_is_a_page(lang: Lang, name: &str) -> String {
    say!(
        lang,
        "{name}: a lesson is saved as a web page, so the file's name must end in .html",
        "{name}: 수업은 웹 페이지로 저장하므로 파일 이름이 .html로 끝나야 합니다"
    )
}

pub fn only_for_a_gif(lang: Lang) -> &'static str {
    lang.pick(
        "--panels and --speed are for a GIF: name a .gif file",
        "--panels와 --speed는 GIF에만 씁니다. .gif 파일을 지정하세요",
    )
}

pub fn too_many_worksheets(lang: Lang, maps: usize, most: usize) -> String {
    say!(
        lang,
        "there are {maps} maps, and one file takes at most {most} worksheets",
        "지도가 {maps}개입니다. 한 파일에는 활동지를 {most}장까지 넣을 수 있습니다",
    )
}

pub fn too_large_for_worksheet(lang: Lang, number: usize) -> String {
    say!(
        lang,
        "the boards of map {number} do not fit on one page with room to write: use a smaller map or a lower K",
        "{number}번 지도의 판은 한 쪽에 쓸 만한 크기로 들어가지 않습니다. 더 작은 지도나 더 작은 K로 해 보세요",
    )
}

pub fn first_of_several(lang: Lang, cases: usize) -> String {
    say!(
        lang,
        "note: this is the first of {cases} maps; --case N picks another",
        "참고: 지도 {cases}개 중 첫 번째입니다. 다른 지도는 --case N으로 고르세요"
    )
}

pub fn error_prefix(lang: Lang) -> &'static str {
    lang.pick("error", "오류")
}

pub fn options_before_command(lang: Lang) -> &'static str {
    lang.pick(
        "the command comes first, as in `logjump solve MAP --jumps 2`",
        "`logjump solve MAP --jumps 2`처럼 명령을 맨 앞에 쓰세요",
    )
}

pub fn seed_note(seed: u64, lang: Lang) -> String {
    say!(
        lang,
        "seed {seed} (repeat this run with --seed {seed})",
        "시드 {seed} (같은 결과를 다시 얻으려면 --seed {seed})",
    )
}

pub fn trace_heading(case: usize, line: usize, lang: Lang) -> String {
    say!(lang, "== Map {case}, line {line} ==", "== {case}번 지도 ({line}번째 줄) ==")
}

pub fn trace_columns(lang: Lang) -> [&'static str; 7] {
    lang.pick(
        ["#", "state", "dist", "from", "move", "queue", "queued"],
        ["#", "상태", "거리", "부모", "이동", "큐 길이", "큐에 넣은 상태"],
    )
}

pub fn trace_goal(lang: Lang) -> &'static str {
    lang.pick("goal", "목표 도착")
}

pub fn trace_end(trace: &Trace, lang: Lang) -> String {
    let answer = trace.answer();
    if trace.goal().is_some() {
        say!(lang, "Answer: {answer}", "답: {answer}")
    } else {
        say!(
            lang,
            "The queue is empty, so there is no way. Answer: {answer}",
            "큐가 비었으므로 길이 없습니다. 답: {answer}",
        )
    }
}

pub fn map_for_mistake(mistake: Mistake, lang: Lang) -> String {
    say!(
        lang,
        "Shows its mistake, with --mistake {mistake}",
        "--mistake {mistake} 옵션으로 그 실수를 봅니다"
    )
}

pub fn no_standard_input(leetcode: ProblemId, lang: Lang) -> String {
    let other = &leetcode.problem().name;
    say!(
        lang,
        "LeetCode {leetcode} has no standard input. With --puzzle {other}, your program gets this map as that problem, which counts cells, not moves",
        "LeetCode {leetcode}번에는 표준 입력이 없습니다. --puzzle {other} 옵션을 주면 이 지도를 그 문제의 입력으로 줍니다. 그 문제는 이동 횟수가 아니라 칸 수를 셉니다",
    )
}

pub fn no_problem(problem_id: ProblemId, lang: Lang) -> String {
    let puzzle = problem_id.puzzle;
    say!(
        lang,
        "{puzzle} has no form of input for a program to read; add [[problems]] to its file",
        "{puzzle} 퍼즐에는 프로그램이 읽을 입력 형식이 없습니다. 파일에 [[problems]]를 추가해 주세요"
    )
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
    let (number, size) = (&problem.name, phrases::dimensions(map));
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
    } else if map.grid().rows().max(map.grid().cols()) > *side {
        say!(lang, "a side may be at most {side}", "한 변은 {side} 이하여야 합니다")
    } else {
        say!(lang, "the problem's limits rule it out", "문제의 제한에 맞지 않습니다")
    };
    say!(
        lang,
        "a solution of {number} cannot be given this map ({size}): {rule}",
        "이 지도({size})는 {number}번 풀이에 입력으로 줄 수 없습니다. {rule}"
    )
}

/// A hint for a program that fails at once, which may expect the input of another problem of the
/// same puzzle. `None` if there is no other.
pub fn other_problems(problem_id: ProblemId, lang: Lang) -> Option<String> {
    let is_other =
        |other: &ProblemId| problem_id.covers(*other) && other.problem() != problem_id.problem();
    let (given, other) = (&problem_id.problem().name, ProblemId::numbers().find(is_other)?);
    Some(say!(
        lang,
        "The map was given as problem {given}. If yours solves {other}, add --puzzle {other}.",
        "지도를 {given}번 형식으로 주었습니다. {other}번 풀이라면 --puzzle {other} 옵션을 붙이세요."
    ))
}
