//! What is said of a mistaken search beside the correct one.

use super::{answer_label, move_sentence};
use crate::puzzles::parts::{Divergence, Explanation, phrases};
use crate::solver::map::Refusal;
use crate::solver::mistake::Mistake;
use crate::solver::search::{Event, Moment, Trace, Verdict};
use crate::support::i18n::{Lang, count, grouped, say};
use crate::tui::player::Side;

pub fn comparison_opening(lang: Lang, mistake: Mistake) -> String {
    let summary = phrases::mistake_summary(lang, mistake);
    say!(
        lang,
        "Both search the same map. {mistake}: {summary}.",
        "둘이 같은 지도를 탐색합니다. {mistake}: {summary}."
    )
}

/// Says how many states are `waiting` in each of two searches as `layer` begins.
pub fn comparison_layer(
    lang: Lang,
    layer: usize,
    sides: [&Side; 2],
    waiting: [usize; 2],
) -> String {
    let [correct, other] = sides.map(|side| side_name(lang, side));
    let (states, [in_correct, in_other]) = (count(waiting[0], "state"), waiting.map(grouped));
    say!(
        lang,
        "Layer {layer}: {correct} has {states} waiting. {other} has {in_other}.",
        "{layer}레벨: {correct} 쪽에는 {in_correct}개, {other} 쪽에는 {in_other}개가 기다리고 있습니다.",
    )
}

/// Says that one search has ended, and that the other still has so many states `waiting`.
pub fn comparison_stopped(lang: Lang, ended: &Side, going: &Side, waiting: usize) -> String {
    let (result, ended, going) =
        (answer_label(lang, ended), side_name(lang, ended), side_name(lang, going));
    let (states, waiting) = (count(waiting, "state"), grouped(waiting));
    say!(
        lang,
        "{ended} has stopped: {result}. {going} goes on, with {states} waiting.",
        "{ended} 쪽은 멈췄습니다({result}). {going} 쪽에는 아직 {waiting}개가 기다리고 있습니다.",
    )
}

/// Compares a stack with a queue, when both have taken the same number of states.
pub fn comparison_dive(lang: Lang, taken: usize, layer: usize, depth: usize) -> String {
    let (states, taken, depth) = (count(taken, "state"), grouped(taken), grouped(depth));
    say!(
        lang,
        "After {states} each, the queue holds the whole ring at distance {layer}. The stack has dived to distance {depth}.",
        "똑같이 상태 {taken}개를 꺼냈습니다. 큐에는 거리가 {layer}인 둘레가 모두 들어 있고, 스택은 거리 {depth}까지 파고들었습니다.",
    )
}

/// Introduces `why` the searches differ, at the moment that makes the answer wrong.
pub fn fatal_difference(lang: Lang, why: &str) -> String {
    say!(lang, "This costs the answer. {why}", "여기서 답이 틀어집니다. {why}")
}

pub fn comparison_outcome(lang: Lang, mistake: Mistake, correct: &Trace, wrong: &Trace) -> String {
    let (answer, got) = (correct.answer(), wrong.answer());
    let (needed, queued) = (grouped(correct.entries().len()), grouped(wrong.entries().len()));
    if wrong.gave_up() {
        phrases::gave_up(lang, wrong)
    } else if answer != got {
        say!(
            lang,
            "The answer is {answer}, and {mistake} says {got}.",
            "정답은 {answer}인데 {mistake}의 답은 {got}입니다."
        )
    } else {
        say!(
            lang,
            "Both answer {answer} on this map. The correct search queued {needed} in all, and {mistake} queued {queued}.",
            "이 지도에서는 둘 다 답이 {answer}입니다. 큐에 넣은 횟수는 올바른 탐색이 {needed}번, {mistake} 쪽이 {queued}번입니다.",
        )
    }
}

/// How far one side's piece has got when `made` moves have been made.
pub fn side_progress(lang: Lang, side: &Side, made: usize) -> String {
    let progress = match &side.path {
        None => answer_label(lang, side),
        Some(path) if made >= path.moves().len() => {
            let (total, moves) = (path.moves().len(), count(path.moves().len(), "move"));
            say!(lang, "stops after {moves}", "{total}번 만에 끝냄")
        }
        Some(_) if made == 0 => lang.pick("at the start", "출발 전").to_owned(),
        Some(path) => {
            let (mv, cell) = (path.moves()[made - 1], path.states()[made].cell);
            format!("{} {cell}", phrases::move_phrase(lang, mv))
        }
    };
    format!("{}: {progress}.", side_name(lang, side))
}

pub fn side_name(lang: Lang, side: &Side) -> &'static str {
    match side.trace.variant() {
        Some(variant) => variant.name(lang),
        None if side.is_beside_pruned => lang.pick("Plain", "기본 탐색"),
        None if side.is_correct() => lang.pick("Correct", "올바른 탐색"),
        None => lang.pick("Your search", "내 탐색"),
    }
}

/// Why the two searches differ at these moments: the correct one's, then the mistaken one's.
pub fn difference_sentence(
    lang: Lang,
    mistake: Mistake,
    wrong: &Trace,
    moments: [Moment; 2],
) -> String {
    if let [Event::Took(oldest) | Event::Found(oldest), Event::Took(newest) | Event::Found(newest)] =
        moments.map(Moment::event)
        && oldest != newest
    {
        let [oldest, newest] =
            [oldest, newest].map(|state| phrases::state_phrase(lang, wrong.map(), state));
        return say!(
            lang,
            "The queue takes {oldest}. The stack leaves that waiting, and takes its newest, {newest}.",
            "큐는 {oldest}를 꺼냅니다. 스택은 그것을 남겨 둔 채 가장 나중에 넣은 {newest}를 꺼냅니다.",
        );
    }
    match (&mistake.guide().explanation, differing_move(wrong, moments)) {
        (Explanation::OfMap(explain), _) => explain(wrong.map(), lang),
        (Explanation::OfMove(explain), Some(differing_move)) => explain(differing_move, lang),
        (Explanation::OfMove(_), None) => move_sentence(lang, wrong, moments[1]),
    }
}

/// The move that is tried at both `moments`, if just one of the searches queues it.
fn differing_move<'a>(wrong: &'a Trace, moments: [Moment; 2]) -> Option<Divergence<'a>> {
    let [Event::Tried(correct), Event::Tried(tried)] = moments.map(Moment::event) else {
        return None;
    };
    let (to, is_dropped) = match (correct.verdict, tried.verdict) {
        (_, Verdict::Queued(to)) => (to, false),
        (Verdict::Queued(to), _) | (_, Verdict::Visited(to)) => (to, true),
        _ => return None,
    };
    let wall = match correct.verdict {
        Verdict::Refused(Refusal::Wall(cell)) => Some(cell),
        _ => None,
    };
    Some(Divergence { wrong, from: tried.from, mv: tried.mv, to, is_dropped, wall })
}
