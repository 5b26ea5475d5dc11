//! Why a program ran out of time, memory or stack.

use std::sync::Arc;

use super::Cause;
use crate::check::process::{MIB, STACK, Usage};
use crate::check::{FailureKind, Trial};
use crate::mistake::Mistake;

/// What Python, Java, Node and Rust say as their stack runs out.
const OVERFLOWS: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "has overflowed its stack"];
const WINDOWS_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// With no more states to search than this, even trying every way takes no time.
const TRIVIAL: usize = 12;
/// With no more than this, any breadth-first search is quick, however clumsy.
const TINY: usize = 3_000;
/// So much more memory than usual is a queue that has run away.
const GROWTH: u64 = 100 * MIB;
/// A mistake that queues this many times the states is enough to account for a time-out.
const RUNAWAY: usize = 50;

/// Whether `trial` is a crash for want of stack. C and C++ say nothing, but have filled theirs.
pub fn overflows(trial: &Trial, all: &[Arc<Trial>]) -> bool {
    let Some(FailureKind::Crashed(status)) = trial.failure else { return false };
    let has_filled_it = status.code().is_none() && growth(trial, all) > Some(STACK / 10 * 9);
    has_filled_it
        || status.code() == Some(WINDOWS_OVERFLOW)
        || OVERFLOWS.iter().any(|sign| trial.errors.contains(sign))
}

/// The cause of `trial`, which was stopped at one of the `limits`.
pub fn cause(trial: &Trial, all: &[Arc<Trial>], limits: Usage) -> Cause {
    let is_starved = trial.failure == Some(FailureKind::OutOfMemory);
    let growth = growth(trial, all);
    if growth.is_some_and(|growth| is_starved || growth > GROWTH) {
        let wasteful = trial.map.puzzle().mistakes().filter(|mistake| mistake.is_wasteful());
        let likely: Vec<Mistake> = wasteful.filter(|&own| accounts_for(own, trial, all)).collect();
        if !likely.is_empty() || trial.work <= TINY {
            return Cause::Runaway(likely);
        }
    }
    match trial.work {
        _ if is_starved => Cause::Greedy,
        _ if trial.usage.time < limits.time / 4 => Cause::Asleep,
        ..=TRIVIAL => Cause::Loop,
        ..=TINY => Cause::DepthFirst,
        _ => Cause::Slow,
    }
}

/// How much more memory `trial` took than the least of the runs that ended by themselves.
fn growth(trial: &Trial, all: &[Arc<Trial>]) -> Option<u64> {
    let ended = all.iter().filter(|own| own.answer().is_some());
    Some(trial.usage.memory.saturating_sub(ended.map(|own| own.usage.memory).min()?))
}

/// Whether `mistake` runs away on the map of `trial`, and on none that the program finished at ease.
fn accounts_for(mistake: Mistake, trial: &Trial, all: &[Arc<Trial>]) -> bool {
    let runs_away = mistake
        .search(&trial.map)
        .is_some_and(|own| own.gave_up() || own.entries().len() > RUNAWAY * trial.work);
    let mut easy = all
        .iter()
        .rev()
        .filter(|own| own.answer().is_some() && growth(own, all) < Some(GROWTH / 10));
    runs_away && !easy.any(|own| mistake.search(&own.map).is_some_and(|trace| trace.gave_up()))
}
