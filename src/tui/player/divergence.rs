//! Where a mistaken search leaves the correct one: their first difference, and the cause of a wrong
//! answer, which may come much later.

use super::Side;
use crate::solver::map::State;
use crate::solver::search::{Entry, Moment, SearchControl, Stopped, Trace};

/// The first time at which the two searches do different things.
pub fn first_difference(
    correct: &Trace,
    wrong: &Trace,
    effort: &SearchControl,
) -> Result<Option<u64>, Stopped> {
    if begin_otherwise(correct, wrong) {
        return Ok(Some(0));
    }
    // Planes that a mistake adds matter only once it queues a state twice.
    let folded = |entry: Entry| (entry.state().cell, entry.state().plane % correct.map().planes());
    let ticks = correct.ticks_per_entry();
    let dequeues = correct.duration().min(wrong.duration()) / ticks;
    let differing_dequeue =
        correct.dequeues().zip(wrong.dequeues()).take(dequeues as usize).position(|(a, b)| {
            effort.advance(0).is_err()
                || a.index() != b.index()
                || !a.children().map(folded).eq(b.children().map(folded))
        });
    effort.advance(0)?;
    let from = differing_dequeue.map_or(dequeues, |dequeue| dequeue as u64) * ticks;
    let summary = |moment: Moment| {
        (moment.current().map(Entry::index), moment.visited().len(), moment.is_last())
    };
    Ok((from..=from + ticks)
        .find(|&time| summary(correct.moment(time)) != summary(wrong.moment(time))))
}

/// Whether the two searches have different maps, or different starts in their queues.
fn begin_otherwise(correct: &Trace, wrong: &Trace) -> bool {
    correct.map() != wrong.map() || correct.map().starts() != wrong.understood().starts()
}

/// A point at which a search goes wrong, as a time in each of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// When the mistaken search goes wrong.
    pub time: u64,
    /// When the correct search, on its own clock, does what the other should have.
    pub correct_time: u64,
}

/// The cause of a wrong answer, with its time on the mistaken search's own clock. If no one move
/// is to blame, this is the first `difference` between the searches.
pub fn cause(correct: &Side, wrong: &Side, difference: Option<u64>) -> Option<Divergence> {
    if wrong.trace.gave_up() || wrong.trace.answer() == correct.trace.answer() {
        return None;
    }
    let at_difference = difference.map(|time| Divergence { time, correct_time: time });
    if begin_otherwise(&correct.trace, &wrong.trace) {
        return at_difference;
    }
    illegal_move(&correct.trace, wrong)
        .or_else(|| lost_path(correct, &wrong.trace))
        .or(at_difference)
}

/// The first move of the mistaken path that the rules refuse, or its end if that is not the goal.
fn illegal_move(correct: &Trace, wrong: &Side) -> Option<Divergence> {
    let (map, path) = (correct.map(), wrong.path.as_ref()?);
    let when = |state: State, time: &dyn Fn(Entry) -> Option<u64>| {
        Some(Divergence {
            time: time(wrong.trace.reached(state)?)?,
            correct_time: time(correct.reached(state)?)?,
        })
    };
    let mut moves = path.states().iter().zip(path.moves());
    match moves.find(|&(&from, &mv)| map.apply(from, mv).is_err()) {
        Some((&from, &mv)) => when(from, &|entry| entry.tried_at(mv)),
        None => {
            let end = path
                .states()
                .last()
                .filter(|&&end| !map.is_goal(end) && !map.goals().is_empty())?;
            when(*end, &|entry| entry.taken_at())
        }
    }
}

/// Where the mistaken search loses the shortest path for good. It may have lost an earlier state of
/// that path and got back onto it in as few moves, which is harmless.
fn lost_path(correct: &Side, wrong: &Trace) -> Option<Divergence> {
    let path = correct.path.as_ref()?;
    let (kept, distance) =
        path.states().iter().enumerate().rev().find_map(|(distance, &state)| {
            Some((wrong.reached(state).filter(|entry| entry.distance() == distance)?, distance))
        })?;
    let correct_entry = correct.trace.reached(kept.state())?;
    if let Some(&mv) = path.moves().get(distance)
        && let Some(time) = kept.tried_at(mv)
    {
        return Some(Divergence { time, correct_time: correct_entry.tried_at(mv)? });
    }
    // A stack may never get back to it. It is lost when a newer state is dequeued first.
    let next_dequeue = kept.queued_at().next_multiple_of(wrong.ticks_per_entry()) + 1;
    Some(Divergence { time: next_dequeue, correct_time: correct_entry.taken_at()? })
}
