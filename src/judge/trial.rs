//! Judging what the program did on one map.

use super::process::{Ending, Run, STACK, Usage};
use crate::follow::{FailureKind, Transcript};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Trace, distance};

/// What C++, Python, Java, Rust and Node say as they die for want of memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["std::bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of", "out of memory"];

/// What Python, Java and Node say as their stack runs out. They keep no arrays on it.
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack"];
const RUST_OVERFLOW: &str = "has overflowed its stack";
const WINDOWS_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// What the judge wants printed for `map`.
pub fn right_answer(map: &Map) -> i64 {
    map.rules().answer(SearchControl::run_to_end(|control| distance(map, control)))
}

/// How many states the correct search queues. This takes a whole search, which the answer does not.
pub fn work(map: &Map) -> usize {
    Trace::new(map).entries().len()
}

/// How `run` failed, if it did. Like an online judge, this ignores standard error and
/// the white space around the answer.
fn failure_of(run: &Run, expected: i64) -> Option<FailureKind> {
    let words: Vec<&str> = run.stdout.split_ascii_whitespace().take(2).collect();
    Some(match run.ending {
        Ending::TimedOut | Ending::Cancelled => FailureKind::TimedOut,
        Ending::OutOfMemory => FailureKind::OutOfMemory,
        Ending::Flooded => FailureKind::Flooded,
        Ending::Exited(status) if !status.success() => {
            let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
            if is_out_of_memory { FailureKind::OutOfMemory } else { FailureKind::Crashed(status) }
        }
        Ending::Exited(_) => match words[..] {
            [] => FailureKind::Silent,
            [word] if word == expected.to_string() => return None,
            [_] => FailureKind::Wrong,
            _ => FailureKind::ExtraOutput,
        },
    })
}

/// What `run` printed, and whether that is the `expected` answer.
pub fn transcript_of(run: Run, expected: i64) -> Transcript {
    let failure = failure_of(&run, expected);
    let errors = run.stderr.split_inclusive('\n').filter(|line| !line.starts_with('@')).collect();
    Transcript { failure, printed: run.stdout.trim_ascii().to_owned(), errors }
}

/// One run of the program on one map, judged.
#[derive(Debug)]
pub struct Trial {
    pub map: Map,
    pub expected: i64,
    pub failure: Option<FailureKind>,
    pub printed: String,
    /// Its standard error if it failed, without the `@` lines.
    pub errors: String,
    pub prints_states: bool,
    pub usage: Usage,
}

impl Trial {
    pub fn new(map: &Map, run: Run) -> Self {
        let (expected, usage) = (right_answer(map), run.usage);
        let prints_states = run.stderr.lines().any(|line| line.starts_with("@ "));
        let Transcript { failure, printed, errors } = transcript_of(run, expected);
        let errors = if failure.is_some() { errors } else { String::new() };
        Self { map: map.clone(), expected, failure, printed, errors, prints_states, usage }
    }

    /// The number that the program gave as its answer, right or wrong.
    pub fn answer(&self) -> Option<i64> {
        let number = self.printed.parse::<i64>().ok()?;
        let answered = matches!(self.failure, None | Some(FailureKind::Wrong));
        (answered && number.to_string() == self.printed).then_some(number)
    }

    /// Whether it crashed for want of stack.
    pub fn has_overflowed(&self) -> bool {
        let has_crashed = matches!(self.failure, Some(FailureKind::Crashed(_)));
        self.has_overflowed_natively()
            || has_crashed && TOO_DEEP.iter().any(|sign| self.errors.contains(sign))
    }

    /// Whether a compiled program overflowed its stack, which a large local array can cause as well
    /// as recursion. C and C++ print nothing then, so it is inferred from a signal at about the
    /// stack's size in memory.
    pub fn has_overflowed_natively(&self) -> bool {
        let Some(FailureKind::Crashed(status)) = self.failure else { return false };
        let has_filled_it = (STACK / 8 * 7..STACK / 8 * 9).contains(&self.usage.memory);
        (status.code().is_none() && has_filled_it)
            || status.code() == Some(WINDOWS_OVERFLOW)
            || self.errors.contains(RUST_OVERFLOW)
    }

    /// Whether it ran out of time, memory or stack, which takes long and would only happen again.
    pub fn hit_a_limit(&self) -> bool {
        self.failure.is_some_and(FailureKind::is_about_cost) || self.has_overflowed()
    }

    /// Whether the start is the goal, which many programs get wrong for a reason of its own.
    pub fn is_one_cell(&self) -> bool {
        self.map.grid().area() == 1
    }
}
