//! One sentence for each step of a search and of a solution.

use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, Refusal, State};
use crate::solver::search::{Attempt, Entry, Event, Moment, Path, Trace, Verdict};
use crate::support::i18n::{Lang, count, grouped, say};

/// Describes a moment at which the queue holds exactly one layer.
pub fn layer_sentence(lang: Lang, trace: &Trace, moment: Moment) -> String {
    let Some(front) = moment.next_out().filter(|_| moment.time() > 0) else {
        return move_sentence(lang, trace, moment);
    };
    let (layer, size) = (front.distance(), grouped(moment.queue().len()));
    let (states, moves) = (count(moment.queue().len(), "state"), count(layer, "move"));
    let (take, they_wait) =
        if moment.queue().len() == 1 { ("takes", "It waits") } else { ("take", "They wait") };
    say!(
        lang,
        "{states} {take} exactly {moves} to reach. {they_wait} in the queue.",
        "딱 {layer}번 움직여 닿는 상태는 {size}개입니다. 큐에서 차례를 기다립니다.",
    )
}

/// Describes a state that has left the queue and had all its moves tried.
pub fn state_sentence(lang: Lang, trace: &Trace, moment: Moment) -> String {
    let Some(entry) = moment.current().filter(|_| !moment.is_last()) else {
        return move_sentence(lang, trace, moment);
    };
    let (state, next) =
        (phrases::state_phrase(lang, trace.map(), entry.state()), entry.distance() + 1);
    let added = entry.children().len();
    let visited =
        moment.attempts().filter(|tried| matches!(tried.verdict, Verdict::Visited(_))).count();
    let moves = trace.map().possible_moves(entry.state()).count();
    let blocked = moves.saturating_sub(added + visited);
    let new = match added {
        0 => say!(lang, "none is new", "새 상태는 없고"),
        1 => say!(lang, "1 is new, at distance {next}", "새 상태는 1개(거리 {next})"),
        _ => say!(lang, "{added} are new, at distance {next}", "새 상태는 {added}개(거리 {next})"),
    };
    say!(
        lang,
        "{state} leaves the queue. Of its {moves} moves, {new}; {visited} seen before, {blocked} blocked.",
        "{state}를 큐에서 꺼냅니다. 이동 {moves}가지 중 {new}, 이미 방문한 상태는 {visited}개, 막힌 이동은 {blocked}개입니다.",
    )
}

/// Describes one tick of the search: a state that is dequeued, a move that is tried, or an end.
pub fn move_sentence(lang: Lang, trace: &Trace, moment: Moment) -> String {
    let map = trace.map();
    let distance = moment.current().map_or(0, Entry::distance);
    match moment.event() {
        // The jumps that a plain maze never allows are passed over, so its state is fully expanded.
        Event::Tried(attempt) if !map.can_make(attempt.from, attempt.mv) => {
            state_sentence(lang, trace, moment)
        }
        Event::Tried(attempt) => attempt_sentence(lang, map, attempt, distance + 1),
        Event::Took(state) if map.goals().is_empty() => {
            let state = phrases::state_phrase(lang, map, state);
            say!(
                lang,
                "{state} leaves the queue, and its moves are tried.",
                "큐에서 {state}를 꺼내고, 이동을 하나씩 시도합니다."
            )
        }
        Event::Took(state) => {
            let state = phrases::state_phrase(lang, map, state);
            say!(
                lang,
                "{state} leaves the queue. It is not the goal, so its moves are tried.",
                "큐에서 {state}를 꺼냅니다. 목표가 아니므로 이동을 하나씩 시도합니다.",
            )
        }
        Event::Found(_) if map.goals().is_empty() => {
            let answer = phrases::answer_number(lang, map, distance);
            say!(
                lang,
                "The last free cell leaves the queue. It is in layer {distance}, so the answer is {answer}.",
                "마지막 빈칸을 큐에서 꺼냅니다. {distance}레벨에 있으므로 답은 {answer}입니다.",
            )
        }
        Event::Found(_) => {
            let answer = phrases::answer_phrase(lang, map, distance);
            say!(
                lang,
                "The goal is reached: the answer is {answer}. Counting back from it gives the path.",
                "목표에 닿았으므로 답은 {answer}입니다. 목표에서 수를 거꾸로 따라가면 경로가 나옵니다.",
            )
        }
        Event::Exhausted => no_way_sentence(lang, trace),
        Event::GaveUp => phrases::gave_up(lang, trace),
        _ => map.puzzle().words().introduction(map, lang),
    }
}

/// Describes one move that is tried. A new state would be at `distance`.
fn attempt_sentence(lang: Lang, map: &Map, attempt: Attempt, distance: usize) -> String {
    let Attempt { from: from @ State { cell, .. }, mv, verdict } = attempt;
    let outcome = match verdict {
        Verdict::Refused(Refusal::NoJumpsLeft) => {
            let why = phrases::refusal(lang, map, from, mv, Refusal::NoJumpsLeft);
            return say!(
                lang,
                "At {cell} {why}, so every move that needs one is skipped.",
                "{cell}에서는 {why}. 그것이 필요한 이동은 모두 건너뜁니다.",
            );
        }
        Verdict::Refused(refusal) => phrases::refusal(lang, map, from, mv, refusal),
        Verdict::Queued(to) => {
            let to = phrases::state_phrase(lang, map, to);
            say!(
                lang,
                "{to} is new. It joins the queue at distance {distance}",
                "{to}는 첫 방문이므로 큐에 넣습니다. 거리는 {distance}입니다"
            )
        }
        Verdict::Visited(to) => {
            let to = phrases::state_phrase(lang, map, to);
            say!(
                lang,
                "{to} is already visited, so it is skipped",
                "{to}는 이미 방문 처리되어 건너뜁니다"
            )
        }
    };
    with_outcome(lang, attempt, &outcome)
}

/// Names the move of `attempt`, and goes on with what came of it.
pub(super) fn with_outcome(lang: Lang, attempt: Attempt, outcome: &str) -> String {
    let (cell, move_name) = (attempt.from.cell, phrases::move_phrase(lang, attempt.mv));
    say!(lang, "From {cell}, {move_name}: {outcome}.", "{cell}에서 {move_name}: {outcome}.")
}

pub fn no_way_sentence(lang: Lang, trace: &Trace) -> String {
    let (answer, reached) = (trace.answer(), grouped(trace.entries().len()));
    let states = count(trace.entries().len(), "state");
    if trace.map().goals().is_empty() {
        let missed = trace
            .map()
            .grid()
            .cells()
            .find(|&cell| !trace.map().grid().is_wall(cell) && trace.first_on(cell).is_none());
        let cell = missed.unwrap_or_default();
        return say!(
            lang,
            "The queue is empty after {states}, and {cell} was never reached. The judge wants {answer}.",
            "상태 {reached}개를 모두 꺼내 큐가 비었는데 {cell}에는 닿지 못했습니다. 출력할 답은 {answer}입니다.",
        );
    }
    say!(
        lang,
        "No way: the queue is empty after {states}, and the goal was not among them. The judge wants {answer}.",
        "길 없음: 상태 {reached}개를 모두 꺼내 큐가 비었는데 목표는 없었습니다. 출력할 답은 {answer}입니다.",
    )
}

pub fn tracing_sentence(lang: Lang) -> String {
    say!(
        lang,
        "The goal is found. Each state remembers where it came from, so the path is traced back.",
        "목표를 찾았습니다. 상태마다 어디서 왔는지 기억하고 있으므로 목표에서부터 경로를 거슬러 갑니다.",
    )
}

/// Describes the piece when it has made, or is making, the `made`th move of `path`.
pub fn solution_sentence(lang: Lang, map: &Map, path: &Path, made: usize) -> String {
    let (words, total) = (map.puzzle().words(), path.moves().len());
    let length = phrases::length(lang, map, total);
    let made = made.min(total);
    let Some(index) = made.checked_sub(1) else {
        let (start, goal) = (path.states()[0].cell, path.states()[total].cell);
        return say!(
            lang,
            "A shortest path from {start} to {goal} takes {length}.",
            "{start}에서 {goal}까지 최단 경로는 {length}입니다.",
        );
    };
    let sentence =
        words.move_made(map, path.states()[index], path.moves()[index], path.states()[made], lang);
    if made < total {
        return sentence;
    }
    if map.goals().is_empty() {
        return say!(
            lang,
            "{sentence} No cell takes longer: {length}.",
            "{sentence} 가장 늦게 닿는 칸이며, 모두 {length}입니다."
        );
    }
    say!(
        lang,
        "{sentence} That is the goal, in {length}.",
        "{sentence} 목표에 닿았습니다. 모두 {length}입니다."
    )
}

/// What the inspector says of a state, given the entry that reaches it, by `now` or later.
pub fn inspect_sentence(
    lang: Lang,
    map: &Map,
    state: State,
    entry: Option<Entry>,
    now: Moment,
) -> String {
    let Some(entry) = entry else {
        let (cell, state) = (state.cell, phrases::state_phrase(lang, map, state));
        return if map.grid().is_wall(cell) && !map.can_enter_walls() {
            map.puzzle().words().is_wall(cell, lang) + "."
        } else {
            say!(
                lang,
                "{state} is not reached before the search ends.",
                "{state}에는 탐색이 끝날 때까지 닿지 않습니다."
            )
        };
    };
    let state = phrases::state_phrase(lang, map, entry.state());
    if entry.distance() == 0 {
        let the = if map.starts().len() > 1 { "a" } else { "the" };
        return say!(lang, "{state} is {the} start.", "{state}가 시작입니다.");
    }
    // The way there is on the boards.
    let distance = entry.distance();
    if now.reached(entry.state()).is_none() {
        return say!(
            lang,
            "{state} is not visited yet. The search will find it along this way.",
            "{state}는 아직 방문하지 않았습니다. 탐색은 나중에 이 길로 닿습니다."
        );
    }
    say!(lang, "{state} is at distance {distance}.", "{state}까지의 거리는 {distance}입니다.")
}
