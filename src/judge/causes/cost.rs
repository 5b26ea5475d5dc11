//! Why a program ran out of time or memory.

use std::sync::Arc;
use std::time::Duration;

use super::Cause;
use crate::follow::FailureKind;
use crate::judge::Trial;
use crate::judge::process::{MIB, Usage};
use crate::solver::mistake::Mistake;

/// On a map with at most this many states to search, even trying every path takes no time.
const TRIVIAL: usize = 12;
/// With at most this many states to search, any breadth-first search is quick.
const TINY: usize = 3_000;
/// A run that takes this much more memory than the smallest run has a queue that keeps growing.
const GROWTH: u64 = 100 * MIB;
/// A mistake that queues this many times the states is enough to account for a time-out.
const RUNAWAY: usize = 50;

/// The cause of `trial`, which was stopped at one of the `limits`.
pub fn cause(trial: &Trial, all: &[Arc<Trial>], limits: Usage) -> Cause {
    let is_out_of_memory = trial.failure == Some(FailureKind::OutOfMemory);
    let growth = growth(trial, all);
    if growth.is_some_and(|growth| is_out_of_memory || growth > GROWTH) {
        let wasteful = trial.map.puzzle().mistakes().filter(|mistake| mistake.is_wasteful());
        let likely: Vec<Mistake> =
            wasteful.filter(|&mistake| accounts_for(mistake, trial, all)).collect();
        if !likely.is_empty() || trial.work <= TINY {
            return Cause::RunawayQueue(likely);
        }
    }
    let has_no_way = trial.expected == trial.map.puzzle().no_way_answer();
    if is_out_of_memory {
        Cause::TooMuchMemory
    } else if trial.usage.time < limits.time / 4 {
        Cause::Asleep
    } else if trial.map.states() <= TRIVIAL || (trial.work <= TRIVIAL && has_no_way) {
        Cause::Loop
    } else if trial.work <= TINY || slow_on_small_map(all).is_some() {
        Cause::DepthFirst
    } else {
        Cause::Slow
    }
}

/// A run that took far longer than the quickest, on a map with next to nothing to search.
pub fn slow_on_small_map(all: &[Arc<Trial>]) -> Option<&Arc<Trial>> {
    let quickest = all.iter().map(|trial| trial.usage.time).min()?;
    let is_long = |trial: &&Arc<Trial>| trial.usage.time > 3 * quickest + Duration::from_secs(1);
    all.iter().filter(|trial| trial.map.states() <= TINY / 5).find(is_long)
}

/// How much more memory `trial` took than the least of the runs that ended by themselves.
fn growth(trial: &Trial, all: &[Arc<Trial>]) -> Option<u64> {
    let ended = all.iter().filter(|other| other.answer().is_some());
    Some(trial.usage.memory.saturating_sub(ended.map(|other| other.usage.memory).min()?))
}

/// Whether a search with `mistake` queues far too much on the map of `trial`, but does not give up
/// on any map that the program solved in little memory.
fn accounts_for(mistake: Mistake, trial: &Trial, all: &[Arc<Trial>]) -> bool {
    let runs_away = mistake
        .search(&trial.map)
        .is_some_and(|trace| trace.gave_up() || trace.entries().len() > RUNAWAY * trial.work);
    let mut easy = all
        .iter()
        .rev()
        .filter(|other| other.answer().is_some() && growth(other, all) < Some(GROWTH / 10));
    runs_away && !easy.any(|other| mistake.search(&other.map).is_some_and(|trace| trace.gave_up()))
}
