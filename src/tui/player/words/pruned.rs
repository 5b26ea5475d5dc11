//! What is said of the pruned search beside the plain one.

use crate::puzzles::parts::phrases;
use crate::solver::map::State;
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, count, grouped, say};

pub fn pruned_opening(lang: Lang) -> String {
    say!(
        lang,
        "Both are right. The pruned search drops a state if its cell was queued before with no more of K used.",
        "둘 다 올바른 탐색입니다. 가지치기 탐색은 같은 칸에 K를 더 적게 쓰고 먼저 온 상태가 있으면 나중 상태를 버립니다.",
    )
}

pub fn pruned_outcome(lang: Lang, plain: &Trace, pruned: &Trace) -> String {
    let agreement = match plain.goal() {
        Some(_) => lang.pick("Both find the same path.", "둘이 같은 경로를 찾습니다."),
        None => lang.pick("Both find that there is no way.", "둘 다 길이 없다고 답합니다."),
    };
    let (all, kept) = (plain.entries().len(), pruned.entries().len());
    let (states, saved) = (count(all, "state"), grouped(all.saturating_sub(kept)));
    let (all, kept) = (grouped(all), grouped(kept));
    say!(
        lang,
        "{agreement} The plain search queued {states} and the pruned one {kept}, which saves {saved}.",
        "{agreement} 큐에 넣은 상태는 기본 탐색이 {all}개, 가지치기 탐색이 {kept}개로, {saved}개를 아꼈습니다.",
    )
}

/// Which earlier state beats `state`, if `trace` is a pruned search and drops it.
pub fn pruned_drop(lang: Lang, trace: &Trace, state: State) -> Option<String> {
    let better = trace.beaten_by(state)?;
    let distance = better.distance();
    let [dropped, better] =
        [state, better.state()].map(|state| phrases::state_phrase(lang, trace.map(), state));
    Some(say!(
        lang,
        "Pruning drops {dropped}: {better} came first, at distance {distance}, and beats it.",
        "가지치기는 {dropped}를 버립니다. 거리 {distance}에서 먼저 온 {better}가 더 낫습니다.",
    ))
}
