//! The words on an exported figure and on a worksheet.

use crate::puzzles::parts::SheetWords;
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::solver::search::Trace;
use crate::solver::variant::Variant;
use crate::support::i18n::{Lang, Words, count, grouped, say};

pub const START: Words = Words("Start", "시작");
pub const GOAL: Words = Words("Goal", "목표");
pub const PATH: Words = Words("Path", "경로");
pub const CORRECT_SUMMARY: Words = Words(
    "Follows the rules, and queues each state once",
    "규칙대로 움직이고, 상태마다 한 번만 큐에 넣습니다",
);

/// The labels above the number of a worksheet and of its key.
pub const SHEET: Words = Words("Sheet", "문제");
pub const KEY: Words = Words("Key", "정답");
pub const NAME: Words = Words("Name", "이름");
pub const STUDENT_NUMBER: Words = Words("Student no.", "학번");
pub const RULES: Words = Words("Rules", "규칙");
pub const TASK: Words = Words("Your task", "할 일");
pub const ORDER: Words = Words("Order of moves", "이동 순서");
pub const QUEUE: Words = Words("Queue", "큐");

pub fn figure_subtitle(lang: Lang, map: &Map) -> String {
    let (rows, cols, k) = (map.grid().rows(), map.grid().cols(), map.k());
    let size = lang.pick(
        format!("{} × {}", count(rows, "row"), count(cols, "column")),
        format!("{rows}행 × {cols}열"),
    );
    let title = sheet_words(lang, map).title;
    if k > 0 { format!("{title} · {size} · K = {k}") } else { format!("{title} · {size}") }
}

/// The words that differ from one puzzle to another.
pub fn sheet_words(lang: Lang, map: &Map) -> SheetWords {
    map.puzzle().words().sheet(map, lang)
}

/// The heading of `trace`, in a figure that compares the plain search with `other`.
pub fn figure_search(lang: Lang, trace: &Trace, other: &Trace) -> String {
    match trace.variant() {
        Some(Variant::Pruned) => lang.pick("The pruned search", "가지치기 탐색").into(),
        Some(Variant::Mistaken(mistake)) => {
            say!(lang, "With the mistake {mistake}", "{mistake} 실수를 한 탐색")
        }
        None if other.is_pruned() => lang.pick("The plain search", "기본 탐색").into(),
        None => lang.pick("The correct search", "올바른 탐색").into(),
    }
}

pub fn figure_answer(lang: Lang, trace: &Trace) -> String {
    let answer = trace.answer();
    match trace.goal() {
        _ if trace.gave_up() => lang.pick("No answer: it gave up", "답 없음: 탐색 포기").into(),
        Some(goal) => {
            let answer = phrases::answer_number(lang, trace.map(), goal.distance());
            say!(lang, "Answer: {answer}", "답: {answer}")
        }
        None => say!(lang, "Answer: {answer} (no way)", "답: {answer} (길 없음)"),
    }
}

pub fn figure_states_queued(lang: Lang, trace: &Trace) -> String {
    let entries = trace.entries().len();
    let (number, states) = (grouped(entries), count(entries, "state"));
    say!(lang, "{states} queued", "큐에 넣은 상태 {number}개")
}

pub fn figure_more_moves(lang: Lang, more: usize) -> String {
    let more = grouped(more);
    say!(lang, "and {more} more", "외 {more}번")
}

pub fn figure_merged(lang: Lang, planes: usize) -> String {
    let planes = grouped(planes);
    say!(
        lang,
        "The {planes} boards are merged: each cell shows its first arrival.",
        "판 {planes}개를 합쳐, 칸마다 가장 먼저 도착한 거리를 나타냈습니다.",
    )
}

pub fn figure_unreached(lang: Lang, boards: usize) -> String {
    say!(
        lang,
        "Boards that were never reached are left out: {boards} in all.",
        "도달하지 않은 판 {boards}개는 생략했습니다.",
    )
}

pub fn figure_shades(lang: Lang, farthest: usize) -> String {
    let farthest = grouped(farthest);
    say!(
        lang,
        "The shades stand for the distances from 0 to {farthest}.",
        "색의 짙기는 0부터 {farthest}까지의 거리를 나타냅니다.",
    )
}

pub fn figure_sampled(lang: Lang, step: usize) -> String {
    say!(
        lang,
        "One cell in each {step} × {step} square is shown.",
        "{step} × {step}칸마다 한 칸씩만 나타냈습니다.",
    )
}

pub fn worksheet_path(lang: Lang, most: Option<usize>) -> String {
    match most {
        Some(most) => say!(lang, "Path, up to move {most}", "경로({most}번째 이동까지)"),
        None => PATH.get(lang).to_owned(),
    }
}

pub fn worksheet_queue_task(lang: Lang, map: &Map, most: Option<usize>) -> String {
    let key = if map.is_plain_maze() {
        lang.pick("A state is (row,col).", "상태는 (행,열)입니다.")
    } else {
        &map.puzzle().words().state_key(false, lang)
    };
    match most {
        Some(most) => say!(
            lang,
            "Up to the first {most} states to enter. {key}",
            "큐에 넣은 순서대로 {most}개까지만 적습니다. {key}"
        ),
        None => say!(
            lang,
            "Every state, in the order it enters. {key}",
            "큐에 넣은 순서대로 모두 적습니다. {key}"
        ),
    }
}

pub fn worksheet_letters(lang: Lang, map: &Map) -> String {
    let sides = lang.pick("U up, D down, L left, R right", "U 위, D 아래, L 왼쪽, R 오른쪽");
    let on_the_spot = map.possible_moves(map.start()).filter(|mv| mv.offset() == (0, 0));
    let named = on_the_spot.map(|mv| format!(", {mv} {}", phrases::move_phrase(lang, mv)));
    named.fold(sides.to_owned(), |letters, name| letters + &name)
}

pub fn worksheet_task(lang: Lang, map: &Map) -> String {
    let place = sheet_words(lang, map).place;
    let stop = match map.goals() {
        [] => lang.pick("Stop when the queue is empty.", "큐가 비면 멈춥니다."),
        _ => lang.pick(
            "Stop when a goal leaves the queue, or the queue is empty. Then draw the path.",
            "목표가 큐에서 나오거나 큐가 비면 멈추고, 경로를 그립니다.",
        ),
    };
    say!(
        lang,
        "Run a breadth-first search; every move costs 1. As a state enters the queue, write \
         its distance {place}, starting with 0. {stop}",
        "너비 우선 탐색을 해 보세요. 이동 비용은 모두 1입니다. 상태를 큐에 넣을 때 {place}에 \
         거리를 적습니다(시작은 0). {stop}",
    )
}

pub fn worksheet_answer(lang: Lang, map: &Map) -> String {
    let (answer, none) = (sheet_words(lang, map).answer, map.puzzle().no_way_answer());
    say!(lang, "{answer} ({none} if there is no way)", "{answer} (길이 없으면 {none})")
}
