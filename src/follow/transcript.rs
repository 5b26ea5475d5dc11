//! What a program printed on one map, and how its run ended. The judge runs the program and fills
//! this in, so that following a search needs no process.

use std::process::ExitStatus;

/// The output of one run, and the verdict on it.
#[derive(Debug)]
pub struct Transcript {
    /// `None` if the program printed the right answer and ended normally.
    pub failure: Option<FailureKind>,
    /// Its standard output, without the white space around it.
    pub printed: String,
    /// The start and the end of its standard error, without the `@` lines.
    pub errors: String,
}

/// A way for a program to fail on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// It printed one word, which is not the answer.
    Wrong,
    /// It printed more than one word.
    ExtraOutput,
    /// It printed nothing.
    Silent,
    /// It printed so much that it was stopped.
    Flooded,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
}

impl FailureKind {
    /// The name in the JSON output.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Wrong | Self::ExtraOutput | Self::Silent | Self::Flooded => "wrong-answer",
            Self::Crashed(_) => "crashed",
            Self::TimedOut => "timed-out",
            Self::OutOfMemory => "out-of-memory",
        }
    }

    /// Whether the program crashed or was stopped, and so did not come to its end.
    pub fn ends_early(self) -> bool {
        !matches!(self, Self::Wrong | Self::ExtraOutput | Self::Silent)
    }

    /// Whether the program may have been on its way to the right answer.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}
