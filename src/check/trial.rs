//! Judging what the program did on one map.

use std::process::ExitStatus;

use super::process::{Ending, Run, Usage};
use crate::map::Map;
use crate::search::Trace;

/// What C++, Python, Java, Rust and Node say as they die for want of memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["std::bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of", "out of memory"];

/// A way to fail on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// One word, but not the answer.
    Wrong,
    /// More than one word.
    Stray,
    Silent,
    Flooded,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
}

impl FailureKind {
    /// Like a judge, this ignores standard error and the white space around the answer.
    fn of(run: &Run, expected: i64) -> Option<Self> {
        let words: Vec<&str> = run.stdout.split_ascii_whitespace().take(2).collect();
        Some(match run.ending {
            Ending::TimedOut | Ending::Cancelled => Self::TimedOut,
            Ending::OutOfMemory => Self::OutOfMemory,
            Ending::Flooded => Self::Flooded,
            Ending::Exited(status) if !status.success() => {
                let starved = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
                if starved { Self::OutOfMemory } else { Self::Crashed(status) }
            }
            Ending::Exited(_) => match words[..] {
                [] => Self::Silent,
                [word] if word == expected.to_string() => return None,
                [_] => Self::Wrong,
                _ => Self::Stray,
            },
        })
    }

    /// The name in the JSON output.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Wrong | Self::Stray | Self::Silent | Self::Flooded => "wrong-answer",
            Self::Crashed(_) => "crashed",
            Self::TimedOut => "timed-out",
            Self::OutOfMemory => "out-of-memory",
        }
    }

    /// Whether the program may have been on its way to the right answer.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}

/// What a program printed, and how that is judged.
#[derive(Debug)]
pub struct Transcript {
    pub failure: Option<FailureKind>,
    /// Its standard output, without the white space around it.
    pub printed: String,
    pub errors: String,
}

impl Transcript {
    pub fn of(run: Run, expected: i64) -> Self {
        let failure = FailureKind::of(&run, expected);
        Self { failure, printed: run.stdout.trim_ascii().to_owned(), errors: run.stderr }
    }
}

/// What the program did on one map.
#[derive(Debug)]
pub struct Trial {
    pub map: Map,
    pub expected: i64,
    /// How many states the right search queues.
    pub work: usize,
    pub failure: Option<FailureKind>,
    pub printed: String,
    /// Its standard error if it failed, without the lines that are for `follow`.
    pub errors: String,
    pub prints_states: bool,
    pub usage: Usage,
}

impl Trial {
    pub fn new(map: &Map, run: Run) -> Self {
        let (trace, usage) = (Trace::new(map), run.usage);
        let (expected, work) = (trace.answer(), trace.entries().len());
        let Transcript { failure, printed, errors } = Transcript::of(run, expected);
        let is_state = |line: &&str| line.starts_with("@ ");
        let prints_states = errors.lines().any(|line| is_state(&line));
        let kept = errors.split_inclusive('\n').filter(|line| failure.is_some() && !is_state(line));
        Self {
            map: map.clone(),
            expected,
            work,
            failure,
            printed,
            errors: kept.collect(),
            prints_states,
            usage,
        }
    }

    /// The number that the program gave as its answer, right or wrong.
    pub fn answer(&self) -> Option<i64> {
        let number = self.printed.parse::<i64>().ok()?;
        let answered = matches!(self.failure, None | Some(FailureKind::Wrong));
        (answered && number.to_string() == self.printed).then_some(number)
    }

    /// Whether the start is the goal, which many programs get wrong for a reason of its own.
    pub fn is_one_cell(&self) -> bool {
        self.map.grid().area() == 1
    }
}
