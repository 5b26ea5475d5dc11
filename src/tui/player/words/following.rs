//! What the player says of a learner's own search, step by step.

use super::narration::with_outcome;
use crate::follow::{FailureKind, Followed, one_line, words as follow_words};
use crate::puzzles::parts::{moves_to, phrases};
use crate::solver::map::Map;
use crate::solver::search::{Attempt, Entry, Verdict};
use crate::support::i18n::{Lang, grouped, say};

pub fn followed_answer(lang: Lang, run: &Followed) -> String {
    match run.failure {
        Some(FailureKind::Crashed(_)) => say!(lang, "crashed", "런타임 에러"),
        Some(FailureKind::TimedOut | FailureKind::OutOfMemory | FailureKind::Flooded) => {
            say!(lang, "stopped", "중단됨")
        }
        Some(FailureKind::Silent) => say!(lang, "no answer", "출력 없음"),
        _ => {
            let printed: String = one_line(&run.printed).chars().take(12).collect();
            say!(lang, "answer {printed}", "답 {printed}")
        }
    }
}

/// The line that the program printed for the entry at index `dequeue` of its queue.
pub fn followed_line(lang: Lang, run: &Followed, dequeue: usize) -> String {
    let (nth, all) = (grouped(dequeue + 1), grouped(run.lines.total()));
    let line: String =
        one_line(&run.lines.text(dequeue).unwrap_or_default()).chars().take(16).collect();
    say!(lang, "output {nth}/{all}: {line}", "출력 {nth}/{all}: {line}")
}

pub fn followed_opening(lang: Lang, run: &Followed) -> String {
    if !run.is_compared() {
        return follow_words::kind_of_search(lang, run).unwrap_or_default();
    }
    if run.is_right() {
        return follow_words::followed_outcome(lang, run);
    }
    say!(
        lang,
        "Your program's search is drawn from the lines that it printed. The correct one tries the moves in your order. Press g for the fault.",
        "내 탐색은 프로그램이 출력한 줄로 그렸습니다. 올바른 탐색도 같은 순서로 이동을 시도합니다. g를 누르면 잘못된 곳으로 갑니다."
    )
}

pub fn followed_ending(lang: Lang, run: &Followed) -> String {
    let outcome = follow_words::followed_outcome(lang, run);
    if !run.is_compared() {
        let kind = follow_words::kind_of_search(lang, run).unwrap_or_default();
        return format!("{kind} {outcome}");
    }
    if !run.is_cut_short() {
        return outcome;
    }
    say!(
        lang,
        "{outcome} Your search is drawn only up to a state that no move on this board leads to.",
        "{outcome} 내 탐색은 이 지도의 이동으로 설명되지 않는 상태가 나오기 전까지만 그렸습니다."
    )
}

/// What the inspector adds of the learner's search, given a state's entry on each side.
pub fn followed_inspection(
    lang: Lang,
    correct: Option<Entry>,
    theirs: Option<Entry>,
) -> Option<String> {
    let Some(theirs) = theirs else {
        return correct.map(|_| {
            say!(lang, "It is not in your search as drawn.", "여기 그린 내 탐색에는 없습니다.")
        });
    };
    if correct.is_some_and(|correct| {
        correct.distance() == theirs.distance() && moves_to(correct, lang) == moves_to(theirs, lang)
    }) {
        return Some(say!(lang, "So it is in your search.", "내 탐색에서도 같습니다."));
    }
    let (distance, path) = (theirs.distance(), moves_to(theirs, lang));
    Some(say!(
        lang,
        "Your search has it at distance {distance}, by {path}.",
        "내 탐색에서는 거리가 {distance}입니다. 경로: {path}"
    ))
}

/// A move of the learner's search, if it did not go as the rules say.
pub fn followed_move(lang: Lang, map: &Map, attempt: Attempt) -> Option<String> {
    let outcome = match (attempt.verdict, map.apply(attempt.from, attempt.mv)) {
        (Verdict::Refused(_), Ok(to)) => {
            let to = phrases::state_phrase(lang, map, to);
            say!(lang, "your search leaves out {to}", "내 탐색은 {to}를 빠뜨립니다")
        }
        (Verdict::Queued(to), legal) if legal != Ok(to) => {
            let to = phrases::state_phrase(lang, map, to);
            say!(
                lang,
                "your search queues {to}, against the rules",
                "내 탐색은 규칙에 어긋나게 {to}를 큐에 넣습니다"
            )
        }
        _ => return None,
    };
    Some(with_outcome(lang, attempt, &outcome))
}
